"""The form of a record of named fields."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import Any, Self

from ...util import fold
from .fields import (
    Layout,
    allow_fields,
    hint_of,
    load_fields,
    localised_fields,
    longest_of,
    object_schema,
    regex_of,
    sample_of,
)
from .forms import Form, Localisable, Say, SlotForm
from .locale import Locale
from .messages import Frozen
from .reading import objects_in, phrases, takes_back
from .reading.errors import Refusal


@lru_cache(maxsize=256)
def _labels(*names: str) -> re.Pattern[str]:
    """A field's label at the start of a line or of a sentence, or after another field on its line."""
    name = rf"[*_`]{{0,3}}(?:(?:my|our|final|chosen) ){{0,2}}(?P<name>{phrases.verb_pattern(names)})[*_`]{{0,3}}"
    mark = r"(?: ?(?P<colon>[:：=])| ?(?:->|[–—])| - | (?:is|will be|remains)(?: to)?\b:?)[*_`]{0,3}"
    where = r"(?:(?P<line>^[ \t#*-]{0,9}(?:\d[.)] )?)|(?P<sentence>(?<=[.!?;,|/] )|(?<=[。！；，]))|(?<= ))"
    return re.compile(where + name + mark, re.I | re.M)


@dataclass(frozen=True)
class Record(Localisable, Form[dict[str, Any]]):
    """A form with named fields, written as one `name: value` per line. The game gets a dict."""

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
        parts = [part for name, form in self.fields.items() for part in (f"\n{self.locale.term(name)}: ", form)]
        return [str(parts[0]).lstrip("\n"), *parts[1:]]

    def hint(self) -> str:
        return f"{self.locale.core['hint_record']}\n{hint_of(self.layout())}"

    def regex(self) -> str:
        return regex_of(self.layout())

    def schema(self) -> dict[str, Any]:
        return object_schema(self.fields)

    def read(self, text: str) -> dict[str, Any]:
        """From its labelled fields, or else from the last JSON object."""
        lines = [line.partition(": ") for line in text.split("\n")]
        if [label for label, _, _ in lines] == list(map(self.locale.term, self.fields)):  # the plain spelling
            return self.load({fold(label): value.strip() for label, _, value in lines})
        text = re.sub(r"^```\w{0,9}$|^ {0,3}>.*|</\w{1,20}>|<answer>", "", text, flags=re.M)
        names = phrases.verb_pattern(self._labels)  # a heading or a tag is a label too
        text = re.sub(rf"^#{{1,6}} ({names})$|<({names})>", r"\n\1\2:", text, flags=re.I | re.M)
        objects = objects_in(text)
        if not objects or self.labels_in(text[objects[-1].end :]):
            return self.load(self.split(text))
        value, later = self.load(objects[-1].checked()), text[objects[-1].end :]
        if any(
            isinstance(form, SlotForm) and takes_back(form, later, value[name]) for name, form in self.fields.items()
        ):
            raise Refusal("taken_back")
        return value

    @cached_property
    def _labels(self) -> dict[str, str]:
        """Each field's folded name, by each way of writing it."""
        return {fold(label): fold(name) for name in self.fields for label in self.locale.spellings(name)}

    def field_of(self, label: re.Match[str]) -> str:
        return self._labels.get(fold(label["name"]), fold(label["name"]))

    def labels_in(self, text: str) -> list[re.Match[str]]:
        """A field's labels inside a line count only if none starts a line."""
        found = list(islice(_labels(*self._labels).finditer(text), 20 * len(self.fields)))
        starting = [label for label in found if label["line"] is not None and label["colon"]]
        named, labels = set(map(self.field_of, starting)), list(starting)
        for label in (label for label in found if self.field_of(label) not in named):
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
            content = text[label.end() : stop].strip().rstrip(",;|/ ，；")
            if given.setdefault(self.field_of(label), content) != content:
                raise Refusal("field_twice", name=self.field_of(label))
        for name, form in self.fields.items():
            if isinstance(form, Say) and fold(name) not in given:
                return given | {fold(name): text[: starts[0]].strip()}
        return given

    def load(self, value: Any) -> dict[str, Any]:
        return load_fields(self.fields, value, self.defaults)

    def allows(self, value: Any) -> bool:
        return allow_fields(self.fields, value)

    def write(self, value: dict[str, Any]) -> str:
        return "\n".join(f"{self.locale.term(name)}: {form.write(value[name])}" for name, form in self.fields.items())

    def sample(self, rng: Random) -> str:
        return sample_of(self.layout(), rng)

    def longest(self) -> int:
        return longest_of(self.layout())

    def fallback(self, rng: Random) -> dict[str, Any]:
        return {name: self.defaults.get(name, form.fallback(rng)) for name, form in self.fields.items()}

    def shuffled(self, rng: Random) -> Self:
        return replace(self, fields={name: form.shuffled(rng) for name, form in self.fields.items()})

    def localised(self, locale: Locale) -> Self:
        return replace(self, fields=localised_fields(self.fields, locale), locale=locale)
