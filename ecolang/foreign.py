"""A language in another library's observations."""

import re
from typing import Any

import gymnasium
from gymnasium import spaces

from ..agents.models import Vocabulary
from ..envs import InputError
from ..envs.core import AnyText
from ..envs.foreign import text_key
from .language import Language


class GymnasiumLanguage(gymnasium.Wrapper[Any, Any, Any, Any]):
    """The rule stands before an episode's first text, and before any that repeats it. With `repeat` it ends each."""

    def __init__(self, env: gymnasium.Env[Any, Any], language: Language) -> None:
        super().__init__(env)
        self.language, self.observation_space = language, widened(env.observation_space)
        self._first = ""

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        obs, info = self.env.reset(seed=seed, options=options)
        self._first = text_of(obs)
        return with_rule(obs, self.language, is_opening=True), self._info(info)

    def step(self, action: Any) -> tuple[Any, Any, bool, bool, dict[str, Any]]:
        obs, reward, terminated, truncated, info = self.env.step(action)
        is_opening = text_of(obs).startswith(self._first)
        return with_rule(obs, self.language, is_opening), reward, terminated, truncated, self._info(info)

    def _info(self, info: dict[str, Any]) -> dict[str, Any]:
        rule, words = self.language.rule, self.language.words
        return (
            info
            | ({"rule": rule} if rule else {})
            | ({"vocabulary": Vocabulary(words, words_of(self._first))} if words else {})
        )


def text_of(obs: Any) -> str:
    if not isinstance(text := obs[key] if (key := text_key(obs)) else obs, str):
        raise InputError("a language needs observations that are text, or that hold it as `text` or `observation`.")
    return text


def with_rule(obs: Any, language: Language, is_opening: bool) -> Any:
    text = text_of(obs)
    if language.rule and language.repeat:
        text = f"{text}\n{language.rule}"
    elif language.rule and is_opening:
        text = f"{language.rule}\n{text}"
    return {**obs, key: text} if (key := text_key(obs)) else text


def words_of(rules: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(re.findall(r"[^\W\d_]+", rules)))


def widened(space: spaces.Space[Any]) -> spaces.Space[Any]:
    """The rule may not fit another environment's limits on length and letters."""
    if isinstance(space, spaces.Dict):
        return spaces.Dict({name: widened(part) for name, part in space.items()})
    return AnyText() if isinstance(space, spaces.Text) else space
