"""A reply that is refused."""


class IllegalReply(ValueError):
    """A reply that its form does not accept. The message goes to the player, and never quotes the reply."""
