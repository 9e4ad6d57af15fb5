"""A picture, and the look that all share. It is a paper's column wide, so that it also reads on a phone."""

import io
import re
import threading
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from os.path import commonprefix
from pathlib import Path
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle
from matplotlib.rcsetup import cycler  # pyright: ignore[reportPrivateImportUsage]
from PIL import Image

from .errors import unknown
from .files import drafting
from .fonts import letters_without_font, set_fonts
from .progress import warn_once
from .text import one_line

INK, MUTED, GRID, PAPER, HEAT = "#1d2330", "#5c6575", "#dde1e8", "#fffffe", "#56b4ea"
THEMED = {INK: "ink", MUTED: "muted", GRID: "line", PAPER: "card", HEAT: "heat"}
"""The colours that a page replaces with its own, in light and in dark."""
# Okabe and Ito's colours, which people with any common colour blindness tell apart. A shape or a word goes with each.
BLUE, ORANGE, GREEN, RED, PINK = "#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7"
COLOURS = (BLUE, ORANGE, GREEN, RED, "#56b4e9", PINK)
GREY, MARKERS = "#9aa1ad", "os^DvP"
WIDTH, MOST_CURSORS, SECONDS_A_FRAME = 4.8, 60, 1.5
FORMATS = (".svg", ".png", ".pdf", ".gif")
STYLE: Any = {
    "font.size": 9,
    "text.parse_math": False,  # a player's dollar signs are text
    "svg.fonttype": "none",
    **dict.fromkeys(("text.color", "axes.labelcolor", "xtick.labelcolor", "ytick.labelcolor"), INK),
    **dict.fromkeys(("axes.edgecolor", "grid.color", "xtick.color", "ytick.color"), GRID),
    **dict.fromkeys(("figure.facecolor", "axes.facecolor"), PAPER),
    **dict.fromkeys(("axes.spines.top", "axes.spines.right", "legend.frameon"), False),
    "axes.axisbelow": True,
    "axes.titlesize": 9.5,
    "axes.titlelocation": "left",
    "axes.prop_cycle": cycler(color=COLOURS),
    "lines.markersize": 4.5,
    "legend.handletextpad": 0.4,
    "legend.columnspacing": 1.1,
    "legend.handlelength": 1.5,
}
_STYLING = threading.RLock()
Draw = Callable[[Figure], None]


@dataclass(frozen=True)
class Picture:
    """A figure in a game's report, drawn when it is asked for."""

    name: str
    title: str
    caption: str
    height: float = field(repr=False)
    """In inches."""
    frames: Mapping[int, Draw] = field(repr=False)
    """By the number of the phase that each shows, from 1. A picture of the whole has the one frame 0."""
    steps: int = field(default=0, repr=False)
    """For how many phases its x axis has a place, if it runs over them."""

    def figure(self, frame: int | None = None) -> Figure:
        """A matplotlib figure of one frame, by default the last."""
        with _styled(self.name):
            figure = Figure((WIDTH, self.height), layout="constrained")
            self.frames[max(self.frames) if frame is None else frame](figure)
            set_fonts(figure)
        return figure

    def save(self, path: str | Path, frame: int | None = None) -> None:
        """As SVG, PNG or PDF by the suffix, or with all its frames as a GIF."""
        if (suffix := (path := Path(path)).suffix.lower()) not in FORMATS:
            raise unknown("kind of image", suffix, FORMATS)
        with drafting(path) as draft:
            if suffix == ".gif":
                first, *rest = (Image.open(io.BytesIO(self._bytes(self.figure(n), "png", 150))) for n in self.frames)
                first.save(draft, "GIF", save_all=True, append_images=rest, duration=1000 * SECONDS_A_FRAME, loop=0)
            else:
                draft.write_bytes(self._bytes(self.figure(frame), suffix[1:], 300))

    def inline(self, frame: int) -> str:
        """SVG for a page, in the page's colours, with a hidden band `at-N-…` over each phase."""
        figure = self.figure(frame)
        for phase in range(1, self.steps + 1) if self.steps <= MOST_CURSORS else ():
            for number, axes in enumerate(figure.axes):
                band = Rectangle((phase - 0.5, 0), 1, 1, color=MUTED, alpha=0.16, lw=0, in_layout=False)
                band.set(transform=axes.get_xaxis_transform(), gid=f"at-{phase}-{self.name}-{number}")
                axes.add_artist(band)
        svg = self._bytes(figure, "svg").decode()
        return re.sub(r"<[^>]+>", _themed, svg[svg.index("<svg") :])

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self._bytes(self.figure(), "png", 200), {"width": int(WIDTH * 100)}

    def _bytes(self, figure: Figure, kind: str, dpi: int = 100) -> bytes:
        with _styled(self.name), warnings.catch_warnings(), io.BytesIO() as file:
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            if kind != "svg" and letters_without_font(figure):  # an SVG's text stays text, for the viewer's fonts
                warn_once("No installed font has all the letters in these pictures, so some are boxes, except in SVG.")
            bare = dict.fromkeys(("Date", "Creator", "Format", "Type")) if kind == "svg" else None
            figure.savefig(file, format=kind, dpi=dpi, metadata=bare)
            return file.getvalue()


@contextmanager
def _styled(name: str) -> Iterator[None]:
    """matplotlib's settings are global, and a server draws in several threads."""
    with _STYLING, matplotlib.rc_context(STYLE | {"svg.hashsalt": name}):
        yield


def _themed(tag: re.Match[str]) -> str:
    return re.sub("|".join(THEMED), lambda colour: f"var(--{THEMED[colour[0]]})", tag[0])


def short(text: object, most: int = 14) -> str:
    return line if len(line := one_line(str(text))) <= most else f"{line[: most - 1]}…"


def shortened(names: Iterable[str], most: int = 14) -> dict[str, str]:
    """Each name in at most so many characters, and unlike the others. Names that begin alike show where they part."""
    cut = {name: short(name, most) for name in names}
    alike = defaultdict(list)
    for name, label in cut.items():
        alike[label].append(name)
    for group in (group for group in alike.values() if len(group) > 1):
        shared = len(commonprefix(group))  # noqa: RUF071
        word = max(group[0].rfind(mark, 0, shared) for mark in " _-=/") + 1
        parting = word if shared - word < most // 3 else shared
        head = group[0][: min(most // 3, parting)]
        cut |= {name: short(f"{head}…{name[parting:]}", most) for name in group}
    counts = Counter(cut.values())
    for number, name in enumerate([name for name in cut if counts[cut[name]] > 1], 1):
        cut[name] = short(cut[name], max(2, most - len(str(number)))) + str(number)
    return cut


def legend(figure: Figure, handles: Sequence[Any] | None = None, columns: int = 4) -> None:
    """Below the picture, with each label once."""
    found = handles or [each for axes in figure.axes for each in axes.get_legend_handles_labels()[0]]
    if labelled := {each.get_label(): each for each in found}:
        figure.legend(labelled.values(), labelled.keys(), loc="outside lower center", ncols=columns, fontsize=8.5)


def grid(axes: Any, rows: Sequence[str], columns: Iterable[str], start: int = 0) -> None:
    """Axes for a table of cells, whose first column lies at `start`."""
    columns = list(columns)
    crowded = sum(map(len, columns)) + len(columns) > 52
    slant = {"rotation": 45, "ha": "right", "rotation_mode": "anchor"} if crowded else {}
    axes.set_xticks(range(start, start + len(columns)), columns, **slant)
    axes.set_yticks(range(len(rows)), rows)
    axes.set(xlim=(start - 0.5, start + len(columns) - 0.5), ylim=(len(rows) - 0.5, -0.5))
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def cell(axes: Any, x: float, y: float, text: str, colour: str, strength: float = 1, size: float = 8) -> None:
    axes.add_patch(Rectangle((x - 0.47, y - 0.45), 0.94, 0.9, facecolor=colour, alpha=min(1, strength), lw=0))
    axes.text(x, y, text, ha="center", va="center", fontsize=size)


def over_time(axes: Any, steps: int, label: str = "") -> None:
    axes.set(xlim=(0.5, steps + 0.5), xlabel=label)
    axes.locator_params(axis="x", integer=True, min_n_ticks=1)
    axes.grid(axis="y")
