"""The manual's tables are current, its links lead somewhere, its examples run, and its samples replay."""

import re
import runpy
import shlex
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from folkmoot.app.cli.commands import app
from folkmoot.envs import make
from folkmoot.envs.registry import BUILT_IN
from folkmoot.envs.testing.scripting import script
from folkmoot.runners import load_run, replay
from folkmoot.runners.config.resolving import configure
from support import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_option_tables_are_current_and_links_lead_somewhere(page):
    text = page.read_text(encoding="utf-8")
    assert text == runpy.run_path(ROOT / "docs/tables.py")["current"](text), "run: python docs/tables.py"
    for target, anchor in re.findall(r"\]\(([^)#:]*)#?([^)]*)\)", text):
        linked = (page.parent / (target or page.name)).read_text(encoding="utf-8", errors="replace")
        headings = re.findall(r"^#+ (.*)$", linked, re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]


def assert_quotes(quoted, printed):
    """Each quoted line was printed, in that order, whatever its spacing."""
    lines = (line.split() for line in printed.splitlines())
    for line in quoted.splitlines():
        assert line.strip() in ("", "...") or line.split() in lines, f"{line!r} is not next in:\n{printed}"


@each_page
def test_examples_run(page, tmp_path, monkeypatch, capsys):
    """Blocks marked `text` need a server or minutes, and are left out. One marked `output` quotes the one before."""
    monkeypatch.syspath_prepend(tmp_path)
    for kind, code in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M):
        printed = capsys.readouterr().out
        if kind == "output":
            assert_quotes(code, printed)
        elif kind == "python" and (name := re.match(r"# (\w+\.py)", code)):
            Path(name[1]).write_text(code, encoding="utf-8")
            monkeypatch.delitem(sys.modules, Path(name[1]).stem, raising=False)
        elif kind == "python":
            exec(code, {"__name__": "example"})
        elif kind == "yaml" and (name := re.match(r"# (\S+\.yaml)", code)):  # the commands after it read it
            Path(name[1]).write_text(code, encoding="utf-8")
        elif kind == "yaml":
            Path("config.yaml").write_text(code, encoding="utf-8")
            config = configure("config.yaml", {})
            assert make(config.game, **config.options).possible_agents
        for arguments in re.findall(r"^folkmoot (.*)", code, re.M) if kind == "sh" else ():
            result = CliRunner().invoke(app, shlex.split(arguments, comments=True), catch_exceptions=False)
            assert result.exit_code == 0, result.stderr
            print(result.stdout)


def test_the_manuals_role_does_what_it_says():
    example = re.search(r"```python\n(# village.py.*?)```", (ROOT / "docs/werewolf.md").read_text("utf-8"), re.S)[1]
    exec(example, defined := {"__name__": "village"})
    deal = {"Ada": "werewolf", "Bram": "fox", "Cleo": "villager", "Dan": "villager", "Eva": "villager"}
    env = script(make(defined["Village"], roles=deal), {"Ada": "pass", "Bram": "Eva"})
    assert "Werewolves among Dan, Eva and Ada: 1." in env.observe("Bram")["text"]
    assert "the fox learns" in env.observe("Cleo")["text"] and "among Dan" not in env.observe("Cleo")["text"]


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_game_has_a_real_run_that_todays_rules_replay(game):
    run = load_run(ROOT / "transcripts/samples" / game)
    assert run.finished and run.fallbacks == 0 and run.usage.completion_tokens
    assert replay(run) is not None
