"""Werewolf: its options, its wording and its rules."""
