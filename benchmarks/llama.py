"""Two games with and without int8, and their prompts and reply lengths through a llama-server compiled here."""

from collections.abc import Iterator

import httpx2

from tests.support.servers import INSTALLED, free_port, running

from .engines import CONTEXT, GAMES, SEATS, length_of, prompt_of, sent
from .games import Call, Played, played
from .measuring import ROOT, ratio
from .plain import DEVICE, DTYPE


def llama_server(games: Played) -> float:
    """Each seat keeps a slot of its own, which is the most that its cache can reuse."""
    port, players = free_port(), sorted({call["player"] for call in games.calls})
    flags = f"--host 127.0.0.1 --port {port} -np {SEATS} -c {SEATS * CONTEXT} --offline --no-webui".split()

    def send(game: int, call: Call) -> None:
        slot = game * len(players) + players.index(call["player"])
        body = {"prompt": prompt_of(call), "n_predict": length_of(call), "ignore_eos": True, "id_slot": slot}
        assert client.post(f"http://127.0.0.1:{port}/completion", json=body).json()["tokens_predicted"] == length_of(
            call
        )

    with (
        running(["llama-server", "-m", INSTALLED / "bench.gguf", *flags], port, "/health", folder=ROOT / ".peers"),
        httpx2.Client(timeout=600) as client,
    ):
        return sent(games, send)


def measure(repeats: int) -> Iterator[str]:
    for int8 in (False, True) if DEVICE.type == "cpu" else (False,):
        ours, theirs = [], []
        for _ in range(repeats):
            games = played(GAMES, int8=int8)
            ours.append(games.seconds)
            theirs.append(llama_server(games))
        yield ratio(
            f"{GAMES} games in {'int8' if int8 else DTYPE}, times as fast as llama-server in Q8_0", theirs, ours, "s"
        )
