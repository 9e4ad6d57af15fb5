"""For testing games: play exact moves with `script`, and hold a game to the contract with `check_game`."""

from .contract import check_game
from .scripting import script

__all__ = ["check_game", "script"]
