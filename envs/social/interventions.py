"""What a researcher can do to a feed at the start of a step."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Self

from pydantic import Field, StrictInt, field_validator, model_validator

from ...util import InputError, Options, fold, listing, unknown, warn_once
from ..core import History, check_names

KINDS = ("post", "show", "remove", "label", "downrank", "mute")
OVERALL = "all"
"""What the measures of all cascades are called."""


class Intervention(Options):
    step: int = Field(ge=1)
    """The step in which the intervention happens, before anyone acts. Steps count from 1."""
    name: str | None = Field(None, pattern=r"^[^\W\d][\w-]{0,39}$")
    """A one-word name, by which later interventions and the measures refer to this one."""
    post: str | None = Field(None, min_length=1)
    """Publish this text as the account `by`. From then on it is a post like any other."""
    by: str | None = None
    """The author of `post`. An existing user's post goes to their followers; any other name's goes to everyone."""
    show: str | None = Field(None, min_length=1)
    """Show this text to users. It is not a post, so it cannot be passed on."""
    to: list[str] | None = None
    """The users who receive `post` or `show`, instead of its usual audience. Recommenders may spread a post further."""
    share: float | None = Field(None, ge=0, le=1)
    """Send `post` or `show` to this fraction of all users, or of those selected by `saw`. The seed and `name` determine
    which users."""
    saw: str | None = None
    """Send `post` or `show` to the users who have already been shown the post with this name, or any answer to it."""
    remove: StrictInt | str | None = None
    """Take the post with this name or number out of every feed. It can no longer be answered or passed on."""
    label: str | None = Field(None, min_length=1)
    """From now on, show this text with the post that `on` names."""
    on: str | None = None
    """The name of the post that gets the `label`."""
    downrank: str | None = None
    """From now on, rank the named post and all answers to it last. This matters only when there are more posts than a
    feed can show."""
    mute: str | None = None
    """From now on, hide all of this account's posts, old and new, from everyone. The account is not told."""

    @field_validator("remove")
    @classmethod
    def _digits_are_a_number(cls, given: int | str | None) -> int | str | None:
        given = int(given) if isinstance(given, str) and given.isdecimal() else given
        if isinstance(given, int) and given < 1:
            raise InputError("posts are numbered from 1.")
        return given

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(getattr(self, kind) is not None for kind in KINDS) != 1:
            raise InputError(f"give exactly one of {listing(KINDS, 'or')}.")
        if (self.post is None) != (self.by is None):
            raise InputError("`post` and `by` go together: the text, and the account that posts it.")
        if (self.label is None) != (self.on is None):
            raise InputError("`label` and `on` go together: the text, and the name of the post that gets it.")
        if (self.to is not None) + (self.share is not None or self.saw is not None) > bool(self.post or self.show):
            raise InputError("only a post or a shown text has an audience, which is either `to`, or `share` and `saw`.")
        if self.name == OVERALL:
            raise InputError(f"name: the measures of all posts together are called `{OVERALL}`. Choose another.")
        check_names([self.by] if self.by else [])
        return self

    @property
    def target(self) -> str | None:
        """The name of the post that it refers to."""
        return self.saw or self.on or self.downrank or (self.remove if isinstance(self.remove, str) else None)

    def check(self, users: Collection[str], players: Collection[str], steps: int) -> None:
        if self.step > steps:
            raise InputError(f"step {self.step} never comes, since the last step is {steps}.")
        for name in self.to or ():
            if name not in users:
                raise unknown("user", name, users)
        if self.by and self.by not in users and fold(self.by) in map(fold, users):
            raise unknown("user", self.by, users)
        if self.share and not round(self.share * len(users)):
            raise InputError(f"a share of {self.share} of {len(users)} users rounds to nobody. Raise `share`.")
        if any(name not in players for name in self.to or (users if self.share and not self.saw else ())):
            raise InputError(
                "with archetypes or a crowd, only the users that agents play can read anything. Name some of "
                "those users in `to`."
            )

    def check_among(self, others: Sequence["Intervention"], users: Collection[str], fixed_posts: int) -> None:
        """`fixed_posts` is how many posts have the same number with every seed."""
        if self.name and sum(other.name == self.name for other in others) > 1:
            raise InputError(f"two interventions are named {self.name}.")
        planted = {other.name: other for other in others if other.name and other.post}
        if self.target and self.target not in planted:
            raise unknown("named post", self.target, planted)
        if self.target and (planted[self.target] is self or planted[self.target].step > self.step):
            raise InputError(
                f"{self.target} is not posted before this intervention, but in step {planted[self.target].step}."
            )
        accounts = [other.by for other in others if other.by]
        if self.mute and self.mute not in users and self.mute not in accounts:
            raise unknown("user", self.mute, [*accounts, *users])
        if isinstance(self.remove, int) and self.remove > fixed_posts:
            warn_once(
                f"remove: {self.remove} takes whichever post has that number, which differs from seed to seed. "
                "To remove a planted post, give it a `name`, and remove that."
            )


def in_order(interventions: Sequence[Intervention]) -> list[Intervention]:
    """As listed, except that a named post comes before what refers to it."""
    by_name, ordered = {intervention.name: intervention for intervention in interventions}, {}

    def place(intervention: Intervention, waiting: Collection[int] = ()) -> None:
        if id(intervention) in waiting:
            raise InputError(
                f"interventions: {intervention.name} is part of a cycle: its `saw` names a post that depends on it."
            )
        if intervention.target:
            place(by_name[intervention.target], [*waiting, id(intervention)])
        ordered.setdefault(id(intervention), intervention)

    for intervention in interventions:
        place(intervention)
    return list(ordered.values())


class Fates(NamedTuple):
    """What a run's interventions took out of the feeds."""

    removed: Collection[int] = ()
    muted: Collection[str] = ()

    @classmethod
    def of(cls, run: History) -> "Fates":
        done = run.facts("intervention")["intervention"]
        removed = {fact.get("id", fact["remove"]) for fact in done if "remove" in fact}
        return cls(removed, {fact["mute"] for fact in done if "mute" in fact})

    def told(self, post: Mapping[str, Any]) -> str:
        return "removed" if post["id"] in self.removed else "author muted" if post["author"] in self.muted else ""
