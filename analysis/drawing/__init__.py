"""Pictures of runs, studies, comparisons and evolutions. matplotlib loads when one is asked for."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...ecolang import Language
from ...runners import Exam, Run, Study
from ..comparison import Comparison
from ..results import Result, load_result
from ..social.fidelity import Scorer

if TYPE_CHECKING:
    from ...util.drawing import Picture


def pictures(source: Result | str | Path, /, game: Any = None, **labelling: Any) -> "dict[str, Picture]":
    """The pictures of a run, a study, a comparison or an evolved language, by name. A notebook shows each.

    `game` is as for `load_run`. `labelling` is what a `Scorer` takes, for the stances of posts.
    """
    drawn = pictures_of(load_result(source, game), partial(Scorer, **labelling))
    return {picture.name: picture for picture in drawn}


def pictures_of(result: Result, scorer: Callable[[], Scorer]) -> "Iterator[Picture]":
    """`scorer` is called only for a feed that has stances."""
    from . import beliefs, exams, languages, studies

    match result:
        case Run():
            yield from result.game_class.draw_pictures(result)
            if scoring := result.game_class.Scoring:
                yield from scoring.draw_pictures(result, lambda texts: scorer().stances(result, texts))
            yield from beliefs.pictures(result)
        case Study():
            yield from studies.pictures(result)
        case Exam():
            yield from exams.pictures(result)
        case Comparison():
            yield from languages.comparison(result)
        case Language():
            yield from languages.evolution(result)
