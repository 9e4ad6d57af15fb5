"""A game's locale, from the files that ship with it and from a user's own."""

import json
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator

from ...util import InputError, Options, read_document, unknown, validated, warn_once
from .game import Game
from .locale import CORE_WORDING, Locale, Section, shipped
from .templates import check_template

Sections = dict[str, Section]
"""Those of the core and of the agents by their names, and the game's under `GAME`."""
GAME = "game"


def _names_file(locale: Any) -> bool:
    return isinstance(locale, Path) or (isinstance(locale, str) and bool(Path(locale).suffix))


def _read(locale: Any) -> Any:
    return read_document(Path(locale).expanduser()) if _names_file(locale) else locale


class LocaleOptions(Options):
    """The options of a game that can be played in other human languages."""

    locale: Annotated[str | dict[str, Any], BeforeValidator(_read)] = "en"
    """The human language: `en`, `zh`, or a YAML file of your own wording."""

    @classmethod
    def located(cls, given: Mapping[str, Any], folder: Path) -> dict[str, Any]:
        found = super().located(given, folder)
        if _names_file(found.get("locale")):
            found["locale"] = folder / Path(found["locale"]).expanduser()
        return found

    def digests(self) -> dict[str, str]:
        """Of what the file held, which a run keeps, so that the run no longer needs the file."""
        own = {} if isinstance(self.locale, str) else {"locale": sha256(_key(self.locale).encode()).hexdigest()}
        return super().digests() | own


class _WrittenSection(Options):
    templates: dict[str, str] = {}
    words: dict[str, list[str | int] | str] = {}
    terms: dict[str, list[str | int] | str] = {}


def locale_of(game: type[Game], locale: str | Mapping[str, Any] = "en") -> Locale:
    """By a language's name, or by what a user's file holds. An entry that it lacks stays English, with a warning."""
    return _locale(game, _key(locale))


def _key(locale: str | Mapping[str, Any]) -> str:
    return json.dumps(locale, default=str)


@lru_cache(maxsize=32)
def _locale(game: type[Game], key: str) -> Locale:
    english, given = _english(game), json.loads(key)
    if given == "en":
        return Locale.of("en", english)
    name = given if isinstance(given, str) else "own"
    sections = _translated(game, given)
    if lacking := list(_lacking(english, sections, game)):
        count = sum(len(names) for _, names in lacking)
        listed = " ".join(f"{where}: {', '.join(names)}." for where, names in lacking)
        warn_once(f"The locale lacks {count} of its entries, which stay in English. {listed}")
    whole = {title: sections[title].over(section) for title, section in english.items()}
    agents = {**sections["agents"].templates, **sections["reflective"].templates}
    words = frozenset(name for where, names in lacking if where.endswith(".words") for name in names)
    return Locale.of(name, whole, agents=agents, game=sections[GAME].templates, lacking=words)


def written_out(game: type[Game], locale: str | Mapping[str, Any] = "en") -> dict[str, Any]:
    """Every entry of a locale, as a user's file holds them."""
    english, sections = _english(game), _translated(game, _read(locale))
    return {
        game.name if title == GAME else title: {
            part: {name: value if isinstance(value, str) else list(value) for name, value in entries.items()}
            for part, entries in sections[title].over(section)._asdict().items()
            if entries
        }
        for title, section in english.items()
    }


def _english(game: type[Game]) -> Sections:
    own = Section(game.templates, terms={term: (term,) for term in game.terms})
    words = Section()
    for owner, folder in _folders(game):
        words = shipped(folder, "en")[owner.name].over(words)
    return {**shipped(CORE_WORDING, "en"), GAME: words._replace(templates={}).over(own)}


def _folders(game: type[Game]) -> Iterator[tuple[type[Game], Path]]:
    """The game's class and its ancestors that have a folder of wording, the eldest first."""
    for owner in reversed(game.__mro__):
        if issubclass(owner, Game) and (folder := vars(owner).get("wording_folder")):
            yield owner, Path(folder)


def _translated(game: type[Game], given: str | Mapping[str, Any]) -> Sections:
    if isinstance(given, str):
        return _shipped(game, given)
    english, extends = _english(game), given.get("extends")
    if _names_file(extends):
        raise InputError(f"locale: `extends` names a locale that is shipped, such as zh, and not the file {extends}.")
    sections = dict.fromkeys(english, Section()) if extends is None else _shipped(game, str(extends))
    lineage = [
        owner.name for owner in reversed(game.__mro__) if issubclass(owner, Game) and (owner is game or owner.templates)
    ]
    titles = {title: title for title in english if title != GAME} | dict.fromkeys(lineage, GAME)
    if extends is None and not titles.keys() & given.keys():
        raise InputError(f"locale: the file has none of the sections {', '.join(titles)}.")
    for written in given.keys() - {*titles, "extends"}:  # a section that is no misspelling is for another game
        if get_close_matches(str(written), [*titles, "extends"], cutoff=0.8):
            raise InputError(f"locale: {unknown('section', written, [*titles, 'extends'])}")
    for written, title in titles.items():
        try:
            section = Section.of(dict(validated(_WrittenSection, given.get(written) or {}, "part")))
            _check(section, english[title])
        except InputError as error:
            raise InputError(f"locale: {written}: {error}") from None
        sections[title] = section.over(sections[title])
    return sections


def _shipped(game: type[Game], language: str) -> Sections:
    if language == "en":
        return _english(game)
    languages = sorted({file.stem for _, folder in _folders(game) for file in folder.glob("*.yaml")})
    if language not in languages:
        raise InputError(f"locale: {unknown('locale', language, [*(languages or ['en']), 'FILE.yaml'])}")
    sections = dict.fromkeys(_english(game), Section())
    if (CORE_WORDING / f"{language}.yaml").exists():
        sections |= shipped(CORE_WORDING, language)
    for owner, folder in _folders(game):
        for title, section in shipped(folder, language).items() if (folder / f"{language}.yaml").exists() else ():
            if title == owner.name:  # what a subclass has reworded may state another rule than the translation does
                kept = [name for name in section.templates if game.templates.get(name) == owner.templates.get(name)]
                title, section = GAME, section._replace(templates={name: section.templates[name] for name in kept})
            sections[title] = section.over(sections.get(title, Section()))
    return sections


def _check(section: Section, english: Section) -> None:
    for name, template in section.templates.items():
        if name not in english.templates:
            raise unknown("template", name, english.templates)
        check_template(name, template, english.templates[name])
    for name, phrases in section.words.items():
        if name not in english.words:
            raise unknown("list of words", name, english.words)
        if not all(phrases) or (english.words[name] and not phrases):
            raise InputError(f"words: {name} is empty, or has an empty entry.")
        for phrase in phrases:
            check_template(name, phrase, " ".join(english.words[name]))
    for name, spellings in section.terms.items():
        if name not in english.terms and get_close_matches(name, english.terms, cutoff=0.75):
            raise unknown("term", name, english.terms)
        if not (spellings and all(spellings)):
            raise InputError(f"terms: {name} is empty, or has an empty entry.")


def _lacking(english: Sections, sections: Sections, game: type[Game]) -> Iterator[tuple[str, list[str]]]:
    for title, section in english.items():
        for part, entries, translated in zip(Section._fields, section, sections[title], strict=True):
            if names := [name for name in entries if name not in translated]:
                yield f"{game.name if title == GAME else title}.{part}", names
