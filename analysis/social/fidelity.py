"""How like the real people a set of feed runs is."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from ...agents import load_model
from ...agents.models.embedder import DEFAULT_EMBEDDER, Embedder
from ...agents.models.loading import KNOWN_LOCAL
from ...ecolang.embedding import Progress, quiet
from ...envs import InputError
from ...envs.core.errors import needing
from ...envs.social.opinions import attitude_of
from ...runners import Run, load_run
from ...runners.events import EVENTS
from . import formulas, metrics
from .cases import Case, Text, case_of
from .human_labels import HumanLabels, has_keys, places_near, read_labels
from .labellers import Agreement, EmbeddingLabeller, Embeddings, LabelCache, ModelLabeller
from .metrics import Side, Subject
from .tasks import MOVEMENT_STANCE, TASKS, Task

NEEDS_TRUTH = {
    "rumor_thread": "the real replies: set `data`",
    "movement_feed": "ground truth: set `truth` or `stances`",
}
NEEDS_POSTS = "a user who posted both here and in reality"
Labels = Mapping[Task, Mapping[tuple[str | None, Text], str]]
"""By task, and by event and text."""


class Figure(NamedTuple):
    value: float | None
    margin: float | None = None
    """Half of its 95% interval."""
    needs: str | None = None
    """What it would take, if it is not available."""


@dataclass(frozen=True)
class Scorecard:
    figures: Mapping[str, Figure]
    actions: Mapping[str, float]
    """Each action's share of the decisions."""
    compared: Mapping[str, tuple[int, int]]
    """For each task that was labelled, the users with a label on both sides, and those who posted on both."""
    labeller: str
    agreement: Mapping[str, Agreement | None]
    """For each task that was labelled, on the real posts that were scored. With None, it is not validated."""

    def summary(self) -> dict[str, Any]:
        agreement = {task: each and each._asdict() for task, each in self.agreement.items()}
        figures = {name: each._asdict() for name, each in self.figures.items()}
        labelling = {"compared": self.compared, "model_labelled_by": self.labeller, "agreement": agreement}
        return {"figures": figures, "actions": self.actions, **labelling}

    @classmethod
    def of(cls, summary: Mapping[str, Any]) -> "Scorecard":
        figures = {name: Figure(**each) for name, each in summary["figures"].items()}
        agreement = {task: each and Agreement(**each) for task, each in summary["agreement"].items()}
        return cls(figures, summary["actions"], summary["compared"], summary["model_labelled_by"], agreement)


class Scorer:
    """
    Args:
        labeller: A model that labels posts. By default a classifier is fitted on people's labels.
        labels: Folders and tables with people's labels. By default the data set that the runs' data are part of.
        tokenizer: The model, by hub name or folder, whose tokens measure lengths.
        settings: Those of the labeller's model, such as `base_url`.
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
        self.model = None if labeller is None else load_model(labeller, **settings)
        self.places = [Path(each) for each in ([labels] if isinstance(labels, str | Path) else labels)]
        self.embed, self.progress, self._tokenizer = Embeddings(Embedder(embedder)), progress, tokenizer
        self._read: dict[Any, HumanLabels] = {}

    def connect(self, game: str, data: str | Path | None = None) -> None:
        """Fail now, and not after hours of play, if something that scoring needs is missing.

        If `data` is a whole data set with people's labels, they are used unless others were named.
        """
        if data and not self.places and has_keys(folder := Path(data).expanduser()):
            self.places = [folder]
        self.embed.embedder.connect()
        self.tokenizer.encode("")
        attitude_of("", "neutral")
        self._people(self.places, game)
        if self.model:
            self.model.connect()

    @cached_property
    def tokenizer(self) -> Any:
        with needing("social", "scoring"):
            from ...agents.models.local.checkpoint import read_description
        return read_description(self._tokenizer.removeprefix("local:"))[1]

    def _people(self, places: Sequence[Path], game: str) -> HumanLabels:
        if (key := (game, *places)) not in self._read:
            self._read[key] = read_labels(places, game)
        return self._read[key]

    def score(self, runs: Sequence[Run], folder: Path) -> Scorecard:
        """The runs are pooled. Labels are kept in `folder`."""
        cases = [case_of(run) for run in runs]
        if len(games := {case.game for case in cases}) != 1:
            raise InputError(f"{folder}: runs of one game are scored together, not of {len(games)}.")
        game = cases[0].game
        human = self._people(self.places or places_near(cases), game)
        events, scored = [human.event_of(case.event, case.time) for case in cases], defaultdict(list)
        for case, event in zip(cases, events, strict=True):
            scored[event] += [post for posts in case.real.values() for post in posts]
        labeller = ModelLabeller(self.model) if self.model else EmbeddingLabeller(human.examples, self.embed, scored)
        cache = LabelCache(labeller, folder)
        labels = {task: self._labels(task, cases, events, cache) for task in TASKS[game]}
        sample = [self._subjects(case, event, labels, human) for case, event in zip(cases, events, strict=True)]
        actions = sum((case.actions for case in cases), Counter[str]())
        agreement = {task.name: _agreement(task, scored, labels, human) for task in labels if labels[task]}
        compared = {task.name: metrics.compared(sample, task) for task in labels if labels[task]}
        figures = _figures(cases, sample, [task for task in labels if not labels[task]])
        shares = {verb: count / actions.total() for verb, count in actions.most_common()}
        return Scorecard(figures, shares, compared, labeller.name, agreement)

    def stances(self, case: Case, texts: Sequence[Text], folder: Path) -> tuple[list[str | None], str | None]:
        """Each text's stance, by people where they labelled it, and the labeller's name if it could label the rest."""
        task, human = TASKS[case.game][0], self._people(self.places or places_near([case]), case.game)
        event = human.event_of(case.event, case.time)
        scored = {event: [post for posts in case.real.values() for post in posts]}
        labeller = ModelLabeller(self.model) if self.model else EmbeddingLabeller(human.examples, self.embed, scored)
        labels = LabelCache(labeller, folder).labels(task, event, [text for text in texts if not human.of(task, text)])
        name = labeller.name if labeller.version(task, event) else None
        return [human.of(task, text) or labels.get(text) for text in texts], name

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
        self.progress(f"Labelling {sum(map(len, texts.values())):,} posts for {task.name}.")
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
        vectors = self.embed(joined)
        similarity = {user: float(vectors[2 * n] @ vectors[2 * n + 1]) for n, user in enumerate(both)}
        simulated = {user: side(case.simulated.get(user, ())) for user in case.users}
        simulated |= {user: Side(attitudes=formulas.filled(each, case.steps)) for user, each in case.crowd.items()}
        return [
            Subject(side(case.real.get(u, ())), own, u not in case.crowd, similarity.get(u), case.voices.get(u, u))
            for u, own in simulated.items()
        ]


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


def _figures(cases: Sequence[Case], sample: metrics.Sample, unlabelled: Sequence[Task]) -> dict[str, Figure]:
    game, has_truth = cases[0].game, any(case.real for case in cases)
    resamples = metrics.resampled(sample, [case.thread for case in cases])
    groups: list[tuple[Task | None, Mapping[str, metrics.Metric]]] = [
        (t, metrics.label_metrics(t)) for t in TASKS[game]
    ]
    groups += [(MOVEMENT_STANCE, metrics.ATTITUDE_METRICS)] if game == "movement_feed" else []
    figures = {}
    for task, group in [*groups, (None, {"silent": metrics.silent, **metrics.TEXT_METRICS})]:
        needs = NEEDS_POSTS if has_truth else NEEDS_TRUTH[game]
        if has_truth and task and task in unlabelled:
            needs = f"a labeller: --labeller MODEL, or --labels with people's {task.name} labels for another event"
        for name, metric in group.items():
            value = metric(sample)
            figures[name] = (
                Figure(None, needs=needs) if value is None else Figure(value, metrics.margin(metric, resamples))
            )
    return figures


def score(source: Run | str | Path, /, *arguments: Any, **settings: Any) -> Scorecard:
    """Score a run, or all the runs that lie directly in a folder. It takes what `Scorer` does."""
    folder = source.path if isinstance(source, Run) else Path(source)
    inner = [] if (folder / EVENTS).exists() else sorted(folder.glob(f"*/{EVENTS}"))
    if not inner and (conditions := sorted({path.parents[1] for path in folder.glob(f"*/*/{EVENTS}")})):
        if len(conditions) > 1:
            raise InputError(f"{folder} holds {len(conditions)} conditions. Score each, as in {conditions[0]}")
        inner = sorted(conditions[0].glob(f"*/{EVENTS}"))
    runs = [load_run(path) for path in inner or [folder]]
    return Scorer(*arguments, **settings).score(runs, folder if inner else runs[0].path)
