"""The faces of Folkmoot: the command line, the terminal and the browser."""
