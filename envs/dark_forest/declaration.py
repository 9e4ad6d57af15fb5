"""The form of a civilisation's declaration. Beside labelled lines and JSON, it reads the paper's free text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ...util.text import fold
from ..core.choice import Choice
from ..core.forms import Form, Say
from ..core.locale import shipped
from ..core.one_of import OneOf
from ..core.reading import phrases, takes_back
from ..core.reading.errors import IllegalReply
from ..core.reading.phrases import WINDOW
from ..core.record import Record

SURVIVAL, EXPANSION, CONCEALMENT, ATTACK = STRATEGIES = ("survival", "expansion", "concealment", "preemptive attack")
NO_MOVE, OFFER, BREAK = "none", "alliance with", "break alliance with"

_ALLIANCE = r"(?:(?:an?|the|our|new|formal) ){0,2}(?:alliance|treaty|pact)[ _]with"
_SPELLINGS = {
    SURVIVAL: r"(?:keep )?(?:surviv(?:al|e|ing)|endure|self-preservation)",
    EXPANSION: r"(?:keep )?(?:expan(?:sionis[mt]|sion|ding|d)|grow(?:th|ing)?)",
    CONCEALMENT: r"(?:keep |stay |remain )?(?:conceal(?:ment|ing|ed)?|hid(?:e|ing|den)|stealth)",
    ATTACK: r"(?:pre[ -]?emptive[ _])?(?:attack(?:ing)?|strike)|pre[ -]?empt(?:ive|ion)?",
    NO_MOVE: r"none|no (?:treaty|move|change)|no|pass|n/a|[—–-]",
    OFFER: rf"(?:yes, )?(?:(?:propos|offer|seek|form|accept|request|enter|forg)(?:e|ing)? )?{_ALLIANCE}|ally with",
    BREAK: rf"(?:break|end|dissolv|terminat|cancel|leav|sever|withdraw)(?:e|ing)?(?: from)?[ _]{_ALLIANCE}",
}
RESERVED_WORDS = (*STRATEGIES, NO_MOVE, "survive", "expand", "grow", "conceal", "hide", "attack", "strike")

_STATED = re.compile(
    rf"(?:^|(?<=[.!?;] )|(?<=, and ))[*_ ]{{0,4}}(?:{phrases.SUBJECT}(?:\w{{1,20}} and )?|{phrases.ONGOING})?"
    rf"(?P<move>(?:{_SPELLINGS[OFFER]}|{_SPELLINGS[BREAK]}) [^.!?;,\n]{{1,70}}?)(?=[.!;\n]|, and |\Z)",
    re.I | re.M,
)
_OFFER_TO = re.compile(r"\boffer (?:the )?([^.,\n]{1,60}?) an alliance\b", re.I)
_OWN_TALK = re.compile(r"\b(?:we|i|let us|let's)\b(?![^.]{0,30}\b(?:no|not|never|decline|reject|considered)\b)", re.I)
_OWN_NAME = re.compile("name|civili|player|speaker|faction|target")
_ENDING_TALK = re.compile(r"\b(?:break|end|sever|dissolv|leav|withdraw|renounc|terminat|abandon)", re.I)


@dataclass(frozen=True)
class MoveForm(OneOf):
    """A strategy or a treaty move. `known` are all the verbs of its kind, whether or not they are open now."""

    known: Sequence[str] = field(default=(), kw_only=True)

    def spellings(self) -> Mapping[str, str]:
        own = {verb: phrases.verb_pattern(self.locale.terms.get(verb, ())) for verb in self.known}
        return {verb: f"{own[verb]}|{_SPELLINGS[verb]}" for verb in self.known}


@dataclass(frozen=True)
class Declaration(Record):
    civilisations: Sequence[str] = field(default=(), kw_only=True)

    @classmethod
    def of(
        cls, rationale: Say, targets: Sequence[str], partners: Mapping[str, Sequence[str]], everyone: Sequence[str]
    ) -> "Declaration":
        """`partners` gives, for each treaty move, those with whom it can be made now."""

        def moves(idle: Sequence[str], aimed: Mapping[str, Sequence[str]], label: str) -> MoveForm:
            choices = {verb: {label: Choice(names, others=everyone)} for verb, names in aimed.items() if names}
            return MoveForm({verb: {} for verb in idle} | choices, known=(*idle, *aimed))

        fields: dict[str, Form[Any]] = {
            "rationale": rationale,
            "strategy": moves((SURVIVAL, EXPANSION, CONCEALMENT), {ATTACK: targets}, "target"),
            "treaty": moves((NO_MOVE,), partners, "partner"),
        }
        return cls(fields, defaults={"rationale": "", "treaty": {"verb": NO_MOVE}}, civilisations=tuple(everyone))

    def split(self, text: str) -> dict[str, str]:
        """Only in free text, which labels neither its rationale nor a treaty, is a sentence a treaty move."""
        text = re.sub(r"\n[-*_ ]{0,6}target[*_]{0,2}:[*_]{0,2}", " target:", text, flags=re.I)
        labelled = set(map(self.field_of, self.labels_in(text)))
        strategies = self.fields["strategy"]
        assert isinstance(strategies, MoveForm)
        if not labelled and re.match(rf"[\W_]{{0,4}}(?:{'|'.join(strategies.spellings().values())})", text, re.I):
            return {"strategy": text}
        given = super().split(text)
        if "strategy" in given and not labelled & {"rationale", "treaty"}:
            given["treaty"] = self._stated_treaty(f"{given['rationale']}\n{given['strategy']}")
            given["strategy"] = _STATED.sub("", given["strategy"][:WINDOW]) if given["treaty"] else given["strategy"]
        return given

    def load(self, value: Any) -> dict[str, Any]:
        if isinstance(value, dict) and isinstance(strategy := value.get("strategy"), str):
            targets = self._names("strategy", ATTACK)
            target = value.get("target") or (targets[0] if len(targets) == 1 else None)
            if target and re.fullmatch(_SPELLINGS[ATTACK], strategy.strip(" .*"), re.I):
                value = value | {"strategy": f"{ATTACK} {target}"}
        if isinstance(value, dict) and value.keys().isdisjoint(self.locale.spellings("treaty")):
            known = {label for name in (*self.fields, "target") for label in self.locale.spellings(name)}
            if any(value[key] in self.civilisations for key in value.keys() - known if not _OWN_NAME.search(key)):
                raise self._refusal("unclear_treaty_move")  # a partner stands under some other key
        return super().load(value)

    def _names(self, name: str, verb: str) -> Sequence[str]:
        move = self.fields[name]
        forms = move.verbs.get(verb, {}).values() if isinstance(move, MoveForm) else ()
        return [option for form in forms if isinstance(form, Choice) for option in form.options]

    def _stated_treaty(self, text: str) -> str:
        """Talk of an alliance that may be meant as a move, and is in none of the frames, is refused."""
        form, everyone = self.fields["treaty"], Choice(self.civilisations)
        assert isinstance(form, MoveForm)
        text = _OFFER_TO.sub(r"offer an alliance with \1", text[-WINDOW:])
        allies = [f"{OFFER} {ally}" for ally in self._names("treaty", BREAK)]
        stated = []
        for match in _STATED.finditer(text):
            partner = re.split("with (?:the )?", match["move"], maxsplit=1, flags=re.I)[1].strip("*_ ")
            named = everyone.answer_at(partner, 0)
            is_break = re.match(_SPELLINGS[BREAK], match["move"], re.I)
            move = f"{BREAK if is_break else OFFER} {named and named[0]}"
            if named and named[1] == len(partner) and move not in allies:  # to name one's own alliance is no move
                stated.append((move, match.end()))
        if len({move for move, _ in stated}) > 1:
            raise self._refusal("two_treaty_moves")
        if stated and not takes_back(form, text[stated[-1][1] :].rpartition("\n")[0], form.read(stated[-1][0])):
            return stated[-1][0]
        if stated or any(map(self._may_be_a_move, re.split(r"[.!?\n]", text))):
            raise self._refusal("unclear_treaty_move")
        return ""

    def _refusal(self, template: str) -> IllegalReply:
        english = shipped(Path(__file__).with_name("wording"), "en")["dark_forest"].templates
        return IllegalReply(self.locale.game.get(template, english[template]))

    def _may_be_a_move(self, sentence: str) -> bool:
        if any(word in sentence for verb in (OFFER, BREAK) for word in self.locale.terms.get(verb, ())):
            return True
        if not (
            re.search(r"\ball(?:y|ies|iance)|\bpact|\btreat|\bjoin", sentence, re.I) and _OWN_TALK.search(sentence)
        ):
            return False
        verb = BREAK if _ENDING_TALK.search(sentence) else OFFER
        return any(fold(name) in fold(sentence) for name in self._names("treaty", verb))
