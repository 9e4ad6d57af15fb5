"""Rewrites the option tables and the API page from the code itself: `python docs/tables.py`."""

import inspect
import re
from collections.abc import Callable
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType

from pydantic import BaseModel

from folkmoot.envs import LocaleOptions
from folkmoot.util.options import Options, describe_options

MARKED = re.compile(r"(<!-- options: (\S+) -->\n)(?:\|.*\n)*")
API = re.compile(r"(<!-- api: (\S+) -->\n).*?(?=<!-- end -->)", re.DOTALL)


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


def call(name: str, value: Callable) -> str:
    """How a function is called, without its types. A class is only named."""
    if inspect.isclass(value):
        return f"class {name}"
    parameters = [each.replace(annotation=each.empty) for each in inspect.signature(value).parameters.values()]
    return re.sub(r"<function .*? at 0x\w+>", "...", f"{name}{inspect.Signature(parameters)}")


def entry(name: str, value: Callable) -> str:
    """A docstring as Markdown. The lines under a heading such as `Args:` become a list."""
    text = re.sub(r"\n {8}", " ", inspect.cleandoc(value.__doc__ or ""))
    text = re.sub(r"^ {4}(\w+): ", r"- `\1`: ", text, flags=re.MULTILINE)
    text = re.sub(r"^(Args|Raises):\n", r"\1:\n\n", text, flags=re.MULTILINE)
    return f"### `{name}`\n\n`{call(name, value)}`\n\n{text}\n\n"


def api(package: ModuleType) -> str:
    public = {name: getattr(package, name) for name in package.__all__}
    return "".join(
        entry(name, each) for name, each in public.items() if inspect.isclass(each) or inspect.isfunction(each)
    )


def current(page: str) -> str:
    page = API.sub(lambda marker: marker[1] + api(resolve_name(marker[2])), page)
    return MARKED.sub(lambda marker: marker[1] + table(resolve_name(marker[2])), page)


if __name__ == "__main__":
    for path in Path(__file__).parent.glob("*.md"):
        path.write_text(current(path.read_text(encoding="utf-8")), encoding="utf-8")
