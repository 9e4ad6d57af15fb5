"""The words that may make up a slot, as patterns. Every repeat is bounded, so that no reply takes long to read."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from ..locale import Locale
from .errors import IllegalReply

DRESS = r"""[ \t*_`"'“”‘’«»「」『』\[\]()<>$#@•\\]{0,12}"""
"""What may stand around a label or an answer."""
CLOSING_DRESS = r"""(?:[*_`"'”’»」』\])>$]{0,8})"""

LETTER = r"[0-9A-Za-z\u00c0-\u06ff]"
"""One that would carry a word on, in the scripts that put a space between words. A wider class is slow to compile."""

SENTENCE_END = re.compile(r"(?<=[^.][.!?]) |\n|(?<=[。！？])")
WINDOW, MOST_SENTENCES = 4000, 120
"""A slot is looked for in no more than this many characters and sentences at the end of a reply."""

LABELS = ("answer", "vote", "choice", "target", "action", "decision", "pick", "move", "selection")
OTHER_LABELS = ("答案", "回答", "投票", "答え", "respuesta", "resposta", "risposta", "réponse", "antwort", "ответ")
KEYS = ("name", "player", "option", "value", "result", "response")
"""In JSON these name the answer too, if nothing else does."""

VERBS = ("vote", "choose", "pick", "select", "nominate", "go with", "go for", "stick with", "play", "take", "use")
OTHER_FRAMES = (
    "我(?:要|决定|选择)?(?:投票给|投给|投|选择|选)|(?:я )?(?:голосую(?: за)?|выбираю)|أختار|أصوت ل"
    "|(?:yo |eu )?voto (?:por|a|em|per)|elijo(?: a)?|je (?:vote pour|choisis)|ich (?:wähle|stimme für)|scelgo|escolho"
)
GUESSES = r"(?:i think )?(?:it['’]s|it is|it has to be|it must be)"

REVISIONS = (
    r"actually|wait|no|nope|nah|hmm+|oh|oops|sorry|correction|edit|update|instead|rather|scratch that|never ?mind"
    r"|on (?:second thoughts?|reflection)|then again|hold on|hang on|but|however"
)
"""Words by which a player turns from what it has just said."""
_LEAD_IN = (
    rf"{REVISIONS}|so|and|therefore|thus|ok(?:ay)?|well|alright|fine|yes|sure|now|tonight|today|finally|ultimately"
    r"|overall|in the end|in short|for now|this (?:round|time|epoch)|i think|所以|\*[^*\n]{1,120}\*"
    r"|(?:given|based on|considering|since|because|although|despite|as (?:the|a)|for (?:that|this|these|those)"
    r"|after (?:much|careful|some|thinking|weighing|considering|hearing|reviewing))\b[^,.\n]{0,100},"
)
_MODAL = (
    r"(?: (?:will|shall|must|hereby|now|also|still|just|have to|want to|would like to|intend to|choose to"
    r"|(?:have )?decided? to)|['’](?:ll|d like to|ve decided to)|(?: am| are|['’]m|['’]re) going to){0,3}"
)
SUBJECT = rf"(?:(?:i|we){_MODAL}|let['’]s|let us) "
ONGOING = r"(?:i am|i['’]m|we are|we['’]re) "

_FILLER = (
    r"tonight|today|this (?:round|time|night|turn|epoch)|again|for now|now|please|of course|i think|it is|instead"
    r"|after all|out|for exile|to be exiled|is my (?:final )?(?:choice|vote|pick|answer)|gets my vote"
    r"|に投票(?:します|する)|を選びます|에게 투표합니다"
)
_REASON = (
    r",? (?:because|since|as (?!well)|so|given|due to|for (?:being|his|her|their)|porque|parce|weil|потому)\b"
    r"|, (?:he|she|they|who|whose)\b|，?因为| ?[—–]| - |[;；]| \(| ?[☀-➿\U0001f300-\U0001faff]"
)


def verb_pattern(verbs: Iterable[str], ongoing: bool = False) -> str:
    """Longest first. `ongoing` gives "voting" for "vote"."""

    def spelled(verb: str) -> str:
        first, space, rest = verb.partition(" ")
        stem = rf"{re.escape(first.removesuffix('e'))}\w?ing" if ongoing else re.escape(first)
        return stem + re.escape(space + rest)

    return "|".join(map(spelled, sorted(verbs, key=lambda verb: (-len(verb), verb)))) or "(?!)"


class Heads(NamedTuple):
    """What comes before the answer in each kind of slot, and what may stand around a slot."""

    labelled: re.Pattern[str]
    frame: re.Pattern[str]
    loose: re.Pattern[str]
    """These begin ordinary prose too, so they make a slot only if an answer follows."""
    command: re.Pattern[str]
    """A verb with no subject, as in "Vote Bram"."""
    deciding: re.Pattern[str]
    """Any word for making this decision."""
    lead_in: re.Pattern[str]
    """What may come before a label or a frame in its sentence."""
    ending: re.Pattern[str]
    """What may follow an answer: the end of its sentence, or a reason."""
    reason: re.Pattern[str]
    revision: re.Pattern[str]


def _own_words(locale: Locale, name: str, *more: str) -> str:
    """A pattern for one of the locale's lists. English has its grammar above, so there it matches nothing."""
    return verb_pattern(() if locale.is_english else (*locale.words[name], *more))


@lru_cache(maxsize=16)
def _surroundings(locale: Locale) -> tuple[re.Pattern[str], ...]:
    lead_ins, endings, reasons, revisions = (
        _own_words(locale, name) for name in ("lead_ins", "endings", "reasons", "revisions")
    )
    patterns = (
        rf"(?:(?:{_LEAD_IN})(?:[,:.!…—– -]{{1,5}}|(?<=所以))|(?:{lead_ins})(?!{LETTER})[,，:：]? ?)[*_]{{0,3}}",
        rf"{CLOSING_DRESS}(?:[ ,]{{0,2}}(?:(?:{_FILLER})\b|{endings})){{0,3}}{CLOSING_DRESS}"
        rf"(?:[ \t]{{0,9}}(?:\r?\n|\Z)|[.!]{{1,3}}(?![\w.])|[。！]|(?={_REASON}|[,，]? ?(?:{reasons})))",
        rf"[\W_]{{0,4}}(?:because|{reasons})",
        revisions,
    )
    return tuple(re.compile(pattern, re.I) for pattern in patterns)


@lru_cache(maxsize=64)
def heads_for(own_labels: tuple[str, ...], own_verbs: tuple[str, ...], locale: Locale) -> Heads:
    verbs = (*VERBS, *own_verbs)
    local_verbs = _own_words(locale, "verbs", *own_verbs)
    local_subject = rf"(?:{_own_words(locale, 'subjects')}) ?(?:(?:{_own_words(locale, 'modals')}) ?){{0,3}}"
    labels = f"{verb_pattern((*LABELS, *OTHER_LABELS, *own_labels, *own_verbs))}|{_own_words(locale, 'labels')}"
    joint = rf"(?: (?:for|out|to (?:{verb_pattern(verbs)})|it on|option))?\b"
    plain, ongoing = (rf"(?:{verb_pattern(verbs, ing)}|cast(?:ing)? my vote){joint}" for ing in (False, True))
    owner = r"(?:(?:here is|here['’]s|my|our|own|use|the|final|revised|real|tonight['’]s|today['’]s) ){0,4}"
    label = rf"{owner}(?:{labels}){DRESS}(?:[:：=→—–]|->|- )"
    sentence = rf"(?:(?:my|our) (?:own |final )?(?:{labels})|(?:the )?(?:final )?answer)(?: tonight| today)?"
    guess = "it has to be" if own_verbs else GUESSES
    patterns = (
        rf"(?:{label}|{sentence} (?:is|goes to|remains)\b:?){DRESS}\s{{0,4}}(?:- )?",
        rf"(?:{SUBJECT}{plain}|{ONGOING}{ongoing}|{local_subject}(?:{local_verbs})|(?P<foreign>{OTHER_FRAMES})):?",
        rf"(?:{guess} |{SUBJECT}|{local_subject})",
        rf"(?:(?:{plain}|{ongoing}|on) |{local_verbs})",
    )
    words = rf"{verb_pattern(verbs)}|{verb_pattern(verbs, True)}|{labels}"
    deciding = rf"\b(?:{words}|pass|abstain|decid\w+|lean\w*|meant?|prefer|keep)\b"
    heads = [re.compile(pattern + DRESS, re.I) for pattern in patterns]
    return Heads._make([*heads, re.compile(deciding, re.I), *_surroundings(locale)])


class Answers(Protocol):
    """What the reader needs of a form."""

    @property
    def locale(self) -> Locale: ...

    def heads(self) -> Heads: ...

    def answer_at(self, text: str, start: int) -> tuple[Any, int] | None:
        """The answer that begins there, and its end. Raises `IllegalReply` for one that is not legal now."""
        ...

    def names_another(self, text: str, value: Any) -> bool: ...

    def is_refusal(self, value: Any) -> bool:
        """Whether it is a no or a pass, with which later denials agree."""
        ...

    def declines_in(self, text: str) -> bool: ...

    def unclear(self) -> IllegalReply: ...

    def read(self, text: str) -> Any: ...

    def load(self, value: Any) -> Any: ...
