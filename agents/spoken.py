"""Decisions as sentences. Asked for a bare name, verb or number, a small model picks by the look of the token."""

from collections.abc import Callable
from typing import Any

from ..envs import PASS, Choice, Form, IllegalReply, Number, OneOf

MOST_NUMBERS = 50


def spoken(form: Form[Any]) -> tuple[Form[Any], Callable[[str], str]]:
    """The form that a led model fills, and the way back from its answer to one for `form`."""
    sentences = sentences_of(form)
    if not sentences:
        return form, str
    if not isinstance(form, OneOf):
        return Choice(list(sentences), locale=form.locale), lambda answer: form.locale.term(
            sentences.get(answer, answer)
        )
    stated = OneOf({sentence: form.verbs[verb] for sentence, verb in sentences.items()}, locale=form.locale)

    def plain(answer: str) -> str:
        try:
            value = stated.parse(answer)
        except IllegalReply:
            return answer
        return form.write(value | {"verb": sentences[value["verb"]]})

    return stated, plain


def sentences_of(form: Form[Any]) -> dict[str, str]:
    """Each option by the sentence that states it, if the form suggests an opener."""
    if not (isinstance(form, Choice | OneOf | Number) and form.opener):
        return {}
    if isinstance(form, Number):
        few = not form.decimals and form.high - form.low < MOST_NUMBERS
        options = [str(n) for n in range(int(form.low), int(form.high) + 1) if form.low <= n] if few else []
    else:
        options = form.options if isinstance(form, Choice) else list(form.verbs)
    own = {PASS: form.locale.words["passing"][0], **(form.sentences if isinstance(form, Choice) else {})}
    sentences = {own.get(option, f"{form.opener} {form.locale.term(option)}"): option for option in options}
    return sentences if len(sentences) == len(options) else {}
