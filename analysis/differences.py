"""Which of two contestants is better, and by how much: their difference on the same deals, with its interval."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, permutations
from pathlib import Path
from statistics import fmean

from ..runners import Study, load_study
from ..runners.studies.folder import DIFFERENCES
from ..runners.studies.plan import Job
from ..runners.studies.rows import RunRecord, contestant_rewards
from ..util import Row, listing, write_csv
from ..util.intervals import Pairs
from .ratings import NO_SIDE, winners
from .summary import FIGURES, rounded

COLUMNS = ("as", "contestant", "against", "measure")
ALL_SIDES = "all sides"
FEWEST_ALIKE = 6
"""Between equals, so many seeds all favour the same one less than 5% of the time."""
_UNDECIDED = "{0} and {1} cannot be told apart"
Key = tuple[str, str, str]
"""The side, the contestant, and the one that it is compared with."""


def compare_contestants(study: Study | str | Path) -> list[Row]:
    """Write `differences.csv`, and return its rows: one for each pair of `contestants` and each side.

    The estimate is `contestant` less `against` on the same seeds and against the same opponents, in the share of
    games won, or in reward unless the game has opposing sides. There are no rows unless the seating lets two be
    compared.
    """
    study = study if isinstance(study, Study) else load_study(study)
    if rows := difference_rows(study):
        write_csv(study.path / DIFFERENCES, rows, [*COLUMNS, *FIGURES])
    return rows


def difference_rows(study: Study) -> list[Row]:
    """A seed is one observation. Of each two contestants, the one that is ahead overall comes first."""
    samples: dict[Key, Pairs] = {}
    for _, runs in groupby(study.records(), lambda run: run[0].seed):
        for key, scores in _paired_scores(study, runs).items():
            own, other = zip(*scores, strict=True)
            samples.setdefault(key, Pairs(is_share=key[0] != NO_SIDE)).add(fmean(own), fmean(other))
    sides = sorted({side for side, _, _ in samples} - {ALL_SIDES, NO_SIDE})
    shown = [*sides, *([ALL_SIDES] if len(sides) > 1 else []), NO_SIDE]
    rows = []
    for contestant, against in _ahead_first(samples):
        for side in shown:
            if pairs := samples.get((side, contestant, against)):
                rows.append(_row((side, contestant, against), pairs))
    return rows


def _paired_scores(study: Study, runs: Iterable[tuple[Job, RunRecord]]) -> dict[Key, list[tuple[float, float]]]:
    """Of one seed: the scores of two contestants wherever all else was equal. A failed run takes its partner out."""
    alike: defaultdict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for job, record in runs:
        factors, players = study.conditions[job.condition], record.get("players", ())
        won, cooperate = winners(players), len({player["team"] for player in players}) == 1
        for side, contestant in factors.items():
            team = [player for player in players if (player["team"], player["contestant"]) == (side, contestant)]
            if team:  # the factor is a side, and its levels are the contestants
                others = {factor: level for factor, level in factors.items() if factor != side}
                scores = (player["reward"] if cooperate else player["player"] in won for player in team)
                alike[NO_SIDE if cooperate else side, repr(others)][contestant] = fmean(scores)
        alike[NO_SIDE, job.condition] = contestant_rewards(record)
    paired = defaultdict(list)
    for (side, _), scores in alike.items():
        for contestant, against in permutations(scores, 2):
            for group in (side,) if side == NO_SIDE else (side, ALL_SIDES):
                paired[group, contestant, against].append((scores[contestant], scores[against]))
    return paired


def _ahead_first(samples: dict[Key, Pairs]) -> list[tuple[str, str]]:
    leads = {key[1:]: pairs.interval().mean for key, pairs in samples.items() if key[0] in (ALL_SIDES, NO_SIDE)}
    return sorted(pair for pair, lead in leads.items() if lead > 0 or (lead == 0 and pair[0] < pair[1]))


def _row(key: Key, pairs: Pairs) -> Row:
    figures = rounded(pairs.interval(), *FIGURES[1:])
    if figures["low"] == figures["high"] and pairs.count < FEWEST_ALIKE:
        figures |= {"low": None, "high": None}
    names = (*key, "reward" if key[0] == NO_SIDE else "wins")
    return dict(zip(COLUMNS, names, strict=True), n=pairs.count) | figures


def verdicts(rows: Sequence[Row]) -> Iterator[str]:
    """What the rows of `difference_rows` show, in sentences."""
    undecided = False
    for (first, second), own in groupby(rows, lambda row: (row["contestant"], row["against"])):
        places: defaultdict[str, list[str]] = defaultdict(list)
        for row in own:
            places[_finding(row)].append({NO_SIDE: "", ALL_SIDES: "overall"}.get(row["as"], f"as {row['as']}"))
        for finding, where in places.items():
            yield f"{finding.format(first, second)} {listing(where)}".rstrip() + "."
        undecided = undecided or _UNDECIDED in places
    if undecided:
        yield "That does not show that they are equal. More seeds may tell them apart."


def _finding(row: Row) -> str:
    if row["low"] is None or row["low"] <= 0 <= row["high"]:
        return _UNDECIDED
    better = "wins more often than" if row["measure"] == "wins" else "earns more than"
    return f"{{0}} {better} {{1}}" if row["low"] > 0 else f"{{1}} {better} {{0}}"


def difference_table(rows: Sequence[Row]) -> tuple[list[str], list[list[str]]]:
    """The header, and a line for each row, as text."""
    title = f"difference in {listing(dict.fromkeys(row['measure'] for row in rows))}"
    lines = []
    for row in rows:
        interval = "" if row["low"] is None else f" ({row['low']:+.2f}, {row['high']:+.2f})"
        pair = f"{row['contestant']} - {row['against']}"
        lines.append([pair, row["as"], f"{row['n']:,}", f"{row['estimate']:+.2f}{interval}"])
    return ["contestants", "side", "seeds", title], lines
