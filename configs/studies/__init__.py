"""Ready comparisons, for `folkmoot ecolang compare NAME`."""
