"""A reply that is refused."""

from typing import Any

from ..locale import ENGLISH, Locale


class IllegalReply(ValueError):
    """A reply that its form does not accept. The message goes to the player, and never quotes the reply."""

    def worded(self, locale: Locale) -> str:
        return str(self)


class Refusal(IllegalReply):
    """One whose reason is a template of the core, so that it can be given in any locale."""

    def __init__(self, template: str, /, **fields: Any) -> None:
        self.template, self.fields = template, fields
        super().__init__(template)

    def __str__(self) -> str:
        return self.worded(ENGLISH)

    def worded(self, locale: Locale) -> str:
        fields = self.fields.items()
        inner = {name: value.worded(locale) for name, value in fields if isinstance(value, IllegalReply)}
        return locale.say(self.template, **self.fields | inner)
