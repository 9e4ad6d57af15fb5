"""A run in the formats of spreadsheets, of ChatArena and of trainers. Only its events are read."""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ..envs import InputError
from ..envs.core.errors import unknown
from ..runners import Run, load_run
from ..runners.run import EVENTS, GAME_EVENTS, TRANSCRIPT
from .ysocial import write_database

Row = dict[str, Any]
COLUMNS = ("phase", "type", "kind", "player", "role", "to", "text", "status", "decision", "played", "reason")
USAGE = ("prompt_tokens", "cached_tokens", "completion_tokens")


def table(run: Run) -> Iterator[Row]:
    """Every message and every reply, in order."""
    phase = ""
    for event in run.of(*GAME_EVENTS):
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


FORMATS: dict[str, Callable[[Run], Iterator[Row]]] = {
    "csv": table,
    "chatarena": chatarena,
    "trajectories": trajectories,
    "sft": sft,
}


def export(run: Run | str | Path, to: str, out: str | Path, *, winners_only: bool = False) -> int:
    """Write the run to the file `out`, and return the number of rows."""
    run, out = run if isinstance(run, Run) else load_run(run), Path(out)
    if to not in (formats := [*FORMATS, "ysocial"]):
        raise unknown("format", to, formats)
    if winners_only and to != "sft":
        raise InputError("winners only is a choice for sft alone.")
    if out.name in (EVENTS, TRANSCRIPT) and out.exists():
        raise InputError(f"{out} is part of a run; choose another file.")
    if to == "ysocial":
        return write_database(run, out)
    rows = list(sft(run, winners_only) if to == "sft" else FORMATS[to](run))
    if to == "sft" and not run.of("call"):
        raise InputError(f"no model played in {run.path}, so it has no prompts to train on.")
    if to == "csv" or (to == "chatarena" and out.suffix.lower() == ".csv"):
        text = csv_text(rows)
    elif to == "chatarena":
        text = json.dumps(rows, ensure_ascii=False, indent=2) + "\n"
    else:
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_text(text, encoding="utf-8", errors="backslashreplace", newline="")
    except OSError as error:
        raise InputError(f"cannot write {out}: {error.strerror}.") from None
    return len(rows)


def csv_text(rows: list[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows([list(rows[0])] if rows else [])
    writer.writerows([_inert(cell) for cell in row.values()] for row in rows)
    return text.getvalue()


def _inert(cell: Any) -> Any:
    """A spreadsheet runs a cell that starts like a formula, and shows one that starts with an apostrophe."""
    if isinstance(cell, str) and (cell.lstrip()[:1] in set("=+-@＝＋－＠") or cell.startswith(("\t", "\r"))):
        return f"'{cell}"
    return cell
