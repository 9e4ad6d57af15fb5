"""The form of a civilisation's declaration. Beside labelled lines and JSON, it reads the paper's free text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...util import fold
from ..core import Choice, Form, IllegalReply, OneOf, Record, Say, denies

SURVIVAL, EXPANSION, CONCEALMENT, ATTACK = STRATEGIES = ("survival", "expansion", "concealment", "preemptive attack")
NO_MOVE, OFFER, BREAK = "none", "alliance with", "break alliance with"
_OTHER_WORDS = {
    SURVIVAL: ("survive", "surviving", "endure", "self-preservation"),
    EXPANSION: ("expand", "expanding", "expansionism", "expansionist", "grow", "growth"),
    CONCEALMENT: ("conceal", "concealing", "concealed", "hide", "hiding", "hidden", "stealth"),
    ATTACK: ("attack", "attacking", "strike", "preemptive", "pre-emptive", "pre emptive", "preempt", "preemption"),
}
_ALIASES = {word: strategy for strategy, words in _OTHER_WORDS.items() for word in words}
_STRATEGY = Choice(STRATEGIES, aliases=_ALIASES, verbs=("keep", "safe", "protect", "defend"))
RESERVED_WORDS = (*STRATEGIES, *_ALIASES, NO_MOVE)

# From the surest way to mark the strategy to the loosest.
_LABELS = [
    re.compile(pattern, re.I | re.M)
    for pattern in (
        r"^[ \t>#*_-]*strategy[*_]*[ \t]*[:：][*_]*",
        r"[*_]*(?:\b(?:my|our|final|chosen|declared) )*[*_]*\bstrategy(?: choice)?[*_]*[ \t]*(?:[:：=–—]|->|- )[*_]*",
        r"(?:\b(?:my|our|final|chosen) )+strategy(?: (?:for )?this epoch)? (?:is|will be|remains)\b:?",
        rf"\A[\W_]*(?=(?:{'|'.join((*STRATEGIES, *_ALIASES))})\b[^.\n]{{0,80}}\W*\Z)",
    )
]
_TREATY_MOVE = (
    r"(?P<others>(?:['’]s|\btheir|\bits) )?"
    r"(?P<breaks>\b(?:break|end|dissolv|terminat|cancel|renounc|leav|withdraw|sever)(?:e|ing)?(?: \w+){0,2}? )?"
    r"\b(?:alliance|treaty|pact|ally) with [*_\"“]*(?:the )??(?P<name>{names})(?![a-z\d])"
)
# In prose only a statement of one's own intent is a move: not "an alliance with Legion would be suicide".
_INTENT = re.compile(
    r"(?:.*(?:\band|\bso|\bwhile|:) )?[\W_]*(?:(?:we|i|let us|let's)(?:'ll|'d)? )?"
    r"(?:(?:will|shall|now|also|hereby|are|am|must|would|like|want|wish|intend|plan|have|decided?|to) )*"
    r"(?:(?:propos|offer|seek|form|accept|request|pursu|enter|mak|forg|choos|establish|sign|extend)(?:e|ing)? )?"
    r"(?:(?:to form|into|an?|the|our|new|formal) )*[*_\"“]*",
    re.I,
)
_MUSING = re.compile(r"[\s*_]*(?:[wc]ould|might|may|can|will|is|was|has|seems|means)\b(?! propos| offer)", re.I)
_CLAUSE = re.compile(r"[.!?;,\n]| but ")


@dataclass(frozen=True)
class Declaration(Record):
    civilisations: Sequence[str] = field(default=(), kw_only=True)

    @classmethod
    def of(
        cls, rationale: Say, targets: Sequence[str], partners: Mapping[str, Sequence[str]], everyone: Sequence[str]
    ) -> "Declaration":
        """`partners` gives, for each treaty move, those with whom it can be made now."""

        def moves(idle: Sequence[str], aimed: Mapping[str, Sequence[str]], label: str) -> OneOf:
            choices = {verb: {label: Choice(names, others=everyone)} for verb, names in aimed.items() if names}
            return OneOf({verb: {} for verb in idle} | choices)

        fields: dict[str, Form[Any]] = {
            "rationale": rationale,
            "strategy": moves((SURVIVAL, EXPANSION, CONCEALMENT), {ATTACK: targets}, "target"),
            "treaty": moves((NO_MOVE,), partners, "partner"),
        }
        return cls(fields, defaults={"rationale": "", "treaty": {"verb": NO_MOVE}}, civilisations=tuple(everyone))

    def read(self, text: str) -> dict[str, Any]:
        marks = next(filter(None, (list(label.finditer(text)) for label in _LABELS)), None)
        if marks is None:
            raise IllegalReply("The strategy is missing.")
        return self.load(self.split(f"{text[: marks[-1].start()]}\nstrategy: {text[marks[-1].end() :]}"))

    def load(self, value: Any) -> dict[str, Any]:
        if isinstance(value, dict):
            strategy, treaty = value.get("strategy"), value.get("treaty")
            if isinstance(treaty, str) and treaty.strip():
                value = value | {"treaty": self._treaty(treaty, labelled=True)}
            elif not treaty:
                value = value | {"treaty": self._treaty(f"{value.get('rationale')}\n{strategy}", labelled=False)}
            if isinstance(strategy, str):
                value = value | {"strategy": self._strategy(strategy, value.get("target"))}
        return super().load(value)

    def _verbs(self, name: str) -> Mapping[str, Mapping[str, Any]]:
        form = self.fields[name]
        assert isinstance(form, OneOf)
        return form.verbs

    def _strategy(self, text: str, target: Any) -> dict[str, Any]:
        text = re.sub(self._treaty_move, "", text.strip(), flags=re.I)
        verb = _STRATEGY.read("I choose " + re.split(r"[.(;\n—]|, (?!or\b)", text.replace("_", " ").lstrip("([<"))[0])
        if verb != ATTACK:
            return {"verb": verb}
        if ATTACK not in self._verbs("strategy"):
            raise IllegalReply("You have detected nobody whom you could attack.")
        targets = self._verbs("strategy")[ATTACK]["target"].options
        # A name in another sentence may be a friend's.
        aim = " ".join([re.split(r"[.!;](?:\s|$)|\n", text)[0], *re.findall(r"\btarget\b[^.\n]*", text, re.I)])
        if target or any(fold(name) in fold(aim) for name in self.civilisations):
            return {"verb": verb, "target": target or "target " + re.sub("[,—]| - ", " ", aim)}
        if len(targets) > 1:
            raise IllegalReply("An attack needs a target.")
        return {"verb": verb, "target": targets[0]}

    def _treaty(self, text: str, labelled: bool) -> Any:
        moves, legal = set(self._treaty_moves(text)), self._verbs("treaty")
        allies = legal[BREAK]["partner"].options if BREAK in legal else ()
        # To speak of an alliance that one has already is no move.
        new = [move for move in moves if move[0] == BREAK or fold(move[1]) not in map(fold, allies)]
        if len(new) > 1:
            raise IllegalReply("Make only one treaty move an epoch.")
        if new and new[0][0] not in legal:
            raise IllegalReply("That treaty move is not open to you now.")
        if new:
            return {"verb": new[0][0], "partner": new[0][1]}
        declines = denies(text) or fold(text).strip(" .") in ("pass", "n/a", "-")
        return text if labelled and not moves and not declines else {"verb": NO_MOVE}

    def _treaty_moves(self, text: str) -> Iterator[tuple[str, str]]:
        text = re.sub(rf"\boffer (?:the )?({self._names}) an alliance", r"offer an alliance with \1", text, flags=re.I)
        for match in re.finditer(self._treaty_move, text, re.I):
            before, after = _CLAUSE.split(text[: match.start()])[-1], _CLAUSE.split(text[match.end() :])[0]
            musing = not _INTENT.fullmatch(before) or _MUSING.match(after)
            if not (match["others"] or musing or denies(f"{before} {match[0]} {after}")):
                yield BREAK if match["breaks"] else OFFER, fold(match["name"])

    @property
    def _treaty_move(self) -> str:
        return _TREATY_MOVE.replace("{names}", self._names)

    @property
    def _names(self) -> str:
        return "|".join(map(re.escape, sorted(self.civilisations, key=len, reverse=True)))
