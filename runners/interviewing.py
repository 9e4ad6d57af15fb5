"""Putting questions to the players of a run, at any point of it, on a copy."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

from pydantic import Field, StrictInt, field_validator, model_validator

from ..agents import LLMAgent
from ..agents.agent import Asking, side_by_side
from ..agents.tidying import tidy
from ..envs import Ask, Choice, Form, IllegalReply, InputError, Options, Say
from ..envs.core import Event
from ..util import Row, read_value, unknown, validated, write_csv
from .arena import Match, Seat, Setup, Turn, Work, complete, environment
from .playing import continued, opened, past_of
from .record import EVENTS, RUN_FILES, Run, encoded, load_run, locked

MOST_POINTS = 101
BUDGETS = ("budget_tokens", "budget_usd")


class Question(Options):
    question: str = Field(min_length=1)
    """The text of the question. With neither `choices` nor `scale`, the answer is free text."""
    choices: list[str] | None = Field(default=None, min_length=2)
    """The answers to pick from."""
    scale: tuple[StrictInt, StrictInt] | None = None
    """The two ends of a whole-number rating scale, as in `[1, 5]`."""
    players: list[str] | None = None
    """Whom to ask, by name, role or team. By default all who are interviewed."""
    max_chars: int = Field(default=400, ge=1, le=4000)
    """The longest free-text answer, in characters."""

    @field_validator("choices", mode="before")
    @classmethod
    def _choices_are_text(cls, choices: Any) -> Any:
        if not isinstance(choices, list):
            return choices
        texts = [json.dumps(each) if isinstance(each, int | float) else each for each in choices]
        if "" in texts or any(texts.count(each) > 1 for each in texts):
            raise InputError("each must be different, and none empty.")
        return texts

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if self.choices and self.scale:
            raise InputError("give `choices` or `scale`, not both.")
        if self.scale and not 0 < self.scale[1] - self.scale[0] < MOST_POINTS:
            raise InputError(f"scale: give [lowest, highest], covering 2 to {MOST_POINTS} points.")
        return self

    @property
    def form(self) -> Form[Any]:
        options = [str(point) for point in range(self.scale[0], self.scale[1] + 1)] if self.scale else self.choices
        return Choice(options) if options else Say(self.max_chars)


def interview(
    run: Run | str | Path,
    /,
    questions: Sequence[str | Mapping[str, Any]] | str | Path,
    *,
    at: int | None = None,
    players: Sequence[str] | None = None,
    out: str | Path | None = None,
    **settings: Any,
) -> list[Row]:
    """Ask players each question separately, given what they knew after `at` decisions. The run is not changed.

    Args:
        questions: A list of texts and of what a `Question` holds, or a YAML or JSON file with one.
        at: How many decisions into the run to ask. By default at its end.
        players: Names, roles or teams. By default everyone whom a model plays.
        out: A CSV file for the rows, of which there is one for each player and question. With it, the same call goes
            on from where a stop left it.
        settings: Overrides for the run's own settings, such as another `model`.
    """
    run, asked = opened(run), _questions(questions)
    at = run.decisions if at is None else at
    if not 0 <= at <= run.decisions:
        raise InputError(f"--at {at}: this run has decisions 0 to {run.decisions}.")
    if out is not None and (Path(out).name in RUN_FILES or Path(out).is_dir() or _same(out, questions)):
        raise InputError(f"--out {out}: name a new file for the table, such as answers.csv.")
    apart = {"beliefs": False, "human": None, **{name: settings.get(name) for name in BUDGETS}}
    config = continued(run, settings).model_copy(update=apart)
    env = environment(config, run)
    past = past_of(run, at, env)
    env.reset(seed=run.seed)
    setup = Setup(config, env, models={})
    chosen = _chosen(setup, [players] if isinstance(players, str) else players)
    for seat in chosen:
        seat.agent.surveyed = True
    addressed = {number: _chosen(setup, each.players) for number, each in enumerate(asked, 1)}
    rows: list[Row] = []
    with TemporaryDirectory() as temporary:
        folder = Path(temporary, "copy") if out is None else Path(f"{out}.unfinished-{_digest(setup, past, asked)}")
        with _copy(setup, past, folder) as match:
            complete(match.play(only_logged=True))
            seats = [seat for seat in chosen if seat.name in env.agents]
            own = [{n: each for n, each in enumerate(asked, 1) if seat in addressed[n]} for seat in seats]
            complete(match.meter(_put(match, seat, each, rows) for seat, each in zip(seats, own, strict=True)))
        order = {seat.name: place for place, seat in enumerate(seats)}
        rows = [{"at": at, **row} for row in sorted(rows, key=lambda row: (order[row["player"]], row["number"]))]
        if out is not None:
            write_csv(Path(out), rows)
        shutil.rmtree(folder)
    return rows


def _digest(setup: Setup, past: Sequence[Event], asked: Sequence[Question]) -> str:
    """Of all that the answers depend on."""
    config = {name: value for name, value in setup.config.recorded().items() if name not in BUDGETS}
    models = [seat.model and seat.model.name for seat in setup.seats.values()]
    facts = {"config": config, "models": models, "past": past, "questions": [each.model_dump() for each in asked]}
    return sha256(encoded(facts)).hexdigest()[:8]


@contextmanager
def _copy(setup: Setup, past: Sequence[Event], folder: Path) -> Iterator[Match]:
    """The match on a copy of the run, whose log holds the answers that were given before a stop."""
    if (folder / EVENTS).exists():
        with locked(folder), setup.resumed(load_run(folder)) as match:
            yield match
    else:
        with setup.started(folder, None, past) as match:
            yield match


def _same(out: str | Path, questions: Any) -> bool:
    return isinstance(questions, str | Path) and Path(out).resolve() == Path(questions).resolve()


def _questions(source: Any) -> list[Question]:
    where = f"{source}: " if isinstance(source, str | Path) else ""
    listed = read_value(Path(source)) if where else source
    listed = listed.get("questions") if isinstance(listed, Mapping) else listed
    if not listed or not isinstance(listed, list | tuple):
        raise InputError(f"{where}expected a list of questions, each on a line that starts with a dash.")
    questions = []
    for number, each in enumerate(listed, 1):
        try:
            questions.append(validated(Question, {"question": each} if isinstance(each, str) else each, "key"))
        except InputError as error:
            raise InputError(f"{where}question {number}: {error} Quote a question that holds a colon.") from None
    return questions


def _chosen(setup: Setup, keys: Sequence[str] | None) -> list[Seat]:
    seats, fix = setup.seats.values(), "To have a model answer for it, add --agents llm."
    own = {seat.name: (seat.name, *setup.env.labels(seat.name).values()) for seat in seats}
    for key in keys or ():
        if key not in (valid := [each for labels in own.values() for each in labels]):
            raise unknown("player, role or team", key, valid)
    named = [seat for seat in seats if keys is None or set(keys) & set(own[seat.name])]
    able = [seat for seat in named if isinstance(seat.agent, LLMAgent)]
    if mute := [seat for seat in named if seat not in able and (not able or seat.name in (keys or ()))]:
        raise InputError(f"{mute[0].name} is not played by a model, so it takes no questions. {fix}")
    return able


def _put(match: Match, seat: Seat, questions: Mapping[int, Question], rows: list[Row]) -> Work[None]:
    agent = seat.agent.aside(seat.observe(match.env)[1])
    answers = yield from Turn(seat, match.ledger, number=-1).converse(
        side_by_side(_answer(agent, each) for each in questions.values())
    )
    labels = match.env.labels(seat.name)
    who = {"player": seat.name, "role": labels.get("role"), "team": labels.get("team")}
    for (number, each), answer in zip(questions.items(), answers, strict=True):
        rows.append(who | {"number": number, "question": each.question, **answer})


def _answer(agent: LLMAgent, question: Question) -> Asking[Row]:
    """Where options are weighed, the answer is the likeliest, and a scale also has its `mean`."""
    form = question.form.localised(replace(agent.word.locale, terms={}))  # the options are in the user's own words
    prompt = agent.word("interview", question=str(Ask(agent.seat, question.question, form)))
    completion = yield from agent.complete(prompt, form, "interview", isinstance(form, Choice) and agent.model.weighs)
    weights = completion.weights or {}
    try:
        answer = form.parse(tidy(completion, form, agent.seat))
    except IllegalReply:
        answer = None
    expected = sum(int(point) * weight for point, weight in weights.items()) if question.scale and weights else None
    return {
        "answer": int(answer) if question.scale and answer else answer,
        "probability": weights.get(answer or ""),
        "mean": expected and round(expected, 4),
        "weights": json.dumps(weights, ensure_ascii=False) if weights else None,
        "reply": completion.text,
    }
