"""How claims are found in a file of labelled speeches: `python tests/support/claims.py FILE [MODEL]`."""

import json
import sys
from collections import Counter
from pathlib import Path

from folkmoot.agents import load_model
from folkmoot.analysis.labelling import TextLabeller
from folkmoot.envs import Werewolf
from folkmoot.envs.core import locale_of
from folkmoot.envs.werewolf.claims import claims_in, labelling


def verdicts(file, model=None):
    """Counts by locale of claims that are `found`, `missed` or `mistaken`, and of none that is `none` or `invented`."""
    rows = [json.loads(line) for line in Path(file).read_text(encoding="utf-8").splitlines()]
    labels = model and TextLabeller(load_model(model)).labels(labelling(Werewolf, [row["text"] for row in rows]))
    counts = Counter()
    for row in rows:
        by_phrases = claims_in(Werewolf, locale_of(Werewolf, row["locale"])).roles(row["text"])
        got = {labels[row["text"]]} - {"none"} if labels else by_phrases
        if row["claim"] == "none":
            counts[row["locale"], "invented" if got else "none"] += 1
        else:
            counts[row["locale"], "found" if got == {row["claim"]} else "mistaken" if got else "missed"] += 1
    return counts


if __name__ == "__main__":
    for (locale, verdict), count in sorted(verdicts(*sys.argv[1:]).items()):
        print(locale, verdict, count)
