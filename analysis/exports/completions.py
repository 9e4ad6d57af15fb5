"""Each decision as a prompt and a completion, of which a trainer takes its loss on the completion alone."""

import logging
from collections.abc import Iterator

from pydantic import Field

from ...envs import Options as BaseOptions
from ...envs.core import Event
from ...runners import Run, Study
from ...runners.lessons import PromptReader, accepted_replies, prompts_of
from ...util import Row
from .exporting import Export, runs_in

USUAL_CUT = 1024
"""TRL's SFTTrainer keeps this many tokens from the start of a row by default, so that a longer one loses its answer."""

log = logging.getLogger(__name__)


class Completions(Export):
    """Each accepted answer. One that no model gave gets the prompt that the plain agent would have had."""

    class Options(BaseOptions):
        winners_only: bool = False
        context: int | None = Field(default=None, ge=1)
        """Rebuild each prompt so that it fits in this many tokens with its answer, dropping messages as an agent
        would."""

    def all_rows(self, source: Run | Study) -> Iterator[Row]:
        rows = long = 0
        for row in (row for _, run in runs_in(source) for row in self.rows(run)):
            rows += 1
            long += PromptReader().count([*row["prompt"], *row["completion"]]) > USUAL_CUT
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
        logged = run.calls() if self.options.context is None else ()
        calls = {(call["player"], call["turn"]): call for call in logged if call["purpose"] == "answer"}
        replies = accepted_replies(run, self.options.winners_only)
        unasked = {reply["player"] for reply in replies if (reply["player"], reply["turn"]) not in calls}
        agent = {"model": PromptReader(self.options.context), "prompts": run.config.get("prompts", {})}
        made = prompts_of(run, unasked, **agent) if unasked else {}
        for reply in replies:
            call = calls.get(key := (reply["player"], reply["turn"]))
            answer = {"role": "assistant", "content": _as_written(reply) if call else reply["played"]}
            answer |= {"reasoning_content": call["reasoning"]} if call and "reasoning" in call else {}
            yield {"prompt": call["messages"] if call else made[key], "completion": [answer]}


def _as_written(reply: Event) -> str:
    """A led model wrote a sentence in place of its choice."""
    is_sentence = "led" in reply and "speech" not in reply and isinstance(reply["value"], str | int)
    return reply["led"][-1] if is_sentence else reply["text"]
