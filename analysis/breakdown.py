"""Why a contestant wins: the measures of its players, in all, by side and by role, with intervals."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from statistics import fmean

from ..runners import Study, load_study
from ..runners.studies.folder import BREAKDOWN
from ..runners.studies.rows import RATED, TALLIED, WHO
from ..runners.studies.seating import problems
from ..util import Row, write_csv
from ..util.intervals import Interval, Sample
from .summary import FIGURES, Floors, numbers_in, rounded

LEVELS = ("all", "side", "role")
COLUMNS = ("by", "as", "contestant", "measure")
Key = tuple[str, str, str, str]


def break_down(study: Study | str | Path) -> list[Row]:
    """Write `breakdown.csv`, and return its rows: one for each contestant and measure, overall, by side and by role.

    A seed is one observation, the mean over the contestant's seats in that seed's games.
    """
    study = study if isinstance(study, Study) else load_study(study)
    rows = breakdown_rows(study)
    write_csv(study.path / BREAKDOWN, rows, [*COLUMNS, *FIGURES])
    return rows


def breakdown_rows(study: Study) -> list[Row]:
    samples: dict[Key, Sample] = {}
    floors = Floors()
    for _, runs in groupby(study.records(), lambda run: run[0].seed):
        seen: defaultdict[Key, list[float]] = defaultdict(list)
        for _, record in runs:
            for key, value in (pair for player in record.get("players", ()) for pair in _values(player)):
                seen[key].append(value)
                floors.see({key[3]: value})
                if key not in samples:
                    samples[key] = Sample(is_share=isinstance(value, bool) or key[3] in record.get("player_shares", ()))
        for key, values in seen.items():
            samples[key].add(values[0] if len(values) == 1 else fmean(values))
    rows = []
    for key in sorted(samples, key=lambda key: (LEVELS.index(key[0]), key[1], key[2])):
        interval = _interval(key[3], samples[key], floors)
        rows.append(dict(zip(COLUMNS, key, strict=True), n=samples[key].count) | rounded(interval, *FIGURES[1:]))
    return rows


def _interval(measure: str, sample: Sample, floors: Floors) -> Interval:
    """A tally gets the interval of the game's count of the same thing. Wilson's would take a seed for one decision."""
    return sample.by_student(0, 1) if measure in TALLIED else sample.interval(floors.of(measure))


def _values(player: Row) -> Iterator[tuple[Key, float]]:
    measures = numbers_in({name: value for name, value in player.items() if name not in (*WHO, *RATED)})
    for level, group in zip(LEVELS, ("any", player["team"], player["role"]), strict=True):
        for measure, value in measures.items() if group else ():
            yield (level, group, player["contestant"], measure), value


def seating_notes(study: Study) -> list[str]:
    return list(problems(record["players"] for _, record in study.records() if record.get("players")))
