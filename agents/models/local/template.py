"""From a chat to tokens, through the model's own chat template."""

import re
from functools import lru_cache
from typing import Any

from jinja2 import TemplateError

from ....envs import InputError
from ..model import Chat, defused, marker_pattern


class Template:
    def __init__(self, tokenizer: Any) -> None:
        if not tokenizer.chat_template:
            raise InputError(f"{tokenizer.name_or_path} has no chat template; choose a chat or instruct model.")
        self._tokenizer = tokenizer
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

    def _render(self, messages: Chat) -> str:
        return self._tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, enable_thinking=False
        )

    def _encode(self, chat: Chat) -> tuple[int, ...]:
        messages = defused(chat, self._markers)
        if not self._has_system_role and messages[0]["role"] == "system":
            system, first, *rest = messages
            messages = [{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest]
        text = self._render(messages)
        if text.rstrip().endswith("<think>"):  # a thinking mode that has no switch
            text += "\n</think>\n\n"
        return tuple(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))
