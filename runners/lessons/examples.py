"""What a model is trained on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...agents.models import Chat


class Example(NamedTuple):
    """One decision."""

    prompt: Chat
    answers: Mapping[str, float]
    """Each answer that the teacher may give, with its probability."""
    evenly: bool = False
    """Whether each token counts alike. That it must, if the model is to write as much as those whom it imitates."""
    overheard: Sequence[str] = ()
    """What the teacher has said in other seats. Where the prompt has one of these, it is learnt too."""


Lesson = Sequence[Example]
"""One player's decisions in one game. Each prompt begins with the one before it, unless the player has forgotten."""
