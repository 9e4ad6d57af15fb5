"""A decoding step with only the kept rows of the output layer, beside the whole layer with a mask."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

import torch

from folkmoot.agents import load_model
from folkmoot.agents.models.local.engines import Row
from folkmoot.agents.models.vocabulary import Vocabulary
from folkmoot.ecolang import Language

from .games import MODEL
from .measuring import ratio

STEPS = 100


@torch.inference_mode()
def measure(repeats: int) -> Iterator[str]:
    model = load_model(f"local:{MODEL}")
    kept, layer = model.head.kept(Vocabulary(Language.load("ecolang").words)), model.network.get_output_embeddings()
    removed, reached = 1 - len(kept.ids) / layer.out_features, []
    layer.register_forward_pre_hook(lambda *_: reached.append(perf_counter()))
    layer.register_forward_hook(lambda *_: reached.append(perf_counter()))

    def step(row: Row, pruned: bool) -> tuple[float, float, float]:
        """Milliseconds of the layer alone, from the layer to masked logits, and of the whole step."""
        row.written.append(100)
        began = perf_counter()
        with model.head.keeping([kept if pruned else None]):
            kept.masked(model.engine.logits([row]).float().cpu()[0])
        done = perf_counter()
        return 1e3 * (reached[-1] - reached[-2]), 1e3 * (done - reached[-2]), 1e3 * (done - began)

    saved, predicted, steps = [], [], []
    for _ in range(repeats):
        model.engine.admit(row := Row(list(range(100, 132)), [], 2 * STEPS, None), [])
        times = [(*step(row, False), *step(row, True)) for _ in range(STEPS)]
        alone, whole, full_step, _, cut, _ = map(median, zip(*times, strict=True))
        model.engine.release(row)
        saved.append(whole - cut)
        predicted.append(removed * alone)
        steps.append(full_step)
    yield ratio(f"The saving with {removed:.0%} of the rows removed, in what they predict", saved, predicted, "ms")
    yield ratio("The same, in a whole step", saved, steps, "ms")
