"""A game as a PettingZoo AEC environment."""

import inspect
import operator
import secrets
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from random import Random
from typing import Any, cast

from gymnasium import spaces
from pettingzoo import AECEnv

from ...util import InputError, unknown, validated
from .events import Event
from .game import Beliefs, Game, RulesError, check_names
from .moderator import Moderator, view
from .narration import narrate
from .spaces import Answers, AnyText
from .templates import Wording
from .translation import LocaleOptions, locale_of

Observation = dict[str, str]
Info = dict[str, Any]
RENDER_MODES = ("human", "ansi")


class Infos(Mapping[str, Info], dict[str, Info]):  # pyright: ignore[reportGeneralTypeIssues, reportIncompatibleMethodOverride]
    """PettingZoo wants a real dict, but to fill one at every step would cost a view a player."""

    def __init__(self, players: Mapping[str, Any], info: Callable[[str], Info]) -> None:
        self._players, self._info = players, info
        dict.__setitem__(self, "", {})  # json asks a dict for its items only if its own table has any

    def __getitem__(self, player: str) -> Info:
        if player not in self._players:
            raise KeyError(player)
        return self._info(player)

    def __iter__(self) -> Iterator[str]:
        return iter(self._players)

    def __len__(self) -> int:
        return len(self._players)

    def __repr__(self) -> str:
        return repr(self.copy())

    def copy(self) -> dict[str, Info]:
        return dict(self.items())

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)


def see_off(env: Any) -> None:
    """Step finished players with `None`, as PettingZoo requires. Use it in loops that are driven by `pending`."""
    while env.agents and (env.terminations[env.agent_selection] or env.truncations[env.agent_selection]):
        env.step(None)


class GameEnv(AECEnv[str, Observation, str | None]):
    """The PettingZoo AEC environment for `game`. Keyword arguments other than the three below are the game's options.

    Args:
        retries: How often a player may answer again before the ask's default is played.
        prompts: Replacements for the game's templates, by name.
        render_mode: `ansi` makes `render()` return the all-seeing story so far; `human` prints it as it goes.
    """

    def __init__(
        self,
        game: type[Game],
        /,
        *,
        retries: int = 2,
        prompts: Mapping[str, str] | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if not isinstance(retries, int) or retries < 0:
            raise InputError(f"retries must be a whole number from 0 up, not {retries!r}.")
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise unknown("render_mode", render_mode, RENDER_MODES)
        self.game_class, self.retries, self.render_mode = game, retries, render_mode
        self.options = validated(game.Options, options)
        self.files = self.options.digests()
        """The hash of each file that an option names, as it was when it was read."""
        self.prompts = dict(prompts or {})
        self.locale = locale_of(game, self.options.locale if isinstance(self.options, LocaleOptions) else "en")
        self._wording = Wording(game.templates, self.prompts, self.locale, self.locale.game)
        self.metadata = {"name": f"{game.name}_v{game.version}", "render_modes": list(RENDER_MODES)}
        self.possible_agents = _blank(game, self.options, self._wording).seats
        check_names(self.possible_agents)
        self.agents = []
        self.seed: int | None = None
        self._actions: list[str | None] = []
        self._observation_space = spaces.Dict(text=AnyText())
        self._action_spaces: dict[str, Answers] = {}
        self._samplers: dict[str, Random] = {}

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Start an episode. With no seed, one follows from the last, or is drawn; `env.seed` tells which."""
        if seed is None:
            seed = secrets.randbits(31) if self.seed is None else Random(f"{self.seed}/next").getrandbits(31)
        self.seed = operator.index(seed)
        self.moderator = Moderator(self.game_class(self.options, self.seed, self._wording), self.retries)
        self._actions, self._samplers, self._printed = [], {}, 0
        self._views: dict[str, tuple[Observation, Info]] = {}
        self._paid: list[str] = []
        latecomers = set(self.moderator.game.latecomers)
        self.agents = [player for player in self.possible_agents if player not in latecomers]
        self._leaving = 0
        """How many at the end of `agents` have been dismissed, and have yet to take their last step."""
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = Infos(self.rewards, lambda player: self._view(player)[1])
        self._settle()

    @cached_property
    def moderator(self) -> Moderator:
        """Each `reset` sets it."""
        raise RuntimeError("call reset() before using the environment")

    @property
    def pending(self) -> tuple[str, ...]:
        """For the driver: the players with an open ask, in the order in which they will be selected."""
        return tuple(self.moderator.queue)

    @property
    def events(self) -> list[Event]:
        """For the driver: the all-seeing record of the episode."""
        return cast(list[Event], self.moderator.game.events)

    @property
    def paid(self) -> dict[str, float]:
        """For the driver: the rewards that the last reply set off, or before any reply, those of the opening."""
        paid: dict[str, float] = {}
        for player, amount in self.moderator.payouts:
            paid[player] = paid.get(player, 0.0) + amount
        return paid

    def labels(self, player: str) -> Mapping[str, str]:
        """For the driver: the player's role and team, if the game has any."""
        return self.moderator.game.labels(player)

    def priors(self, player: str) -> Beliefs:
        """For the driver: what the player can be sure of about the others' roles, in a game that hides them."""
        return self.moderator.game.priors(player)

    def observe(self, agent: str) -> Observation:
        return dict(self._view(agent)[0])

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, Info]:
        self._check_running()
        player = self.agent_selection
        observation, info = self._view(player)
        terminated, truncated = self.terminations[player], self.truncations[player]
        return observation.copy() if observe else None, self._cumulative_rewards[player], terminated, truncated, info

    def _view(self, player: str) -> tuple[Observation, Info]:
        if player in self._views:
            return self._views[player]
        moderator = self.moderator
        if player not in moderator.totals:
            raise unknown("player", player, self.possible_agents)
        mail, ask = moderator.game.mail, moderator.asks.get(player)
        _, info = self._views[player] = view(mail.unread(player), ask)
        if ask:
            info["game"] = self.game_class
            info["first_turn"] = not mail.has_read(player)
        if not self.locale.is_english:
            info["locale"] = self.locale
        if moderator.over:
            info |= moderator.game.labels(player)
        return self._views[player]

    def step(self, action: str | None) -> None:
        self._check_running()
        player, moderator = self.agent_selection, self.moderator
        done = moderator.over or self._leaving
        if done and action is not None:
            raise ValueError(f"the game is over for {player}, so its only action is None")
        while self._paid:
            self.rewards[self._paid.pop()] = 0.0
        if done:
            self._actions.append(None)
            self._retire()
        else:
            self._cumulative_rewards[player] = 0.0
            self._actions.append(moderator.submit(action))
            self._views = {}
            self._settle()

    def _check_running(self) -> None:
        if self.moderator.over and not self.agents:
            raise RuntimeError("the episode has ended; call reset() to start another")

    def _settle(self) -> None:
        """Bring PettingZoo's attributes up to date with the moderator."""
        moderator = self.moderator
        if moderator.game.arrivals or moderator.game.departures:
            self._turn_over(moderator.game)
        for player, amount in moderator.payouts:
            self.rewards[player] += amount
            self._cumulative_rewards[player] += amount
            self._paid.append(player)
        if moderator.over:
            ended = self.truncations if moderator.game.truncated else self.terminations
            ended.update(dict.fromkeys(self.agents, True))
        self._select()
        if self.render_mode == "human":
            self.render()

    def _turn_over(self, game: Game) -> None:
        arrivals, leaving = game.arrivals, dict.fromkeys(game.departures, True)
        game.arrivals, game.departures = [], []
        for player in arrivals:
            self.rewards[player] = self._cumulative_rewards[player] = 0.0
            self.terminations[player] = self.truncations[player] = False
        self.agents = [*(player for player in (*self.agents, *arrivals) if player not in leaving), *leaving]
        self.terminations |= leaving
        self._leaving = len(leaving)

    def _select(self) -> None:
        if not (self.moderator.over or self._leaving):
            self.agent_selection = self.moderator.queue[0]
        elif self.agents:
            self.agent_selection = self.agents[-1]

    def _retire(self) -> None:
        # From the end of the list, since PettingZoo's own `_was_dead_step` walks all agents each time.
        player = self.agents.pop()
        for table in (self.rewards, self._cumulative_rewards, self.terminations, self.truncations):
            del table[player]
        self._leaving = max(0, self._leaving - 1)
        self._select()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self._observation_space

    def action_space(self, agent: str) -> Answers:
        if agent not in self._action_spaces:
            self._action_spaces[agent] = Answers(partial(self._draw, agent))
        return self._action_spaces[agent]

    def _draw(self, player: str, rng: Random | None) -> str | None:
        ask = self.moderator.asks.get(player) if self.agents else None
        if ask is None:
            return None
        if rng is None and player not in self._samplers:
            self._samplers[player] = self.moderator.game.stream(f"sample/{player}")
        return ask.form.sample(rng or self._samplers[player])

    def render(self) -> str | None:
        if self.render_mode != "human":
            return "\n".join(map(str, narrate(self.events)))
        for line in narrate(self.events[self._printed :]):
            print(line)
        self._printed = len(self.events)
        return None

    def close(self) -> None:
        """An episode holds nothing that needs closing."""

    # A running generator cannot be copied, so a copy carries the seed and the actions and replays them.

    def fresh(self) -> "GameEnv":
        """Another environment with the same options, at the start of this episode."""
        env = GameEnv(self.game_class, **self.__getstate__()["arguments"])
        env.reset(seed=self.seed)
        return env

    def __getstate__(self) -> dict[str, Any]:
        arguments = {"retries": self.retries, "prompts": self.prompts}
        return {
            "game": self.game_class,
            "arguments": arguments | {name: getattr(self.options, name) for name in self.options.model_fields_set},
            "render_mode": self.render_mode,
            "seed": self.seed,
            "actions": self._actions,
            "samplers": self._samplers,
            "seeded": {player: space.rng for player, space in self._action_spaces.items()},
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        GameEnv.__init__(self, state["game"], **state["arguments"])
        if state["seed"] is not None:
            self.reset(state["seed"])
            for action in state["actions"]:
                self.step(action)
            self._printed = len(self.events)
        self.render_mode, self._samplers = state["render_mode"], state["samplers"]
        for player, rng in state["seeded"].items():
            self.action_space(player).rng = rng


def _blank(game: type[Game], options: Any, wording: Wording) -> Game:
    """An instance that is never played. Making it shows whether an `__init__` of the game's own will do."""
    advice = f"Set up its state at the top of `play`, and take its settings from `{game.__name__}.Options`."
    try:
        inspect.signature(game).bind(options, 0, wording)
    except TypeError:
        raise RulesError(f"{game.__name__}.__init__ must take options, seed and wording. {advice}") from None
    blank = game(options, 0, wording)
    if not hasattr(blank, "mail"):
        raise RulesError(f"{game.__name__}.__init__ must pass its arguments to super().__init__. {advice}")
    return blank


def game_of(env: Any) -> type[Game] | None:
    """The game behind an environment and its wrappers, or None if it is another library's."""
    return env.unwrapped.game_class if isinstance(env.unwrapped, GameEnv) else None
