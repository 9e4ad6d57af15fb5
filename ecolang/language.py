"""A language is a rule, a list of words, and how they were made, in one readable file."""

import json
import re
import textwrap
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, field_validator

from ..envs import InputError, Options
from ..util import check_format, read_document, replace_text, unknown, validated
from ..util.text import counted

FORMAT = 1
IN_THE_PAPER = ("base", "summary", "autoform", "kqml", "vocab", "rule", "ecolang")
BUILT_IN = (*IN_THE_PAPER, "brief", "ecolang2")
SUFFIXES = (".yaml", ".yml", ".json")
_FILE_NAME = re.compile(r"\S+\.(txt|text|md|csv|tsv|lst|list|dic|jsonl?|ya?ml)|(~|\.\.?|/\S+)/\S+", re.IGNORECASE)
_BASELINES = {
    "base": "",
    "summary": "When you speak, give a summary of your view.",
    "autoform": (
        "When you speak, replace prose with whichever compact format suits your message, such as key=value pairs, "
        "a one-line list or a logical expression."
    ),
    "kqml": 'When you speak, write one KQML performative, such as (tell :receiver NAME :content "...").',
}


class Language(Options):
    """A rule and a vocabulary, either of which may be empty."""

    name: str = "language"
    """What runs and tables call it. By default the file's name."""
    rule: str = ""
    """What each speaker is told about how to speak."""
    repeat: bool = False
    """Tell the rule after each question that takes free text. Otherwise it is told once, with the game's rules."""
    words: tuple[str, ...] = Field(default=(), repr=False)
    """The words of free text, as a list or separated by spaces. With none, any word may be used."""
    made: dict[str, Any] = Field(default_factory=dict, repr=False)
    """A record of how the language was made. It has no effect on play."""

    @field_validator("words", mode="before")
    @classmethod
    def _as_a_list(cls, words: Any) -> Any:
        if isinstance(words, set | frozenset):
            return sorted(words)
        return words.split() if isinstance(words, str) else () if words is None else words

    @field_validator("words")
    @classmethod
    def _one_word_each(cls, entries: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(" ".join(entries).split()))

    @field_validator("rule", mode="before")
    @classmethod
    def _trimmed(cls, rule: Any) -> Any:
        return rule.strip() if isinstance(rule, str) else "" if rule is None else rule

    @classmethod
    def load(cls, source: "str | Path | Language") -> "Language":
        """A built-in language by name, or a YAML or JSON file. `NAME@3` has the best rule of its third generation."""
        if isinstance(source, Language):
            return source
        if not isinstance(source, str | Path):
            raise InputError(f"expected a language's name, its file or a Language, not {source!r:.60}.")
        if source in BUILT_IN:
            return _built_in(str(source))
        if (generation := re.fullmatch(r"(.+)@(\d+)", str(source))) and not Path(source).is_file():
            return cls.load(generation[1]).at(int(generation[2]))
        if not Path(source).is_file():
            _explain_missing(Path(source))
        return _read(Path(source))

    @property
    def evolution(self) -> dict[str, Any]:
        """The report that `evolve` left in `made`. Empty if that holds anything else, since it is free to."""
        match self.made.get("evolution"):
            case {"curve": list(curve)} as report if all(
                isinstance(point, dict) and isinstance(point.get("best_rule"), str) for point in curve
            ):
                return dict(report)
        return {}

    def at(self, generation: int) -> "Language":
        curve = self.evolution.get("curve", ())
        if not 1 <= generation <= len(curve):
            evolved = counted(len(curve), "generation")
            raise InputError(f"{self.name} evolved for {evolved}, so it has no generation {generation}.")
        return self.model_copy(update={"name": f"{self.name}@{generation}", "rule": curve[generation - 1]["best_rule"]})

    def save(self, path: str | Path) -> None:
        """Write YAML, or JSON if the suffix says so."""
        fields = {"format": FORMAT, **self.model_dump(mode="json")}
        if Path(path).suffix.lower() == ".json":
            text = json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
        else:
            lines = textwrap.wrap(" ".join(fields.pop("words")), 110, break_long_words=False, break_on_hyphens=False)
            text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=110)
            text += "words: |\n" + "".join(f"  {line}\n" for line in lines) if lines else ""
        replace_text(Path(path), text)

    def identity(self) -> dict[str, Any]:
        """What a run records of its language."""
        repeat = {"repeat": True} if self.repeat else {}  # absent by default, so that stored digests still match
        digest = sha256(json.dumps([self.rule, sorted(self.words), *repeat]).encode()).hexdigest()
        return {"name": self.name, "rule": self.rule, **repeat, "words": len(self.words), "sha256": digest}


def _explain_missing(source: Path) -> None:
    """Raise if there is more to say than that the file cannot be read."""
    if "," in str(source):
        raise InputError(
            f"{str(source)!r} is not one language. To compare several from Python, give a list: ['base', 'ecolang2']."
        )
    for file in (*(Path(f"{source}{suffix}") for suffix in SUFFIXES), source / "language.yaml"):
        if file.is_file():
            raise InputError(f"unknown language {str(source)!r}. Did you mean the file {str(file)!r}?")
    if not source.suffix:
        raise unknown("language", str(source), [*BUILT_IN, "FILE.yaml"])


def _check_written_out(path: Path, fields: Mapping[str, Any]) -> None:
    """A file's name would pass for a vocabulary of one word, or for a rule."""
    for name in ("words", "rule"):
        value = fields.get(name)
        text = value[0] if isinstance(value, list) and len(value) == 1 else value
        if isinstance(text, str) and _FILE_NAME.fullmatch(text := text.strip()):
            raise InputError(f"{path}: {name}: {text!r} looks like a file's name. Put that file's text here instead.")


def _read(path: Path) -> Language:
    fields = read_document(path)
    check_format(path, fields.pop("format", FORMAT), FORMAT)
    _check_written_out(path, fields)
    try:
        return validated(Language, {"name": path.stem} | fields, "field")
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


@cache
def _built_in(name: str) -> Language:
    if name in _BASELINES:
        return Language(name=name, rule=_BASELINES[name])
    if name == "brief":
        return Language(name=name, rule="Be brief.", repeat=True)
    if name == "ecolang2":
        return _read(Path(__file__).with_name("ecolang2.yaml"))
    whole = _read(Path(__file__).with_name("ecolang.yaml"))
    without = {"vocab": {"rule": ""}, "rule": {"words": ()}, "ecolang": {}}[name]
    return whole.model_copy(update={"name": name, **without})
