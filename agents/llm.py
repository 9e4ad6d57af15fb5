"""The agent that lets a language model play any game."""

import re
from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from ..envs import Ask, Form, IllegalReply, InputError, Say
from ..envs.core.forms import MAX_REPLY_CHARS
from ..envs.core.text import one_line, whole_sentences
from ..envs.core.wording import Wording
from .agent import Info, ModelAgent, Requests, opens_game, situation
from .memory import Memory
from .models import Completion, Request

THOUGHT = Say(500)
SHORTEST_REPLY_TOKENS = 16


class LLMAgent(ModelAgent):
    """Keeps the game as a chat and has its model fill each ask's form.

    Args:
        model: A `Model`, or anything that `load_model` takes.
        max_tokens: A cap on each piece of free text. By default the form's own length decides.
        window: How many of the latest messages to remember, beside the pinned ones. By default all that fit.
        think: Write a private monologue before each answer. It is not kept for later turns.
        lead: Start speeches with a suggested opener and steer them off echoes. By default small models are led.
        prompts: Replacements for this agent's `templates`.
    """

    templates: ClassVar[Mapping[str, str]] = {
        "instructions": "You are a player in a game. Stay in character, and reply with your own words only.",
        "think": "{question} Do not answer yet. First think it through, briefly and in private.",
        "after_thinking": "{question}\nYour private thoughts: {thought}\nNow give your answer.",
    }

    def __init__(
        self,
        model: Any = None,
        *,
        temperature: float = 0.7,
        max_tokens: int | None = None,
        window: int | None = None,
        think: bool = False,
        lead: bool | None = None,
        prompts: Mapping[str, str] | None = None,
    ) -> None:
        self.word = Wording({**LLMAgent.templates, **self.templates}, prompts)
        super().__init__(model)
        self.temperature, self.max_tokens, self.window, self.think = temperature, max_tokens, window, think
        self.lead = self.model.small if lead is None else lead
        self.memory = Memory()

    def start(self) -> None:
        self.memory = Memory()

    def requests(self, obs: Any, info: Info) -> Requests:
        messages, ask = situation(obs, info)
        if opens_game(messages) and self.memory.opening[:1] == [str(messages[0])]:
            self.start()
        self.memory.hear(messages, ask.player)
        if self.window is not None:
            self.memory.keep_latest(self.window)
        ask = replace(ask, form=ask.form.shuffled(self.rng))
        question = str(ask)
        if self.think:
            thought = yield from self.complete(self.word("think", question=ask.question), THOUGHT, "thought")
            question = self.word("after_thinking", question=question, thought=one_line(thought.text))
        answer = tidy((yield from self.complete(question, ask.form, "answer")), ask)
        self.memory.answered(str(ask), answer[: ask.form.longest() + 200])
        return answer

    def complete(
        self, question: str, form: Form[Any], purpose: str
    ) -> Generator[Sequence[Request], list[Completion], Completion]:
        """Put a question at the end of the chat, forgetting as much as it takes to fit the context."""
        while True:
            request = Request(
                messages=self.memory.chat(self.word("instructions"), question),
                form=form,
                temperature=self.temperature,
                max_tokens=self.max_tokens,
                lead=self.lead,
                heard=self.memory.said(24) if self.lead else (),
                purpose=purpose,
                thread=self.memory,
            )
            room = self.model.room(request.messages)
            if room < request.token_limit and self.memory.forget_half():
                continue
            if room >= min(request.token_limit, SHORTEST_REPLY_TOKENS):
                (completion,) = yield [request if room >= request.token_limit else replace(request, room=room)]
                if completion.finish != "overflow":
                    return completion
            if not self.memory.forget_half():
                raise InputError(
                    f"the context of {self.model.name} cannot hold the rules, a player's secrets and one "
                    "question. Raise `context`, or choose a model with a longer one."
                )


def tidy(completion: Completion, ask: Ask) -> str:
    """A speech as its speaker would hand it in: their own turn only, in whole sentences that fit the form."""
    if not isinstance(ask.form, Say):
        return completion.text
    try:
        speech = Say(MAX_REPLY_CHARS).parse(completion.text)
    except IllegalReply:
        return completion.text
    speech = re.sub(rf"^\W*{re.escape(ask.player)}\W*:\W*", "", speech) if ask.player else speech
    if completion.finish == "length" or len(speech) > ask.form.max_chars:
        return whole_sentences(speech, ask.form.max_chars)
    return speech
