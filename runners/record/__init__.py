"""What play leaves on disk, and reading it back."""

from .beliefs import Belief, scores
from .checking import check_same
from .events import (
    COMPRESSED,
    EVENTS,
    FORMAT,
    GAME_EVENTS,
    RUN_FILES,
    SETTINGS,
    TRANSCRIPT,
    read_events,
    reporting_damage,
    with_prompts,
)
from .folders import work_folder
from .log import DEFAULT_FOLDER, Log, encoded, locked, new_folder, refuse_to_overwrite
from .run import Run, load_run
