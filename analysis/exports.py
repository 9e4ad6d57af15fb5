"""A run in the formats of spreadsheets, of ChatArena and of trainers. Only its events are read."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ..envs import InputError
from ..envs.core.errors import unknown
from ..envs.core.files import replacing
from ..envs.core.sheets import Row, write_csv
from ..runners import Run, Study
from ..runners.events import EVENTS, GAME_EVENTS, TRANSCRIPT, minding_damage
from ..runners.studies.folder import STUDY_FILES
from .results import load_result
from .ysocial import write_database

COLUMNS = ("phase", "type", "kind", "player", "role", "to", "text", "status", "decision", "played", "reason")
USAGE = ("prompt_tokens", "cached_tokens", "completion_tokens")


def table(run: Run) -> Iterator[Row]:
    """Every message and every reply, in order."""
    phase = ""
    for event in run.stream(*GAME_EVENTS):
        if event["type"] == "phase":
            phase = event["title"]
        elif event["type"] in ("message", "reply"):
            player = event.get("player", event.get("sender"))
            audience = "all" if event.get("to") is None else "; ".join(event["to"])
            row = event | event.get("usage", {}) | {"phase": phase, "player": player}
            row |= {"kind": event.get("kind", event.get("ask")), "to": audience if "to" in event else None}
            row |= {"role": run.labels.get(player or "", {}).get("role")}
            yield {column: row.get(column) for column in (*COLUMNS, *USAGE)}


def chatarena(run: Run) -> Iterator[Row]:
    """ChatArena's history. A turn is a decision, and runs keep no clock, so `timestamp` only gives the order."""
    turn = 0
    for position, event in enumerate(run.of("message", "reply")):
        if event["type"] == "reply":
            turn = event.get("decision", turn)
        else:
            yield {
                "agent_name": event["sender"] or "Moderator",
                "content": event["text"],
                "turn": turn,
                "timestamp": str(position),
                "visible_to": "all" if event["to"] is None else event["to"],
                "msg_type": "text",
            }


def trajectories(run: Run) -> Iterator[Row]:
    """One row a decision: the last model call behind it, and under `earlier` its thoughts and rejected tries.

    A decision that no model made has null `messages` and `completion`.
    """
    calls = defaultdict(list)
    for call in run.calls():
        kept = {name: call.get(name) for name in ("purpose", "messages", "token_ids", "logprobs")}
        calls[call["player"], call["turn"]].append(kept | {"completion": call["text"]})
    behind: defaultdict[str, list[Row]] = defaultdict(list)
    for reply in run.of("reply"):
        player = reply["player"]
        behind[player] += calls[player, reply["turn"]]
        if reply["status"] != "rejected":
            *earlier, last = behind.pop(player) or [{}]
            yield {
                "game": run.game,
                "seed": run.seed,
                "decision": reply["decision"],
                "player": player,
                **run.labels.get(player, {}),
                **{name: last.get(name) for name in ("messages", "completion", "token_ids", "logprobs")},
                "action": reply["played"],
                "reward": run.rewards.get(player),
                "fallback": reply["status"] == "fallback",
                "earlier": earlier,
            }


def sft(run: Run, winners_only: bool = False) -> Iterator[Row]:
    """Each accepted answer of a model, as a chat that ends with it. Winners have the top reward, above zero."""
    if winners_only and not run.finished:
        raise InputError(f"{run.path} is unfinished, so it has no winners yet.")
    best = max(run.rewards.values(), default=0)
    answers = {(call["player"], call["turn"]): call for call in run.calls() if call["purpose"] == "answer"}
    for reply in run.of("reply"):
        call = answers.get((reply["player"], reply["turn"]))
        if (
            call
            and reply["status"] == "accepted"
            and (not winners_only or 0 < best == run.rewards.get(reply["player"]))
        ):
            yield {"messages": [*call["messages"], {"role": "assistant", "content": reply["text"]}]}


def beliefs(run: Run) -> Iterator[Row]:
    """One row for each role that a player could give another after a phase."""
    for each in run.beliefs:
        whose = {"phase": each.phase, "after": each.after, "player": each.player, "about": each.about}
        for role, chance in each.chances.items():
            truth = each.truth and role == each.truth
            yield whose | {"role": role, "belief": chance, "prior": each.prior[role], "true": truth, "how": each.how}


FORMATS: dict[str, Callable[[Run], Iterator[Row]]] = {
    "csv": table,
    "chatarena": chatarena,
    "trajectories": trajectories,
    "sft": sft,
    "beliefs": beliefs,
}


def export(run: Run | Study | str | Path, to: str, out: str | Path, *, winners_only: bool = False) -> int:
    """Write a run, or all the finished runs of a study, to the file `out`. Returns the number of rows."""
    source, out = load_result(run), Path(out)
    if not isinstance(source, Run | Study):
        raise InputError(f"{run} is neither a run nor a study. Name one of the runs in it.")
    if to not in (formats := [*FORMATS, "ysocial"]):
        raise unknown("format", to, formats)
    if winners_only and to != "sft":
        raise InputError("winners only is a choice for sft alone.")
    if out.name in (EVENTS, TRANSCRIPT, *STUDY_FILES) and out.exists():
        raise InputError(f"{out} is part of a run or a study; choose another file.")
    if to in ("chatarena", "ysocial") and isinstance(source, Study):
        raise InputError(f"the format {to} holds one run. Name one of the runs under {source.path}.")
    with minding_damage(source.path):
        return _write(source, to, out, winners_only)


def _write(source: Run | Study, to: str, out: Path, winners_only: bool) -> int:
    if to == "ysocial" and isinstance(source, Run):
        return write_database(source, out)
    rows = _rows(source, to, partial(sft, winners_only=winners_only) if to == "sft" else FORMATS[to])
    if to in ("csv", "beliefs") or (to == "chatarena" and out.suffix.lower() == ".csv"):
        return write_csv(out, rows)
    with replacing(out) as file:
        if to == "chatarena":
            file.write(json.dumps(rows := list(rows), ensure_ascii=False, indent=2) + "\n")
            return len(rows)
        return sum(file.write(json.dumps(row, ensure_ascii=False) + "\n") > 0 for row in rows)


def _rows(source: Run | Study, to: str, rows_of: Callable[[Run], Iterator[Row]]) -> Iterator[Row]:
    """A study's rows say which run they are from, except for trainers, who want nothing but the chat."""
    asked = probed = False
    for condition, run in source.runs() if isinstance(source, Study) else [(None, source)]:
        origin = {"condition": condition, "seed": run.seed} if condition and to != "sft" else {}
        asked, probed = asked or any(run.stream("call")), probed or any(run.stream("belief"))
        yield from (origin | row for row in rows_of(run))
    if to == "sft" and not asked:
        raise InputError(f"no model played in {source.path}, so it has no prompts to train on.")
    if to == "beliefs" and not probed:
        raise InputError(f"no player in {source.path} was asked for its beliefs. Play with --beliefs.")
