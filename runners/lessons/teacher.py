"""Lessons from a teacher, who decides practice positions and plays whole games."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from ...agents import Model, ScriptedAgent
from ...envs import Choice, GameEnv
from ...envs.core import Event, Frozen, LoggedReply, see_off
from ...util import Journal, Row
from ..arena import Budget, Episode, Setup, Turn, Work, environment, schedule
from ..arena.ledger import SharedLog
from ..config import Config
from ..exams import Sitting
from ..exams.positions import practice_questions
from ..one_seat import players_called
from ..studies import Standing
from ..studies.plan import with_own_agents
from ..studies.running import LOCAL_BATCH
from .examples import Example, Lesson
from .prompts import prompts_in
from .recipe import Recipe

LESSONS, CALLS = "lessons.jsonl", "calls.jsonl"
DRAWS = 12
"""How often a scripted teacher is asked for each choice. One that it makes at random is so taught as random."""
OPENING_DECISIONS = 3

Answers = dict[tuple[str, int], list[str]]
"""By player and turn."""


def taught(
    teacher: Config, learner: Mapping[str, Any], recipe: Recipe, folder: Path, progress: Callable[[Standing], None]
) -> list[Lesson]:
    """`learner` are the settings of its agent. The folder keeps each call, and each finished lesson."""
    models: dict[str, Model] = {}
    budget = Budget.of(teacher.budget_tokens, teacher.budget_usd, "training")
    questions = {question.name: question for question in islice(practice_questions(teacher), recipe.positions)}
    openings = [f"opening {number}" for number in range(recipe.openings)]
    sources = [*(f"game {number}" for number in range(recipe.games)), *openings, *questions]
    kept = Journal(folder / LESSONS)
    done = {row["source"]: row["lessons"] for row in kept}
    calls = SharedLog(folder / CALLS, set(sources) - done.keys(), budget)

    def game(source: str) -> Work[Row]:
        seed = Random(f"practice/{teacher.seed or 0}/{source}").getrandbits(31)
        own = with_own_agents(teacher).model_copy(update={"seed": seed, "sample_seed": seed})
        episode = Episode(Setup(own, environment(own), None, models, budget), calls.ledger(source))
        seat = recipe.learn_as[sources.index(source) % len(recipe.learn_as)] if recipe.learn_as else None
        player = Random(seed).choice(players_called(episode.env, seat, "learn_as")) if seat else None
        if source in openings:
            player = player or Random(seed).choice(episode.env.possible_agents)
            played = yield from episode.play(enough=lambda: episode.seats[player].turns >= OPENING_DECISIONS)
        else:
            played = yield from episode.play()
        turns = [move.turn for move in played]
        lessons = _lessons_of_one(player, episode, turns, learner) if player else _lessons(episode, turns, learner)
        return {"source": source, "lessons": lessons}

    def position(source: str) -> Work[Row]:
        sitting = Sitting(questions[source], with_own_agents(teacher), models, calls.ledger(source))
        turns, _ = yield from sitting.decide()
        return {"source": source, "lessons": _lessons(sitting.episode, turns, learner)}

    work = [position(source) if source in questions else game(source) for source in sources if source not in done]
    for row in schedule(work, LOCAL_BATCH):
        kept.append([row])
        done[row["source"]] = row["lessons"]
        progress(Standing(len(done), 0, len(sources)))
    return [
        [Example(tuple(map(Frozen, prompt)), *rest) for prompt, *rest in lesson]
        for source in sources
        for lesson in done[source]
    ]


def _lessons_of_one(player: str, episode: Episode, turns: Sequence[Turn], learner: Mapping[str, Any]) -> list[Lesson]:
    """What the other seats said to it is the teacher's work too, and is read anyway, so it is learnt as well."""
    own = [turn for turn in turns if turn.seat.name == player]
    messages = (event for event in episode.env.unwrapped.events if event["type"] == "message")
    heard = tuple(dict.fromkeys(event["text"] for event in messages if event["sender"] not in (None, player)))
    lessons = _lessons(episode, own, learner) if own else []
    return [[*earlier, last._replace(overheard=heard)] for *earlier, last in lessons]


def _lessons(episode: Episode, turns: Sequence[Turn], learner: Mapping[str, Any]) -> list[Lesson]:
    """`turns` are those that the teacher has decided. A script also says what it would have done in the others."""
    env, seats = episode.env.unwrapped, dict.fromkeys(turn.seat.name for turn in turns)
    replies = dict(_numbered(env.events))
    decided = [(turn.seat.name, turn.number) for turn in turns]
    answers = {key: [replies[key]["played"]] for key in decided if replies[key]["status"] == "accepted"}
    if scripted := [name for name in seats if type(episode.seats[name].agent) is ScriptedAgent]:
        for key, drawn in _drawn(env, scripted).items():
            answers[key] = drawn if drawn[1:] else answers.get(key, drawn)
    lessons = defaultdict(list)
    for key, prompt in prompts_in(env, env.events, seats, sample_seed=turns[0].seat.seed, **learner).items():
        if key in answers:
            shares = {text: count / len(answers[key]) for text, count in Counter(answers[key]).items()}
            lessons[key[0]].append(Example(prompt, shares))
    return list(lessons.values())


def _numbered(events: Iterable[Event]) -> Iterator[tuple[tuple[str, int], Event]]:
    """The replies, by player and turn."""
    turns: Counter[str] = Counter()
    for reply in (event for event in events if event["type"] == "reply"):
        yield (reply["player"], turns[reply["player"]]), reply
        turns[reply["player"]] += 1


def _drawn(played: GameEnv, players: Collection[str]) -> Answers:
    """Scripts with other seeds go over the game. All of them answer a choice, and the first anything else."""
    env, answers = played.fresh(), {}
    scripts = {player: [ScriptedAgent() for _ in range(DRAWS)] for player in players}
    for player, agents in scripts.items():
        for number, agent in enumerate(agents):
            agent.join(player, (played.seed or 0) + number + 1)
    for (player, turn), reply in _numbered(played.events):
        see_off(env)
        if player in scripts:
            obs, info = env.observe(player), env.infos[player]
            form, drawn = info["ask"].form, [agent.act(obs, info) for agent in scripts[player]]
            is_choice = isinstance(form, Choice)
            answers[player, turn] = [form.write(form.parse(text)) for text in drawn] if is_choice else drawn[:1]
        env.step(LoggedReply.of(reply))
    return answers
