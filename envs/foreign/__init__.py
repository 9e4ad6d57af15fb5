"""Other libraries' environments as games, which gives them models, logs, studies and reports."""

from .game import foreign_game, names_foreign
from .tables import is_gymnasium, is_textarena, text_key

__all__ = ["foreign_game", "is_gymnasium", "is_textarena", "names_foreign", "text_key"]
