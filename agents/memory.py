"""What a model-driven player remembers, kept as a chat that only grows at its end."""

from collections.abc import Iterable
from copy import copy
from itertools import groupby
from typing import Literal, NamedTuple, Self

from ..envs import Message
from ..util import one_line


class Note(NamedTuple):
    kind: Literal["news", "speech", "question", "answer"]
    text: str
    pinned: bool = False


class Memory:
    def __init__(self) -> None:
        self.opening: list[str] = []
        """Rules first, which all players share, then persona and secrets."""
        self.notes: list[Note] = []
        self.turns = 0
        self.thread = object()
        """By this a model knows the chat again. Copies share it."""

    def copy(self) -> Self:
        twin = copy(self)
        twin.opening, twin.notes = list(self.opening), list(self.notes)
        return twin

    def hear(self, messages: Iterable[Message], player: str) -> None:
        last_answer = one_line(self.notes[-1].text) if self.notes else ""
        for message in messages:
            if not message.text or (message.sender == player and message.text in last_answer):
                continue  # one's own words are in the chat already
            if message.kind in ("rules", "persona") and not self.notes:
                self.opening.append(str(message))
            else:
                self.notes.append(Note("speech" if message.sender else "news", str(message), message.pinned))

    def has_pinned(self, message: Message) -> bool:
        return any(note.pinned and note.text == str(message) for note in self.notes)

    def answered(self, question: str, answer: str) -> None:
        self.turns += 1
        self.notes += [Note("question", question), Note("answer", answer or "…")]

    def chat(self, instructions: str, question: str) -> list[dict[str, str]]:
        """The prompt. Only the player's own answers ever stand in an assistant turn."""
        chat = [{"role": "system", "content": "\n".join(filter(None, [instructions, *self.opening]))}]
        for own, notes in groupby([*self.notes, Note("question", question)], lambda note: note.kind == "answer"):
            chat.append({"role": "assistant" if own else "user", "content": "\n".join(n.text for n in notes)})
        return chat

    def said(self, most: int) -> list[str]:
        """The latest things that any player said."""
        return [note.text for note in self.notes if note.kind in ("speech", "answer")][-most:]

    def keep_latest(self, count: int) -> None:
        """Forget all but the pinned and the latest `count` messages. An answer and its question count as one."""
        cut = self.start_of_latest(count)
        self.notes = [note for note in self.notes[:cut] if note.pinned] + self.notes[cut:]

    def start_of_latest(self, count: int) -> int:
        loose = self._loose()
        return loose[-count - 1] + 1 if len(loose) > count else 0

    def forget_half(self) -> bool:
        """Drop a large block at once, so that the new prefix lasts. False if there was nothing left to drop."""
        count = len(self._loose())
        self.keep_latest(count // 2)
        return count > 0

    def _loose(self) -> list[int]:
        return [index for index, note in enumerate(self.notes) if not note.pinned and note.kind != "question"]
