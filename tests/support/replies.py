"""The asks of the reply corpora, with the forms that games give them. Run with a corpus's path, it scores that."""

import json
import sys
from collections import Counter
from pathlib import Path

from folkmoot.ecolang.judges import ModelJudge
from folkmoot.envs import Choice, IllegalReply, Number, OneOf, Say, Werewolf, make
from folkmoot.envs.core import YES_OR_NO, locale_of
from folkmoot.envs.dark_forest.declaration import BREAK, OFFER, Declaration
from folkmoot.envs.social.platform_game import NOTHING, PostNumber

KEEPING = dict.fromkeys(locale_of(Werewolf).words["keeping"], "pass")


def _werewolf_forms():
    env = make("werewolf", players=["Ada", "Bram", "Cleo", "Dan", "Eva", "Finn"])
    env.reset(seed=0)
    game = env.moderator.game
    game.living.remove("Finn")
    game.findings["Ada"], others = {}, game.living_but("Ada")
    return {
        **{ask: game.choice(ask, "Ada", others) for ask in ("vote", "kill", "inspect")},
        "protect": game.choice("protect", "Ada", game.living),
        "poison": game.choice("poison", "Ada", others, aliases=KEEPING),
        "heal": game.choice("heal", "Ada", ["Dan"], aliases={"yes": "Dan", **KEEPING}),
    }


_POST, _OTHERS = {"post": PostNumber(["11", "12", "14"])}, ["Swarm", "Federation", "Nomads"]
_VERBS = {"post": {"text": Say()}, "reply": _POST | {"text": Say()}, "like": _POST, "pass": {}}
FORMS = _werewolf_forms() | {
    "follow": YES_OR_NO,
    "letter": Choice(["a", "b", "c"]).explained_by("Where is it? (a) the mill (b) the church (c) the harbour."),
    "gift": Number(0, 9, opener="I give"),
    "feed": OneOf(_VERBS, opener="I", aliases=NOTHING),
    "grade": ModelJudge.VERDICT,
    "declare": Declaration.of(Say(600), _OTHERS, {OFFER: _OTHERS[:2], BREAK: ["Nomads"]}, ["Earth", *_OTHERS]),
}


def move(ask, reply):
    """What is played, as the corpora spell it. None for a refusal."""
    try:
        value = FORMS[ask].parse(reply)
    except IllegalReply:
        return None
    if ask == "declare":
        return "; ".join(" ".join(value[part].values()) for part in ("strategy", "treaty"))
    if ask == "feed":
        return f"{value['verb']} {value.get('post', '')}".strip()
    return value["score"] if ask == "grade" else value


def verdicts(path):
    """Each row with `read`, `misread`, `refused`, or `rightly refused` where the player made no move."""
    for row in map(json.loads, Path(path).read_text(encoding="utf-8").splitlines()):
        played = move(row["ask"], row["reply"])
        if played is None:
            yield row, "rightly refused" if row["meant"] is None else "refused"
        else:
            yield row, "read" if played == row["meant"] else "misread"


if __name__ == "__main__":
    print(Counter((verdict, "told" if row["told"] else "not told") for row, verdict in verdicts(sys.argv[1])))
