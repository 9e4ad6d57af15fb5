"""A form as the controls of a page, and their values as a reply."""

import json
from collections.abc import Mapping
from typing import Any

from ...envs import Choice, Form, IllegalReply, Number, OneOf, Record, Say, Several
from ...envs.core.game import Quotation
from ...envs.core.reading.errors import Refusal
from ...util import MOST_REPLY_CHARS


def controls(form: Form[Any], glossary: Mapping[str, Quotation]) -> dict[str, Any]:
    """A kind of form that is not known here gets a box for its plain spelling."""
    match form:
        case Choice():
            return {"kind": "choice", **_options(form, glossary)}
        case Several():
            return {"kind": "several", **_options(form.choice, glossary), "count": form.count, "comma": form.comma}
        case Number():
            return {"kind": "number", "low": form.low, "high": form.high, "step": 10**-form.decimals}
        case Record():
            return {"kind": "record", "fields": _fields(form.fields, glossary)}
        case OneOf():
            verbs = [(form.locale.term(verb), _fields(fields, glossary)) for verb, fields in form.verbs.items()]
            return {"kind": "verbs", "verbs": verbs}
    return {"kind": "text", "hint": form.hint(), "most": form.max_chars if isinstance(form, Say) else None}


def _options(choice: Choice, glossary: Mapping[str, Quotation]) -> dict[str, Any]:
    return {"options": choice.spelled, "quotations": [glossary.get(option) for option in choice.options]}


def _fields(fields: Mapping[str, Form[Any]], glossary: Mapping[str, Quotation]) -> list[tuple[str, dict[str, Any]]]:
    return [(form.locale.term(name), controls(form, glossary)) for name, form in fields.items()]


def reply_from(form: Form[Any], answer: Any) -> str:
    """The text that the moderator will accept for this answer. Raises `IllegalReply` with its reason."""
    text = answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False)
    if not text.strip() or len(text) > MOST_REPLY_CHARS:
        raise Refusal("far_too_long" if text.strip() else "empty")
    value = form.parse(text)
    try:
        return plain if form.parse(plain := form.write(value)) == value else text
    except IllegalReply:
        return text
