"""A locale is all the wording of a game in one human language: the game's, the moderator's and the agents'."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from ...util import read_document
from .messages import Frozen

CORE_WORDING = Path(__file__).with_name("wording")


class Section(NamedTuple):
    """What a file of wording holds for the core, for an agent or for a game."""

    templates: Mapping[str, str] = Frozen()
    words: Mapping[str, tuple[str, ...]] = Frozen()
    """Lists of words or phrases."""
    terms: Mapping[str, tuple[str, ...]] = Frozen()
    """By the name that the rules use for a thing: how it is written, and how else a reply may write it."""

    @classmethod
    def of(cls, written: Mapping[str, Mapping[str, Any]]) -> "Section":
        lists = (
            {name: tuple(map(str, value if isinstance(value, list) else [value])) for name, value in part.items()}
            for part in (written.get("words", {}), written.get("terms", {}))
        )
        return cls(written.get("templates", {}), *lists)

    def over(self, lower: "Section") -> "Section":
        return Section(
            {**lower.templates, **self.templates}, {**lower.words, **self.words}, {**lower.terms, **self.terms}
        )


@cache
def shipped(folder: Path, language: str) -> Mapping[str, Section]:
    """The sections of a file in a `wording` folder, by name."""
    return {name: Section.of(section) for name, section in read_document(folder / f"{language}.yaml").items()}


@dataclass(frozen=True, repr=False)
class Locale:
    name: str
    core: Mapping[str, str] = field(hash=False)
    words: Mapping[str, tuple[str, ...]] = field(hash=False)
    terms: Mapping[str, tuple[str, ...]] = field(hash=False)
    agents: Mapping[str, str] = field(default_factory=Frozen, hash=False)
    """What stands in for the templates of the built-in agents."""
    game: Mapping[str, str] = field(default_factory=Frozen, hash=False)
    """What stands in for the templates of the game's class."""
    lacking: frozenset[str] = frozenset()
    """The lists of words that it has only in English."""

    @classmethod
    def of(cls, name: str, sections: Mapping[str, Section], **more: Any) -> Self:
        words = {key: value for section in sections.values() for key, value in section.words.items()}
        terms = {key: value for section in sections.values() for key, value in section.terms.items()}
        return cls(name, sections["core"].templates, words, terms, **more)

    def __repr__(self) -> str:
        return f"<Locale {self.name}>"

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self

    @cached_property
    def is_english(self) -> bool:
        return self.name == "en"

    @cached_property
    def bytes_a_character(self) -> int:
        """A measure of its script, by which to allow for the tokens that a text takes."""
        text = "".join(self.words["small_talk"])
        return round(len(text.encode()) / max(1, len(text)))

    def term(self, name: str) -> str:
        return self.terms[name][0] if name in self.terms else name

    def spellings(self, name: str) -> tuple[str, ...]:
        """Every way in which a reply may write the term."""
        return tuple(dict.fromkeys((name, *self.terms.get(name, ()))))

    def say(self, template: str, /, **fields: Any) -> str:
        """One of the core's sentences."""
        return self.fill(self.core[template], fields)

    def fill(self, template: str, fields: Mapping[str, Any]) -> str:
        return template.format_map({name: self._spelled(value) for name, value in fields.items()})

    def commas(self, items: Iterable[str]) -> str:
        return self.core["comma"].join(map(self.term, items))

    def _spelled(self, value: Any) -> str:
        if isinstance(value, str):
            return self.term(value)
        if isinstance(value, dict):
            return self.commas(self.say("pair", name=name, value=inner) for name, inner in value.items())
        if isinstance(value, tuple):
            *most, last = [str(item) for item in value] or [self.core["empty_list"]]
            return self.say("list", most=self.commas(most), last=last) if most else self.term(last)
        return f"{value:g}" if isinstance(value, float) else str(value)


ENGLISH = Locale.of("en", shipped(CORE_WORDING, "en"))
