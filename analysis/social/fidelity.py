"""How like the real people a set of feed runs is."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any

from ...agents import Model, load_model
from ...agents.models import DEFAULT_EMBEDDER, KNOWN_LOCAL, Embedder
from ...envs import Game, InputError, names
from ...envs.registry import GAMES, game_class
from ...envs.social.opinions import attitude_of
from ...envs.social.scoring import MOVEMENT_STANCE, Case, Task, Text, case_of
from ...runners import Run, load_run
from ...runners.arena import Budget, ledger_in, metered
from ...runners.config import Config
from ...runners.record import EVENTS
from ...util import Progress, Row, listing, needing, quiet, validated, warn_once
from . import formulas, metrics, realism
from .detector import detect, giveaways
from .human_labels import HumanLabels, has_keys, places_near, read_labels
from .labellers import Agreement, EmbeddingLabeller, LabelCache, Labeller, ModelLabeller
from .metrics import Side, Subject
from .references import halves, references
from .scorecard import Bounds, Figure, Scorecard

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
NEEDS_POSTS = "a user who posted both here and in reality"
Labels = Mapping[Task, Mapping[tuple[str | None, Text], str]]
"""By task, and by event and text."""


class Scorer:
    """Scores simulated feeds against the real people in their data.

    Args:
        labeller: A model that labels posts. By default a classifier is fitted on people's labels.
        labels: Folders and tables with people's labels. By default the data set that the runs' data are part of.
        tokenizer: The model, by hub name or folder, whose tokens measure lengths.
        settings: Those of the labeller's model, such as `base_url`, `prices` and `budget_tokens`.
    """

    def __init__(
        self,
        labeller: Any = None,
        labels: str | Path | Sequence[str | Path] = (),
        *,
        embedder: str = DEFAULT_EMBEDDER,
        tokenizer: str = KNOWN_LOCAL[0],
        progress: Progress = quiet,
        **settings: Any,
    ) -> None:
        limits = {name: settings.pop(name) for name in ("prices", "budget_tokens", "budget_usd") if name in settings}
        config = validated(Config, {"game": None, **limits}, "setting")
        self.prices = config.prices
        self.budget = Budget.of(config.budget_tokens, config.budget_usd, "labeller")
        self._metered: dict[tuple[Path, Budget], Model] = {}
        self.model = None if labeller is None else load_model(labeller, **settings)
        self.places = [Path(each) for each in ([labels] if isinstance(labels, str | Path) else labels)]
        self.embed, self.progress, self._tokenizer = Embedder(embedder), progress, tokenizer
        self._read: dict[Any, HumanLabels] = {}
        self._bounds: dict[Any, dict[str, Bounds]] = {}

    def connect(self, game: str | type[Game], data: str | Path | None = None) -> None:
        """Fail now, and not after hours of play, if something that scoring needs is missing.

        If `data` is a whole data set with people's labels, they are used unless others were named.
        """
        scoring, folder = game_class(game).Scoring, Path(data or "").expanduser()
        if data and not self.places and has_keys(folder):
            self.places = [folder]
        self.embed.connect()
        self.tokenizer.encode("")
        attitude_of("", "neutral")
        self._people(self.places or places_near(scoring.runs_in(folder) or [folder] if data else ()), scoring.tasks)
        if self.model:
            self.model.connect()

    @cached_property
    def tokenizer(self) -> Any:
        with needing("social", "scoring"):
            from ...agents.models.local.checkpoint import read_description
        return read_description(self._tokenizer.removeprefix("local:"))[1]

    def _people(self, places: Sequence[Path], tasks: Sequence[Task]) -> HumanLabels:
        key = (*tasks, *places)
        if key not in self._read:
            self._read[key] = read_labels(places, tasks)
        return self._read[key]

    def _labeller(self, human: HumanLabels, scored: Mapping[Any, Any], folder: Path, budget: Budget) -> Labeller:
        if self.model is None:
            return EmbeddingLabeller(human.examples, self.embed, scored)
        return ModelLabeller(self.metered(folder, budget))

    def metered(self, folder: Path, budget: Budget) -> Model:
        """Its model, whose calls are kept in `folder` so that none is paid for twice."""
        assert self.model
        if (folder, budget) not in self._metered:
            self._metered[folder, budget] = metered(self.model, "labeller", self.prices, ledger_in(folder, budget))
        return self._metered[folder, budget]

    def score(self, runs: Sequence[Run], folder: Path, budget: Budget | None = None) -> Scorecard:
        """The runs are pooled. Labels are kept in `folder`. `budget` is that of the study which they belong to."""
        cases = [scored_case(run) for run in runs]
        if len(games := {case.scoring for case in cases}) != 1:
            raise InputError(
                f"{folder}: only runs of one game can be scored together, and these are of {len(games)} games."
            )
        _check_apart(cases)
        self._check_language(cases)
        tasks = cases[0].scoring.tasks
        human = self._people(self.places or places_near(case.data for case in cases), tasks)
        scored = defaultdict(list)
        for case in cases:
            scored[human.event_of_case(case)] += [post for posts in case.real.values() for post in posts]
        labeller = self._labeller(human, scored, folder, budget if budget and budget.limited else self.budget)
        cache = LabelCache(labeller, folder)
        self.progress(f"Labelling and scoring {sum(len(case.simulated_posts) for case in cases):,} posts.")
        labels, sample = self._labelled(cases, human, cache)
        observed = [realism.observed(case, case.simulated_posts, self.embed) for case in cases]
        detection, actions = detect(cases, self.embed), sum((case.actions for case in cases), Counter[str]())
        likeness = {"detected": detection.figure, **realism.pooled(observed), **_mix(cases, sample)}
        return Scorecard(
            figures=_figures(cases, sample, [task for task in labels if not labels[task]]),
            actions={verb: count / actions.total() for verb, count in actions.most_common()},
            compared={task.name: metrics.compared(sample, task) for task in labels if labels[task]},
            labeller=labeller.name,
            agreement={task.name: _agreement(task, scored, labels, human) for task in labels if labels[task]},
            realism=likeness,
            bounds=self._bounds_of(cases, human, cache),
            giveaways=giveaways(cases),
            threads=[
                self._row(case, users) | {"detected": detection.by_group.get(case.thread)}
                for case, users in zip(cases, sample, strict=True)
                if case.thread
            ],
        )

    def _check_language(self, cases: Sequence[Case]) -> None:
        foreign = [case for case in cases if formulas.is_foreign([post.text for post in case.real_posts])]
        if foreign and self.embed.name == DEFAULT_EMBEDDER:
            warn_once(
                f"The real posts of {len(foreign)} of {len(cases)} runs do not seem to be English, which is all that "
                f"the default embedder, the labeller's cues and the tone know. Try --embedder {MULTILINGUAL}"
            )

    def _labelled(self, cases: Sequence[Case], human: HumanLabels, cache: LabelCache) -> tuple[Labels, metrics.Cohorts]:
        events = [human.event_of_case(case) for case in cases]
        labels = {task: self._labels(task, cases, events, cache) for task in cases[0].scoring.tasks}
        return labels, [self._subjects(case, event, labels, human) for case, event in zip(cases, events, strict=True)]

    def _bounds_of(self, cases: Sequence[Case], human: HumanLabels, cache: LabelCache) -> dict[str, Bounds]:
        """They depend on the real side alone, which the conditions of a comparison share."""
        key = (id(human), *((case.thread, case.steps, *case.real_posts) for case in cases))
        if key not in self._bounds and any(case.real_posts for case in cases):
            self.progress("Scoring the real posts and two kinds of nonsense, for a ceiling and floors.")
            sides = {}
            for name, own in references(cases).items():
                detection = detect(halves(cases) if name == "real" else own, self.embed)
                sides[name] = self._reference(own, human, cache) | {"detected": detection.figure}
            self._bounds[key] = _bounds(sides)
        return self._bounds.get(key, {})

    def _reference(self, cases: Sequence[Case], human: HumanLabels, cache: LabelCache) -> dict[str, Figure]:
        labels, sample = self._labelled(cases, human, cache)
        figures = _figures(cases, sample, [task for task in labels if not labels[task]])
        observed = (realism.observed(case, case.simulated_posts, self.embed) for case in cases)
        return figures | realism.pooled(observed) | _mix(cases, sample)

    def _row(self, case: Case, users: Sequence[Subject]) -> Row:
        sides = {"real_": case.real_posts, "": case.simulated_posts}
        means = {side: realism.pooled([realism.observed(case, posts, self.embed)]) for side, posts in sides.items()}
        row = {"thread": case.thread, "event": case.event, "veracity": case.veracity}
        for measure in (*realism.SHAPE, *realism.OF_POSTS):
            row |= {side + measure: own[measure].value if measure in own else None for side, own in means.items()}
        paper = metrics.label_metrics(case.scoring.tasks[0]) | {"silent": metrics.silent, **metrics.TEXT_METRICS}
        return row | {name: metric([users]) for name, metric in paper.items()}

    def stances(self, run: Run, texts: Sequence[Text]) -> tuple[list[str | None], str | None]:
        """Each text's stance, by people where they labelled it, and the labeller's name if it could label the rest."""
        if not run.finished:
            return [None] * len(texts), None
        task, human, event, cache = self._for_stances(run)
        labels = cache.labels(task, event, [text for text in texts if not human.of(task, text)])
        name = cache.labeller.name if cache.labeller.version(task, event) else None
        return [human.of(task, text) or labels.get(text) for text in texts], name

    def agreement(self, run: Run) -> Agreement | None:
        """Of the labeller with people, on the stances of the run's real posts."""
        task, human, event, cache = self._for_stances(run)
        known = [post for post in scored_case(run).real_posts if human.of(task, post)]
        labels = cache.labels(task, event, known)
        return Agreement.of([(str(human.of(task, post)), labels[post]) for post in known if post in labels])

    def _for_stances(self, run: Run) -> tuple[Task, HumanLabels, str | None, LabelCache]:
        case = scored_case(run)
        human = self._people(self.places or places_near([case.data]), case.scoring.tasks)
        event = human.event_of_case(case)
        scored = {event: [post for posts in case.real.values() for post in posts]}
        labeller = self._labeller(human, scored, run.path, self.budget)
        return case.scoring.tasks[0], human, event, LabelCache(labeller, run.path)

    def _labels(
        self, task: Task, cases: Sequence[Case], events: Sequence[str | None], cache: LabelCache
    ) -> dict[tuple[str | None, Text], str]:
        """Real posts are labelled even where people did, since that is what the labeller is checked against."""
        texts = defaultdict(list)
        for case, event in zip(cases, events, strict=True):
            for posts in (*case.real.values(), *(case.simulated.get(user, ()) for user in case.real)):
                texts[event] += posts if task is MOVEMENT_STANCE or not posts else [posts[task.which]]
        if not any(cache.labeller.version(task, event) for event in texts):
            return {}
        found = ((event, cache.labels(task, event, each)) for event, each in texts.items())
        return {(event, text): label for event, each in found for text, label in each.items()}

    def _subjects(self, case: Case, event: str | None, labels: Labels, human: HumanLabels) -> list[Subject]:
        def side(posts: Sequence[Text]) -> Side:
            known = {
                task: [human.of(task, post) or labels[task].get((event, post)) for post in posts] for task in labels
            }
            texts = [formulas.bare(post.text) for post in posts]
            return Side(
                posts=len(posts),
                tokens=sum(len(self.tokenizer.encode(text, add_special_tokens=False, verbose=False)) for text in texts),
                words=formulas.words(texts),
                labels={task.name: label for task, each in known.items() if each and (label := each[task.which])},
                attitudes=_attitudes(posts, known.get(MOVEMENT_STANCE, ()), case.steps),
            )

        both = [user for user in case.users if user in case.real and user in case.simulated]
        joined = [
            formulas.bare(" ".join(post.text for post in s[u])) for u in both for s in (case.real, case.simulated)
        ]
        vectors = self.embed.cached(joined)
        similarity = {user: float(vectors[2 * n] @ vectors[2 * n + 1]) for n, user in enumerate(both)}
        simulated = {user: side(case.simulated.get(user, ())) for user in case.users}
        simulated |= {user: Side(attitudes=formulas.filled(each, case.steps)) for user, each in case.crowd.items()}
        return [
            Subject(side(case.real.get(u, ())), own, u not in case.crowd, similarity.get(u), case.voices.get(u, u))
            for u, own in simulated.items()
        ]


def scored_case(run: Run) -> Case:
    if run.game_class.Scoring is None:
        feeds = [name for name in names() if GAMES[name].Scoring]
        raise InputError(f"{run.path} is a run of {run.game}, and only {listing(feeds)} have real people to score.")
    if not run.finished:
        raise InputError(f"{run.path} is unfinished. To go on: folkmoot resume {run.path}")
    options = run.config["options"]
    return case_of(run, run.game_class.Scoring, options.get("data") or options.get("stances"))


def _check_apart(cases: Sequence[Case]) -> None:
    shown = {(post.id, post.author) for case in cases for post in case.shown if post.id}
    if mixed := next((case for case in cases for post in case.real_posts if (post.id, post.author) in shown), None):
        raise InputError(
            f"real replies of thread {mixed.thread} were shown in another of these runs, so they cannot be scored "
            f"together. Score each event apart, or play with hold_out: [{mixed.event or mixed.thread}]."
        )


def _mix(cases: Sequence[Case], sample: metrics.Cohorts) -> dict[str, Figure]:
    resamples = metrics.resampled(sample, [case.thread for case in cases])
    shares = ((name, metric, metric(sample)) for name, metric in metrics.mix_metrics(cases[0].scoring.tasks[0]).items())
    return {
        name: Figure(value, metrics.margin(metric, resamples)) for name, metric, value in shares if value is not None
    }


def _bounds(sides: Mapping[str, Mapping[str, Figure]]) -> dict[str, Bounds]:
    """`sides` have each reference's figures."""
    bounds = {}
    for name, real in sides["real"].items():
        if real.value is None or name.endswith("_baseline"):
            continue
        if name in (*realism.SHAPE, "silent"):  # the floors have the real tree
            bounds[name] = Bounds(real)
            continue
        is_described = name in realism.OF_POSTS or ": " in name
        better = 0 if is_described else -1 if name == "detected" else metrics.better(name)
        floors = {side: figures.get(name) for side, figures in sides.items() if side != "real"}
        bounds[name] = Bounds(real, **floors, better=better)
    return bounds


def _attitudes(posts: Sequence[Text], stances: Sequence[str | None], steps: int) -> list[float]:
    by_step = defaultdict(list)
    for post, stance in zip(posts, stances, strict=False):
        if stance:
            by_step[post.step].append(attitude_of(post.text, stance))
    return formulas.filled({step: fmean(each) for step, each in by_step.items()}, steps) if by_step else []


def _agreement(
    task: Task, scored: Mapping[str | None, Sequence[Text]], labels: Labels, human: HumanLabels
) -> Agreement | None:
    real = dict.fromkeys((event, post) for event, posts in scored.items() for post in posts)
    pairs = [(theirs, labels[task][key]) for key in real if key in labels[task] and (theirs := human.of(task, key[1]))]
    return Agreement.of(pairs)


def _figures(cases: Sequence[Case], sample: metrics.Cohorts, unlabelled: Sequence[Task]) -> dict[str, Figure]:
    scoring, has_truth = cases[0].scoring, any(case.real for case in cases)
    resamples = metrics.resampled(sample, [case.thread for case in cases])
    groups: list[tuple[Task | None, Mapping[str, metrics.Metric]]] = [
        (t, metrics.label_metrics(t)) for t in scoring.tasks
    ]
    groups += [(MOVEMENT_STANCE, metrics.ATTITUDE_METRICS)] if MOVEMENT_STANCE in scoring.tasks else []
    figures = {}
    for task, group in [*groups, (None, {"silent": metrics.silent, **metrics.TEXT_METRICS})]:
        needs = NEEDS_POSTS if has_truth else scoring.needs_truth
        if has_truth and task and task in unlabelled:
            needs = f"a labeller: --labeller MODEL, or --labels with people's {task.name} labels for another event"
        for name, metric in group.items():
            value = metric(sample)
            figures[name] = (
                Figure(None, needs=needs) if value is None else Figure(value, metrics.margin(metric, resamples))
            )
    return figures


def score(source: Run | str | Path, /, *arguments: Any, **settings: Any) -> Scorecard:
    """Score a feed's run, or all runs directly inside a folder, against real posts. Takes `Scorer`'s settings."""
    folder = source.path if isinstance(source, Run) else Path(source)
    inner = [] if (folder / EVENTS).exists() else sorted(folder.glob(f"*/{EVENTS}"))
    if not inner and (conditions := sorted({path.parents[1] for path in folder.glob(f"*/*/{EVENTS}")})):
        if len(conditions) > 1:
            raise InputError(f"{folder} holds {len(conditions)} conditions. Score each, as in {conditions[0]}")
        inner = sorted(conditions[0].glob(f"*/{EVENTS}"))
    runs = [load_run(path) for path in inner or [folder]]
    return Scorer(*arguments, **settings).score(runs, folder if inner else runs[0].path)
