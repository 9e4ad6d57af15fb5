"""A language around a TextArena environment. It is imported only when there is one."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import textarena

from ..agents.models import Vocabulary
from ..envs import InputError
from .foreign import with_rule, words_of
from .language import Language


class TextArenaLanguage(textarena.Wrapper):
    """Its agents keep no memory, so each text has the rule. Raw messages get it once, unless it is repeated."""

    def __init__(self, env: Any, language: Language, seats: Sequence[Any]) -> None:
        super().__init__(env)
        self.language, self.seats = language, seats
        self._openings: dict[int, str] = {}

    def __deepcopy__(self, memo: dict[int, Any]) -> "TextArenaLanguage":
        twin = TextArenaLanguage(deepcopy(self.env, memo), self.language, self.seats)
        twin._openings = dict(self._openings)
        return twin

    def reset(self, num_players: int, seed: int | None = None) -> Any:
        if strange := [seat for seat in self.seats if seat not in (None, *range(num_players))]:
            raise InputError(f"seats: TextArena's players are the numbers 0 to {num_players - 1}, not {strange[0]!r}.")
        self._openings = {}
        return self.env.reset(num_players=num_players, seed=seed)

    def get_observation(self) -> tuple[int, Any]:  # pyright: ignore[reportIncompatibleMethodOverride]
        player, obs = self.env.get_observation()
        if None not in self.seats and player not in self.seats:
            return player, obs
        is_first, rule = player not in self._openings, self.language.rule
        self._openings.setdefault(player, obs if isinstance(obs, str) else " ".join(text for _, text, _ in obs))
        if isinstance(obs, str):
            return player, with_rule(obs, self.language, is_opening=True)
        told = [(textarena.GAME_ID, rule, textarena.ObservationType.PROMPT)] if rule else []
        if self.language.repeat:
            return player, [*obs, *told]
        return player, [*told, *obs] if is_first else list(obs)

    def info(self, player: int) -> dict[str, Any]:
        """What a Folkmoot agent takes as `info`, by which a local model keeps to the language's words."""
        if player not in self._openings or not self.language.words:
            return {}
        return {"vocabulary": Vocabulary(self.language.words, words_of(self._openings[player]))}
