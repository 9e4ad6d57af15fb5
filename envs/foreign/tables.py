"""TextArena's, Gymnasium's and PettingZoo's environments behind one small interface."""

import random
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

import gymnasium
from gymnasium import spaces
from pettingzoo import AECEnv

from ...util import InputError
from ..core import Ask, Choice, Form, Say

MOST_PLAYERS = 16
_GLOBAL_RANDOM = threading.RLock()


class News(NamedTuple):
    text: str
    sender: str | None = None
    is_rules: bool = False


class Table:
    """One episode. `turn` is None once it is over."""

    players: Sequence[str]

    def __init__(self, env: Any, seed: int) -> None:
        self.env, self.seed = env, seed
        self.paid: list[tuple[str, float]] = []
        """The rewards that have not been collected yet."""
        self.truncated = False
        self._told: dict[str, str] = {}
        self._random = random.Random(seed).getstate()

    def turn(self) -> tuple[str, Sequence[News]] | None:
        raise NotImplementedError

    def step(self, action: str) -> None:
        raise NotImplementedError

    def form(self, player: str, most_chars: int) -> Form[Any]:
        return Say(most_chars)

    def labels(self, player: str) -> Mapping[str, str]:
        return {}

    def facts(self) -> dict[str, str]:
        """How it ended, by player."""
        return {}

    @contextmanager
    def own_randomness(self) -> Iterator[None]:
        """TextArena seeds and draws from the `random` module, which games that are played side by side would share."""
        with _GLOBAL_RANDOM:
            theirs = random.getstate()
            random.setstate(self._random)
            try:
                yield
            finally:
                self._random = random.getstate()
                random.setstate(theirs)

    def news_in(self, player: str, obs: Any) -> list[News]:
        """An observation that goes on from the last one is told without it."""
        if not isinstance(text := obs[key] if (key := text_key(obs)) else obs, str):
            raise InputError(
                "the environment's observations must be text, or hold text under the key `text` or `observation`."
            )
        last, self._told[player] = self._told.get(player), text
        goes_on = last and text.startswith(last) and not (last[-1].isalnum() and text[len(last) :][:1].isalnum())
        new = text[len(last or "") :] if goes_on and text != last else text
        return [News(new.strip(), is_rules=last is None)]


class TextArenaTable(Table):
    def __init__(self, env: Any, seed: int, count: int | None) -> None:
        super().__init__(env, seed)
        self.players = [self._name(number) for number in range(self._reset(count))]
        self._over = False
        self._ending: Mapping[int, Mapping[str, str]] = {}
        # Its own wrappers only turn messages into text, and repeat the whole history each time.
        self._source = env
        while isinstance(self._source, sys.modules["textarena"].Wrapper) and _is_from(self._source, "textarena"):
            self._source = self._source.env

    @staticmethod
    def _name(number: int) -> str:
        return f"Player {number}"

    def _reset(self, count: int | None) -> int:
        """A game says how many can play only by refusing the rest."""
        refusal: Exception | None = None
        for tried in [count] if count else (2, 1, *range(3, MOST_PLAYERS)):
            try:
                with self.own_randomness():
                    self.env.reset(num_players=tried, seed=self.seed)
                return tried
            except (AssertionError, ValueError) as error:
                refusal = error
        raise InputError(f"players: the game refuses {count or 'any number'}: {refusal}")

    def turn(self) -> tuple[str, Sequence[News]] | None:
        if self._over:
            return None
        with self.own_randomness():
            number, obs = self._source.get_observation()
        player = self._name(number)
        if isinstance(obs, str):
            return player, self.news_in(player, obs)
        return player, [
            News(
                str(text).strip(),
                self._name(sender) if kind.name == "PLAYER_ACTION" and sender >= 0 else None,
                kind.name == "PROMPT",
            )
            for sender, text, kind in obs
        ]

    def step(self, action: str) -> None:
        with self.own_randomness():
            self._over, _ = self.env.step(action)
            if self._over:
                rewards, self._ending = self.env.close()
                self.paid += [(self._name(number), reward) for number, reward in (rewards or {}).items()]

    def labels(self, player: str) -> Mapping[str, str]:
        role = str(self.env.state.game_info[self.players.index(player)]["role"])
        return {} if role == player else {"role": role}

    def facts(self) -> dict[str, str]:
        return {self._name(number): own["reason"] for number, own in self._ending.items() if own.get("reason")}


class GymnasiumTable(Table):
    players = ("Player",)

    def __init__(self, env: Any, seed: int) -> None:
        super().__init__(env, seed)
        with self.own_randomness():
            self._obs, _ = env.reset(seed=seed)
        self._over = False

    def turn(self) -> tuple[str, Sequence[News]] | None:
        return None if self._over else (self.players[0], self.news_in(self.players[0], self._obs))

    def form(self, player: str, most_chars: int) -> Form[Any]:
        return _form_of(self.env.action_space, most_chars)

    def step(self, action: str) -> None:
        with self.own_randomness():
            self._obs, reward, terminated, self.truncated, _ = self.env.step(_within(self.env.action_space, action))
        self.paid.append((self.players[0], reward))
        self._over = terminated or self.truncated


class PettingZooTable(Table):
    def __init__(self, env: Any, seed: int) -> None:
        super().__init__(env, seed)
        with self.own_randomness():
            env.reset(seed=seed)
        self._agents = {str(agent): agent for agent in env.possible_agents}
        self.players = list(self._agents)

    def turn(self) -> tuple[str, Sequence[News]] | None:
        with self.own_randomness():
            while self.env.agents:
                player = str(self.env.agent_selection)
                obs, reward, terminated, truncated, _ = self.env.last()
                self.paid.append((player, reward))
                if not (terminated or truncated):
                    return player, self.news_in(player, obs)
                self.truncated |= bool(truncated)
                self.env.step(None)
        return None

    def form(self, player: str, most_chars: int) -> Form[Any]:
        ask = self.env.infos[self._agents[player]].get("ask")
        return ask.form if isinstance(ask, Ask) else _form_of(self._space(player), most_chars)

    def step(self, action: str) -> None:
        with self.own_randomness():
            self.env.step(_within(self._space(str(self.env.agent_selection)), action))

    def _space(self, player: str) -> Any:
        with suppress(AttributeError):  # a small environment of text may declare none
            return self.env.action_space(self._agents[player])


def table_of(make: Callable[[], Any], seed: int, count: int | None) -> Table:
    env = make()
    if is_textarena(env):
        return TextArenaTable(env, seed, count)
    if not (is_gymnasium(env) or isinstance(env, AECEnv)):
        raise InputError(f"game: {env!r:.60} is not a TextArena, Gymnasium or PettingZoo AEC environment.")
    table = GymnasiumTable(env, seed) if is_gymnasium(env) else PettingZooTable(env, seed)
    if count not in (None, len(table.players)):
        raise InputError(f"players: this environment has {len(table.players)}. Its own options go into `arguments`.")
    return table


def is_textarena(env: Any) -> bool:
    return "textarena" in sys.modules and isinstance(env, sys.modules["textarena"].Env)


def is_gymnasium(env: Any) -> bool:
    return isinstance(env, gymnasium.Env)


def text_key(obs: Any) -> str | None:
    """Where a foreign environment's observation holds its text, if it is a mapping that does."""
    keys = ("text", "observation") if isinstance(obs, Mapping) else ()
    return next((key for key in keys if isinstance(obs.get(key), str)), None)


def _is_from(value: Any, package: str) -> bool:
    return type(value).__module__.partition(".")[0] == package


def _form_of(space: Any, most_chars: int) -> Form[Any]:
    if isinstance(space, spaces.Discrete):
        return Choice([str(number) for number in range(space.start, space.start + space.n)])
    if isinstance(space, spaces.Box | spaces.MultiDiscrete | spaces.MultiBinary | spaces.Dict | spaces.Tuple):
        raise InputError(f"the environment's actions must be text or one whole number, not {space}.")
    return Say(min(most_chars, getattr(space, "max_length", most_chars)))


def _within(space: Any, action: str) -> Any:
    return int(action) if isinstance(space, spaces.Discrete) else action
