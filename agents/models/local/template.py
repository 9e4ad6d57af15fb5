"""From a chat to tokens, through the model's own chat template."""

import json
import re
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

from jinja2 import TemplateError

from ....envs import InputError
from ..model import Chat, defused, marker_pattern, without_system_role

THINK, END_OF_THOUGHT = "<think>", "\n</think>\n\n"
TODAY = datetime(2026, 1, 1)
"""For templates that print the date, so that a seed gives the same game on any day."""
_TODAY_IN = re.compile(r"""strftime_now\(\s*(["'])(.*?)\1\s*\)""")


class Template:
    def __init__(self, tokenizer: Any) -> None:
        if not tokenizer.chat_template:
            raise InputError(f"{tokenizer.name_or_path} has no chat template; choose a chat or instruct model.")
        self._tokenizer = tokenizer
        self._source = _TODAY_IN.sub(lambda call: json.dumps(TODAY.strftime(call[2])), tokenizer.get_chat_template())
        added = [token for token in tokenizer.get_added_vocab() if len(token.strip()) > 1]
        self._markers = marker_pattern(map(re.escape, added))
        self._has_system_role = self._shows_system_role()
        # Each prompt is encoded twice in a row: to see that it fits, and to run it.
        self.encode = lru_cache(maxsize=256)(self._encode)

    def _shows_system_role(self) -> bool:
        try:
            return "SHOWN" in self._render([{"role": "system", "content": "SHOWN"}, {"role": "user", "content": "?"}])
        except TemplateError:
            return False

    @cached_property
    def can_think(self) -> bool:
        """Whether it has a thinking mode that is marked with `<think>`."""
        return THINK in self._source

    @cached_property
    def opens_thought(self) -> bool:
        return self._render([{"role": "user", "content": "?"}], thinking=True).rstrip().endswith(THINK)

    @cached_property
    def _end_token(self) -> int:
        """The special token with which the template closes the assistant's turn."""
        chat = [{"role": "user", "content": "?"}, {"role": "assistant", "content": "SHOWN"}]
        text = self._tokenizer.apply_chat_template(chat, tokenize=False, chat_template=self._source)
        after = self._tokenizer.encode(text.rpartition("SHOWN")[2], add_special_tokens=False)
        return next(
            (token for token in after if token in self._tokenizer.added_tokens_decoder), self._tokenizer.eos_token_id
        )

    def answer_tokens(self, text: str) -> list[int]:
        """An assistant's text as a trainer would tokenise it, with the end token."""
        return [*self._tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True), self._end_token]

    def _render(self, messages: Chat, thinking: bool = False) -> str:
        return self._tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, enable_thinking=thinking, chat_template=self._source
        )

    def _encode(self, chat: Chat, thinking: bool = False) -> tuple[int, ...]:
        messages = defused(chat, self._markers)
        text = self._render(messages if self._has_system_role else without_system_role(messages), thinking)
        if not thinking and text.rstrip().endswith(THINK):  # a thinking mode that has no switch
            text += END_OF_THOUGHT
        return tuple(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))
