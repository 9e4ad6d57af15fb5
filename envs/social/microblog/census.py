"""How many users are active, join and leave. The counts follow from the options, since seats precede the seed."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from .sections import Simulation


class Turnover(NamedTuple):
    leaving: int
    joining: int


def part(count: float, fraction: float) -> int:
    """As in YSocial, it is rounded down, and is at least one unless the fraction is 0."""
    return max(1, math.floor(round(count * fraction, 6))) if fraction else 0


def active(simulation: Simulation, users: int, slot: int) -> int:
    return min(users, part(users, simulation.activity(slot)))


def turnovers(simulation: Simulation) -> Iterator[Turnover]:
    """For each night between two days. Recruitment goes by the expected number of users who were active."""
    users = simulation.starting_agents
    for _ in range(simulation.days - 1):
        absent = math.prod(1 - active(simulation, users, slot) / (users or 1) for slot in range(simulation.slots))
        leaving = min(users, part(users, simulation.percentage_removed_agents_iteration))
        joining = part(users * (1 - absent), simulation.percentage_new_agents_iteration)
        joining += simulation.new_agents_iteration
        yield Turnover(leaving, joining)
        users += joining - leaving
