"""What `folkmoot ecolang vocab` and `evolve` show of their work."""

import json
from pathlib import Path
from typing import Any

from ...ecolang import Language, induce_vocabulary
from ...envs import InputError
from ...runners import evolve
from ...util import one_line
from ...util.text import counted
from ..figures import curve_rows, held_out_verdict
from .showing import exiting_on_bad_input, progress, resumable, show_table


@exiting_on_bad_input()
def write_vocabulary(
    corpus: list[Path], out: Path = Path("vocabulary.yaml"), as_json: bool = False, **settings: Any
) -> None:
    if out.exists() and not _is_vocabulary(out):
        raise InputError(f"{out} holds something other than a vocabulary. Choose another --out.")
    language = induce_vocabulary(corpus, progress=progress, **settings).model_copy(update={"name": out.stem})
    language.save(out)
    report = language.made["vocabulary"]
    if as_json:
        print(json.dumps(report | {"language": str(out)}))
        return
    print(
        f"{counted(report['english_words'], 'English word')} fell into {counted(report['clusters'], 'cluster')}, "
        f"and {counted(report['words'], 'is', 'are')} kept.\n"
        f"They need {counted(report['tokens'], 'token')}, {report['token_share']:.1%} of the tokenizer's vocabulary, "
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
def evolve_rule(game: str, as_json: bool = False, **settings: Any) -> None:
    with resumable(settings):
        report = evolve(game, progress=progress, **settings).made["evolution"]
    if as_json:
        print(json.dumps(report))
        return
    numbers = map(str, range(1, len(report["curve"]) + 1))
    show_table(["generation", *numbers], curve_rows(report["curve"]))
    print(f"The winner: {one_line(report['rule'])}")
    print(held_out_verdict(report["held_out"]))
