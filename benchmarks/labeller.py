"""The default labeller on events that it was not fitted on: `python -m benchmarks.labeller GAME FOLDER [EMBEDDER]`."""

import sys
from itertools import product
from pathlib import Path

from folkmoot.agents.models.embedder import Embedder
from folkmoot.analysis.social.human_labels import Example, read_labels
from folkmoot.analysis.social.labellers import Agreement, EmbeddingLabeller, Fit, held_out
from folkmoot.envs.registry import game_class
from folkmoot.envs.social.scoring import Task

FITS = [Fit(*settings) for settings in product((0.3, 1), (0.65, 0.75, 0.85))]


def nested(examples: list[Example], embed: Embedder, task: Task) -> Agreement | None:
    """For each event, the settings are those that do best among the other events."""
    pairs = []
    for event in dict.fromkeys(example.event for example in examples):
        others = [example for example in examples if example.event != event]
        own = [example for example in examples if example.event == event]
        inner = {fit: held_out(EmbeddingLabeller(others, embed, fit=fit), task) for fit in FITS}
        scores = {fit: found.macro_f1 for fit, found in inner.items() if found}
        best = max(scores, key=scores.__getitem__, default=Fit())
        labels = EmbeddingLabeller(others, embed, fit=best).label(task, event, [example.text for example in own])
        pairs += [(own[place].label, label) for place, label in labels]
    return Agreement.of(pairs)


if __name__ == "__main__":
    game, folder, *embedder = sys.argv[1:]
    tasks = game_class(game).Scoring.tasks
    examples, embed = read_labels([Path(folder)], tasks).examples, Embedder(*embedder)
    print(len({example.event for example in examples}), "events")
    print("The usual settings:", held_out(EmbeddingLabeller(examples, embed), tasks[0]))
    print("Settings chosen without the event:", nested(examples, embed, tasks[0]))
