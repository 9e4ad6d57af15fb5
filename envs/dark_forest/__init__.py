"""Dark Forest: its options, wording and rules, and the sensing, treaties and recap that they draw on."""

from .options import Payoff, Situation

__all__ = ["Payoff", "Situation"]
