"""What `folkmoot list` shows."""

from collections.abc import Mapping

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...agents.models import PROVIDERS
from ...agents.registry import AGENTS
from ...analysis.exports.exporting import EXPORTS
from ...ecolang.language import BUILT_IN, Language
from ...envs.registry import GAMES, game_class
from ...runners.config import presets
from ...util import describe_options
from .showing import exiting_on_bad_input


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


def _language(language: Language) -> str:
    return f"{language.rule} {len(language.words):,} words.".strip() if language.words else language.rule


def _first_line(text: str | None) -> str:
    return (text or "").strip().partition("\n")[0].removeprefix("# ")


def _table(header: list[str], rows: Mapping[str, str]) -> None:
    table = Table(*header, box=None, header_style="bold")
    for name, text in rows.items():
        table.add_row(Text(name, "cyan"), Text(text))
    if rows:
        Console().print(table, "")
