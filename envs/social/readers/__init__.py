"""Readers for users' social data: populations, threads and labelled texts."""
