"""A game on the terminal. All text is printed as text: nothing in it is read as markup or as an escape."""

from collections import deque
from collections.abc import Sequence
from itertools import islice

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ...envs.core import Event, Line, narrate
from ...runners import Run
from ...util import one_line

MOST_ROWS = 30
LAST_LINES = 5
"""A game's summary is not repeated if it is among these."""
STYLES = {"rules": "dim", "thought": "dim italic", "move": "dim", "trouble": "yellow", "note": "cyan"}


class Terminal:
    """Shows everything, or only what `viewer` may see."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.viewer: str | None = None
        self._latest: deque[str] = deque(maxlen=LAST_LINES)

    def __call__(self, events: Sequence[Event]) -> None:
        for event in events:
            if event["type"] in ("header", "resume"):
                self.viewer = event["config"].get("human") or self.viewer
        for line in narrate(events, self.viewer):
            self._print(line)
            self._latest.append(one_line(line.text))

    def _print(self, line: Line) -> None:
        if line.style == "phase":
            self.console.print()
            self.console.rule(Text(line.text, "bold"), style="blue")
            return
        text = Text.assemble(
            (f"[{one_line(line.aside)}] " if line.aside else "", "magenta"),
            (f"{one_line(line.speaker)}: " if line.speaker else "", "bold"),
            (line.text, STYLES.get(line.style, "")),
        )
        self.console.print(text, soft_wrap=True)

    def summary(self, run: Run) -> None:
        print_ = self.console.print
        usage, usd = run.usage_by_player, run.usd_by_player
        labels = list(dict.fromkeys(label for each in run.labels.values() for label in each))
        paid = any(run.rewards.values())
        table = Table("player", *labels, "played by", box=None, header_style="bold")
        for heading in [*["reward"] * paid, *["tokens"] * bool(usage), *["cost"] * bool(usd)]:
            table.add_column(heading, justify="right")
        seats = run.line_up["seats"]
        for player, seat in islice(seats.items(), MOST_ROWS):
            reward = f"{run.rewards[player]:+g}" if player in run.rewards else ""
            cells = [player, *(run.labels.get(player, {}).get(label, "") for label in labels)]
            cells += [seat.get("model", seat.get("agent", "")).split("/")[-1], *[reward] * paid]
            cells += [f"{usage[player].tokens:,}" if player in usage else ""] * bool(usage)
            cells += [f"${usd[player]:.4f}" if player in usd else ""] * bool(usd)
            table.add_row(*(Text(one_line(cell)) for cell in cells))
        if run.outcome is not None:
            print_()
            verdict = one_line(run.outcome.get("summary", "The game is over."))
            if verdict not in self._latest:
                print_(Text(verdict, "bold green"), soft_wrap=True)
            print_(table)
            if len(seats) > MOST_ROWS:
                print_(f" and {len(seats) - MOST_ROWS:,} more")
        for line in [*run.figures(), f"Seed {run.seed}. The run is in {run.path}"]:
            print_(Text(line), soft_wrap=True)
