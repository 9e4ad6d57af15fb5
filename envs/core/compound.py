"""Forms made of other forms: a record of named fields, and one of several verbs with their fields."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, Self

from ...util import fold
from .choice import Choice
from .forms import PASS, Form, Say, SlotForm, literal
from .messages import Frozen
from .reading import IllegalReply, objects_in, phrases, takes_back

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
def _verb_reader(*spellings: str) -> re.Pattern[str]:
    """Its groups are the spellings, in order."""
    return re.compile(f"(?:{'|'.join(f'({spelling})' for spelling in spellings)})(?![^\\W_])", re.I)


@lru_cache(maxsize=256)
def _joint(field: str) -> re.Pattern[str]:
    """What may stand between a verb and a field's value."""
    words = rf"(?:to|on|against|at|with|the|number|{re.escape(field)})\b:?"
    return re.compile(rf"[*_`]{{0,3}}:?(?:{phrases.DRESS}{words}){{0,3}}{phrases.DRESS}", re.I)


@lru_cache(maxsize=256)
def _labels(*names: str) -> re.Pattern[str]:
    """A field's label at the start of a line or of a sentence, or after another field on its line."""
    name = rf"[*_`]{{0,3}}(?:(?:my|our|final|chosen) ){{0,2}}(?P<name>{phrases.verb_pattern(names)})[*_`]{{0,3}}"
    mark = r"(?: ?(?P<colon>[:：=])| ?(?:->|[–—])| - | (?:is|will be|remains)(?: to)?\b:?)[*_`]{0,3}"
    where = r"(?:(?P<line>^[ \t#*-]{0,9}(?:\d[.)] )?)|(?P<sentence>(?<=[.!?;,|/] ))|(?<= ))"
    return re.compile(where + name + mark, re.I | re.M)


_TEXT_FOLLOWS = re.compile(r"""[*_`\])>]{0,3}(?: ?[:：][*_`]{0,3}| (?=["“]))""")
_CAPITAL_FOLLOWS = re.compile(r"(?<=\d) (?=[A-Z][a-z])")
_LINE = re.compile(r"[ \t]{0,9}\n?.*")
_NEXT_LINE = re.compile(rf"\n(?P<other>[(*]|(?:{phrases.REVISIONS}|or)\b)?.*", re.I)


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
        """From its labelled fields, or else from the last JSON object."""
        lines = [line.partition(": ") for line in text.split("\n")]
        if [label for label, _, _ in lines] == list(self.fields):  # the plain spelling needs no pattern compiled
            return self.load({fold(label): value.strip() for label, _, value in lines})
        text = re.sub(r"^```\w{0,9}$|^ {0,3}>.*|</\w{1,20}>|<answer>", "", text, flags=re.M)
        names = phrases.verb_pattern(self.fields)  # a heading or a tag is a label too
        text = re.sub(rf"^#{{1,6}} ({names})$|<({names})>", r"\n\1\2:", text, flags=re.I | re.M)
        objects = objects_in(text)
        if not objects or self.labels_in(text[objects[-1].end :]):
            return self.load(self.split(text))
        value, later = self.load(objects[-1].checked()), text[objects[-1].end :]
        if any(
            isinstance(form, SlotForm) and takes_back(form, later, value[name]) for name, form in self.fields.items()
        ):
            raise IllegalReply("What follows your answer leaves it in doubt.")
        return value

    def labels_in(self, text: str) -> list[re.Match[str]]:
        """A field's labels inside a line count only if none starts a line."""
        found = list(islice(_labels(*self.fields).finditer(text), 20 * len(self.fields)))
        starting = [label for label in found if label["line"] is not None and label["colon"]]
        named, labels = {fold(label["name"]) for label in starting}, list(starting)
        for label in (label for label in found if fold(label["name"]) not in named):
            same_line = any(
                "\n" not in text[first.start() : label.start()] for first in starting if first.start() < label.start()
            )
            owned = (
                label["colon"]
                or (label["line"] is not None and label[0].rstrip().endswith(("—", "–", "-")))
                or re.search(r"\b(?:my|our|final|chosen) ", label[0], re.I)
            )
            if owned and (label["line"] is not None or label["sentence"] is not None or (same_line and label["colon"])):
                labels.append(label)
        return sorted(labels, key=re.Match.start)

    def split(self, text: str) -> dict[str, str]:
        """Each field's text. Unlabelled text at the start goes to a free-text field that has no label."""
        labels = self.labels_in(text)
        starts = [*(label.start() for label in labels), len(text)]
        given: dict[str, str] = {}
        for label, stop in zip(labels, starts[1:], strict=True):
            content = text[label.end() : stop].strip().rstrip(",;|/ ")
            if given.setdefault(fold(label["name"]), content) != content:
                raise IllegalReply(f"The {fold(label['name'])} is given twice.")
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
class OneOf(SlotForm[dict[str, Any]]):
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
        verb = self.aliases.get(_words(text)) if self.aliases and len(text) < 100 else None
        return {"verb": verb} if verb else super().read(text)

    def spellings(self) -> Mapping[str, str]:
        """A pattern for each verb."""
        return {verb: re.escape(verb) for verb in self.verbs}

    def stating_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return (), ("do",)

    def answer_at(self, text: str, start: int) -> tuple[dict[str, Any], int] | None:
        spellings = self.spellings()
        verbs = sorted(spellings, key=len, reverse=True)
        reader = _verb_reader(*(spellings[verb] for verb in verbs))
        opening = reader.match(text, start)
        if not (opening and opening.lastindex):
            return None
        value, end = {"verb": (verb := verbs[opening.lastindex - 1])}, opening.end()
        if verb not in self.verbs:
            raise IllegalReply("That is not one of your options now.")
        for name, form in self.verbs[verb].items():
            if isinstance(form, Say):  # a reply that is nothing but its move may have several lines of text
                found = _text_at(form, text, end, reader if start == 0 else None)
            else:
                found = _field_at(form, name, text, end)
            if found is None:
                return None
            value[name], end = found
        return value, end

    def names_another(self, text: str, value: Any) -> bool:
        verb = value and value["verb"]
        others = [spelling for other, spelling in self.spellings().items() if other != verb]
        if others and value and re.search(rf"\b(?:{'|'.join(others)})\b", text, re.I):
            return True
        fields = self.verbs.get(verb, {}).items()
        return any(isinstance(form, SlotForm) and form.names_another(text, value[name]) for name, form in fields)

    def is_refusal(self, value: Any) -> bool:
        return value["verb"] in (PASS, "none")

    def load(self, value: Any) -> dict[str, Any]:
        for key in ("verb", "action") if isinstance(value, dict) else ():
            verb = next((verb for verb in self.verbs if fold(verb) == fold(str(value.get(key))[:80])), None)
            if verb and (key == "verb" or self.verbs[verb]):
                return {"verb": verb, **_loaded(self.verbs[verb], value, {})}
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


def _field_at(form: Form[Any], name: str, text: str, start: int) -> tuple[Any, int]:
    """A verb's field that is no free text. Its form gets to read it, since that may be one of the user's own."""
    joint = _joint(name).match(text, start)
    found = form.answer_at(text, start + 1) if isinstance(form, SlotForm) and text.startswith(" ", start) else None
    if found:  # an option may begin like a joint, as "The Hive" does
        start += 1
    elif joint:
        start = joint.end()
        found = form.answer_at(text, start) if isinstance(form, SlotForm) else None
    word = re.compile(r"[^\s:：.,;!?]{0,60}" if isinstance(form, SlotForm) else r"[^\n:：]*").match(text, start)
    end = found[1] if found else word.end() if word else start
    if end == start:
        raise IllegalReply(f"That needs a {name}.")
    return _loaded({name: form}, {fold(name): text[start:end].strip()}, {})[name], end


def _text_at(form: Say, text: str, start: int, verbs: re.Pattern[str] | None) -> tuple[str, int] | None:
    """Free text runs from its colon to the end of its line. With `verbs`, on up to a line that may be another move."""
    opening = _TEXT_FOLLOWS.match(text, start) or _CAPITAL_FOLLOWS.match(text, start)
    line = opening and _LINE.match(text, opening.end())
    if not line:
        return None
    end = line.end()
    for more in islice(_NEXT_LINE.finditer(text, end), 20) if verbs else ():
        if more["other"] or ":" in more[0] or (verbs and verbs.match(more[0].strip())):
            break
        end = more.end()
    return form.read(text[line.start() : end]), end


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
