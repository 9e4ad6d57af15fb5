"""Counting the words of plain text, CSV, TSV, JSON and JSON Lines."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..agents.models import words_in
from ..envs import InputError
from ..util import listing, read_lines
from ..util.documents import read_records
from ..util.tables import column_key, describe_columns, find_table, headers_in

TEXT_COLUMNS = ("full_text", "text", "rawContent", "content", "tweet", "body", "message", "sentence", "utterance")
_NO_WORDS = re.compile(r"https?://\S+|\bwww\.\S+|\bURL\b|[@#]\w+|\b\w*[\d_]\w*")
"""Links, handles, hashtags and ids."""
_WITHIN_A_SENTENCE = re.compile(r"(?<=[a-z] )[^\W\d_]{3,}\b(?!['’]t)")
LEAST_NAME_USES, LEAST_CAPITALISED = 10, 0.75


def count_words(paths: Iterable[Path], column: str | None = None) -> Counter[str]:
    return Counter(word for text in _prose(paths, column) for word in words_in(text))


def find_names(paths: Iterable[Path], column: str | None = None) -> set[str]:
    """The words that are often written with a capital within a sentence, and seldom without."""
    plain = (unicodedata.normalize("NFKC", text) for text in _prose(paths, column))
    uses = Counter(word for text in plain for word in _WITHIN_A_SENTENCE.findall(text))
    return {
        word.lower()
        for word, count in uses.items()
        if word.istitle() and count >= max(LEAST_NAME_USES, LEAST_CAPITALISED * (count + uses[word.lower()]))
    }


def _prose(paths: Iterable[Path], column: str | None) -> Iterator[str]:
    return (_NO_WORDS.sub(" ", html.unescape(text)) for path in paths for text in texts(path, column))


def texts(path: Path, column: str | None = None) -> Iterator[str]:
    """A file's texts: the named column, else one with a usual name. A table with no such header is read whole."""
    names, suffix = [column] if column else TEXT_COLUMNS, path.suffix.lower()
    if suffix in (".jsonl", ".ndjson", ".json"):
        return _json_texts(path, names)
    for name in names if column or suffix in (".csv", ".tsv") else ():
        if table := find_table(path, [name]):
            return (row[name] for row in table)
    if column:
        raise InputError(f"{path}: no header has the column {column!r}. {describe_columns(headers_in(path))}")
    return read_lines(path)


def _json_texts(path: Path, names: Iterable[str]) -> Iterator[str]:
    keys = [column_key(name) for name in names]
    for place, record in read_records(path):
        fields = {column_key(name): each for name, each in record.items()} if isinstance(record, dict) else {}
        text = next((fields[key] for key in keys if key in fields), record)
        if not isinstance(text, str | None):
            there = f" It has {listing(record)}." if isinstance(record, dict) and record else ""
            raise InputError(f"{path}, {place}: no text is found.{there} Name its field as the column.")
        yield text or ""
