"""The default labeller on events that it was not fitted on: `python -m benchmarks.labeller GAME FOLDER...`."""

import sys
from pathlib import Path

from folkmoot.agents.models.embedder import DEFAULT_EMBEDDER, Embedder
from folkmoot.analysis.social.human_labels import read_labels
from folkmoot.analysis.social.labellers import EmbeddingLabeller, held_out
from folkmoot.envs.registry import game_class

if __name__ == "__main__":
    game, *folders = sys.argv[1:]
    tasks = game_class(game).Scoring.tasks
    examples = read_labels(map(Path, folders), tasks).examples
    labeller = EmbeddingLabeller(examples, Embedder(DEFAULT_EMBEDDER))
    print(f"{len({each.event for each in examples})} events:", held_out(labeller, tasks[0]))
