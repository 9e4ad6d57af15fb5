"""The agent that lets a language model play any game."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import replace
from typing import Any, ClassVar, Self

from ..envs import Ask, Choice, Form, Game, InputError, Message, Say
from ..envs.core import Beliefs, Wording, with_speech
from ..envs.core.forms import SlotForm
from ..envs.core.locale import CORE_WORDING, ENGLISH, Locale, shipped
from ..util import one_line
from .agent import Asking, Info, ModelAgent, Requests, is_retry, situation
from .believing import believed
from .memory import Memory
from .models import Completion, Request
from .spoken import spoken
from .tidying import tidy

THOUGHT = Say(500)
SHORTEST_REPLY_TOKENS = 16
RECENT_SPEECHES = 10


class LLMAgent(ModelAgent):
    """An agent that keeps the game as a chat history and has a language model answer each ask.

    Args:
        model: A `Model`, or anything that `load_model` takes.
        max_tokens: A cap on each piece of free text. By default the form's own length decides.
        window: How many of the latest messages to remember, beside the pinned ones. By default all that fit.
        think: Write a private monologue before each answer. It is not kept for later turns.
        lead: Start speeches with a suggested opener and steer them off echoes. By default small models are led.
        prompts: Replacements for this agent's `templates`.
    """

    templates: ClassVar[Mapping[str, str]] = shipped(CORE_WORDING, "en")["agents"].templates

    leads_small_models = True
    """Whether it does so unless told otherwise. An exam turns this off."""

    surveyed = False
    """For an interview: it forgets nothing between turns, and keeps what an experiment showed it if it must forget."""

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
        self._prompts = prompts
        self._speak(ENGLISH)
        super().__init__(model)
        self.temperature, self.max_tokens, self.window, self.think = temperature, max_tokens, window, think
        self._lead = lead
        self._game: type[Game] = Game
        self.memory = Memory()

    @property
    def lead(self) -> bool:
        return self.model.small and self.leads_small_models if self._lead is None else self._lead

    def start(self) -> None:
        self.memory = Memory()

    def requests(self, obs: Any, info: Info) -> Requests:
        messages, ask = situation(obs, info)
        self._find_place(info)
        self.hear(messages, ask.player, ask.afresh)
        ask = replace(ask, form=ask.form.shuffled(self.rng))
        question = yield from self.deliberate(ask)
        form = with_speech(ask.form, self.with_fresh_openers)
        form, plain = spoken(form) if self.lead else (form, str)
        completion = yield from self.complete(question, form, "answer")
        answer = tidy(completion, form, ask.player)
        if self.lead and isinstance(form, Choice):  # a move that was set for it is remembered as it would say it
            answer = next((sentence for sentence in form.options if plain(sentence) == answer), answer)
        self.memory.answered(self._hinted(str(ask), form), answer[-ask.form.longest() - 200 :])
        return plain(answer)

    def _find_place(self, info: Info) -> None:
        """In a bare PettingZoo loop nobody calls `start`, and what is remembered may be from another episode."""
        if info.get("first_turn") and self.memory.turns:
            self.start()
        self._game = info.get("game", self._game)
        if (locale := info.get("locale", ENGLISH)) is not self.word.locale:
            self._speak(locale)

    def _speak(self, locale: Locale) -> None:
        """A template that a subclass has reworded stays as it is."""
        templates, english = {**LLMAgent.templates, **self.templates}, shipped(CORE_WORDING, "en")
        usual = {**english["agents"].templates, **english["reflective"].templates}
        translated = {name: text for name, text in locale.agents.items() if templates.get(name) == usual[name]}
        self.word = Wording(templates, self._prompts, locale, translated)

    def hear(self, messages: Sequence[Message], player: str, afresh: bool = False) -> None:
        if messages and self.memory.opening[:1] == [str(messages[0])] and messages[0].kind in ("rules", "persona"):
            self.start()  # to be told the rules again is to begin anew
        if self.surveyed:
            messages = [_pinned_once(message, self.memory) for message in messages]
        elif afresh and not is_retry(messages):
            self.memory.keep_latest(0)
        self.memory.hear(messages, player)
        if self.window is not None:
            self.memory.keep_latest(self.window)

    def deliberate(self, ask: Ask) -> Asking[str]:
        """Whatever comes before the answer. Returns the question as the model is to see it."""
        if not self.think:
            return str(ask)
        thought = yield from self.complete(self.word("think", question=ask.question), THOUGHT, "thought")
        return self.word("after_thinking", question=str(ask), thought=one_line(tidy(thought, THOUGHT, ask.player)))

    def aside(self, info: Info) -> Self:
        """A copy that has read the player's news. What it is asked leaves no trace in the player."""
        twin = copy(self)
        twin.memory = self.memory.copy()
        twin._find_place(info)
        twin.hear(info["messages"], self.seat)
        return twin

    def beliefs(self, info: Info, priors: Beliefs) -> Asking[Beliefs]:
        return believed(self.aside(info), priors)

    def with_fresh_openers(self, say: Say) -> Say:
        """After an opener that it has just heard, a small model goes on to say the rest as well."""
        lately = self.memory.said(RECENT_SPEECHES)
        fresh = [opener for opener in say.openers if not any(opener in speech for speech in lately)]
        return replace(say, openers=fresh or say.openers)

    def _hinted(self, question: str, form: Form[Any]) -> str:
        """A model that nothing constrains is told where its answer is looked for."""
        return (
            self.word("answer_line", question=question)
            if isinstance(form, SlotForm) and not self.model.constrains
            else question
        )

    def recalled(self) -> Memory:
        """What a prompt shows of the memory."""
        return self.memory

    def complete(self, question: str, form: Form[Any], purpose: str, weigh: bool = False) -> Asking[Completion]:
        """Put a question at the end of the chat, forgetting as much as it takes to fit the context."""
        memory = self.recalled()
        if form.locale.is_english and not self.word.locale.is_english:
            form = form.localised(self.word.locale)
        while True:
            request = Request(
                messages=memory.chat(self.word("instructions"), question if weigh else self._hinted(question, form)),
                form=form,
                temperature=self.temperature,
                max_tokens=self.max_tokens,
                lead=self.lead,
                heard=self.memory.said(RECENT_SPEECHES) if self.lead else (),
                purpose=purpose,
                weigh=weigh,
                thread=memory.thread,
            )
            room = self.model.room(request.messages)
            if room < request.token_limit and memory.forget_half():
                continue
            if room >= min(request.token_limit, SHORTEST_REPLY_TOKENS):
                (completion,) = yield [request if room >= request.token_limit else replace(request, room=room)]
                if completion.finish != "overflow":
                    return completion
            if not memory.forget_half():
                raise InputError(
                    f"the context of {self.model.name} cannot hold the rules, a player's secrets and one "
                    "question. Raise `context`, or choose a model with a longer one."
                )


def _pinned_once(message: Message, memory: Memory) -> Message:
    """A feed may show the same post again and again."""
    is_new = message.data.get("treatment") and not memory.has_pinned(message)
    return replace(message, pinned=True) if is_new else message
