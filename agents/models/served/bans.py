"""A vocabulary as llama.cpp's token bans, by the server's own tokenizer."""

import re
from functools import cached_property, lru_cache
from typing import Any

from ..vocabulary import Vocabulary, language_tokens, spelling_tokens
from .connection import Connection

BAN = -100
"""Not `false`: that aborts the server if the grammar is left with no token."""


class Bans:
    def __init__(self, connection: Connection, size: int) -> None:
        self._connection, self._size = connection, size
        self._root = connection.root.removesuffix("/v1")
        self._shared = lru_cache(maxsize=8)(lambda words: language_tokens(words, self._encode))
        self._own = lru_cache(maxsize=256)(lambda names: spelling_tokens(names, self._encode))

    def of(self, vocabulary: Vocabulary) -> list[tuple[int, int]]:
        """As pairs, which the server reads thirty times as fast as an object."""
        kept = self._shared(vocabulary.words) | self._own(vocabulary.names) | self._special
        return [(token, BAN) for token in range(self._size) if token not in kept]

    def _encode(self, text: str, **more: bool) -> list[Any]:
        return self._connection.send(f"{self._root}/tokenize", {"content": text, **more})["tokens"]

    @cached_property
    def _special(self) -> set[int]:
        """The markers of the chat template, without which a reply could never end."""
        props = self._connection.send(f"{self._root}/props")
        markers = {props.get("eos_token", ""), *re.findall(r"<[^<>\s]+>|\[/?[A-Z_]+\]", props.get("chat_template", ""))}
        pieces = self._encode("\n".join(sorted(markers)), with_pieces=True)
        return {each["id"] for each in pieces if isinstance(each["piece"], str) and each["piece"] in markers}
