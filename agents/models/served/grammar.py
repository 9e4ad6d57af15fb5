"""A form as a GBNF grammar, which llama.cpp enforces without the tokens that JSON would cost."""

import json
from typing import Any

from ....envs import Choice, Form, Number, OneOf, Record, Say, Several
from ....envs.core import Layout

LONGEST_REPEAT = 1500
"""llama.cpp ignores a grammar with a much larger count in it, and Ollama's runner crashes."""
_CONTROL = r"\x00-\x1f\x7f-\x9f"


def gbnf(form: Form[Any], lead: bool) -> str | None:
    """None for a user's own kind of form, which has only its schema to go by."""
    try:
        return f"root ::= {_rule(form, lead)}"
    except NotImplementedError:
        return None


def _rule(form: Form[Any], lead: bool) -> str:
    match form:
        case Choice():
            return _either([_quoted(option) for option in form.spelled])
        case Several():
            return form.pattern(lambda text: f" {_quoted(text)} ")
        case Number():
            return form.regex()
        case Say() if lead and form.openers:
            left = form.max_chars - max(map(len, form.openers)) - 3
            return f'{_rule(Choice(form.openers), lead)} " " [^{_CONTROL} .!?] [^{_CONTROL}.!?]{_up_to(left)} [.!?]?'
        case Say():
            return f"[^{_CONTROL} \\xa0{{`<] [^{_CONTROL}]{_up_to(form.max_chars - 1)}"
        case Record():
            return _sequence(form.layout(), lead)
        case OneOf():
            return _either([_sequence(form.whole_layout(verb), lead) for verb in form.verbs])
    raise NotImplementedError


def _sequence(layout: Layout, lead: bool) -> str:
    return " ".join(_quoted(part) if isinstance(part, str) else _rule(part, lead) for part in layout)


def _either(rules: list[str]) -> str:
    return f"({' | '.join(rules)})"


def _up_to(count: int) -> str:
    return f"{{0,{min(max(count, 0), LONGEST_REPEAT)}}}"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
