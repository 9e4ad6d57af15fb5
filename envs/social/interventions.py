"""What a researcher can do to a feed at the start of a step."""

from collections.abc import Collection
from typing import Self

from pydantic import Field, model_validator

from ...util import InputError, Options, fold, listing, unknown
from ..core import check_names

KINDS = ("post", "show", "remove", "mute")


class Intervention(Options):
    step: int = Field(ge=1)
    """It happens before anyone acts in this step. The first is 1."""
    post: str | None = Field(None, min_length=1)
    """Publish this text as the account `by`."""
    by: str | None = None
    """A user, whose followers get the post, or any other name, whose post all get."""
    show: str | None = Field(None, min_length=1)
    """Show this text. It is no post, so it cannot be passed on."""
    to: list[str] | None = None
    """Who gets the post or the text, in place of its usual readers."""
    share: float | None = Field(None, ge=0, le=1)
    """The same, as a share of all users, who are drawn by the seed."""
    remove: int | None = Field(None, ge=1)
    """Take the post with this number out of every feed. It can no longer be answered or passed on."""
    mute: str | None = None
    """From now on nothing of this user's, old or new, reaches anybody. It is not told."""

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise InputError(f"give exactly one of {listing(KINDS, 'or')}.")
        if (self.post is None) != (self.by is None):
            raise InputError("`post` and `by` go together: the text, and the account that posts it.")
        if sum(each is not None for each in (self.to, self.share)) > bool(self.post or self.show):
            raise InputError("only a post or a shown text has an audience, which is either `to` or `share`.")
        check_names([self.by] if self.by else [])
        return self

    def check(self, users: Collection[str], players: Collection[str], steps: int) -> None:
        if self.step > steps:
            raise InputError(f"step {self.step} never comes, since there are {steps}.")
        for name in [*(self.to or ()), *filter(None, [self.mute])]:
            if name not in users:
                raise unknown("user", name, users)
        if self.by and self.by not in users and fold(self.by) in map(fold, users):
            raise unknown("user", self.by, users)
        if self.share and not round(self.share * len(users)):
            raise InputError(f"a share of {self.share} of {len(users)} users is nobody.")
        if any(name not in players for name in self.to or (users if self.share else ())):
            raise InputError("with archetypes or a crowd only the players read, so name some of those in `to`.")
