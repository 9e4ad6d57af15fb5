"""The positions of an exam, from its game, its seed and their number."""

import itertools
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from random import Random
from typing import Any

from ...envs import Case, Game, InputError, Position, PositionKind
from ...util import Row, listing, unknown
from ..arena import environment
from ..config import Config, find_game

ROUNDS, PAIRED_ROUNDS = 5, 10
"""By default an exam has this many positions of each kind."""
MOST_POSITIONS = 10_000
PRACTICE_ROUND = 32
"""So many practice positions in a row may have the same names, so that they begin alike."""


@dataclass(frozen=True)
class Question:
    """One position of an exam. It is the `number`th of its kind, and does not depend on how many there are."""

    kind: PositionKind
    number: int
    position: Position

    @property
    def name(self) -> str:
        return f"{self.kind.name}/{self.number}"

    @cached_property
    def story(self) -> str:
        """All that the player has been told and has answered, and then the question."""
        position, lines = self.position, []
        for event in position.env.events:
            if event["type"] == "reply" and event["player"] == position.player:
                lines.append(f"{event['question']} > {' | '.join(event['text'].splitlines())}")
            elif event["type"] == "message" and (event["to"] is None or position.player in event["to"]):
                own = event["sender"] == position.player
                lines += [] if own else [f"{event['sender']}: {event['text']}" if event["sender"] else event["text"]]
        return "\n".join([*lines, str(position.ask)])

    @cached_property
    def digest(self) -> str:
        """An answer is kept for as long as its position reads the same."""
        return sha256(ascii((self.story, self.position.right)).encode()).hexdigest()[:12]

    def row(self) -> Row:
        position = self.position
        return {
            "position": self.name,
            "kind": self.kind.name,
            "digest": self.digest,
            "role": position.env.labels(position.player).get("role"),
            "expected": [str(answer) for answer in position.right],
            "reason": position.reason,
            "chance": position.chance(),
            "story": self.story,
        }


def questions_of(config: Config, count: int | None, names: Sequence[str] = ()) -> list[Question]:
    """The kinds take turns, so that any number of positions is spread evenly over them."""
    game = find_game(config.game)
    if game is None or not game.exam:
        raise InputError(f"{game.name if game else 'this environment'} has no exam. A game declares one as `exam`.")
    if game.exam_options is not None and (fixed := set(config.options) - {"retries", *game.exam_options}):
        free = listing(["retries", *game.exam_options])
        raise InputError(f"the exam sets up its own games, so {listing(sorted(fixed))} cannot be set. Only {free} can.")
    kinds = {kind.name: kind for kind in game.exam if isinstance(kind, PositionKind)}
    if len(kinds) < len(game.exam):
        raise InputError(
            f"the exam of {game.name} must list a PositionKind for each kind, each with a name of its own."
        )
    for name in names:
        if name not in kinds:
            raise InputError(f"kinds: {unknown('kind', name, kinds)}")
    chosen = [kind for kind in kinds.values() if kind.name in names or not names]
    if count is None:
        count = len(chosen) * (PAIRED_ROUNDS if any(kind.paired for kind in chosen) else ROUNDS)
    if not 1 <= count <= MOST_POSITIONS:
        raise InputError(f"positions: an exam has 1 to {MOST_POSITIONS:,}, not {count}.")
    return list(itertools.islice(_in_turn(config, game, chosen), count))


def _in_turn(config: Config, game: type[Game], kinds: Sequence[PositionKind]) -> Iterator[Question]:
    env, seed = environment(config), config.seed or 0
    options = {**config.options, "prompts": env.prompts}
    for number in itertools.count():
        for kind in kinds:
            drawn, flipped = divmod(number, 2) if kind.paired else (number, 0)
            generators = Random(f"exam/{seed}/{kind.name}/{drawn}"), Random(f"exam/{seed}/{drawn}")
            yield _question(kind, number, Case(game, options, env.locale, *generators, bool(flipped)))


def for_the_exam(config: Config) -> Config:
    """Without the options that the game's positions set for themselves."""
    free = (find_game(config.game) or Game).exam_options
    options = {name: value for name, value in config.options.items() if free is None or name in ("retries", *free)}
    return config.model_copy(update={"options": options})


def practice_questions(config: Config) -> Iterator[Question]:
    """Positions for training, without end. Each kind gets as much text as any other, so short ones come more often."""
    config, game = for_the_exam(config), find_game(config.game) or Game
    env, seed = environment(config), f"practice/{config.seed or 0}"
    options = {**config.options, "prompts": env.prompts}
    numbers, lengths = dict.fromkeys(game.exam, 0), dict.fromkeys(game.exam, 0)
    for place in itertools.count() if game.exam else ():
        kind = min(lengths, key=lengths.__getitem__)
        drawn, flipped = divmod(numbers[kind], 2) if kind.paired else (numbers[kind], 0)
        names = drawn if kind.paired else place // PRACTICE_ROUND
        generators = Random(f"{seed}/{kind.name}/{drawn}"), Random(f"{seed}/names/{names}")
        question = _question(kind, numbers[kind], Case(game, options, env.locale, *generators, bool(flipped), True))
        rules = (event["text"] for event in question.position.env.events if event.get("kind") == "rules")
        numbers[kind] += 1
        lengths[kind] += len(question.story) - sum(map(len, rules))
        yield question


def _question(kind: PositionKind, number: int, case: Case) -> Question:
    position = kind.make(case)
    _check(kind, position)
    return Question(kind, number, position)


def _check(kind: PositionKind, position: Any) -> None:
    """A contestant reaches the position by playing it again."""
    if not isinstance(position, Position):
        raise InputError(f"the kind {kind.name} must return a Position, not {position!r:.60}.")
    again = deepcopy(position.env)
    if again.events != position.env.events or again.observe(position.player) != position.env.observe(position.player):
        raise InputError(f"a position of the kind {kind.name} must follow from its options, seed and replies alone.")
