"""Opening whatever Folkmoot has left in a folder."""

import re
from pathlib import Path
from typing import Any

from ..ecolang.language import BUILT_IN, Language
from ..runners import Exam, Run, Study, load_exam, load_run, load_study
from ..runners.evolving import LANGUAGE
from ..runners.exams.result import MANIFEST as EXAM
from ..runners.record import EVENTS, reporting_damage
from ..runners.studies.folder import MANIFEST
from .comparison import COMPARISON, Comparison, load_comparison

Result = Run | Study | Exam | Comparison | Language


def load_result(source: Result | str | Path, game: Any = None) -> Result:
    """A run, study, exam or comparison by its folder, or a language by its name, its file or its evolution's folder."""
    if isinstance(source, Run) and game is not None:
        return load_run(source.path, game)
    if isinstance(source, Result):
        return source
    path = Path(source)
    if (path / COMPARISON).exists():
        with reporting_damage(path):
            return load_comparison(path)
    if (path / EXAM).exists():
        return load_exam(path)
    if (path / MANIFEST).exists():
        return load_study(path)
    if (path / LANGUAGE).exists() and not (path / EVENTS).exists():
        return Language.load(path / LANGUAGE)
    named = source in BUILT_IN or re.fullmatch(r".+@\d+", str(source))
    if (path.is_file() and path.name != EVENTS) or (named and not path.exists()):
        return Language.load(source)
    return load_run(path, game)
