"""The public names, their arguments, the options, the flags and the routes. A release may add lines, and remove none.

After an addition, run this file with Python to rewrite `surface.txt`.
"""

import inspect
from importlib import import_module
from pathlib import Path

import typer
from pydantic import BaseModel

from folkmoot.app.cli.commands import app
from folkmoot.app.web.routes import api
from folkmoot.envs.registry import BUILT_IN, game_class
from folkmoot.runners.config.settings import Config
from folkmoot.runners.studies.plan import Design

PINNED = Path(__file__).with_name("surface.txt")
PACKAGES = ("envs", "envs.testing", "agents", "ecolang", "runners", "analysis", "app.web")


def arguments(value):
    if isinstance(value, type) and issubclass(value, BaseModel):
        return list(value.model_fields)
    if inspect.isfunction(value) or (isinstance(value, type) and inspect.isfunction(value.__init__)):
        return list(inspect.signature(value).parameters)
    return []


def commands(command, path):
    flags = [name for each in command.params for name in (*each.opts, *each.secondary_opts)]
    yield f"{path}: {' '.join(flags)}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def surface():
    for package in (import_module(f"folkmoot.{name}") for name in PACKAGES):
        yield from (f"{package.__name__}.{n}: {' '.join(arguments(getattr(package, n)))}" for n in package.__all__)
    for name, options in {"config": Config, "study": Design, **{n: game_class(n).Options for n in BUILT_IN}}.items():
        yield f"{name}: {' '.join(arguments(options))}"
    yield from commands(typer.main.get_command(app), "folkmoot")
    yield from (f"{route.path}: {' '.join(route.methods)}" for route in api.routes)


def test_the_public_surface_is_the_pinned_one():
    assert [line.strip() for line in surface()] == PINNED.read_text().splitlines()


if __name__ == "__main__":
    PINNED.write_text("".join(f"{line.strip()}\n" for line in surface()))
