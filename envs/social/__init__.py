"""The social platform, and the games that are played on it."""
