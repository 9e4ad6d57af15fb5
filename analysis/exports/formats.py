"""A run in the formats of spreadsheets, of ChatArena and of trainers. Only its events are read."""

import json
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from ...envs import InputError
from ...envs import Options as BaseOptions
from ...runners import Run, Study
from ...runners.lessons import winners
from ...runners.record import GAME_EVENTS
from ...util import Row, replace_text, write_csv
from .exporting import Export, runs_in

COLUMNS = ("phase", "type", "kind", "player", "role", "to", "text", "status", "decision", "played", "reason")
USAGE = ("prompt_tokens", "cached_tokens", "completion_tokens", "reasoning_tokens")


class EventTable(Export):
    """Every message and every reply, in order."""

    table = True

    def rows(self, run: Run) -> Iterator[Row]:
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
                yield {column: row.get(column) for column in (*COLUMNS, *USAGE)} | {
                    "thoughts": " | ".join(event.get("thoughts", ()))
                }


class ChatArena(Export):
    """ChatArena's history. A turn is a decision, and runs keep no clock, so `timestamp` only gives the order."""

    one_run = True

    def rows(self, run: Run) -> Iterator[Row]:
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

    def write(self, source: Run | Study, out: Path) -> int:
        rows = list(self.all_rows(source))
        if out.suffix.lower() == ".csv":
            return write_csv(out, rows)
        replace_text(out, json.dumps(rows, ensure_ascii=False, indent=2) + "\n")
        return len(rows)


class Trajectories(Export):
    """One row a decision: the last model call behind it, and under `earlier` its thoughts and rejected tries.

    A decision that no model made has null `messages` and `completion`.
    """

    def rows(self, run: Run) -> Iterator[Row]:
        calls = defaultdict(list)
        for call in run.calls():
            kept = {name: call.get(name) for name in ("purpose", "messages", "reasoning", "token_ids", "logprobs")}
            calls[call["player"], call["turn"]].append(kept | {"completion": call["text"]})
        behind: defaultdict[str, list[Row]] = defaultdict(list)
        paid, phase = _paid(run), ""
        for reply in run.of("phase", "reply"):
            if reply["type"] == "phase":
                phase = reply["title"]
                continue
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
                    **{
                        name: last.get(name)
                        for name in ("messages", "completion", "reasoning", "token_ids", "logprobs")
                    },
                    "phase": phase,
                    "ask": reply.get("ask"),
                    "action": reply["played"],
                    "paid": None if paid is None else paid.get(reply["decision"], 0.0),
                    "reward": run.rewards.get(player),
                    "fallback": reply["status"] == "fallback",
                    "earlier": earlier,
                }


def _paid(run: Run) -> dict[int, float] | None:
    """By decision, what its player was paid from then up to its next. None for a log that does not say when."""
    paid: defaultdict[int, float] = defaultdict(float)
    latest: dict[str, int] = {}
    is_logged = not any(run.rewards.values())
    for reply in run.stream("reply"):
        latest |= {reply["player"]: reply["decision"]} if "decision" in reply else {}
        is_logged |= "paid" in reply
        for player in reply.get("paid", {}).keys() & latest.keys():
            paid[latest[player]] += reply["paid"][player]
    return paid if is_logged else None


class Sft(Export):
    """Each accepted answer of a model, as a chat that ends with it. Winners have the top reward, above zero."""

    class Options(BaseOptions):
        winners_only: bool = False

    def all_rows(self, source: Run | Study) -> Iterator[Row]:
        """Trainers want nothing but the chat, so no row says which run it is from."""
        if not any(any(run.stream("call")) for _, run in runs_in(source)):
            raise InputError(f"no model played in {source.path}, so it has no prompts to train on.")
        return (row for _, run in runs_in(source) for row in self.rows(run))

    def rows(self, run: Run) -> Iterator[Row]:
        players = winners(run) if self.options.winners_only else run.header["seats"]
        answers = {(call["player"], call["turn"]): call for call in run.calls() if call["purpose"] == "answer"}
        for reply in run.of("reply"):
            call = answers.get((reply["player"], reply["turn"]))
            if call and reply["status"] == "accepted" and reply["player"] in players:
                reasoning = {"reasoning_content": call["reasoning"]} if "reasoning" in call else {}
                yield {"messages": [*call["messages"], {"role": "assistant", "content": reply["text"], **reasoning}]}


class BeliefTable(Export):
    """One row for each role that a player could give another after a phase."""

    table = True

    def all_rows(self, source: Run | Study) -> Iterator[Row]:
        if not any(run.beliefs for _, run in runs_in(source)):
            raise InputError(f"no player in {source.path} was asked for its beliefs. Play with --beliefs.")
        return super().all_rows(source)

    def rows(self, run: Run) -> Iterator[Row]:
        for each in run.beliefs:
            whose = {"phase": each.phase, "after": each.after, "player": each.player, "about": each.about}
            for role, chance in each.chances.items():
                truth = each.truth and role == each.truth
                yield whose | {
                    "role": role,
                    "belief": chance,
                    "prior": each.prior[role],
                    "true": truth,
                    "how": each.how,
                }
