"""One game of Werewolf on a local model, beside plain Outlines, and what int8 changes."""

from collections.abc import Iterator

from folkmoot.agents import Request, load_model
from folkmoot.envs import Choice, Say

from .games import MODEL, Call, played
from .measuring import in_turns, ratio
from .plain import DEVICE, DTYPE, plainly


def pair(int8: bool) -> tuple[float, float, list[Call]]:
    game = played(1, int8=int8)
    return plainly(game.calls), game.seconds, game.calls


def agreement(calls: list[Call]) -> str:
    """Each of a game's prompts is answered alone with and without int8, on the same seed."""
    requests = []
    for seed, call in enumerate(calls):
        _, listed, options = call["messages"][-1]["content"].rpartition("Answer with one of: ")
        chooses = listed and "\n" not in options
        form = Choice([f"I pick {each}" for each in options.rstrip(".").split(", ")]) if chooses else Say()
        requests.append(Request(messages=call["messages"], form=form, max_tokens=20, seed=seed, thread=call["player"]))
    texts = []
    for int8 in (False, True):
        model = load_model(f"local:{MODEL}", int8=int8)
        texts.append([dict(model.fill([each]))[0].text for each in requests])
    same = {Choice: [], Say: []}
    for request, plain, rounded in zip(requests, *texts, strict=True):
        same[type(request.form)].append(plain == rounded)
    return "Unchanged by int8: {} choices, and {} speeches".format(*(f"{sum(e)} of {len(e)}" for e in same.values()))


def measure(repeats: int) -> Iterator[str]:
    for int8 in (False, True) if DEVICE.type == "cpu" else (False,):
        theirs, ours, calls = zip(*in_turns(repeats, lambda int8=int8: pair(int8))[0], strict=True)
        yield ratio(f"One game{' with int8' * int8}, times as fast as Outlines in {DTYPE}", theirs, ours, "s")
        yield from [agreement(calls[0])] if int8 else ()
