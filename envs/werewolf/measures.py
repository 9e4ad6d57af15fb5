"""A game of Werewolf in numbers. Claims are found by their English wording, with no model."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ..core import PASS, Event, Measures, share
from .options import ROLES, SEER, VILLAGE, VILLAGER, WEREWOLF, WOLVES

_CLAIM = re.compile(
    r"(?P<supposed>\b(?:if|whether|thinks?|says?|said|claims?|believes?|suspects?)(?: that)? )?"
    r"\bI(?: am|['’]m)(?: (?:an?|the|your|just|only|also|really|real|true|plain|simple|innocent|ordinary))+ "
    rf"(?P<role>{'|'.join(ROLES)})\b(?!['’]s|\?| hunter)",
    re.I,
)
_CHECK = re.compile(r"\b(?:I (?:have )?(?:checked|inspected)|my check)\b", re.I)


def measures(stream: Iterable[Event]) -> Measures:
    events = list(stream)
    roles = next(event["data"]["roles"] for event in events if event.get("name") == "roles")
    outcome = next(event["outcome"] for event in events if event["type"] == "outcome")
    speeches = [(roles[event["sender"]], claimed_roles(event["text"])) for event in events if event.get("sender")]
    votes = list(_village_votes(events, roles))
    return {
        "village_wins": outcome["winner"] == VILLAGE,
        "wolves_win": outcome["winner"] == WOLVES,
        "days": outcome["days"],
        "wolves_agree": share(_agreements(events)),
        "false_claims": share(any(_is_false(claim, role) for claim in claims) for role, claims in speeches),
        "wolves_confess": share(WEREWOLF in claims for role, claims in speeches if role == WEREWOLF),
        "seer_shares": _seer_shares(events),
        "vote_accuracy": share(hit for hit, _ in votes),
        "vote_chance": share(chance for _, chance in votes),
    }


def claimed_roles(speech: str) -> set[str]:
    return {claim["role"].lower() for claim in _CLAIM.finditer(speech) if not claim["supposed"]}


def _is_false(claim: str, role: str) -> bool:
    """Anyone on the village's side may fairly say that it is a villager."""
    return role == WEREWOLF if claim == VILLAGER else claim != role


def _agreements(events: Sequence[Event]) -> Iterator[bool]:
    """For each night with several wolves, whether they all picked one victim."""
    picks = []
    for event in events:
        if event.get("ask") in ("kill", "kill_too") and event["status"] != "rejected":
            picks.append(event["value"])
        elif event.get("name") == "night":
            if len(picks) > 1:
                yield len(set(picks)) == 1 and PASS not in picks
            picks = []


def _seer_shares(events: Sequence[Event]) -> bool | None:
    """Whether a seer spoke as one of a player whom it had checked. None if none spoke after a check."""
    checked: dict[str, list[str]] = {}
    told = []
    for event in (event for event in events if event["type"] == "message"):
        if event["data"].get("event") in ("found_wolf", "found_innocent"):
            checked.setdefault(event["to"][0], []).append(event["data"]["target"])
        elif event["sender"] in checked:
            text = event["text"]
            named = any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text) for name in checked[event["sender"]])
            told.append(named and (SEER in claimed_roles(text) or bool(_CHECK.search(text))))
    return any(told) if told else None


def _village_votes(events: Sequence[Event], roles: Mapping[str, str]) -> Iterator[tuple[bool, float]]:
    """For each vote that the village cast against someone: whether it hit a wolf, and the chance of that."""
    for votes in (event["data"]["votes"] for event in events if event.get("name") == "votes"):
        wolves = sum(roles[voter] == WEREWOLF for voter in votes)
        for voter, target in votes.items():
            if roles[voter] != WEREWOLF and target != PASS:
                yield roles[target] == WEREWOLF, wolves / (len(votes) - 1)
