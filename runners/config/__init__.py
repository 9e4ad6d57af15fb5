"""From what a user names and overrides to one frozen config."""

from .files import as_written, file_of, located, presets
from .keys import guarded_run
from .layers import OWN_OPTIONS, merge, with_value
from .resolving import assigned, configure, find_game, overridden
from .settings import OBJECT, Config, Prices, SeatSettings, named, needed, stands_in
