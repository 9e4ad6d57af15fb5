"""How far apart users stand, and whether they follow and read those on the other side."""

from collections import defaultdict
from statistics import StatisticsError, correlation

import numpy as np

from ..core import Measures, share
from .trace import Trace


def measures(trace: Trace) -> Measures:
    """At the end of the run. There are none if no user has an attitude."""
    present = {name for name, user in trace.users.items() if user["kind"] == "user" and user["left"] is None}
    attitudes = [float(attitude) for name, attitude in trace.attitudes.items() if name in present]
    if not attitudes:
        return {}
    return {
        "attitude_spread": float(np.std(attitudes)),
        "assortativity": _assortativity(trace),
        "cross_cutting": _cross_cutting(trace),
    }


def _assortativity(trace: Trace) -> float | None:
    known = trace.attitudes
    edges = [
        (known[follow.follower], known[follow.followee])
        for follow in trace.follows
        if follow.ended is None and follow.follower in known and follow.followee in known
    ]
    try:
        return correlation([follower for follower, _ in edges], [followee for _, followee in edges])
    except StatisticsError:  # too few edges, or one side is all alike
        return None


def _cross_cutting(trace: Trace) -> float | None:
    """The mean over the users who take a side, of their impressions from authors whose attitude is known."""
    opposed = defaultdict(list)
    for exposure in trace.exposures:
        reader, author = trace.attitudes.get(exposure.user), trace.attitudes.get(trace.posts[exposure.post].author)
        if reader and author is not None:
            opposed[exposure.user].append(reader * author < 0)
    return share(sum(impressions) / len(impressions) for impressions in opposed.values())
