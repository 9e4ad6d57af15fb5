"""What `folkmoot ecolang` shows of its work."""

import json
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..analysis.comparison import COSTS, SHARES, compare
from ..ecolang import Language, induce_vocabulary
from ..envs import InputError
from ..envs.core.text import one_line
from ..runners import Stopped, evolve
from .commands import RESUMABLE, exiting_on_bad_input

CURVE = ("fitness", "best_fitness", "alignment", "expressiveness", "tokens", "structural_drift", "semantic_drift")


def _progress(news: str) -> None:
    print(one_line(news), file=sys.stderr)


@contextmanager
def _resumable(settings: Mapping[str, Any]) -> Iterator[None]:
    try:
        with redirect_stdout(sys.stderr):
            yield
    except Stopped as stop:
        out = ["--out", str(stop.folder)] if stop.folder and "out" not in settings else []
        _progress(f"folkmoot: stopped: {stop.message}")
        print(f"Nothing is lost. To go on:\n  {shlex.join(['folkmoot', *sys.argv[1:], *out])}", file=sys.stderr)
        sys.exit(RESUMABLE)


@exiting_on_bad_input()
def write_vocabulary(corpus: list[Path], out: Path, as_json: bool, **settings: Any) -> None:
    if out.exists() and not _is_vocabulary(out):
        raise InputError(f"{out} holds something other than a vocabulary. Choose another --out.")
    language = induce_vocabulary(corpus, progress=_progress, **settings).model_copy(update={"name": out.stem})
    language.save(out)
    report = language.made["vocabulary"]
    if as_json:
        print(json.dumps(report | {"language": str(out)}))
        return
    print(
        f"{report['english_words']:,} English words fell into {report['clusters']:,} clusters, "
        f"and {report['words']:,} are kept.\n"
        f"They need {report['tokens']:,} tokens, {report['token_share']:.1%} of the tokenizer's, "
        f"and cover {report['coverage']:.1%} of the corpus.\n"
        f"Dropped: {', '.join(f'{word} for {kept}' for word, kept in report['dropped_for'].items()) or 'none'}.\n"
        f"The language is in {out}"
    )


def _is_vocabulary(path: Path) -> bool:
    try:
        language = Language.load(path)
    except InputError:
        return False
    return "vocabulary" in language.made and not language.rule


@exiting_on_bad_input()
def evolve_rule(game: str, as_json: bool, **settings: Any) -> None:
    with _resumable(settings):
        report = evolve(game, progress=_progress, **settings).made["evolution"]
    if as_json:
        print(json.dumps(report))
        return
    numbers = map(str, range(1, len(report["curve"]) + 1))
    _show(["generation", *numbers], ([name, *(_point(each, name) for each in report["curve"])] for name in CURVE))
    print(f"The winner: {one_line(report['rule'])}")
    held_out = report["held_out"]
    if gain := held_out.get("fitness_gain"):
        interval = "" if gain["low"] is None else f" ({gain['low']:+.3f} to {gain['high']:+.3f})"
        print(
            f"Against no rule on {held_out['scenarios']} held-out scenarios: fitness {gain['mean']:+.3f}{interval}, "
            f"{held_out['winner']['tokens']:.0f} tokens against {held_out['no_rule']['tokens']:.0f}."
        )
    print("It is confirmed." if held_out["confirmed"] else "It is not confirmed: the gain could be chance.")


def _point(generation: Mapping[str, Any], name: str) -> str:
    spread = f" ±{generation[f'{name}_sd']:.2f}" if f"{name}_sd" in generation else ""
    return f"{generation[name]:.{0 if name == 'tokens' else 2}f}{spread}"


@exiting_on_bad_input()
def compare_languages(game: str, as_json: bool, **settings: Any) -> None:
    if "languages" in settings:
        settings["languages"] = [name.strip() for each in settings["languages"] for name in each.split(",")]
    with _resumable(settings):
        comparison = compare(game, progress=_progress, **settings)
    summary = comparison.summary()
    if as_json:
        print(json.dumps({"results": str(comparison.path / "results.csv"), "languages": summary}))
        return
    costs = ([cost, *(_cost(each[cost]) for each in summary.values())] for cost in COSTS)
    shares = (
        [name, *("" if each[name] is None else f"{each[name]:.1%}" for each in summary.values())] for name in SHARES
    )
    _show(["a game", *summary], [*costs, *shares])
    print(
        f"Changes are from the first language, with paired 95% intervals. Each run is in {comparison.path}/results.csv"
    )


def _cost(figures: Mapping[str, Any]) -> str:
    if (mean := figures["mean"]) is None:
        return ""
    change = f" {figures['change']:+.0%}" if "change" in figures else ""
    interval = "" if figures.get("low") is None else f"\n{figures['low']:+.0%} to {figures['high']:+.0%}"
    return f"{mean:,.{0 if mean >= 100 else 1}f}{change}{interval}"


def _show(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(box=None, header_style="bold")
    for place, title in enumerate(header):
        table.add_column(Text(title), justify="right" if place else "left", overflow="fold")
    for name, *cells in rows:
        table.add_row(Text(name.replace("_", " "), "cyan"), *map(Text, cells))
    Console().print(table)
