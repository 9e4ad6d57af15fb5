"""What `folkmoot exam` shows."""

import json
from itertools import islice
from typing import Any

from ...runners import exam
from ...util import one_line
from ..figures import exam_notes, exam_table, failure_text
from .showing import exiting_on_bad_input, progress_bar, resumable, show_table, varied

MOST_CONTESTANTS = 2
"""In one table, to fit a terminal."""


@exiting_on_bad_input()
def run_exam(game: str, as_json: bool = False, failures: int = 2, **settings: Any) -> None:
    settings["vary"] = dict(map(varied, settings.get("vary", ())))
    settings["kinds"] = [name.strip() for given in settings.get("kinds", ()) for name in given.split(",")]
    with resumable(settings), progress_bar("Positions") as advance:
        done = exam(game, progress=advance, **settings)
    if as_json:
        print(json.dumps(done.summary()))
        return
    for name in done.contestants:
        for failure in islice(done.failures(name), max(0, failures)):
            lines = [f"{name} failed {failure['position']}:", *failure["story"].splitlines(), *failure_text(failure)]
            print("\n  ".join(map(one_line, lines)), end="\n\n")
    for start in range(0, len(done.contestants), MOST_CONTESTANTS):
        show_table(*exam_table(done, done.contestants[start : start + MOST_CONTESTANTS]))
    print(f"{exam_notes(done)} Every answer is in {done.path}, and `folkmoot report` shows more failures.")
