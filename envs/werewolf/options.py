"""Werewolf's options, and the casts that they allow."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, StrictBool, StrictInt, field_validator, model_validator

from ...util import FromFile, InputError, unknown
from ..core import PASS, PASS_WORDS, check_names
from ..core.translation import LocaleOptions
from .roles import BUILT_IN, GUARD, SEER, VILLAGE, VILLAGER, WEREWOLF, WITCH, WOLVES, Role

UNPLAYED = ("thief", "cupid", "girl", "sheriff", "elder", "scapegoat", "piper")
"""Roles that Xu et al.'s files list with a count of 0."""
FEWEST, USUAL, MOST = 5, 7, 16


def usual_cast(players: int) -> dict[str, int]:
    """The special roles at a table of that size. Everyone else is a plain villager."""
    wolves = 1 if players < 7 else 2 if players < 10 else 3 if players < 14 else 4
    return {WEREWOLF: wolves, SEER: 1, GUARD: 1, WITCH: int(players >= 7)}


class WerewolfOptions(LocaleOptions):
    role_classes: ClassVar[Mapping[str, type[Role]]] = {role.name: role for role in BUILT_IN}

    players: StrictInt | list[str] | None = None
    """A count from 5 to 16, or the names. By default 7, or as many as `roles` holds."""
    roles: Annotated[dict[str, StrictInt | str] | None, FromFile] = None
    """Counts by role (villagers fill the remaining seats), a fixed mapping from name to role, or a file with either."""
    win: Literal["elimination", "parity", "villagers", "either_side"] = "elimination"
    """When the wolves win. In order: all other players are dead; the wolves equal the others in number; all plain
    villagers are dead; either all plain villagers or all of the village's special roles are dead."""
    wolf_kill: Literal["unanimous", "plurality", "one"] = "unanimous"
    """How the victim is chosen. In order: all wolves must agree; the most picked player dies; one wolf, drawn each
    night, decides."""
    wolf_talk: int = Field(0, ge=0, le=20)
    """How many times each wolf speaks to the pack before the victim is chosen."""
    seer_learns: Literal["side", "role"] = "side"
    """What the seer learns about a player: only whether it is a wolf, or its exact role."""
    witch_potions: int = Field(2, ge=1, le=2)
    """How many potions the witch may use in one night."""
    witch_saves_herself: Literal["always", "first_night", "never"] = "always"
    """When the witch may use the antidote on herself."""
    sheriff: bool = False
    """Whether the village elects a sheriff on the first day."""
    bidding: bool = False
    """Whether players bid for the right to speak, instead of speaking in turn."""
    speeches: int = Field(8, ge=1, le=100)
    """With `bidding`, the number of speeches per day."""
    discussion_rounds: int = Field(1, ge=0, le=20)
    """How many times each living player speaks before the vote."""
    ballot: Literal["together", "in_turn", "secret"] = "together"
    """How votes are cast. In order: all at once and then revealed; openly, one by one; in secret, with only the totals
    announced."""
    passing: Literal["counts", "abstains", "never"] = "counts"
    """How `pass` is treated. In order: it is counted like a candidate; it is an abstention; it is not offered in votes
    or night actions."""
    exile: Literal["plurality", "majority"] = "plurality"
    """Whether exile needs the most votes, or more than half of all votes."""
    run_off: bool = False
    """Whether tied players speak again, and the others then vote between them."""
    reveal_roles: bool = False
    """Whether a death makes the player's role public."""
    last_words: bool = True
    """Whether an exiled player speaks once more."""
    max_days: int = Field(15, ge=1)
    """A game that is undecided after this many days is truncated."""
    personalities: StrictBool | dict[str, str] = False
    """`true` deals built-in personalities; a mapping gives named players your own."""
    setting: str = ""
    """Your own text, which every player is told before the rules."""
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
        """Those that were given. Without any, the locale's are used."""
        if isinstance(self.players, list):
            return tuple(self.players)
        return tuple(self.deal or ())

    @property
    def count(self) -> int:
        if self.players is not None:
            return self.players if isinstance(self.players, int) else len(self.players)
        if self.deal:
            return len(self.deal)
        return sum(map(int, self.roles.values())) if self.roles and VILLAGER in self.roles else USUAL

    @property
    def cast(self) -> dict[str, int]:
        """How many there are of each role that is in play."""
        counts: Mapping[str, Any] = Counter(self.deal.values()) if self.deal else self.roles or usual_cast(self.count)
        counts = {VILLAGER: max(0, self.count - sum(map(int, counts.values()))), **counts}
        return {role: counts[role] for role in self.role_classes if counts.get(role)}

    @field_validator("roles")
    @classmethod
    def _without_the_unplayed(cls, roles: dict[str, Any] | None) -> dict[str, Any] | None:
        return roles and {role: count for role, count in roles.items() if role not in UNPLAYED or count != 0}

    @model_validator(mode="after")
    def _playable(self) -> Self:
        self._check_roles()
        if not FEWEST <= self.count <= MOST:
            raise InputError(f"players: Werewolf takes {FEWEST} to {MOST} players, not {self.count}.")
        check_names(self.names, reserved=(PASS, *PASS_WORDS))
        if self.deal and isinstance(self.players, int) and self.players != len(self.deal):
            raise InputError(f"roles: the deal gives a role to {len(self.deal)} of {self.players} players.")
        for name in self.deal or ():
            if name not in self.names:
                raise InputError(f"roles: {unknown('player', name, self.names)}")
        if self.deal and (left_out := [name for name in self.names if name not in self.deal]):
            raise InputError(f"roles: the deal gives no role to {', '.join(left_out)}.")
        self._check_cast()
        return self

    def _check_roles(self) -> None:
        roles = self.roles or {}
        if self.deal and len(self.deal) < len(roles):
            raise InputError("roles: give either counts by role or a role for each name, not both.")
        for role in self.deal.values() if self.deal else roles:
            if role not in self.role_classes:
                raise InputError(f"roles: {unknown('role', role, self.role_classes)}")
        if any(isinstance(count, int) and count < 0 for count in roles.values()):
            raise InputError("roles: a count cannot be negative.")

    def _check_cast(self) -> None:
        cast, count = self.cast, self.count
        wolves = sum(count for role, count in cast.items() if self.role_classes[role].side == WOLVES)
        if sum(cast.values()) != count:
            raise InputError(f"roles: they add up to {sum(cast.values())}, but there are {count} players.")
        if not 0 < wolves < count:
            raise InputError("roles: the cast needs at least one werewolf and at least one other player.")
        if self.win == "parity" and 2 * wolves >= count:
            raise InputError(f"roles: {wolves} werewolves among {count} players have won by parity already.")
        if self.win in ("villagers", "either_side") and VILLAGER not in cast:
            raise InputError(f"roles: the win rule {self.win!r} needs at least one plain villager.")
        if self.win == "either_side" and wolves + cast[VILLAGER] == count:
            raise InputError("roles: the win rule 'either_side' needs at least one special role in the village.")


def with_roles(options: type[WerewolfOptions], roles: Iterable[type[Role]]) -> type[WerewolfOptions]:
    """The options of a game that can deal these roles too."""
    known = {**options.role_classes, **{role.name: role for role in roles}}
    for role in known.values():
        if role.side not in (VILLAGE, WOLVES):
            raise TypeError(f"the side of {role.__name__} is {VILLAGE!r} or {WOLVES!r}, not {role.side!r}")

    class WithRoles(options):
        role_classes: ClassVar[Mapping[str, type[Role]]] = known

    return options if known == options.role_classes else WithRoles
