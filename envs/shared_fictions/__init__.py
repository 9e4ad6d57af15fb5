"""Shared Fictions: its options, its beliefs, its wording and its rules."""
