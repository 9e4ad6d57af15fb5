"""Pictures of runs, studies, comparisons and evolutions. matplotlib loads when one is asked for."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...ecolang import Language
from ...runners import Run, Study
from ...runners.comparing import FEEDS
from ..comparison import Comparison
from ..results import Result, load_result

if TYPE_CHECKING:
    from .picture import Picture

GAMES = ("werewolf", "dark_forest", "shared_fictions", "rumor_thread", "movement_feed", "microblog")
"""Each has a module here whose `pictures` takes a run."""


def pictures(source: Result | str | Path, /, **labelling: Any) -> "dict[str, Picture]":
    """Those of a run, a study, a comparison or an evolved language, by name. A notebook shows each as it is.

    `labelling` is what a `Scorer` takes, for the stances of posts.
    """
    return {picture.name: picture for picture in _drawn(load_result(source), labelling)}


def _drawn(result: Result, labelling: dict[str, Any]) -> "Iterator[Picture]":
    from . import beliefs, languages, studies

    match result:
        case Run():
            if result.game in GAMES:
                takes = labelling if result.game in FEEDS else {}
                yield from import_module(f".{result.game}", __package__).pictures(result, **takes)
            yield from beliefs.pictures(result)
        case Study():
            yield from studies.pictures(result)
        case Comparison():
            yield from languages.comparison(result)
        case Language():
            yield from languages.evolution(result)
