"""Real servers on loopback, as `.ci/servers` installs them, and fake ones for faults and speed."""

import os
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager
from urllib.request import urlopen

import pytest

from folkmoot.agents.models.served import connection

from . import ROOT
from .fake_server import FakeServer

INSTALLED = ROOT / ".servers"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(command, port, health, variables=None):
    if not (INSTALLED / "smol.gguf").exists():
        pytest.skip("needs llama.cpp and Ollama: run .ci/servers")
    program = [INSTALLED / command[0].partition("-")[0] / "bin" / command[0], *command[1:]]
    with (INSTALLED / f"{command[0]}.log").open("w") as log:
        variables = os.environ | (variables or {})
        process = subprocess.Popen(program, stdout=log, stderr=log, env=variables, start_new_session=True)
    try:
        for _ in range(600):
            try:
                urlopen(f"http://127.0.0.1:{port}{health}").close()
                break
            except OSError:
                assert process.poll() is None, f"{command[0]} exited; see {log.name}"
                time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        os.killpg(process.pid, signal.SIGKILL)  # the group, because Ollama starts a runner
        process.wait()


@pytest.fixture(scope="session")
def llama_server():
    port = free_port()
    arguments = f"--host 127.0.0.1 --port {port} -t 2 -c 4096 --alias smol --offline --no-webui".split()
    with running(["llama-server", "-m", INSTALLED / "smol.gguf", *arguments], port, "/health") as url:
        yield url


@pytest.fixture(scope="session")
def ollama():
    port, home = free_port(), INSTALLED / "home"
    variables = {"HOME": str(home), "OLLAMA_MODELS": str(home / "models"), "OLLAMA_HOST": f"127.0.0.1:{port}"}
    variables |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_CONTEXT_LENGTH": "1024"}
    with running(["ollama", "serve"], port, "/api/version", variables) as url:
        yield url


@pytest.fixture
def serve(monkeypatch):
    """Starts fake servers. The back-off is shortened, to keep the tests quick."""
    monkeypatch.setattr(connection, "FIRST_WAIT", 0.001)
    monkeypatch.setattr(connection, "LONGEST_WAIT", 0.01)
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(FakeServer(**settings))
