"""A language around any PettingZoo environment with text observations."""

from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import BaseWrapper

from ..agents.agent import text_key
from ..agents.models import Vocabulary
from ..envs import GameEnv, InputError, Message
from ..envs.core import AnyText, Infos, ParallelGameEnv, view
from ..util import unknown
from .language import Language


def with_language(env: Any, language: Language | str | Path, seats: str | Iterable[str] | None = None) -> Any:
    """The environment with `language` for all seats, or for those named by player, role or team.

    A seat finds the rule at the end of its opening messages, or before its first text in an environment that has no
    messages. Its `info` holds the `rule`, and the `vocabulary` if the language has words.
    """
    if isinstance(env, ParallelGameEnv):
        return ParallelGameEnv(with_language(env.aec, language, seats))
    if not isinstance(env, AECEnv):
        raise InputError(f"with_language takes a PettingZoo AEC environment, not {env!r:.60}.")
    keys = [None] if seats is None else [seats] if isinstance(seats, str) else list(seats)
    return LanguageEnv(env, dict.fromkeys(keys, Language.load(language)))


class LanguageEnv(BaseWrapper[Any, Any, Any]):
    """`languages` goes by player, role or team, and by None for all others."""

    def __init__(self, env: AECEnv[Any, Any, Any], languages: Mapping[str | None, Language]) -> None:
        # A seat speaks one language, so a second wrapper takes the place of the first.
        if isinstance(env, LanguageEnv):
            env, languages = env.env, languages if None in languages else {**env.languages, **languages}
        super().__init__(env)
        self.languages: dict[str | None, Language] = dict(languages)
        self._ours = isinstance(env.unwrapped, GameEnv)
        terms = env.unwrapped.game_class.terms if isinstance(env.unwrapped, GameEnv) else ()
        self._names = (*map(str, getattr(env, "possible_agents", ())), *terms)
        self._told: set[Any] = set()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        super().reset(seed, options)
        self._told = set()
        players = self.possible_agents if self._ours else self.agents
        valid = dict.fromkeys(key for player in players for key in self._keys(player))
        for key in self.languages:
            if key is not None and key not in valid:
                raise InputError(f"seats: {unknown('player, role or team', key, map(str, valid))}")

    def _keys(self, player: Any) -> list[Any]:
        return [player, *(self.env.labels(player).values() if self._ours else ())]  # pyright: ignore

    def language_of(self, player: Any) -> Language | None:
        return next((self.languages[key] for key in (*self._keys(player), None) if key in self.languages), None)

    def step(self, action: Any) -> None:
        player = self.agent_selection
        super().step(action)
        self._told.add(player)

    def _untold_rule(self, player: Any) -> str:
        language = None if player in self._told else self.language_of(player)
        return language.rule if language else ""

    def observe(self, agent: Any) -> Any:
        obs = super().observe(agent)
        if obs is None or not (rule := self._untold_rule(agent)):
            return obs
        if self._ours:
            info = self._info(agent)
            return obs | view(info["messages"], info["ask"])[0]
        if isinstance(obs, str):
            return f"{rule}\n{obs}"
        if (key := text_key(obs)) is None:
            raise InputError("a language needs observations that are text, or that hold it as `text` or `observation`.")
        return {**obs, key: f"{rule}\n{obs[key]}"}

    @property
    def infos(self) -> dict[Any, dict[str, Any]]:  # pyright: ignore[reportIncompatibleVariableOverride]
        return Infos(self.env.infos, self._info)

    def _info(self, player: Any) -> dict[str, Any]:
        info = dict(self.env.infos[player])
        if (language := self.language_of(player)) is None:
            return info
        if language.rule:
            info["rule"] = language.rule
        if language.words:
            info["vocabulary"] = Vocabulary(language.words, self._names)
        if self._ours and (rule := self._untold_rule(player)):
            opening = tuple(takewhile(lambda message: message.kind in ("rules", "persona"), info["messages"]))
            told = Message(text=rule, kind="rules", pinned=True)
            info["messages"] = (*opening, told, *info["messages"][len(opening) :])
        return info

    def observation_space(self, agent: Any) -> spaces.Space[Any]:
        return self.env.observation_space(agent) if self._ours else self._widened(agent)

    def _widened(self, agent: Any) -> spaces.Space[Any]:
        """The rule may not fit another environment's limits on length and letters."""
        known = vars(self).setdefault("_spaces", {})
        if agent not in known:
            space = self.env.observation_space(agent)
            if isinstance(space, spaces.Dict):
                wide = {name: AnyText() for name, each in space.items() if isinstance(each, spaces.Text)}
                space = spaces.Dict({**space.spaces, **wide})
            known[agent] = AnyText() if isinstance(space, spaces.Text) else space
        return known[agent]


def language_of(env: Any) -> Callable[[Any], Language | None]:
    """The language that each player of an environment has, by any wrapper around it."""
    while isinstance(env, BaseWrapper) and not isinstance(env, LanguageEnv):
        env = env.env
    return env.language_of if isinstance(env, LanguageEnv) else lambda player: None
