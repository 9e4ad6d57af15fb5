"""Real servers on loopback, as `.ci/servers` installs them, and fake ones for faults and speed."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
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
def running(command, port, health, variables=None, folder=INSTALLED):
    if not (INSTALLED / "smol.gguf").exists():
        pytest.skip("needs llama.cpp and Ollama: run .ci/servers")
    program = [folder / command[0].partition("-")[0] / "bin" / command[0], *command[1:]]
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
    arguments = f"--host 127.0.0.1 --port {port} -t 1 -c 4096 --alias smol --offline --no-webui".split()
    with running(["llama-server", "-m", INSTALLED / "smol.gguf", *arguments], port, "/health") as url:
        yield url


def running_ollama(context, parallel=1):
    port, home = free_port(), INSTALLED / "home"
    variables = {"HOME": str(home), "OLLAMA_MODELS": str(home / "models"), "OLLAMA_HOST": f"127.0.0.1:{port}"}
    variables |= {"OLLAMA_NO_CLOUD": "1", "OLLAMA_CONTEXT_LENGTH": str(context), "OLLAMA_NUM_PARALLEL": str(parallel)}
    return running(["ollama", "serve"], port, "/api/version", variables)


@pytest.fixture(scope="session")
def ollama():
    with running_ollama(1024) as url:
        yield url


@pytest.fixture
def serve(monkeypatch):
    """Starts fake servers. The back-off is shortened, to keep the tests quick."""
    monkeypatch.setattr(connection, "FIRST_WAIT", 0.001)
    monkeypatch.setattr(connection, "LONGEST_WAIT", 0.01)
    with ExitStack() as stack:
        yield lambda **settings: stack.enter_context(FakeServer(**settings))


# Ray's API server asks the clouds' metadata addresses where it runs, even with usage statistics off. It is not needed.
RAY_HEAD = """
import sys, ray, ray._private.node
ray._private.node.Node.start_api_server = lambda *args, **kwargs: None
head = ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=10**8, _temp_dir=sys.argv[1])
print(head.address_info["gcs_address"], flush=True)
sys.stdin.read()
ray.shutdown()
"""


@pytest.fixture
def ray_address(monkeypatch):
    """A real cluster on loopback, which works in another folder than the test."""
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # Ray's name for "use loopback alone"
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # a short path, since it holds sockets
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, "-c", RAY_HEAD, folder], cwd=folder, **pipes) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            yield address
