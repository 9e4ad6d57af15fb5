"""32 games on a loopback server that takes 200 ms a reply, beside the longest game's chain of dependent calls."""

from collections.abc import Iterator
from multiprocessing import get_context
from multiprocessing.connection import Connection
from tempfile import TemporaryDirectory

from folkmoot.runners import load_study, study
from tests.support.fake_server import FakeServer

from .games import waves
from .measuring import in_turns, ratio, timed

DELAY, GAMES = 0.2, 32


def serve(pipe: Connection) -> None:
    with FakeServer(delay=lambda body: DELAY) as server:
        pipe.send(server.settings)
        pipe.recv()


def played(server: dict[str, str]) -> tuple[float, float]:
    with TemporaryDirectory() as out:
        seconds = timed(study, "werewolf", seeds=GAMES, concurrency=7 * GAMES, out=out, **server)
        runs = [run for _, run in load_study(out).runs()]
        assert len(runs) == GAMES
        return seconds, DELAY * max(len(waves(run)) for run in runs)


def measure(repeats: int) -> Iterator[str]:
    ours, theirs = get_context("spawn").Pipe()
    get_context("spawn").Process(target=serve, args=(theirs,), daemon=True).start()
    server = ours.recv()
    (results,) = in_turns(repeats, lambda: played(server))
    ours.send(None)
    yield ratio(f"{GAMES} served games, in the longest chain of calls", *zip(*results, strict=True), "s")
