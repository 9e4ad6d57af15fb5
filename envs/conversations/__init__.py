"""Games of talk alone: a conversation among any roles, and a chat between two personas."""
