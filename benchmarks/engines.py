"""The prompts and reply lengths of some games through transformers' continuous batching and through llama-server.

Neither is given a constraint, which only helps them. Each game sends a wave of calls when the last has come back.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest

import httpx2
from transformers import AutoModelForCausalLM, AutoTokenizer, ContinuousBatchingConfig, GenerationConfig

from tests.support.servers import INSTALLED, free_port, running

from .games import MODEL, Call, Played, played
from .measuring import ratio, timed
from .plain import DEVICE, DTYPE

GAMES, CONTEXT = 4, 1280
Encode = Callable[[Call], tuple[list[int], int]]


def batched(games: Played, encode: Encode) -> float:
    network = AutoModelForCausalLM.from_pretrained(MODEL, dtype=DTYPE).to(DEVICE)
    pages = ContinuousBatchingConfig(page_size=64, num_blocks=7 * GAMES * CONTEXT // 64, max_batch_tokens=512)
    sampling = GenerationConfig(do_sample=True, eos_token_id=-1)
    with network.continuous_batching_context_manager(sampling, continuous_batching_config=pages) as manager:

        def play() -> None:
            for waves in zip_longest(*games.games, fillvalue=()):
                calls = [encode(call) for wave in waves for call in wave]
                for prompt, length in calls:
                    manager.add_request(prompt, max_new_tokens=length)
                results = [manager.get_result(timeout=600) for _ in calls]
                assert sum(len(each.generated_tokens) for each in results) == sum(length for _, length in calls)

        return timed(play)


def llama_server(games: Played, encode: Encode) -> float:
    """Each seat keeps a slot of its own, which is the most that its cache can reuse."""
    port, seats = free_port(), sorted({call["player"] for call in games.calls})
    client = httpx2.Client()
    slots = f"--host 127.0.0.1 --port {port} -np {7 * GAMES} -c {7 * GAMES * CONTEXT} --offline --no-webui".split()

    def send(game: int, call: Call) -> None:
        prompt, length = encode(call)
        body = {
            "prompt": prompt,
            "n_predict": length,
            "ignore_eos": True,
            "id_slot": 7 * game + seats.index(call["player"]),
        }
        reply = client.post(f"http://127.0.0.1:{port}/completion", json=body, timeout=600)
        assert reply.json()["tokens_predicted"] == length

    def play(game: int) -> None:
        for wave in games.games[game]:
            list(pool.map(send, [game] * len(wave), wave))

    with (
        running(["llama-server", "-m", INSTALLED / "bench.gguf", *slots], port, "/health"),
        ThreadPoolExecutor(64) as pool,
    ):
        return timed(lambda: list(pool.map(play, range(GAMES))))


def measure(repeats: int) -> Iterator[str]:
    tokenizer = AutoTokenizer.from_pretrained(MODEL)

    def encode(call: Call) -> tuple[list[int], int]:
        prompt = tokenizer.apply_chat_template(call["messages"], add_generation_prompt=True)["input_ids"]
        return prompt, max(1, call["usage"]["completion_tokens"])

    results = []
    for _ in range(repeats):
        games = played(GAMES)
        results.append((games.seconds, batched(games, encode), llama_server(games, encode)))
        yield "  {:.0f} s, transformers {:.0f} s, llama-server {:.0f} s".format(*results[-1])
    ours, transformers, llama = zip(*results, strict=True)
    yield ratio(f"{GAMES} games, times as fast as transformers' batching in {DTYPE}", transformers, ours, "s")
    yield ratio(f"{GAMES} games, times as fast as llama-server in Q8_0", llama, ours, "s")
