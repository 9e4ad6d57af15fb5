"""What users install must work away from the clone."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from support import ROOT


def run(*command, **settings):
    done = subprocess.run(command, capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_install_plays_a_preset_from_another_folder(route, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "transcripts"))
    if route == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", source)
        (package,) = tmp_path.glob("dist/*.whl")
    else:
        for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
            run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", *step, cwd=source)
        package = f"git+{source.as_uri()}"
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", site, package)
    # -S leaves out the editable install of the clone, while its dependencies stay on the path.
    path = os.pathsep.join([str(site), *(each for each in sys.path if each.endswith("site-packages"))])
    command = [site / "bin/folkmoot", "play", "werewolf_quick", "--agents", "scripted", "--json"]
    assert json.loads(run(sys.executable, "-S", *command, env=os.environ | {"PYTHONPATH": path}))["outcome"]["winner"]
    assert {each.name for each in site.iterdir() if not each.name.endswith("-info")} == {"bin", "folkmoot"}
    assert (site / "folkmoot/envs/py.typed").exists()


def test_the_import_check_catches_an_import_against_the_direction(tmp_path):
    (tmp_path / "envs").mkdir()
    (tmp_path / "envs/bad.py").write_text("from ..agents import Agent")
    done = subprocess.run([sys.executable, ROOT / ".ci/check_imports.py", tmp_path], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "envs/bad.py:1: envs may not import agents\n")
