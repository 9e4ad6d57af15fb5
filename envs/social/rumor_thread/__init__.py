"""The rumour thread: its rules, its scoring and its picture."""
