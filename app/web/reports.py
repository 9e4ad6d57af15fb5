"""One HTML file for a run, a study, an exam, a comparison or a language."""

import logging
import os
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from functools import cache, partial
from pathlib import Path
from typing import Any

from ...agents.models.trained import MANIFEST as TRAINED
from ...agents.models.trained import manifest_of
from ...analysis import Comparison
from ...analysis.drawing import pictures_of
from ...analysis.results import Result, load_result
from ...analysis.social.fidelity import Scorer
from ...ecolang import Language
from ...envs import Game, InputError
from ...envs.registry import BUILT_IN
from ...runners import Exam, Run, Study
from ...runners.config.people import IN_BROWSER, people_in
from ...runners.record import reporting_damage
from ...runners.training import EXAM
from ...util import Progress, listing, quiet, replace_text
from ...util.text import counted, right_to_left
from ..figures import failure_text, held_out_verdict
from . import tables
from .excerpt import excerpt
from .pages import gallery, page
from .threads import thread_of, threads_of

REPORT = "report.html"
log = logging.getLogger(__name__)


def report(
    source: Result | str | Path,
    /,
    out: str | Path | None = None,
    *,
    figures: str | Path | None = None,
    game: Any = None,
    progress: Progress = quiet,
    **labelling: Any,
) -> Path:
    """Write a page that works offline, and return its path. By default that is `report.html` in the source's folder.

    A trained player's folder stands for its exam.

    Args:
        figures: A folder for each picture as SVG and PNG, and as a GIF if it has frames.
        game: The class or `FILE.py:CLASS` of a game that is not registered, for its own pictures.
        labelling: What a `Scorer` takes, for the stances of posts.
    """
    source = _exam_if_trained(source)
    result = load_result(source, game)
    folder = getattr(
        result, "path", Path(source) if isinstance(source, str | Path) and Path(source).is_dir() else Path()
    )
    if (out := Path(out or folder / REPORT)).is_dir() or (out.exists() and out.suffix.lower() not in (".html", ".htm")):
        raise InputError(f"--out {out} exists and is not an HTML file. Name a file such as {REPORT}.")
    own_code = isinstance(result, Run) and result.game_class.name not in (
        "",
        *BUILT_IN,
    )  # its faults need their traceback
    with nullcontext() if own_code else reporting_damage(source):
        scorer = cache(partial(Scorer, progress=progress, **labelling))
        drawn = list(pictures_of(result, scorer))
        text = _page(result, gallery(drawn), scorer)
    replace_text(out, text)
    if figures is not None and not drawn:
        log.warning("%s has no pictures, so none were written to %s.", getattr(result, "path", source), figures)
    for picture in drawn if figures is not None else ():
        for suffix in ("svg", "png", *["gif"] * (0 not in picture.frames)):
            picture.save(Path(figures or "") / f"{picture.name}.{suffix}")
    if figures is not None and drawn:
        noun = "pictures" if drawn[1:] else "picture"
        progress(f"Wrote the {noun} {listing(picture.name for picture in drawn)} in {figures}")
    return out


def _exam_if_trained(source: Result | str | Path) -> Result | str | Path:
    if not isinstance(source, str | Path) or not Path(source, TRAINED).is_file():
        return source
    if not Path(source, EXAM).is_dir():
        game = manifest_of(f"local:{source}").game
        command = shlex.join(["folkmoot", "exam", game, "--model", f"local:{source}"])
        raise InputError(f"{source} holds a trained player with no exam to report. If its game has one, run: {command}")
    return Path(source, EXAM)


def _page(result: Result, drawn: list[dict[str, Any]], scorer: Callable[[], Scorer]) -> str:
    def results(title: str, lead: str, shown: Iterable[tables.Sheet], **more: Iterable[Any]) -> str:
        parts = {"title": title, "lead": lead, "tables": list(shown), "stories": (), "threads": (), **more}
        return page("results", ["dom", "gallery", "results"], data=drawn, **parts)

    match result:
        case Run():
            return _run_page(result, drawn, scorer)
        case Study():
            done, seeds = sum(not row["error"] for row in result.rows()), len(result.seeds)
            lead = (
                f"Finished: {done:,} of {counted(len(result.conditions) * seeds, 'run')}, on {counted(seeds, 'seed')}."
            )
            if first := next((run for _, run in result.runs()), None):
                models = listing(each["name"] for each in first.line_up["models"])
                lead += f" The first run is a game of {first.game}" + (
                    f", with {models}." if first.line_up["models"] else "."
                )
            return results(f"Study: {result.path.resolve().name}", lead, tables.study_tables(result))
        case Exam():
            positions, kinds = counted(len(result.positions), "position"), counted(len(result.about), "kind")
            lead = f"{positions} of {kinds}, from seed {result.seed}."
            return results(f"Exam: {result.game}", lead, tables.exam_tables(result), stories=_failures(result))
        case Comparison():
            several = len(result.yardsticks) > 1
            lead = counted(len(result.rows), "run") + (f" in {len(result.yardsticks)} conditions." if several else ".")
            if warning := cap_warning(result):
                lead += f" {warning}"
            title = f"Comparison: {result.path.resolve().name}"
            return results(title, lead, tables.comparison_tables(result), threads=threads_of(result))
        case Language():
            lead = f"“{result.rule}” " if result.rule else ""
            if result.words:
                lead += f"The vocabulary has {counted(len(result.words), 'word')}."
            if (evolution := result.evolution).get("rule") == result.rule:  # only the winner was tried
                lead += f" {held_out_verdict(evolution['held_out'])}"
            return results(f"Language: {result.name}", lead, tables.language_tables(result))


def cap_warning(comparison: Comparison) -> str | None:
    """If most speeches of a condition were cut off, its tokens measure the cap and not the condition."""
    shares = {name: figures["capped"] or 0 for name, figures in comparison.summary().items()}
    capped = [f"{name} ({share:.0%})" for name, share in shares.items() if share > 0.5]
    if not capped or len(shares) < 2:
        return None
    return (
        f"The length cap cut off most speeches in {listing(capped)}, which distorts the change in tokens. "
        "Raise max_tokens, or the game's limit on a speech, and compare again."
    )


def _failures(exam: Exam) -> Iterator[tuple[str, str, list[str]]]:
    for name in exam.contestants:
        for failure in exam.failures(name):
            yield f"{name} failed {failure['position']}", failure["story"], failure_text(failure)


def _run_page(run: Run, drawn: list[dict[str, Any]], scorer: Callable[[], Scorer]) -> str:
    told = excerpt(run)
    coverage = "The counts cover the whole run, and so do the pictures unless a caption says otherwise."
    notes = ["This run is large, so it is summarised.", *told.notes, coverage]
    data = f" ({Path(name).name})" if isinstance(name := run.config["options"].get("data"), str) else ""
    outcome = run.outcome.get("summary", "The game is over.") if run.outcome else "This run is unfinished."
    codes = [word for word in re.findall(r"\w+", outcome) if word in told.glossary and not word.isdecimal()]
    story = {"players": told.players, "texts": list(told.texts), "entries": told.entries}
    return page(
        "run",
        ["dom", "gallery", "story", "feed", "timeline", "report"],
        data=story | {"pictures": drawn, "rightToLeft": right_to_left(run.header["seats"]), "fork": _fork_command(run)},
        title=f"{run.game.replace('_', ' ').title()}{data}, seed {run.seed}",
        origin=_origin(run),
        thread=thread_of(run, scorer()) if run.game_class.Scoring and run.facts("thread")["thread"] else None,
        outcome=outcome,
        quoted=[(code, told.glossary[code].text) for code in codes],
        figures=" ".join(run.figures()),
        summarised=" ".join(notes) if told.notes else "",
        hint="Play with --beliefs to see what each player suspects."
        * (run.game_class.priors is not Game.priors and not run.beliefs),
        tables=list(tables.run_tables(run)),
    )


def _fork_command(run: Run) -> str:
    people = ["--people", "llm"] if people_in(run.line_up, IN_BROWSER) else []
    return shlex.join(["folkmoot", "fork", os.path.relpath(run.path), *people])


def _origin(run: Run) -> str:
    if not (fork := run.header.get("fork")):
        return ""
    reply = fork.get("reply")
    change = f", where {reply['player']} is made to answer “{reply['text']}”" if reply else ""
    return f"A fork of {fork['of']} at decision #{fork['at']}{change}."
