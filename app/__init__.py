"""The faces of Folkmoot: the command line and the terminal view."""
