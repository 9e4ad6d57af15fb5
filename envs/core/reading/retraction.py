"""Whether the text after an answer takes it back. It can only refuse a reply, and never chooses a move."""

import re
from typing import Any

from .errors import IllegalReply
from .phrases import MOST_SENTENCES, REVISIONS, SENTENCE_END, WINDOW, Answers

_TURN = re.compile(
    rf"(?:^|[,;:(—–]| - |\.\.|…)[\W_]{{0,9}}(?:{REVISIONS}|or|if|only|unless|although|though|yet|still|except|not"
    r"|never|maybe|perhaps|probably|possibly|ugh|u+[hm]+|er+m?|well|also|and)\b(?! one| doubt| other)"
    r"|^(?:\.\.\.|…) ?\w"
    r"|\b(?:second thoughts?|instead|unless|otherwise|kidding|joking|joke|jk|sarcas\w+|psych|typo|mistake"
    r"|make (?:that|it)|(?:chang|switch)\w* (?:my|our|that|it|to)|(?:take|taking) (?:\w+ )?back|retract\w*"
    r"|withdraw\w*|cancel\w*|ignore|disregard|forget|strike that|reconsider\w*|undecided|unsure|not sure|torn"
    r"|tentative\w*|provisional\w*|placeholder|example|hypothetical\w*|not (?:my|our|really|final|yet)"
    r"|(?:real|actual|final) (?:answer|vote|choice)(?! *[.!]|$))\b",
    re.I,
)
_FIRST_PERSON = re.compile(r"\b(?:i|we|my|our|let['’]s|let me)\b(?! (?:do not |don.t )?(?:trust|believe|hope))", re.I)
_DOUBT = re.compile(r"n['’]t\b|\b(?:not|never|cannot|neither|refuse|would|might|may|could|was|were)\b|['’]d\b", re.I)
_PREFERENCE = re.compile(r"\b(?:better|best|worse|more|most|safer|should|must|go|goes|too|also|both|either|or)\b", re.I)
_REASON = re.compile(r"[，, ]{0,2}(?:because|since|so that|因为)", re.I)
_CONFIDENCE = re.compile(r"[*_]{0,2}confidence[*_:]{1,5} [\w./%]{1,9}$", re.I)
_UNREAD_SCRIPT = re.compile("[Ͱ-ۿ぀-鿿가-힣]{2}")


def takes_back(form: Answers, later: str, value: Any) -> bool:
    """Reasons, and remarks about other players, do not. Text that is too long or in another script might."""
    sentences = [text for text in SENTENCE_END.split(later[: WINDOW + 1]) if not _CONFIDENCE.match(text)] or [""]
    if len(later) > WINDOW or len(sentences) > MOST_SENTENCES:
        return True
    if not form.locale.is_english:
        return _may_undo(form, sentences, value)
    if _UNREAD_SCRIPT.search("".join(sentences[1:]) if _REASON.match(later) else later):
        return True
    if re.match(r" ?[;；(—–-]", later) and form.names_another(sentences[0], value):
        return True
    return any(_undoes(form, sentence, value) for sentence in sentences if sentence.strip())


def _may_undo(form: Answers, sentences: list[str], value: Any) -> bool:
    """Outside English, nothing may follow an answer but a reason that neither turns nor names another option."""
    heads = form.heads()
    return any(
        not heads.reason.match(sentence)
        or heads.revision.search(sentence)
        or _TURN.search(sentence)
        or form.names_another(sentence, value)
        for sentence in sentences
        if re.search(r"\w", sentence)
    )


def _undoes(form: Answers, sentence: str, value: Any) -> bool:
    own = _FIRST_PERSON.search(sentence)
    decides = form.heads().deciding.search(sentence)
    if _TURN.search(sentence) or (own and "?" in sentence):
        return True
    wavers = own and (decides or _DOUBT.search(sentence, own.start(), own.end() + 16))
    if wavers and not (form.is_refusal(value) or _REASON.match(sentence)):
        return True
    weighs = (
        own
        or decides
        or _is_an_answer(form, sentence)
        or _PREFERENCE.search(sentence)
        or "?" in sentence
        or len(sentence.split()) < 3
    )
    return bool(weighs) and form.names_another(sentence, value)


def _is_an_answer(form: Answers, sentence: str) -> bool:
    try:
        found = form.answer_at(sentence := sentence.lstrip(" -*_`"), 0)
    except IllegalReply:
        return True
    return bool(found and form.heads().ending.match(sentence, found[1]))
