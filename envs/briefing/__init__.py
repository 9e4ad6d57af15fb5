"""A test of whether words get their meaning across."""
