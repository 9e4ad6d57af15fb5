"""Playing a config: seats, turns, model calls and their budget, and many games side by side."""

from .budget import Budget
from .episode import Episode, Played
from .match import Match, Watcher
from .metering import ledger_in, metered
from .scheduler import Work, complete, schedule
from .seats import Seat, shared_model
from .setup import Setup, environment, match_in
from .turn import Turn
