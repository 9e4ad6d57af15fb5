"""Training a local model to play, from a teacher, from recorded games or from real people."""

import json
import shutil
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from ..agents import Model, load_model
from ..agents.models import split_spec
from ..agents.models.providers import PROVIDERS, Local
from ..agents.models.trained import FORMAT, MANIFEST, manifest_of
from ..envs import Game, InputError
from ..envs.core.demonstrations import Demonstrations
from ..util import Row, listing, needing, read_document, replace_text, validated
from .arena import Setup, environment
from .config import Config, find_game, named
from .config.files import located
from .config.settings import SeatSettings, as_seat
from .examining import exam as examine
from .exams import Exam
from .exams.positions import for_the_exam
from .lessons import PromptReader, Recipe, demonstrated, lessons_in, taught
from .one_seat import in_memory
from .record import EVENTS, Run, load_run, work_folder
from .studies import Standing, Study
from .studies.conditions import fixed_settings

DEFAULT_LEARNER = "local:HuggingFaceTB/SmolLM2-135M-Instruct"
EXAM = "exam"

Progress = Callable[[str, Standing], None]
"""It is told which stage is under way, which is `lessons`, `steps` or `positions`, and how far that has got."""


@dataclass(frozen=True)
class Training:
    """The result of `train`. `model` is the spec with which to load the trained model."""

    path: Path
    manifest: Row
    exam: Exam | None
    """Of the contestants `before` and `after`."""

    @property
    def model(self) -> str:
        return f"local:{self.path.resolve()}"


def train(
    source: Any,
    /,
    *,
    model: str | None = None,
    teacher: Any = None,
    out: str | Path | None = None,
    exam: bool | int = True,
    game: Any = None,
    assign: Sequence[str] = (),
    progress: Progress = lambda stage, standing: None,
    **settings: Any,
) -> Training:
    """Fit a LoRA adapter to a teacher's decisions. Called again with the same `out`, it goes on where it stopped.

    Args:
        source: A game, or recorded games: a run, a study, a folder of runs, or a list of those. With a game's real
            `data` and no teacher, it learns from the people in those.
        model: The `local:` model that learns, which may be an adapter. By default SmolLM2-135M.
        teacher: For a game: an agent, a model, or a seat's settings. By default the scripted player.
        exam: Whether to end with the game's exam, before and after, or its number of positions.
        game: The rules of recorded games, if they are not registered.
        assign: Options by dotted path, as `--set` takes them.
        settings: Those of `Recipe`, and whatever `play` takes.

    Raises:
        Stopped: It was interrupted, or the teacher's budget is spent. The lessons and the last checkpoint are kept.
    """
    given = {name: settings.pop(name) for name in Recipe.model_fields if name in settings}
    recipe, runs = validated(Recipe, given, "setting"), _runs_in(source, game)
    config = in_memory(_game_of(runs) if runs else source, {**settings, "model": model or DEFAULT_LEARNER}, assign)
    rules = find_game(config.game)
    assert rules
    people = None if runs or teacher is not None else _people(rules, config, given.get("games"))
    _check_source(runs, people, {*given, *(["teacher"] if teacher is not None else [])})
    learner = _learner(config)
    with needing("train", "training"):
        from .lessons.fitting import CHECKPOINTS, fit
    carried = {"lead": False} | config.as_trained().model_dump(include={"temperature", "window", "prompts"})
    agent = {"model": PromptReader(config.context), "window": carried["window"], "prompts": carried["prompts"]}
    teaching = _teaching(config, teacher)
    if runs:
        origin: Row = {"runs": [str(run.path.resolve()) for run in runs]}
    elif people:
        origin = {"people": [game.source for game in people.games], "options": config.recorded()["options"]}
    else:
        origin = {"teacher": fixed_settings(teaching, Setup(teaching, environment(teaching), models={}).env)}
    fixed = {"model": config.model, "recipe": recipe.model_dump(), "settings": carried, "seed": config.seed, **origin}

    with work_folder(out, "training", fixed, f"{rules.name}-player") as folder:
        if not (folder / MANIFEST).exists():
            if runs:
                lessons = [lesson for run in runs for lesson in lessons_in(run, recipe.winners_only, **agent)]
            elif people:
                lessons = demonstrated(config, people.games, agent, partial(progress, "lessons"))
            else:
                lessons = taught(teaching, agent, recipe, folder, partial(progress, "lessons"))
            if not (lessons := list(filter(None, lessons))):
                raise InputError("there is no accepted decision to learn from.")
            fitted = fit(learner, lessons, recipe, config.seed or 0, folder, partial(progress, "steps"))
            manifest = {"format": FORMAT, "game": rules.name, "settings": carried, "recipe": recipe.model_dump()}
            manifest |= {"decisions": sum(map(len, lessons)), **fitted, **_provenance(config, teaching, runs, people)}
            replace_text(folder / MANIFEST, json.dumps(manifest, indent=1) + "\n")
            shutil.rmtree(folder / CHECKPOINTS)
        result = _examined(config, folder, exam, partial(progress, "positions")) if exam and rules.exam else None
    return Training(folder, read_document(folder / MANIFEST), result)


def _runs_in(source: Any, game: Any) -> list[Run]:
    """None for a game."""
    if isinstance(source, list | tuple):
        found = [_runs_in(part, game) for part in source]
        if not found or not all(found):
            raise InputError("with several sources, each must be a run, a study or a folder of runs.")
        return [run for runs in found for run in runs]
    if isinstance(source, Run | Study):
        source = source.path
    if not isinstance(source, str | Path) or not Path(source).is_dir():
        return []
    return [load_run(log.parent, game) for log in sorted(Path(source).rglob(EVENTS))]


def _game_of(runs: Sequence[Run]) -> Any:
    if len(names := {run.header["game"] for run in runs}) > 1:
        raise InputError(f"these runs are of {listing(sorted(names))}. A player is trained for one game.")
    return runs[0].rules or runs[0].config["game"]


def _people(rules: type[Game], config: Config, most: int | None) -> Demonstrations | None:
    reader = rules.Demonstrations
    return reader(config.options, most) if reader and reader.are_in(config.options) else None


def _check_source(runs: Sequence[Run], people: Demonstrations | None, given: Collection[str]) -> None:
    if runs:
        source, needless = "recorded games", ("teacher", "positions", "games", "openings", "learn_as")
    elif people:
        source, needless = "real people", ("positions", "openings", "learn_as", "winners_only")
    else:
        source, needless = "a teacher", ("winners_only",)
    for name in needless:
        if name in given:
            raise InputError(f"{name}: this setting has no meaning when learning from {source}.")


def _provenance(config: Config, teaching: Config, runs: Sequence[Run], people: Demonstrations | None) -> Row:
    """A model has seen what it learnt before, and at second hand what its teachers did."""
    before = manifest_of(config.spec())
    teachers = dict.fromkeys([teaching.spec(), *(model["name"] for run in runs for model in run.line_up["models"])])
    seen = [*before.learnt_from, *(source for teacher in teachers for source in manifest_of(teacher).learnt_from)]
    seen += [game.source for game in people.games] if people else []
    distinct = list({json.dumps(source): source for source in seen}.values())
    return {"options": people.fitted if people else before.options, "learnt_from": distinct} if seen else {}


def _learner(config: Config) -> Any:
    for name in ("lead", "think", "language", "seats"):
        if getattr(config, name):
            raise InputError(
                f"{name}: a model is trained as the plain agent, without this setting. Put it in the teacher's "
                "settings instead."
            )
    if not isinstance(config.model, str) or split_spec(config.model)[0] is not Local:
        raise InputError(
            f"model: only a `local:` model can be trained, not {named(config.model)}. A served model can be the "
            "--teacher."
        )
    learner = load_model(config.model, **config.model_dump(include={"device", "dtype", "threads"}, exclude_none=True))
    if learner.sees:
        raise InputError(f"model: {learner.name} is a vision model. Choose one for text.")
    return learner


def _teaching(config: Config, teacher: Any) -> Config:
    """The game with the teacher in every seat."""
    is_model = isinstance(teacher, Model) or (isinstance(teacher, str) and teacher.partition(":")[0] in PROVIDERS)
    seat = {"model": teacher} if is_model else as_seat("scripted" if teacher is None else teacher)
    try:
        own = validated(SeatSettings, located({"agents": "llm", **seat}, Path.cwd()), "setting")
    except InputError as error:
        raise InputError(f"teacher: {error}") from None
    return config.overlaid(own)


def _examined(config: Config, folder: Path, size: bool | int, progress: Callable[[Standing], None]) -> Exam:
    contestants = {"before": {"model": config.model}, "after": {"model": f"local:{folder.resolve()}"}}
    local = config.model_dump(include={"device", "dtype", "threads", "context", "temperature"}, exclude_unset=True)
    return examine(
        config.game,
        options=for_the_exam(config).options,
        positions=None if size is True else size,
        contestants=contestants,
        out=folder / EXAM,
        progress=progress,
        **local,
    )
