"""What `folkmoot list` shows."""

import shlex
from collections.abc import Mapping
from pathlib import Path

import yaml
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...agents.models import PROVIDERS
from ...agents.registry import AGENTS
from ...analysis.exports.exporting import EXPORTS
from ...ecolang.language import BUILT_IN, Language
from ...envs import InputError, LocaleOptions
from ...envs.core.translation import written_out
from ...envs.registry import GAMES, game_class
from ...runners.config import presets
from ...util import describe_options
from ...util.files import replace_text
from ...util.text import counted
from .showing import exiting_on_bad_input, progress


@exiting_on_bad_input()
def describe(name: str | None) -> None:
    if name is not None:
        game = game_class(name)
        _table(["option", "default"], {key: f"{usual}  {text}" for key, usual, text in describe_options(game.Options)})
        _table(["prompt"], game.templates)
        return
    _table(["game"], {name: _first_line(GAMES[name].__doc__) for name in GAMES.names()})
    for title, kind in (("preset", ""), ("study", "studies")):
        _table([title], {key: _first_line(path.read_text("utf-8")) for key, path in presets(kind).items()})
    _table(["language"], {name: _language(Language.load(name)) for name in BUILT_IN})
    for title, registry in (("agent", AGENTS), ("provider", PROVIDERS), ("format", EXPORTS)):
        _table([f"plugin's {title}"], {name: _first_line(entry.__doc__) for name, entry in registry.added.items()})
    print("Use `folkmoot play NAME` or `folkmoot study NAME`. `folkmoot list GAME` shows a game's options.")


@exiting_on_bad_input()
def write_wording(name: str, out: Path, locale: str = "en") -> None:
    game = game_class(name)
    if not issubclass(game.Options, LocaleOptions):
        raise InputError(
            f"{game.name} has no locales. `prompts` can replace its templates: see `folkmoot list {name}`."
        )
    if out.exists():
        raise InputError(f"{out} exists already. Name another file.")
    replace_text(out, yaml.safe_dump(written_out(game, locale), allow_unicode=True, sort_keys=False, width=120))
    progress(f"Wrote {out}. To use it: folkmoot play {name} --set locale={shlex.quote(str(out))}")


def _language(language: Language) -> str:
    return f"{language.rule} {counted(len(language.words), 'word')}.".strip() if language.words else language.rule


def _first_line(text: str | None) -> str:
    return (text or "").strip().partition("\n")[0].removeprefix("# ")


def _table(header: list[str], rows: Mapping[str, str]) -> None:
    table = Table(*header, box=None, header_style="bold")
    for name, text in rows.items():
        table.add_row(Text(name, "cyan"), Text(text))
    if rows:
        Console().print(table, "")
