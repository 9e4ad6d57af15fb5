"""Forms made of other forms: a record of named fields, and one of several verbs with their fields."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache
from random import Random
from typing import Any, Self

from ...util import fold
from .forms import Choice, Form, Say, literal
from .messages import Frozen
from .reading import IllegalReply

Layout = Sequence[str | Form[Any]]
"""An answer's plain spelling from left to right: fixed text, and forms to fill."""


def _regex(layout: Layout) -> str:
    return "".join(literal(part) if isinstance(part, str) else part.regex() for part in layout)


def _longest(layout: Layout) -> int:
    return sum(len(part) if isinstance(part, str) else part.longest() for part in layout)


def _sample(layout: Layout, rng: Random) -> str:
    return "".join(part if isinstance(part, str) else part.sample(rng) for part in layout)


@lru_cache(maxsize=256)
def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


@lru_cache(maxsize=256)
def _fit_on_a_line(*kinds: type) -> bool:
    nested = any(issubclass(kind, Record | OneOf) for kind in kinds)
    return not nested and not any(issubclass(kind, Say) for kind in kinds[:-1])


@lru_cache(maxsize=256)
def _verb_reader(*verbs: str) -> tuple[re.Pattern[str], Choice]:
    """A pattern for a reply that opens with a verb, and the choice between them."""
    longest_first = "|".join(map(re.escape, sorted(verbs, key=lambda verb: (-len(verb), verb))))
    return re.compile(rf"[\W_]*({longest_first})(?![a-z])[*_`]*", re.I), Choice(verbs)


@lru_cache(maxsize=256)
def _gap(kind: type) -> str:
    return ": " if issubclass(kind, Say) else " "


def _object(fields: Mapping[str, Form[Any]]) -> dict[str, Any]:
    properties = {name: form.schema() for name, form in fields.items()}
    return {"type": "object", "properties": properties, "required": [*fields], "additionalProperties": False}


def _loaded(fields: Mapping[str, Form[Any]], given: Any, defaults: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise IllegalReply("That has no named fields.")
    values = {}
    for name, form in fields.items():
        value = given.get(fold(name))
        if value in (None, "") and name not in defaults:
            raise IllegalReply(f"The {name} is missing.")
        try:
            values[name] = defaults[name] if value in (None, "") else form.load(value)
        except IllegalReply as error:
            raise IllegalReply(f"For {name}: {error}") from None
    return values


def _allowed(fields: Mapping[str, Form[Any]], value: Any) -> bool:
    complete = isinstance(value, dict) and fields.keys() <= value.keys()
    return complete and all(form.allows(value[name]) for name, form in fields.items())


@dataclass(frozen=True)
class Record(Form[dict[str, Any]]):
    """Named fields, spelled one `name: value` a line. The game gets a dict."""

    fields: Mapping[str, Form[Any]]
    _: KW_ONLY
    defaults: Mapping[str, Any] = field(default_factory=Frozen)
    """Values for the fields that a reply may leave out."""

    def __post_init__(self) -> None:
        if not self.fields or any(isinstance(form, Record) for form in self.fields.values()):
            raise ValueError("a Record needs at least one field, and cannot hold another Record")
        object.__setattr__(self, "fields", Frozen(self.fields))
        object.__setattr__(self, "defaults", Frozen(self.defaults))

    def layout(self) -> Layout:
        parts = [part for name, form in self.fields.items() for part in (f"\n{name}: ", form)]
        return [str(parts[0]).lstrip("\n"), *parts[1:]]

    def hint(self) -> str:
        return "these lines:" + "".join(f"\n{name}: <{form.hint()}>" for name, form in self.fields.items())

    def regex(self) -> str:
        return _regex(self.layout())

    def schema(self) -> dict[str, Any]:
        return _object(self.fields)

    def read(self, text: str) -> dict[str, Any]:
        return self.load(self.split(text))

    def split(self, text: str) -> dict[str, str]:
        """Each field's text. A label counts inside a line only if it starts none, and unlabelled text at the
        start goes to a free-text field that has no label."""
        lines = [line.partition(": ") for line in text.split("\n")]
        if [label for label, _, _ in lines] == list(self.fields):  # the plain spelling needs no pattern compiled
            return {fold(label): value.strip() for label, _, value in lines}
        labels = []
        for name in self.fields:
            label = rf"[*_`]*{re.escape(name)}[*_`]*[ \t]*[:：][*_`]*"
            starting = list(re.finditer(rf"^[ \t>#*-]*(?:\d[.)] )?{label}", text, re.I | re.M))
            found = starting or re.finditer(rf"(?<!\w){label}", text, re.I)
            labels += [(match.start(), match.end(), name) for match in found]
        labels.sort()
        starts = [start for start, _, _ in labels] + [len(text)]
        given: dict[str, str] = {}
        for (_, end, name), stop in zip(labels, starts[1:], strict=True):
            if given.setdefault(fold(name), text[end:stop].strip()) != text[end:stop].strip():
                raise IllegalReply(f"The {name} is given twice.")
        for name, form in self.fields.items():
            if isinstance(form, Say) and fold(name) not in given:
                return given | {fold(name): text[: starts[0]].strip()}
        return given

    def load(self, value: Any) -> dict[str, Any]:
        return _loaded(self.fields, value, self.defaults)

    def allows(self, value: Any) -> bool:
        return _allowed(self.fields, value)

    def write(self, value: dict[str, Any]) -> str:
        return "\n".join(f"{name}: {form.write(value[name])}" for name, form in self.fields.items())

    def sample(self, rng: Random) -> str:
        return _sample(self.layout(), rng)

    def longest(self) -> int:
        return _longest(self.layout())

    def fallback(self, rng: Random) -> dict[str, Any]:
        return {name: self.defaults.get(name, form.fallback(rng)) for name, form in self.fields.items()}

    def shuffled(self, rng: Random) -> Self:
        return replace(self, fields={name: form.shuffled(rng) for name, form in self.fields.items()})


@dataclass(frozen=True)
class OneOf(Form[dict[str, Any]]):
    """One of several verbs, each with its own fields, spelled on one line: `reply 12: text`.

    The game gets a dict of the fields, with the verb under `verb`. Free text can only be a verb's last field.
    """

    verbs: Mapping[str, Mapping[str, Form[Any]]]
    _: KW_ONLY
    opener: str = ""
    """Suggested words before the verb, such as "I", for agents that need a lead."""
    aliases: Mapping[str, str] = field(default_factory=Frozen)
    """Whole replies that mean a verb without fields, such as "do nothing"."""

    def __post_init__(self) -> None:
        for verb, fields in self.verbs.items():
            if "verb" in fields or not _fit_on_a_line(*map(type, fields.values())):
                raise ValueError(f"{verb!r} needs plain fields, none named 'verb', with any Say last")
        if not self.verbs:
            raise ValueError("a OneOf needs at least one verb")
        object.__setattr__(self, "verbs", Frozen({verb: Frozen(each) for verb, each in self.verbs.items()}))
        object.__setattr__(self, "aliases", Frozen({_words(reply): verb for reply, verb in self.aliases.items()}))

    def layout(self, verb: str) -> Layout:
        """What follows the verb."""
        forms = self.verbs[verb].values()
        return [part for form in forms for part in (_gap(type(form)), form)]

    def hint(self) -> str:
        spelled = []
        for verb, fields in self.verbs.items():
            for form in fields.values():
                verb += f"{_gap(type(form))}<{form.hint()}>"
            spelled.append(verb)
        return f"one of: {' | '.join(spelled)}"

    def regex(self) -> str:
        return f"({'|'.join(literal(verb) + _regex(self.layout(verb)) for verb in self.verbs)})"

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [_object({"verb": Choice([verb]), **each}) for verb, each in self.verbs.items()]}

    def read(self, text: str) -> dict[str, Any]:
        if verb := self.aliases.get(_words(text)):
            return {"verb": verb}
        pattern, choice = _verb_reader(*self.verbs)
        opening = pattern.match(text)
        verb = choice.read(opening[1] if opening else text)
        fields, rest = self.verbs[verb], text[opening.end() :] if opening else text
        given = {}
        for name, form in reversed(list(fields.items())):
            if isinstance(form, Say):
                rest, *said = re.split("[:：]", rest, maxsplit=1)
                if not said and opening and len(fields) == 2 and (numbered := re.match(r" *(\d+) +(\S.*)", rest, re.S)):
                    rest, *said = numbered.groups()
                given[name] = said[0] if said else rest if opening and len(fields) == 1 else ""
        # Several plain fields are told apart by position, and the first may hold spaces.
        plain = [name for name in fields if name not in given]
        given |= zip(plain, rest.strip().rsplit(maxsplit=len(plain) - 1), strict=False)
        return {"verb": verb, **_loaded(fields, {fold(name): each for name, each in given.items()}, {})}

    def load(self, value: Any) -> dict[str, Any]:
        if isinstance(value, dict) and "verb" in value:
            verb = Choice(list(self.verbs)).load(value["verb"])
            return {"verb": verb, **_loaded(self.verbs[verb], value, {})}
        if isinstance(value, dict) and isinstance(value.get("answer"), dict):
            return self.load(value["answer"])
        return super().load(value)

    def allows(self, value: Any) -> bool:
        return _allowed({"verb": Choice(list(self.verbs))}, value) and _allowed(self.verbs[value["verb"]], value)

    def write(self, value: dict[str, Any]) -> str:
        values = (value[name] for name in self.verbs[value["verb"]])
        layout = self.layout(value["verb"])
        return value["verb"] + "".join(p if isinstance(p, str) else p.write(next(values)) for p in layout)

    def sample(self, rng: Random) -> str:
        verb = rng.choice(list(self.verbs))
        return verb + _sample(self.layout(verb), rng)

    def longest(self) -> int:
        return max(len(verb) + _longest(self.layout(verb)) for verb in self.verbs)

    def fallback(self, rng: Random) -> dict[str, Any]:
        idle = [verb for verb, fields in self.verbs.items() if not fields]
        return {"verb": idle[0]} if idle else super().fallback(rng)

    def shuffled(self, rng: Random) -> Self:
        order = rng.sample(list(self.verbs), len(self.verbs))
        return replace(self, verbs={v: {n: f.shuffled(rng) for n, f in self.verbs[v].items()} for v in order})


def parts(form: Form[Any]) -> Iterator[str | Form[Any]]:
    """Every label, verb and plain form in a form."""
    if isinstance(form, Record):
        for name, each in form.fields.items():
            yield from (name, *parts(each))
    elif isinstance(form, OneOf):
        for verb, fields in form.verbs.items():
            yield from (verb, *fields.values())
    else:
        yield form


def speech_in(form: Form[Any], value: Any) -> list[str]:
    """The pieces of free text in an answer's value."""
    if isinstance(form, Record | OneOf):
        fields = form.fields if isinstance(form, Record) else form.verbs[value["verb"]]
        return [piece for name, each in fields.items() for piece in speech_in(each, value[name])]
    return [value] if isinstance(form, Say) and value else []


def with_speech(form: Form[Any], change: Callable[[Say], Say]) -> Form[Any]:
    """The same form with `change` applied to each piece of free text in it."""

    def changed(fields: Mapping[str, Form[Any]]) -> dict[str, Form[Any]]:
        return {name: with_speech(each, change) for name, each in fields.items()}

    if isinstance(form, Record):
        return replace(form, fields=changed(form.fields))
    if isinstance(form, OneOf):
        return replace(form, verbs={verb: changed(fields) for verb, fields in form.verbs.items()})
    return change(form) if isinstance(form, Say) else form
