"""Finding the one option that a free reply means. Lenient about dress, and never a guess.

A reply is cut into clauses. A clause that states a decision ("I vote for Bram", or a bare "Bram") outranks
one that only points at an option ("it has to be Bram"). Any other mention, and a clause with a denial, never
counts, and anything still unclear is refused.
"""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from ...util import fold

_REASONING = re.compile(r"\A(?:.*</think>|\s*<think>.*)", re.DOTALL)  # a template may have opened the block
_PRIVATE_KEY = re.compile("thought|think|reasoning|private|secret|monologue")
_FENCE = re.compile(r"```(?:[a-z]*[ \t]*\r?\n|json)?(.*?)```", re.DOTALL)
_DRESS = " \t\r\n\"'`*_#>.!,;:()[]{}<“”‘’«»「」『』。！"
_ANSWER_KEYS = ("answer", "vote", "choice", "target", "action")

# While clauses are judged, each mention stands as one private-use character, so that an option such as
# "no one" is not read as a denial.
_MARK = 0xF0000
_MARKS = "\U000f0000-\U0010ffff"
_MENTION = re.compile(f"[{_MARKS}]")
_BARE = re.compile(rf"[\W_]*(?:(?:and|i|i'll|i will) )?[{_MARKS}][\W_]*")
_SENTENCE_BREAK = re.compile(r"(?<=[.!?;\n。])|\b(?:so|because|since|therefore|however)\b|(?<=,) but\b|所以|因为|但是")
_CLAUSE_BREAK = re.compile(r"[,、—]| - ")
_DECIDES = re.compile(
    r"\b(?:vote|voting|choose|choice|pick|select|answer|target|decision|go(?:ing)? (?:with|for)"
    r"|voto|elijo|choisis|wähle|stimme|scelgo|escolho|kies|голосую|выбираю|أختار|أصوت)\b|投|选|選|투표|선택"
)
_POINTS = re.compile(
    rf"(?:\b(?:it's|it is|be|say|think|guess|take|play|use|do|go|then|definitely|obviously)|:) [\W_]*[{_MARKS}][\W_]*$"
)
_ACCUSES = re.compile(
    rf"\b(?:suspect|accuse) [{_MARKS}]|[{_MARKS}] (?:is|seems) (?:\w+ ){{0,2}}(?:(?:were)?wolf|suspicious|guilty|lying)"
)
_OTHERS_DECISION = re.compile(
    rf"[{_MARKS}](?:'s| will| would| wants to| did) (?:vote|pick|choice|choose|answer)|\bvot(?:e|ing) with [{_MARKS}]"
)
_DENIES = re.compile(
    r"n't\b|\b(?:not|no|never|neither|nor|cannot|dont|wont|cant|without|except|unless|if|whether|refuses?"
    r"|decline|too (?:early|soon|late|risky)"
    r"|avoid|instead of|rather than|other than|apart from|besides|(?:any|every)(?:one|body) but|against voting"
    r"|non|ne|pas|jamais|nunca|não|nicht|keine?n?|nie|niet|inte|ikke|değil|не|нет|кроме|δεν|لا|لن|לא|नहीं|không)\b"
    r"|[不别別没沒勿]|除了|如果|ない|ません|以外|않|말고|못|\b안\b|ไม่"
)
_WAVERS = re.compile(r"\b(?:or|either|maybe|perhaps|might)\b|[?؟]|或|还是|也许")
_DEFENDS = re.compile(
    r"\b(?:trust\w*|innocent|honest|safe|spare|keep|protect|save|defend|agree|support|thanks?"
    r"|confío|confiance|vertraue|доверяю|верю)\b|相信|信任|好人|信じ|믿"
)
_RETRACTS = re.compile(r"\W*(?:(?:actually|wait|well) )?(?:no|not|never mind)(?: (?:wait|really))?\W*")
_UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")


class IllegalReply(ValueError):
    """A reply that its form does not accept. The message goes to the player, and never quotes the reply."""


def unwrap(reply: str) -> str:
    """The reply without a leading reasoning block, a code fence around it all, or ChatArena's end marker."""
    if "<" not in reply and "`" not in reply:
        return reply.strip()
    reply = _REASONING.sub("", reply).strip().removesuffix("<EOS>").strip()
    fenced = _FENCE.fullmatch(reply)
    return (fenced[1] if fenced else reply).partition("<EOS>")[0].strip()


def json_object(reply: str) -> dict[str, Any] | None:
    """The JSON object that the reply is, or holds in its only code fence, with its keys folded."""
    if "{" not in reply:
        return None
    fences = _FENCE.findall(reply)
    text = (fences[0] if len(fences) == 1 and not reply.startswith("{") else reply).strip()
    if not re.match(r'\{\s*["}]', text):
        return None
    try:
        return {fold(key): value for key, value in json.loads(text, strict=False).items()}
    except (ValueError, RecursionError):
        raise IllegalReply("That is not complete JSON.") from None


def json_answer(found: Mapping[str, Any], keys: Collection[str] = ()) -> Any:
    """The value that answers a plain question, out of an object that may also hold reasons."""
    for key in (*keys, *_ANSWER_KEYS):
        if key in found:
            return found[key]
    if len(found) == 1:
        ((key, value),) = found.items()
        if not denies(key.replace("_", " ")) and not (_DEFENDS.search(key) or _PRIVATE_KEY.search(key)):
            return value
    raise IllegalReply("It is not clear which field holds your answer.")


def denies(text: str) -> bool:
    return bool(_DENIES.search(fold(text)))


def read_choice(reply: str, meanings: Mapping[str, str | None], verbs: Collection[str] = ()) -> str:
    """The option that `reply` settles on.

    `meanings` maps folded words to the option that each stands for, or to None where the word is known but not
    legal now. `verbs` are the words that state this particular decision, such as "protect".
    """
    text = fold(reply)
    whole = next((each for each in (text, text.strip(_DRESS)) if each in meanings), None)
    if whole is None:
        words = sorted(meanings, key=len, reverse=True)
        marks = _settle(_marked(text, words), verbs)
        chosen = {meanings[words[ord(mark) - _MARK]] for mark in marks}
    else:
        chosen = {meanings[whole]}
    if len(chosen) > 1:
        raise IllegalReply("That names more than one option.")
    if not chosen:
        raise IllegalReply("That does not clearly choose one of the options.")
    if (option := chosen.pop()) is None:
        raise IllegalReply("That is not one of your options now.")
    return option


def _marked(text: str, words: list[str]) -> str:
    text = _MENTION.sub(" ", re.sub("[*`]|(?<!\\w)_+|_+(?!\\w)", "", text))
    for index, word in enumerate(words):

        def mark(match: re.Match[str], index: int = index) -> str:
            before, after = match.string[: match.start()][-1:], match.string[match.end() :][:1]
            inside = _joined(before, match[0][0]) or _joined(match[0][-1], after)
            return match[0] if inside else chr(_MARK + index)

        text = re.sub(re.escape(word), mark, text)
    return text


def _joined(left: str, right: str) -> bool:
    """Whether two neighbouring characters belong to one word. Some scripts put no space between words."""
    return all(
        char and unicodedata.category(char)[0] in "LMN" and not unicodedata.name(char, "").startswith(_UNSPACED)
        for char in (left, right)
    )


def _settle(text: str, verbs: Collection[str]) -> set[str]:
    """The mentions that the text puts forward as its decision."""
    decided, mentioned, denied = set(), set(), set()
    decides_at_all = False
    is_kind = any(_DEFENDS.fullmatch(verb) for verb in verbs)  # to accuse is then not to choose
    for clause, is_denied in _clauses(_OTHERS_DECISION.sub(" ", text)):
        marks = set(_MENTION.findall(clause))
        decides = _DECIDES.search(clause) or any(re.search(rf"\b{re.escape(v)}\b", clause) for v in verbs)
        if (marks and _WAVERS.search(clause)) or (decided and _RETRACTS.fullmatch(clause)):
            return set()
        defends = any(word not in verbs for word in _DEFENDS.findall(clause))
        if is_denied or (defends and not decides):
            denied |= marks
        elif defends and marks:
            return set()  # "I trust Ada and vote for him"
        elif decides or _BARE.fullmatch(clause):
            decided |= marks
            decides_at_all = True
        elif _POINTS.search(clause) or (_ACCUSES.search(clause) and not is_kind):
            mentioned |= marks
    candidates = decided if decides_at_all else mentioned
    return set() if candidates & denied else candidates


def _clauses(text: str) -> Iterator[tuple[str, bool]]:
    """Each clause, and whether it is denied. A denial reaches past commas until a new decision is stated."""
    for sentence in _SENTENCE_BREAK.split(text):
        denial = spent = False
        for clause in _CLAUSE_BREAK.split(sentence):
            if _DENIES.search(clause):
                denial, spent = True, False
            elif spent and _DECIDES.search(clause):
                denial = False
            spent = spent or bool(_MENTION.search(clause))
            yield clause, denial
