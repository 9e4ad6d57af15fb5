"""How much a model is taught, and how."""

from pydantic import Field

from ...envs import Options


class Recipe(Options):
    positions: int = Field(1000, ge=0)
    """How many practice positions the teacher decides, if the game has an exam."""
    games: int = Field(40, ge=0)
    """How many whole games the teacher plays, in all seats. Of real data, all games are learnt unless you give this."""
    openings: int = Field(0, ge=0)
    """How many more games it begins. Of each, only one seat's first three decisions are learnt."""
    learn_as: tuple[str, ...] = ()
    """Roles, teams or players that take turns. Of each game, one such seat is learnt instead of all."""
    winners_only: bool = False
    """Of recorded games, learn only from the winners."""
    epochs: int = Field(1, ge=1)
    """How often the model goes through the lessons."""
    learning_rate: float = Field(2e-3, gt=0, lt=1)
    """AdamW's at its peak. It rises for a twentieth of the steps, and then falls to nothing."""
    rank: int = Field(32, ge=1)
    """LoRA's, on the linear layers of the model's upper two thirds."""
    step_tokens: int = Field(1800, ge=1)
    """About how many tokens one step reads. A player's game is never split, so it may be more."""
