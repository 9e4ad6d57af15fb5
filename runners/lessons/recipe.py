"""How much a model is taught, and how."""

from pydantic import Field

from ...envs import Options


class Recipe(Options):
    positions: int = Field(1000, ge=0)
    """How many practice positions the teacher answers, if the game has an exam."""
    games: int = Field(40, ge=0)
    """How many whole games the teacher plays, in all seats. With real data, all games are used unless you set this."""
    openings: int = Field(0, ge=0)
    """How many extra games the teacher starts. Only one seat's first three decisions in each are used for training."""
    learn_as: tuple[str, ...] = ()
    """Train on one seat per game instead of all, rotating through these roles, teams or players."""
    winners_only: bool = False
    """With recorded games, train only on the winners' decisions."""
    epochs: int = Field(1, ge=1)
    """The number of passes over the training examples."""
    learning_rate: float = Field(2e-3, gt=0, lt=1)
    """AdamW's peak learning rate. It warms up over the first 5% of steps, and then decays to zero."""
    rank: int = Field(32, ge=1)
    """The LoRA rank. The adapter covers the linear layers in the upper two thirds of the model."""
    step_tokens: int = Field(1800, ge=1)
    """The approximate number of tokens per training step. One player's game is never split, so a step may have more."""
