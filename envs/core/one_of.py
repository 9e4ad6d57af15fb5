"""The form of one of several verbs, each with its own fields."""

import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import islice
from random import Random
from typing import Any, Self

from ...util import fold
from .choice import Choice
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
from .forms import PASS, Form, Localisable, Say, SlotForm, check_distinct
from .locale import Locale
from .messages import Frozen
from .reading import phrases
from .reading.errors import Refusal
from .record import Record


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(text)))


@lru_cache(maxsize=256)
def _by_words(*aliases: tuple[str, str]) -> Mapping[str, str]:
    return Frozen({_words(reply): verb for reply, verb in aliases})


@lru_cache(maxsize=256)
def _spellings(locale: Locale, *verbs: str) -> Mapping[str, str]:
    return Frozen({verb: phrases.verb_pattern((verb, locale.term(verb))) for verb in verbs})


@lru_cache(maxsize=256)
def _fit_on_a_line(*kinds: type) -> bool:
    nested = any(issubclass(kind, Record | OneOf) for kind in kinds)
    return not nested and not any(issubclass(kind, Say) for kind in kinds[:-1])


@lru_cache(maxsize=256)
def _verb_reader(locale: Locale, *spelled: tuple[str, str]) -> tuple[re.Pattern[str], list[str]]:
    """A pattern with a group for each verb, and the verbs in the order of the groups, the longest first."""
    spellings = dict(spelled)
    verbs = sorted(spellings, key=lambda verb: len(locale.term(verb)), reverse=True)
    groups = "|".join(f"({spellings[verb]})" for verb in verbs)
    return re.compile(f"(?:{groups})(?!{phrases.LETTER})", re.I), verbs


@lru_cache(maxsize=256)
def _joint(field: str) -> re.Pattern[str]:
    """What may stand between a verb and a field's value."""
    words = rf"(?:to|on|against|at|with|the|number|{re.escape(field)})\b:?"
    return re.compile(rf"[*_`]{{0,3}}:?(?:{phrases.DRESS}{words}){{0,3}}{phrases.DRESS}", re.I)


_TEXT_FOLLOWS = re.compile(r"""[*_`\])>]{0,3}(?: ?[:：][*_`]{0,3}| (?=["“]))""")
_CAPITAL_FOLLOWS = re.compile(r"(?<=\d) (?=[A-Z][a-z])")
_LINE = re.compile(r"[ \t]{0,9}\n?.*")
_NEXT_LINE = re.compile(rf"\n(?P<other>[(*]|(?:{phrases.REVISIONS}|or)\b)?.*", re.I)


@lru_cache(maxsize=256)
def _gap(kind: type) -> str:
    return ": " if issubclass(kind, Say) else " "


@dataclass(frozen=True)
class OneOf(Localisable, SlotForm[dict[str, Any]]):
    """A form whose answer is one of several verbs, each with its own fields, written on one line: `reply 12: text`.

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
        object.__setattr__(self, "aliases", _by_words(*self.aliases.items()))

    def layout(self, verb: str) -> Layout:
        """What follows the verb."""
        forms = self.verbs[verb].values()
        return [part for form in forms for part in (_gap(type(form)), form)]

    def whole_layout(self, verb: str) -> Layout:
        return [self.locale.term(verb), *self.layout(verb)]

    def verb_choice(self, *verbs: str) -> Choice:
        return Choice(verbs or list(self.verbs), locale=self.locale)

    def with_field(self, name: str, form: Form[Any]) -> Self:
        """A quick copy in which the fields called `name` have another form of the same class."""
        verbs, hint = dict(self.verbs), form.hint()
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _hint=self._hint, _heads=self._heads)
        for verb, fields in self.verbs.items():
            if name in fields:
                verbs[verb] = Frozen({**fields, name: form})
                if fields[name].hint() != hint:
                    vars(twin).pop("_hint", None)
        vars(twin)["verbs"] = Frozen(verbs)
        return twin

    def hint(self) -> str:
        return self._hint

    @cached_property
    def _hint(self) -> str:
        options = " | ".join(hint_of(self.whole_layout(verb)) for verb in self.verbs)
        return self.locale.core["hint_choice"].format(options=options)

    def regex(self) -> str:
        return f"({'|'.join(regex_of(self.whole_layout(verb)) for verb in self.verbs)})"

    def schema(self) -> dict[str, Any]:
        return {"anyOf": [object_schema({"verb": self.verb_choice(verb), **each}) for verb, each in self.verbs.items()]}

    def read(self, text: str) -> dict[str, Any]:
        if self.aliases and len(text) < 100 and (verb := self.aliases.get(_words(text))):
            return {"verb": verb}
        is_whole_answer = text in self.verbs and not self.verbs[text]
        return {"verb": text} if is_whole_answer else super().read(text)

    def spellings(self) -> Mapping[str, str]:
        """A pattern for each verb."""
        return _spellings(self.locale, *self.verbs)

    def stating_words(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return (), ("do",)

    def answer_at(self, text: str, start: int) -> tuple[dict[str, Any], int] | None:
        reader, verbs = _verb_reader(self.locale, *self.spellings().items())
        opening = reader.match(text, start)
        if not (opening and opening.lastindex):
            return None
        value, end = {"verb": (verb := verbs[opening.lastindex - 1])}, opening.end()
        if verb not in self.verbs:
            raise Refusal("not_an_option")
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
        if (
            others
            and value
            and re.search(rf"(?<!{phrases.LETTER})(?:{'|'.join(others)})(?!{phrases.LETTER})", text, re.I)
        ):
            return True
        fields = self.verbs.get(verb, {}).items()
        return any(isinstance(form, SlotForm) and form.names_another(text, value[name]) for name, form in fields)

    def is_refusal(self, value: Any) -> bool:
        return value["verb"] in (PASS, "none")

    def load(self, value: Any) -> dict[str, Any]:
        for key in ("verb", "action") if isinstance(value, dict) else ():
            given = fold(str(value.get(key))[:80])
            verb = next((verb for verb in self.verbs if given in (fold(verb), fold(self.locale.term(verb)))), None)
            if verb and (key == "verb" or self.verbs[verb]):
                return {"verb": verb, **load_fields(self.verbs[verb], value, {})}
        return super().load(value)

    def allows(self, value: Any) -> bool:
        return allow_fields({"verb": Choice(list(self.verbs))}, value) and allow_fields(
            self.verbs[value["verb"]], value
        )

    def write(self, value: dict[str, Any]) -> str:
        values = (value[name] for name in self.verbs[value["verb"]])
        layout = self.whole_layout(value["verb"])
        return "".join(p if isinstance(p, str) else p.write(next(values)) for p in layout)

    def sample(self, rng: Random) -> str:
        verb = rng.choice(list(self.verbs))
        return sample_of(self.whole_layout(verb), rng)

    def longest(self) -> int:
        return max(longest_of(self.whole_layout(verb)) for verb in self.verbs)

    def fallback(self, rng: Random) -> dict[str, Any]:
        idle = [verb for verb, fields in self.verbs.items() if not fields]
        return {"verb": idle[0]} if idle else super().fallback(rng)

    def shuffled(self, rng: Random) -> Self:
        order = rng.sample(list(self.verbs), len(self.verbs))
        return replace(self, verbs={v: {n: f.shuffled(rng) for n, f in self.verbs[v].items()} for v in order})

    def localised(self, locale: Locale) -> Self:
        check_distinct(self.verbs, locale)
        verbs = {verb: localised_fields(fields, locale) for verb, fields in self.verbs.items()}
        return replace(self, verbs=verbs, locale=locale)


def _field_at(form: Form[Any], name: str, text: str, start: int) -> tuple[Any, int]:
    """A verb's field that is no free text. Its form gets to read it, since that may be one of the user's own."""
    joint = _joint(name).match(text, start)
    found = form.answer_at(text, start + 1) if isinstance(form, SlotForm) and text.startswith(" ", start) else None
    if found:  # an option may begin like a joint, as "The Hive" does
        start += 1
    elif joint:
        start = joint.end()
        found = form.answer_at(text, start) if isinstance(form, SlotForm) else None
    word = re.compile(r"[^\s:：.,;!?。，]{0,60}" if isinstance(form, SlotForm) else r"[^\n:：]*").match(text, start)
    end = found[1] if found else word.end() if word else start
    if end == start:
        raise Refusal("field_needed", name=name)
    return load_fields({name: form}, {fold(name): text[start:end].strip()}, {})[name], end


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
