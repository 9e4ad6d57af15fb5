"""Werewolf's options, and the casts that they allow."""

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StrictBool, StrictInt, field_validator, model_validator

from ...util import FromFile, InputError, Options, unknown
from ..core import PASS, PASS_WORDS, check_names

WEREWOLF, VILLAGER, SEER, GUARD, WITCH = ROLES = ("werewolf", "villager", "seer", "guard", "witch")
VILLAGE, WOLVES = "village", "wolves"
NAMES = (
    *("Ada", "Bram", "Cleo", "Dan", "Eva", "Finn", "Grace", "Hugo"),
    *("Iris", "Jon", "Kate", "Leo", "Maya", "Nick", "Olga", "Paul"),
)
UNPLAYED = ("hunter", "thief", "cupid", "girl", "sheriff", "idiot", "elder", "scapegoat", "piper")
"""Roles that Xu et al.'s files list with a count of 0."""
FEWEST, USUAL, MOST = 5, 7, 16


def usual_cast(players: int) -> dict[str, int]:
    """The special roles at a table of that size. Everyone else is a plain villager."""
    wolves = 1 if players < 7 else 2 if players < 10 else 3 if players < 14 else 4
    return {WEREWOLF: wolves, SEER: 1, GUARD: 1, WITCH: int(players >= 7)}


class WerewolfOptions(Options):
    players: StrictInt | list[str] | None = None
    """A count from 5 to 16, or the names. By default 7, or as many as `roles` holds."""
    roles: Annotated[dict[str, StrictInt | str] | None, FromFile] = None
    """Counts by role, where villagers fill the seats left over; a fixed deal from name to role; or a file of either."""
    win: Literal["elimination", "parity", "villagers"] = "elimination"
    """The wolves win when all others are dead, when they equal the others in number, or when the plain
    villagers are dead."""
    wolf_kill: Literal["unanimous", "plurality"] = "unanimous"
    """Whether the wolves must all agree, or the victim is the one whom most of them pick."""
    discussion_rounds: int = Field(1, ge=0, le=20)
    """How often each living player speaks before the vote."""
    ballot: Literal["together", "in_turn", "secret"] = "together"
    """Votes are cast at once and then shown, cast openly one by one, or only counted."""
    reveal_roles: bool = False
    """Whether a death makes the player's role public."""
    last_words: bool = True
    """Whether an exiled player speaks once more."""
    max_days: int = Field(15, ge=1)
    """A game that is undecided after this many days is truncated."""
    personalities: StrictBool | dict[str, str] = False
    """`true` deals built-in personalities; a mapping gives named players your own."""
    setting: str = ""
    """Your own text, which all are told before the rules."""
    speech_chars: int = Field(280, ge=20, le=4000)
    """The longest speech, in characters."""

    @classmethod
    def defaults(cls, given: Mapping[str, Any]) -> dict[str, Any]:
        players = given.get("players")
        count = len(players) if isinstance(players, list) else players if isinstance(players, int) else USUAL
        return super().defaults(given) | {"roles": usual_cast(count)}

    @property
    def deal(self) -> dict[str, str] | None:
        """The fixed deal, if `roles` is one."""
        deal = {name: role for name, role in (self.roles or {}).items() if isinstance(role, str)}
        return deal or None

    @property
    def names(self) -> tuple[str, ...]:
        if isinstance(self.players, list):
            return tuple(self.players)
        if self.deal and self.players in (None, len(self.deal)):
            return tuple(self.deal)
        return NAMES[: self._count]

    @property
    def _count(self) -> int:
        if self.players is not None:
            return self.players if isinstance(self.players, int) else len(self.players)
        if self.deal:
            return len(self.deal)
        return sum(map(int, self.roles.values())) if self.roles and VILLAGER in self.roles else USUAL

    @property
    def cast(self) -> dict[str, int]:
        """How many there are of each role that is in play."""
        counts: Mapping[str, Any] = Counter(self.deal.values()) if self.deal else self.roles or usual_cast(self._count)
        counts = {VILLAGER: max(0, self._count - sum(map(int, counts.values()))), **counts}
        return {role: counts[role] for role in ROLES if counts.get(role)}

    @field_validator("roles")
    @classmethod
    def _without_the_unplayed(cls, roles: dict[str, Any] | None) -> dict[str, Any] | None:
        return roles and {role: count for role, count in roles.items() if role not in UNPLAYED or count != 0}

    @model_validator(mode="after")
    def _playable(self) -> Self:
        self._check_roles()
        if not FEWEST <= self._count <= MOST:
            raise InputError(f"players: Werewolf takes {FEWEST} to {MOST} players, not {self._count}.")
        check_names(self.names, reserved=(PASS, *PASS_WORDS))
        personalities = self.personalities if isinstance(self.personalities, dict) else {}
        for field, named in (("roles", self.deal or {}), ("personalities", personalities)):
            for name in named:
                if name not in self.names:
                    raise InputError(f"{field}: {unknown('player', name, self.names)}")
        if self.deal and (left_out := [name for name in self.names if name not in self.deal]):
            raise InputError(f"roles: the deal gives no role to {', '.join(left_out)}.")
        self._check_cast()
        return self

    def _check_roles(self) -> None:
        roles = self.roles or {}
        if self.deal and len(self.deal) < len(roles):
            raise InputError("roles: give either counts by role or a role for each name, not both.")
        for role in self.deal.values() if self.deal else roles:
            if role not in ROLES:
                raise InputError(f"roles: {unknown('role', role, ROLES)}")
        if any(isinstance(count, int) and count < 0 for count in roles.values()):
            raise InputError("roles: a count cannot be negative.")

    def _check_cast(self) -> None:
        cast, count = self.cast, self._count
        wolves = cast.get(WEREWOLF, 0)
        if sum(cast.values()) != count:
            raise InputError(f"roles: they add up to {sum(cast.values())}, but there are {count} players.")
        if not 0 < wolves < count:
            raise InputError("roles: the cast needs at least one werewolf and at least one other player.")
        if self.win == "parity" and 2 * wolves >= count:
            raise InputError(f"roles: {wolves} werewolves among {count} players have won by parity already.")
        if self.win == "villagers" and VILLAGER not in cast:
            raise InputError("roles: the win rule 'villagers' needs at least one plain villager.")
