"""The prompts and reply lengths of some games through transformers' continuous batching and Ollama.

None is given a constraint, which only helps them. Each game sends a wave of calls when the last has come back.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import zip_longest

import httpx2
from transformers import AutoModelForCausalLM, AutoTokenizer, ContinuousBatchingConfig, GenerationConfig

from tests.support.servers import running_ollama

from .games import MODEL, Call, Played, played
from .measuring import ratio, timed
from .plain import DEVICE, DTYPE

GAMES, SEATS, CONTEXT = 2, 14, 1280
tokenizer = cache(AutoTokenizer.from_pretrained)


def prompt_of(call: Call) -> list[int]:
    return tokenizer(MODEL).apply_chat_template(call["messages"], add_generation_prompt=True)["input_ids"]


def length_of(call: Call) -> int:
    return max(1, call["usage"]["completion_tokens"])


def batched(games: Played) -> float:
    network = AutoModelForCausalLM.from_pretrained(MODEL, dtype=DTYPE).to(DEVICE)
    pages = ContinuousBatchingConfig(page_size=64, num_blocks=SEATS * CONTEXT // 64, max_batch_tokens=512)
    sampling = GenerationConfig(do_sample=True, eos_token_id=-1)
    with network.continuous_batching_context_manager(sampling, continuous_batching_config=pages) as manager:

        def play() -> None:
            for waves in zip_longest(*games.games, fillvalue=()):
                calls = [call for wave in waves for call in wave]
                for call in calls:
                    manager.add_request(prompt_of(call), max_new_tokens=length_of(call))
                results = [manager.get_result(timeout=600) for _ in calls]
                assert sum(len(each.generated_tokens) for each in results) == sum(map(length_of, calls))

        return timed(play)


def sent(games: Played, send: Callable[[int, Call], None]) -> float:
    def play(game: int) -> None:
        for wave in games.games[game]:
            list(pool.map(send, [game] * len(wave), wave))

    with ThreadPoolExecutor(GAMES + SEATS) as pool:
        return timed(lambda: list(pool.map(play, range(GAMES))))


def ollama(games: Played) -> float:
    """It cannot be told to ignore the end of a reply, so it may write less than the others."""

    def send(game: int, call: Call) -> None:
        prompt, options = tokenizer(MODEL).decode(prompt_of(call)), {"num_predict": length_of(call)}
        body = {"model": "bench", "prompt": prompt, "raw": True, "stream": False, "options": options}
        client.post(f"{url.removesuffix('/v1')}/api/generate", json=body).raise_for_status()

    with running_ollama(CONTEXT, SEATS) as url, httpx2.Client(timeout=600) as client:
        send(0, {"messages": [{"role": "user", "content": "Hello."}], "usage": {"completion_tokens": 1}})  # it loads
        return sent(games, send)


PEERS = {f"transformers' batching in {DTYPE}": batched, "Ollama in Q8_0": ollama}


def measure(repeats: int) -> Iterator[str]:
    ours, theirs = [], {name: [] for name in PEERS}
    for _ in range(repeats):
        ours.append((games := played(GAMES)).seconds)
        for name, peer in PEERS.items():
            theirs[name].append(peer(games))
            yield f"  {games.seconds:.0f} s, and {name} {theirs[name][-1]:.0f} s"
    for name, seconds in theirs.items():
        yield ratio(f"{GAMES} games, times as fast as {name}", seconds, ours, "s")
