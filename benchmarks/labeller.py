"""The default labeller on events that it was not fitted on: `python -m benchmarks.labeller GAME FOLDER...`."""

import sys
from pathlib import Path

from folkmoot.agents.models.embedder import DEFAULT_EMBEDDER, Embedder
from folkmoot.analysis.social.human_labels import read_labels
from folkmoot.analysis.social.labellers import EmbeddingLabeller, Embeddings, held_out
from folkmoot.analysis.social.tasks import TASKS

if __name__ == "__main__":
    game, *folders = sys.argv[1:]
    examples = read_labels(map(Path, folders), game).examples
    labeller = EmbeddingLabeller(examples, Embeddings(Embedder(DEFAULT_EMBEDDER)))
    print(f"{len({each.event for each in examples})} events:", held_out(labeller, TASKS[game][0]))
