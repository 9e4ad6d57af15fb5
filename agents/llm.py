"""The agent that lets a language model play any game."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from ..envs import Form, InputError, Say
from ..envs.core.compound import with_speech
from ..envs.core.text import one_line
from ..envs.core.wording import Wording
from .agent import Info, ModelAgent, Requests, opens_game, situation
from .memory import Memory
from .models import Completion, Request
from .spoken import spoken
from .tidying import tidy

THOUGHT = Say(500)
SHORTEST_REPLY_TOKENS = 16
RECENT_SPEECHES = 10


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
        self._lead = lead
        self.memory = Memory()

    @property
    def lead(self) -> bool:
        return self.model.small if self._lead is None else self._lead

    def start(self) -> None:
        self.memory = Memory()

    def requests(self, obs: Any, info: Info) -> Requests:
        messages, ask = situation(obs, info)
        if opens_game(messages) and self.memory.opening[:1] == [str(messages[0])]:
            self.start()
        if ask.afresh and [message.kind for message in messages] != ["rejection"]:
            self.memory.keep_latest(0)  # but not for another try at the same ask
        self.memory.hear(messages, ask.player)
        if self.window is not None:
            self.memory.keep_latest(self.window)
        ask = replace(ask, form=ask.form.shuffled(self.rng))
        question = str(ask)
        if self.think:
            thought = yield from self.complete(self.word("think", question=ask.question), THOUGHT, "thought")
            question = self.word(
                "after_thinking", question=question, thought=one_line(tidy(thought, THOUGHT, ask.player))
            )
        form = with_speech(ask.form, self.with_fresh_openers)
        form, plain = spoken(form) if self.lead else (form, str)
        answer = tidy((yield from self.complete(question, form, "answer")), form, ask.player)
        self.memory.answered(str(ask), answer[: ask.form.longest() + 200])
        return plain(answer)

    def with_fresh_openers(self, say: Say) -> Say:
        """After an opener that it has just heard, a small model goes on to say the rest as well."""
        lately = self.memory.said(RECENT_SPEECHES)
        fresh = [opener for opener in say.openers if not any(opener in speech for speech in lately)]
        return replace(say, openers=fresh or say.openers)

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
                heard=self.memory.said(RECENT_SPEECHES) if self.lead else (),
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
