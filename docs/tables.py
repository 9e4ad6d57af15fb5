"""Rewrites the option tables in these pages from the options themselves: `python docs/tables.py`."""

import re
from pathlib import Path
from pkgutil import resolve_name

from pydantic import BaseModel

from folkmoot.envs import LocaleOptions
from folkmoot.util.options import Options, describe_options

MARKED = re.compile(r"(<!-- options: (\S+) -->\n)(?:\|.*\n)*")


def table(model: type[BaseModel]) -> str:
    """The model's own fields, without those that it inherits, unless it only gathers those of several."""
    parent = model.__mro__[1]
    is_listed_elsewhere = issubclass(parent, Options) and len(model.__bases__) == 1 and parent is not LocaleOptions
    inherited = parent.model_fields if is_listed_elsewhere else {}
    rows = ["| name | default | meaning |", "|---|---|---|"]
    for name, default, meaning in describe_options(model):
        if name not in inherited or name in model.__annotations__:
            shown = "" if default in ("null", "", "{}", "[]") else default if default == "built in" else f"`{default}`"
            rows.append(f"| `{name}` | {shown} | {meaning} |")
    return "\n".join(rows) + "\n"


def current(page: str) -> str:
    return MARKED.sub(lambda marker: marker[1] + table(resolve_name(marker[2])), page)


if __name__ == "__main__":
    for path in Path(__file__).parent.glob("*.md"):
        path.write_text(current(path.read_text(encoding="utf-8")), encoding="utf-8")
