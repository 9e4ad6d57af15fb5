"""A decision in five round trips: questions, their answers, reflection with advice, thought, and the answer."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from typing import Any

from ...envs import Ask, Choice, IllegalReply, Message, Say
from ...envs.core.locale import CORE_WORDING, shipped
from ...util import one_line, validated
from ...util.text import counted
from ..agent import Asking, Info, Requests, is_retry, side_by_side, situation
from ..llm import THOUGHT, LLMAgent
from ..memory import Memory
from ..tidying import tidy
from .experience import Experience, add_to_pool, read_pool, score
from .recall import selected, shared_index
from .settings import Reflection

QUESTION_CHARS = 120
ANSWER, REFLECTION, ADVICE = Say(200), Say(400), Say(200)
MOST_SIMILAR, GOOD_EXPERIENCES = 50, 3


class ReflectiveAgent(LLMAgent):
    """An `LLMAgent` that works through the stages enabled in `reflect` before each decision."""

    templates = shipped(CORE_WORDING, "en")["reflective"].templates

    def __init__(
        self, model: Any = None, *, reflect: Reflection | Mapping[str, Any] | None = None, **settings: Any
    ) -> None:
        super().__init__(model, **settings)
        self.reflect = reflect = validated(Reflection, reflect or {}, "setting")
        looks_up = reflect.experience or (reflect.retrieved and reflect.chosen + reflect.invented)
        self._index = shared_index(reflect.embedder) if looks_up else None
        self.start()

    def start(self) -> None:
        super().start()
        self._facts = {"game": "", "role": ""}
        self._weights: dict[str, int] = {}
        self._notes, self._retrying = "", False
        self._pool = read_pool(self.reflect.experience) if self.reflect.experience else ()
        self._lived: list[Experience] = []

    def hear(self, messages: Sequence[Message], player: str, afresh: bool = False) -> None:
        super().hear(messages, player, afresh)
        weights = {str(message): self._game.importance_of(message, self.word.locale) for message in messages}
        # New mappings, because a copy that is asked something aside shares the old ones.
        self._weights = self._weights | {text: weight for text, weight in weights.items() if weight}
        for message in (each for each in messages if each.kind in ("rules", "persona")):
            self._facts = {name: str(message.data.get(name, known)) for name, known in self._facts.items()}

    def recalled(self) -> Memory:
        if self.reflect.recent is None:
            return self.memory
        return selected(self.memory, self._weights, self.reflect.recent, self.reflect.important)[0]

    def requests(self, obs: Any, info: Info) -> Requests:
        self.workings: list[tuple[str, str]] = []  # pyright: ignore[reportIncompatibleVariableOverride]
        self._retrying = is_retry(situation(obs, info)[0])
        reply = yield from super().requests(obs, info)
        if self.reflect.experience and self._lived:
            self._lived[-1] = self._lived[-1].model_copy(update={"reply": one_line(reply)})
        return reply

    def deliberate(self, ask: Ask) -> Asking[str]:
        if not self._retrying:  # a reply in the wrong form needs no new thinking
            self._notes = yield from self._prepare(ask)
        return self.word("after_reflecting", notes=self._notes, question=str(ask)) if self._notes else str(ask)

    def finish(self, rewards: Mapping[str, float], phases: int) -> None:
        if self.reflect.experience and self.reflect.learn and self._lived:
            result = {"score": score(self.seat, rewards, phases), "source": f"{self.seat}/{self.seed}"}
            add_to_pool(self.reflect.experience, [each.model_copy(update=result) for each in self._lived])

    def _prepare(self, ask: Ask) -> Asking[str]:
        reflect = self.reflect
        if reflect.recent is not None:
            important = selected(self.memory, self._weights, reflect.recent, reflect.important)[1]
            self._show("recalls", " | ".join([*important, f"the latest {counted(reflect.recent, 'message')}"]))
        findings = yield from self._look_into((yield from self._questions(ask)))
        state = " ".join(findings or [note.text for note in self.memory.notes[-3:]]) or ask.question
        reflection, advice = yield from side_by_side([self._reflect(ask, findings), self._advise(ask, state)])
        self._show("reflects", reflection)
        self._show("advises itself", advice)
        notes = [*([reflection] if reflection else findings), advice]
        if reflect.thought:
            prompt = self.word("think_in_steps", notes=self._listed(notes), question=ask.question)
            notes.append((yield from self._write(prompt, THOUGHT, "thought")))
        if reflect.experience:
            self._lived.append(Experience(**self._kind(ask), situation=state, reflection=reflection, reply=""))
        return self._listed(notes)

    def _questions(self, ask: Ask) -> Asking[list[str]]:
        """The list is dealt into hands, and one question is picked from each, so that no pick waits for another."""
        words, count = self.word.locale.words, self.reflect.chosen
        own = [*self._game_questions(self._facts["role"]), *self._game_questions("all")]
        listed = self.reflect.questions or [*own, *words["general_questions"]]
        deck = self.rng.sample(listed, len(listed))
        picks = [self._pick(ask, deck[start::count]) for start in range(min(count, len(deck)))]
        topics = islice(cycle(words["topics"]), self.reflect.invented)
        form = Say(QUESTION_CHARS, openers=words["question_openers"])
        prompts = [self.word("invent_question", question=ask.question, topic=topic) for topic in topics]
        questions = yield from side_by_side([*picks, *(self._write(prompt, form, "question") for prompt in prompts)])
        for place, question in enumerate(questions):
            self._show("picks a question" if place < len(picks) else "invents a question", question)
        return list(dict.fromkeys(filter(None, questions)))

    def _game_questions(self, role: str) -> Sequence[str]:
        return self.word.locale.words.get(f"questions_{role}") or self._game.reflective_questions.get(role, ())

    def _pick(self, ask: Ask, hand: list[str]) -> Asking[str]:
        form, prompt = Choice(hand), self.word("choose_question", question=ask.question, options="\n".join(hand))
        try:
            return form.parse((yield from self.complete(prompt, form, "question")).text) if hand[1:] else hand[0]
        except IllegalReply:
            return hand[0]

    def _look_into(self, questions: list[str]) -> Asking[list[str]]:
        """Each question with its answer."""
        texts = list(dict.fromkeys(note.text for note in self.memory.notes if note.kind in ("news", "speech")))
        found = [[texts[place] for place in each] for each in self._similar(questions, texts, self.reflect.retrieved)]
        evidence = [self.word("evidence", messages="\n".join(each)) if each else "" for each in found]
        prompts = [
            self.word("answer_question", evidence=e, question=q) for q, e in zip(questions, evidence, strict=True)
        ]
        answers = yield from side_by_side(self._write(prompt, ANSWER, "finding") for prompt in prompts)
        findings = []
        for question, messages, answer in zip(questions, found, answers, strict=True):
            findings += [f"{question} {answer}"] if answer else []
            self._show("looks up", " | ".join(messages))
            self._show("answers itself", answer and findings[-1])
        return findings

    def _reflect(self, ask: Ask, findings: list[str]) -> Asking[str]:
        prompt = self.word("reflect", notes=self._listed(findings), question=ask.question)
        return (yield from self._write(prompt, REFLECTION, "reflection")) if self.reflect.reflection else ""

    def _advise(self, ask: Ask, state: str) -> Asking[str]:
        """From the worst and the best of the similar experiences, if any went better than another."""
        kind = self._kind(ask)
        alike = [each for each in self._pool if all(getattr(each, name) == own for name, own in kind.items())]
        (places,) = self._similar([state], [each.situation for each in alike], MOST_SIMILAR)
        ranked = sorted((alike[place] for place in places), key=lambda each: each.score)
        if not (better := [each for each in ranked if each.score > ranked[0].score][-GOOD_EXPERIENCES:]):
            return ""
        worst, *told = (
            one_line(self.word("experience", reflection=each.reflection, reply=each.reply))
            for each in (ranked[0], *better)
        )
        prompt = self.word("advise", question=ask.question, worst=worst, better="\n".join(told))
        return (yield from self._write(prompt, ADVICE, "advice"))

    def _kind(self, ask: Ask) -> dict[str, Any]:
        return {**self._facts, "ask": ask.name or ask.question}

    def _similar(self, queries: Sequence[str], texts: Sequence[str], most: int) -> list[list[int]]:
        if self._index is None:
            return [[] for _ in queries]
        return self._index.similar(queries, texts, most, self.reflect.similarity)

    def _write(self, prompt: str, form: Say, purpose: str) -> Asking[str]:
        return one_line(tidy((yield from self.complete(prompt, form, purpose)), form, self.seat))[: form.max_chars]

    def _listed(self, notes: Sequence[str]) -> str:
        return self.word("findings", notes="\n".join(filter(None, notes))) if any(notes) else ""

    def _show(self, stage: str, text: str) -> None:
        if text:
            self.workings.append((stage, text))
