"""Each decision as a prompt and a completion, of which a trainer takes its loss on the completion alone."""

import logging
from collections.abc import Collection, Iterator, Sequence

from pydantic import Field

from ...agents import Completion, Model, Request
from ...agents.models import Chat
from ...envs import InputError
from ...envs import Options as BaseOptions
from ...envs.core import Event
from ...runners import Run, Study, replay
from ...runners.arena import Episode, Setup
from ...runners.config import Config
from ...util import Row
from .exporting import Export, runs_in
from .formats import winners

USUAL_CUT = 1024
"""TRL's SFTTrainer keeps this many tokens from the start of a row by default, so that a longer one loses its answer."""

log = logging.getLogger(__name__)


class _Reader(Model):
    """Stands in for the model that would have been asked. It only counts, and on the high side."""

    name, constrains = "the export", True

    def __init__(self, context: int | None) -> None:
        self.context = context

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        raise NotImplementedError("every turn of a run is decided already")


class Completions(Export):
    """Each accepted answer. One that no model gave gets the prompt that the plain agent would have had."""

    class Options(BaseOptions):
        winners_only: bool = False
        context: int | None = Field(default=None, ge=1)
        """Make every prompt anew, forgetting as an agent does, so that it fits this many tokens with its answer."""

    def all_rows(self, source: Run | Study) -> Iterator[Row]:
        rows = long = 0
        for row in (row for _, run in runs_in(source) for row in self.rows(run)):
            rows += 1
            long += _Reader(None).count([*row["prompt"], *row["completion"]]) > USUAL_CUT
            yield row
        if long and self.options.context is None:
            log.warning(
                "%s of %s rows may be over %s tokens, where TRL cuts their answers off. Train with max_length=None, "
                "or export with --set context=%s.",
                f"{long:,}",
                f"{rows:,}",
                f"{USUAL_CUT:,}",
                USUAL_CUT,
            )

    def rows(self, run: Run) -> Iterator[Row]:
        players = winners(run) if self.options.winners_only else list(run.rewards or run.header["seats"])
        logged = run.calls() if self.options.context is None else ()
        calls = {(call["player"], call["turn"]): call for call in logged if call["purpose"] == "answer"}
        replies = [
            reply for reply in run.stream("reply") if reply["player"] in players and reply["status"] == "accepted"
        ]
        unasked = {reply["player"] for reply in replies if (reply["player"], reply["turn"]) not in calls}
        made = self._prompts(run, unasked) if unasked else {}
        for reply in replies:
            call = calls.get(key := (reply["player"], reply["turn"]))
            answer = {"role": "assistant", "content": _as_written(reply) if call else reply["played"]}
            answer |= {"reasoning_content": call["reasoning"]} if call and "reasoning" in call else {}
            yield {"prompt": call["messages"] if call else made[key], "completion": [answer]}

    def _prompts(self, run: Run, players: Collection[str]) -> dict[tuple[str, int], Chat]:
        """By player and turn."""
        if (played := replay(run, run.rules)) is None:
            raise InputError(f"the prompts of {run.path} have to be made anew, which needs its rules. See --game.")
        agent = {"model": _Reader(self.options.context), "prompts": run.config.get("prompts", {})}
        episode = Episode(
            Setup(
                Config(game=played.game_class, seed=run.seed, sample_seed=run.config.get("sample_seed"), **agent),
                played.fresh(),
            )
        )
        moves = episode.catch_up(run.stream("reply"), players)
        return {(turn.seat.name, turn.number): turn.calls[-1].request.messages for turn, *_ in moves if turn.calls}


def _as_written(reply: Event) -> str:
    """A led model wrote a sentence in place of its choice."""
    is_sentence = "led" in reply and "speech" not in reply and isinstance(reply["value"], str | int)
    return reply["led"][-1] if is_sentence else reply["text"]
