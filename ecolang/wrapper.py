"""A language around any PettingZoo environment with text observations."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from itertools import takewhile
from pathlib import Path
from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import BaseWrapper

from ..agents.models import Vocabulary
from ..envs import Ask, Game, GameEnv, InputError, Message, Say
from ..envs.core import Infos, ParallelGameEnv, game_of, parts, view
from ..envs.foreign import is_gymnasium, is_textarena
from ..envs.foreign.game import ForeignGame
from ..util import unknown
from .foreign import GymnasiumLanguage, widened, with_rule, words_of
from .language import Language


def with_language(
    env: Any, language: Language | str | Path, seats: str | int | Iterable[str | int] | None = None
) -> Any:
    """The environment with `language` for all seats, or for those named by player, role or team.

    A seat finds the rule at the end of its opening messages, or before its first text in an environment that has no
    messages. A rule with `repeat` instead follows each question that takes free text. The seat's `info` holds the
    `rule`, and the `vocabulary` if the language has words. An environment of Gymnasium or TextArena keeps its own
    interface, and TextArena's seats are its players' numbers.
    """
    if isinstance(env, ParallelGameEnv):
        return ParallelGameEnv(with_language(env.aec, language, seats))
    keys = [None] if seats is None else [seats] if isinstance(seats, str | int) else list(seats)
    if is_gymnasium(env):
        return GymnasiumLanguage(env, Language.load(language))
    if is_textarena(env):
        from .textarena_wrapper import TextArenaLanguage

        return TextArenaLanguage(env, Language.load(language), keys)
    if not isinstance(env, AECEnv):
        raise InputError(f"with_language takes an environment of PettingZoo, Gymnasium or TextArena, not {env!r:.60}.")
    return LanguageEnv(env, dict.fromkeys(keys, Language.load(language)))


class LanguageEnv(BaseWrapper[Any, Any, Any]):
    """`languages` goes by player, role or team, and by None for all others."""

    def __init__(self, env: AECEnv[Any, Any, Any], languages: Mapping[Any, Language]) -> None:
        # A seat speaks one language, so a second wrapper takes the place of the first.
        if isinstance(env, LanguageEnv):
            env, languages = env.env, languages if None in languages else {**env.languages, **languages}
        super().__init__(env)
        self.languages: dict[str | None, Language] = dict(languages)
        self._ours = isinstance(env.unwrapped, GameEnv)
        terms = env.unwrapped.game_class.terms if isinstance(env.unwrapped, GameEnv) else ()
        self._names = (*map(str, getattr(env, "possible_agents", ())), *terms)
        self._rules_words: dict[Any, tuple[str, ...]] = {}
        self._told: set[Any] = set()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        super().reset(seed, options)
        self._told, self._rules_words = set(), {}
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

    def observe(self, agent: Any) -> Any:
        obs = super().observe(agent)
        language, is_opening = self.language_of(agent), agent not in self._told
        if obs is None or not (language and language.rule and (language.repeat or is_opening)):
            return obs
        if self._ours:
            info = self._info(agent)
            return obs | view(info["messages"], info["ask"])[0]
        return with_rule(obs, language, is_opening)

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
            info["vocabulary"] = Vocabulary(language.words, (*self._names, *self._move_words(player, info)))
        if self._ours and language.rule:
            if language.repeat:
                info["ask"] = _with_rule(info["ask"], language.rule)
            elif player not in self._told:
                opening = tuple(takewhile(lambda message: message.kind in ("rules", "persona"), info["messages"]))
                told = Message(text=language.rule, kind="rules", pinned=True)
                info["messages"] = (*opening, told, *info["messages"][len(opening) :])
        return info

    def _move_words(self, player: Any, info: Mapping[str, Any]) -> tuple[str, ...]:
        """Another library's game names its moves only in its rules, so all words of those stay sayable."""
        is_foreign = issubclass(game_of(self.env) or Game, ForeignGame)
        if is_foreign and (rules := [message.text for message in info["messages"] if message.kind == "rules"]):
            self._rules_words[player] = words_of(" ".join(rules))
        return self._rules_words.get(player, ())

    def observation_space(self, agent: Any) -> spaces.Space[Any]:
        return self.env.observation_space(agent) if self._ours else self._widened(agent)

    def _widened(self, agent: Any) -> spaces.Space[Any]:
        known = vars(self).setdefault("_spaces", {})
        if agent not in known:
            known[agent] = widened(self.env.observation_space(agent))
        return known[agent]


@dataclass(frozen=True)
class _RuledAsk(Ask):
    """The rule comes last, after the format, which is where a small model heeds it."""

    rule: str = ""

    def __str__(self) -> str:
        return f"{Ask.__str__(self)}\n{self.rule}"


def _with_rule(ask: Ask | None, rule: str) -> Ask | None:
    if ask is None or not any(isinstance(part, Say) for part in parts(ask.form)):
        return ask
    return _RuledAsk(**{field.name: getattr(ask, field.name) for field in fields(Ask)}, rule=rule)


def language_of(env: Any) -> Callable[[Any], Language | None]:
    """The language that each player of an environment has, by any wrapper around it."""
    while isinstance(env, BaseWrapper) and not isinstance(env, LanguageEnv):
        env = env.env
    return env.language_of if isinstance(env, LanguageEnv) else lambda player: None
