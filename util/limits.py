"""Limits on input, far above real use, so that a mistake or a hostile file is refused before it costs anything."""

MOST_YAML_BYTES = 5_000_000
MOST_EXPANDED = 20_000_000
"""Of YAML with its aliases written out: its characters, and ten more for each value."""
MOST_TEXT_BYTES = 200_000_000
"""Of a file that is read whole, such as JSON."""
MOST_STREAM_BYTES = 4_000_000_000
"""Of one that is read line by line, such as a table or a corpus."""
MOST_LINE_CHARS = 10_000_000
LARGEST_NUMBER = 1e100
"""Of an option, so that no sum or product in a game overflows."""
MOST_NESTING = 64
MOST_PLAYERS = 1_000
"""Of a game in which all hear all."""
MOST_USERS = 1_000_000
MOST_REPLY_CHARS = 20_000
MOST_NAME_CHARS = 60
