"""What every game stands on: messages, forms, the moderator and the PettingZoo adapters."""
