"""A question to one player."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from .choice import Choice
from .forms import Form
from .messages import NO_DATA, freeze
from .templates import Worded


@dataclass(frozen=True, slots=True)
class Ask:
    """A question to one player, with the `Form` that defines its legal answers."""

    player: str
    question: str
    form: Form[Any]
    default: Any = None
    """What is played after the last retry. None leaves it to the form: `pass`, silence, or a random answer."""
    data: Mapping[str, Any] = NO_DATA
    """Facts for scripts. `data["event"]` names the template that worded the question."""
    afresh: bool = False
    """Whether the pinned messages and the news are all that it takes, so that an agent may forget the rest."""

    def __post_init__(self) -> None:
        question, form = self.question, self.form
        if not isinstance(form, Form):
            raise TypeError(f"an ask needs a form, such as Say(280) or Choice([...]), not {form!r:.60}")
        if isinstance(question, Worded):
            object.__setattr__(self, "data", freeze({**question.data, **self.data}) if self.data else question.data)
            object.__setattr__(self, "question", question.plain)
        if ")" in question and isinstance(form, Choice):
            object.__setattr__(self, "form", form.explained_by(question))
        if self.default is not None:
            object.__setattr__(self, "default", freeze(self.default))

    @property
    def name(self) -> str | None:
        """The name of the question's template, such as `vote`."""
        return self.data.get("event")

    def __str__(self) -> str:
        hint = self.form.hint()
        template = self.form.locale.core["ask_in_parts" if hint.endswith(">") else "ask"]
        return template.format(question=self.question, hint=hint).lstrip()
