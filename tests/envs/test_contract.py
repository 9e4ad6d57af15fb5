"""Every registered game, and every preset, keeps the contract."""

import importlib
import subprocess
import sys

import pytest

from folkmoot.envs import make, names
from folkmoot.envs.testing.contract import CHECKS
from folkmoot.runners.config.files import presets
from folkmoot.runners.config.resolving import configure

SET_UPS = {name: configure(name, {}) for name in [*names(), *presets()]}


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("name", SET_UPS)
def test_the_contract_holds(name, check):
    check(lambda **extra: make(SET_UPS[name].game, **SET_UPS[name].options, **extra))


@pytest.mark.parametrize("name", names())
def test_each_game_has_a_versioned_module(name):
    module = importlib.import_module(f"folkmoot.envs.{name}_v0")
    assert {new().metadata["name"] for new in (module.env, module.raw_env, module.parallel_env)} == {f"{name}_v0"}


def test_importing_loads_no_heavy_library():
    program = (
        "import sys, folkmoot.envs, folkmoot.agents, folkmoot.runners, folkmoot.app.cli.playing; "
        "print({'torch', 'transformers', 'outlines', 'openai'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
