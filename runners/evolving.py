"""EcoLANG's rule evolution, wired to the arena."""

from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from ..agents import Model
from ..agents.models import DEFAULT_EMBEDDER
from ..ecolang import Language
from ..ecolang.breeding import Breeder
from ..ecolang.evolution import Evolution, EvolutionSettings, Trial
from ..ecolang.judges import DEFAULT_SCORER, Dialogue, Judge, MeasuringJudge, ModelJudge, RewardJudge, Turns
from ..envs import InputError
from ..util import Progress, quiet, validated
from ..util.text import counted
from .arena import Budget, Work, ledger_in, match_in, metered, schedule, shared_model
from .config import Config, Prices, configure, named, overridden
from .record import EVENTS, Run, load_run, work_folder
from .studies.conditions import Scenario, checked, fixed_settings, scenarios_of, varied

LANGUAGE = "language.yaml"
SPEAKER = {"temperature": 1.0, "max_tokens": 128, "lead": False}
"""As in the paper. A lead would end every speech at its first sentence, and leave a rule nothing to do."""


def evolve(
    game: Any = "persona_chat",
    /,
    *,
    vocabulary: Language | str | Path = "vocab",
    judge: Any = None,
    mutator: Any = None,
    judge_url: str | None = None,
    mutator_url: str | None = None,
    scorer: Any = DEFAULT_SCORER,
    embedder: str = DEFAULT_EMBEDDER,
    batch: int = 20,
    out: str | Path | None = None,
    assign: Sequence[str] = (),
    progress: Progress = quiet,
    judge_prices: Mapping[str, float] | None = None,
    mutator_prices: Mapping[str, float] | None = None,
    repeat: bool = False,
    **settings: Any,
) -> Language:
    """Evolve a rule, and return it with the vocabulary as a language, which is also saved in `out`.

    Called again with the same `out`, it goes on from where it stopped.

    Args:
        vocabulary: The language whose words are in force during the dialogues. `base` has no limit.
        judge: A model that gives the scores, any `Judge`, or `reward` for the game's own. By default they are
            measured by `scorer` and `embedder`.
        mutator: The model that writes new rules. By default the speaker's.
        judge_url: The judge's server, if it is not the speaker's. Likewise `mutator_url`.
        judge_prices: For `budget_usd`, if the judge is not the speaker's model. Likewise `mutator_prices`.
        repeat: Tell the rule after each question that takes free text, in the dialogues and in the language.
        batch: How many dialogues are played side by side.
        settings: Those of `EvolutionSettings`, and anything that `play` takes. `model` is the speaker.
    """
    own = {name: settings.pop(name) for name in EvolutionSettings.model_fields if name in settings}
    chosen = validated(EvolutionSettings, own, "setting")
    words = Language.load(vocabulary).model_copy(update={"repeat": repeat})
    config = configure(game, settings, assign, own)
    config = config.model_copy(
        update={name: each for name, each in SPEAKER.items() if name not in config.model_fields_set}
    )
    if config.language is not None:
        raise InputError(
            "language: this cannot be set, since the rule is what evolves. Give the words as `vocabulary`."
        )
    models: dict[str, Model] = {}
    rows = _rows(config, chosen)
    env = checked(config, rows, batch, models)

    def model(spec: Any, url: str | None) -> Model:
        changes = overridden({"game": config.game}, {"model": spec, "base_url": url})
        elsewhere = {"dialect": None, "context": None, "extra_body": {}, "reasoning_effort": None} if url else {}
        return shared_model(config.overlaid(changes).model_copy(update=elsewhere), models)

    writer = model(mutator, mutator_url)
    judge = RewardJudge() if judge == RewardJudge.name else judge
    rater = copy(judge) if isinstance(judge, ModelJudge) else judge
    if not (judge is None or isinstance(judge, Judge)):
        rater = ModelJudge(model(judge, judge_url))
    measures = MeasuringJudge(model(scorer, None), embedder)
    for each in (*models.values(), measures.embed):  # a wrong name must not wait for the first generation's end
        each.connect()

    cast = {"model": config.model, "mutator": mutator or config.model, "judge": judge, "scorer": scorer}
    cast = {role: getattr(each, "name", None) or named(each) for role, each in cast.items()} | {"embedder": embedder}
    fixed = fixed_settings(config, env) | chosen.model_dump(exclude={"generations"}) | cast
    fixed |= {"vocabulary": words.identity()["sha256"], "repeat": repeat, "rules_version": env.game_class.version}
    with work_folder(out, "evolution", fixed) as folder:
        dialogues = _Dialogues(folder, models, config, words, rows, chosen.seed)
        breeder = Breeder(dialogues.metered(writer, "mutator", mutator_prices))
        if isinstance(rater, ModelJudge):
            rater.model = dialogues.metered(rater.model, "judge", judge_prices)
        report = Evolution(chosen, dialogues.play, batch, measures, rater, breeder, folder, progress).run()
        options = env.options.model_dump(mode="json", include=set(config.options), fallback=named)
        options |= {name: Path(config.options[name]).name for name in env.files if name in options}
        how = {"game": env.game_class.name, "options": options, **cast, **chosen.model_dump(exclude={"rules"})}
        made = {**words.made, "evolution": how | {name: getattr(config, name) for name in SPEAKER} | report}
        language = Language(name="evolved", rule=report["rule"], repeat=repeat, words=words.words, made=made)
        language.save(folder / LANGUAGE)
        progress(f"The language is in {folder / LANGUAGE}")
    return language


def _rows(config: Config, chosen: EvolutionSettings) -> list[Scenario] | None:
    rows, needed = scenarios_of(config), chosen.scenarios + chosen.held_out
    if rows is not None and len(rows) < needed:
        playable = counted(len(rows), "playable row")
        raise InputError(f"the data has {playable}, but scenarios and held_out need {needed}.")
    return rows and Random(f"{chosen.seed}/rows").sample(rows, needed)


class _Dialogues:
    """Plays an evolution's dialogues in its folder. They, the judge and the mutator share one budget."""

    def __init__(
        self,
        folder: Path,
        models: dict[str, Model],
        config: Config,
        words: Language,
        rows: list[Scenario] | None,
        seed: int,
    ) -> None:
        self.folder, self.models = folder, models
        self.config, self.words, self.rows, self.seed = config, words, rows, seed
        self.budget = Budget.of(config.budget_tokens, config.budget_usd, "evolution")
        self.ledger = ledger_in(folder, self.budget)
        for run in map(load_run, folder.glob(f"dialogues/**/{EVENTS}")) if self.budget.limited else ():
            if run.finished:  # any other is charged when it goes on
                self.budget.charge(run.usage.tokens, run.usd)

    def metered(self, model: Model, role: str, prices: Mapping[str, float] | None) -> Model:
        speakers = self.config.prices if model.name == getattr(self.config.model, "name", self.config.model) else None
        return metered(model, role, validated(Prices, prices, "price") if prices else speakers, self.ledger)

    def _played(self, configs: Mapping[str, Config]) -> list[Run]:
        def task(name: str) -> Work[tuple[str, Run]]:
            with match_in(self.folder / "dialogues" / name, configs[name], self.models, self.budget) as match:
                yield from match.rounds() if match else ()
            return name, load_run(self.folder / "dialogues" / name)

        runs = dict(schedule(map(task, configs)))
        return [runs[name] for name in configs]

    def play(self, trials: Sequence[Trial]) -> list[tuple[Dialogue, int]]:
        languages = {trial: self.words.model_copy(update={"name": "candidate", "rule": trial.rule}) for trial in trials}
        runs = self._played({trial.name: self._config(trial, language) for trial, language in languages.items()})
        return [
            (
                Dialogue(
                    turns=_turns(run), reference=reference, context=_personas(run), reward=fmean(run.rewards.values())
                ),
                _tokens(run),
            )
            for run, reference in zip(runs, self._references(trials, runs), strict=True)
        ]

    def _config(self, trial: Trial, language: Language | None) -> Config:
        """A scenario keeps its deal. Its rules meet the same draws, which are new in each generation."""
        seed = Random(f"{self.seed}/scenario/{trial.scenario}").getrandbits(31)
        draws = Random(f"{seed}/{trial.name.partition('/')[0]}").getrandbits(31)
        row = self.rows[trial.scenario] if self.rows else None
        return varied(self.config, seed, row, sample_seed=draws, language=language)

    def _references(self, trials: Sequence[Trial], runs: Sequence[Run]) -> list[Turns]:
        """A game that brings no reference dialogue gets the same scenario played with no language."""
        recorded = [fact["data"]["turns"] for run in runs for fact in run.of("fact") if fact["name"] == "reference"]
        if len(recorded) == len(runs):
            return recorded
        plain = {t.scenario: Trial(f"references/scenario-{t.scenario}", t.scenario, "") for t in trials}
        played = self._played({trial.name: self._config(trial, None) for trial in plain.values()})
        references = dict(zip(plain, map(_turns, played), strict=True))
        return [references[trial.scenario] for trial in trials]


def _turns(run: Run) -> Turns:
    return [(speech["player"], speech["text"]) for speech in run.speeches]


def _tokens(run: Run) -> int:
    """Words stand in where a server reports no usage."""
    return run.usage.completion_tokens or sum(speech["words"] for speech in run.speeches)


def _personas(run: Run) -> str:
    return "\n".join(message["text"] for message in run.of("message") if message["kind"] == "persona")
