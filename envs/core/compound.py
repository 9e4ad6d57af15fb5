"""Going through the parts of any form."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from .forms import Form, Say
from .one_of import OneOf
from .record import Record
from .several import Several


def parts(form: Form[Any]) -> Iterator[str | Form[Any]]:
    """Every label, verb and plain form in a form."""
    if isinstance(form, Record):
        for name, each in form.fields.items():
            yield from (name, *parts(each))
    elif isinstance(form, OneOf):
        for verb, fields in form.verbs.items():
            yield from (verb, *fields.values())
    else:
        yield form.choice if isinstance(form, Several) else form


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
