"""Texts with a stance on a topic: a table of them, a TweetEval folder, or a movement's ground truth."""

import html
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from ....util import InputError, files_in, fold, one_line, read_text, unknown, warn_once
from ....util.tables import read_table

STANCES = {
    **dict.fromkeys(("support", "favor", "favour"), "support"),
    **dict.fromkeys(("oppose", "against"), "oppose"),
    **dict.fromkeys(("neutral", "none"), "neutral"),
}
"""By the words that data sets use. Numbers are refused, since 1 is "against" in TweetEval and "for" elsewhere."""
_TWEETEVAL = {"0": "none", "1": "against", "2": "favor"}


class Said(NamedTuple):
    """What a real user posted in a step, with any labels that people gave it."""

    user: str
    step: int
    text: str
    labels: Mapping[str, str]


def stance_named(label: str) -> str:
    if fold(label) not in STANCES:
        raise unknown("stance", label, STANCES)
    return STANCES[fold(label)]


def read_stances(path: Path) -> dict[str, str]:
    """Each text's stance. A text that is there twice keeps its first."""
    stances: dict[str, str] = {}
    rows = _tweeteval(path) if path.is_dir() else _labelled(path)
    for place, text, label in rows:
        try:
            stances.setdefault(_tidied(text), stance_named(label))
        except InputError as error:
            raise InputError(f"{place}: {error}") from None
    stances.pop("", None)
    return stances


def is_tweeteval(folder: Path) -> bool:
    return bool(files_in(folder, "*_labels.txt"))


def _labelled(path: Path) -> Iterator[tuple[str, str, str]]:
    """Each row's place, text and label."""
    return ((f"{path}, {row.place}", row["text"], row["stance"]) for row in read_table(path, ["text", "stance"]))


def _tweeteval(folder: Path) -> Iterator[tuple[str, str, str]]:
    if not is_tweeteval(folder):
        raise InputError(f"{folder} has no pair of files such as train_text.txt and train_labels.txt.")
    for path in files_in(folder, "*_labels.txt"):
        twin = path.with_name(path.name.replace("_labels", "_text"))
        texts, labels = read_text(twin).removesuffix("\n").split("\n"), read_text(path).split()
        while len(texts) > len(labels) and not texts[-1].strip():
            texts.pop()
        if len(texts) != len(labels):
            raise InputError(f"{twin} has {len(texts)} lines, but {path.name} has {len(labels)} labels.")
        for number, (text, label) in enumerate(zip(texts, labels, strict=True), 1):
            yield f"{path}, label {number}", text, _TWEETEVAL.get(label, label)


def _tidied(text: str) -> str:
    """SemEval put #SemST where it took out the hashtag by which a tweet was found."""
    return one_line(re.sub(r"#SemST\b", "", html.unescape(text)))


def read_truth(path: Path) -> list[Said]:
    """A table of `user`, `step` and `text`, and optionally `stance` and `content`."""
    truth, empty = [], []
    for row in read_table(path, ["user", "step", "text"], others=True):
        try:
            if not (step := re.fullmatch(r"0*([1-9]\d*)([.,]0+)?", fold(row["step"]))):
                raise InputError(f"steps are whole numbers counted from 1, not {row['step']!r:.20}.")
            labels = {"stance": stance_named(row["stance"])} if row.get("stance") else {}
        except InputError as error:
            raise InputError(f"{path}, {row.place}: {error}") from None
        labels |= {"content": fold(row["content"])} if row.get("content") else {}
        truth.append(Said(one_line(row["user"]), int(step[1]), _tidied(row["text"]), labels))
        if not (row["text"] or labels):
            empty.append(row.place)
    if empty:
        warn_once(f"{path}, {empty[0]}: there is no text, but it counts as a post. Rows like it: {len(empty):,}.")
    return truth
