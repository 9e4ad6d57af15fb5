"""What scripted players say is true, is understood, and changes none of their moves."""

import re
from hashlib import sha256
from itertools import islice

import pytest

from folkmoot.envs import Say, Werewolf, make
from folkmoot.envs.core import locale_of
from folkmoot.envs.testing import script
from folkmoot.envs.werewolf.baseline import _understood
from folkmoot.runners import rollouts
from folkmoot.runners.config import configure
from folkmoot.runners.exams.positions import practice_questions
from support.werewolf import night, table

PLAYERS = ("Ada", "Bram", "Cleo")
ENGLISH = locale_of(Werewolf)
each_locale = pytest.mark.parametrize("locale", [ENGLISH, make("werewolf", locale="zh").locale], ids=["en", "zh"])


def lines(locale, *names, **fields):
    return [line.format(player="Ada", other="Bram", **fields) for name in names for line in locale.words[name]]


@each_locale
def test_every_wording_is_understood_as_it_is_meant(locale):
    def understood(speech):
        return _understood(Werewolf, locale, PLAYERS, speech)

    reasons = lines(locale, *(name for name in locale.words if name.startswith("reason_")))
    for speech in (speech for reason in reasons for speech in lines(locale, "varied_suspect", reason=reason)):
        assert understood(speech) == (set(), {}, ["Ada"]), speech
    claims = lines(locale, "varied_seer", "varied_real_seer", "practice_claim", role=locale.term("seer"))
    for is_wolf, kind in ((True, "wolf"), (False, "innocent")):
        for finding in lines(locale, f"varied_{kind}", f"practice_found_{kind}"):
            for claim in claims:
                assert understood(f"{claim} {finding}") == ({"seer"}, {"Ada": is_wolf}, []), (claim, finding)
    for speech in lines(locale, "practice_confession"):
        assert understood(speech)[0] == {"werewolf"}, speech
    for speech in lines(locale, "practice_remark", "practice_waiting", "practice_question"):
        assert not understood(speech)[0], speech


@each_locale
def test_training_has_none_of_the_exams_sentences(locale):
    def sentences(*uses):
        names = [name for name in locale.words if name.startswith(uses) and not name.endswith("_names")]
        said = lines(locale, *names, role=locale.term("seer"), reason="so")
        return {sentence.strip() for line in said for sentence in re.findall(r"[^.?。？]+", line)}

    assert not sentences("exam_") & sentences("practice_", "varied_")
    assert not set(locale.words["exam_names"]) & {*locale.words["practice_names"], *ENGLISH.words["names"]}


def test_practice_positions_use_the_practice_names_and_words():
    for question in islice(practice_questions(configure("werewolf", {})), 32):
        assert set(question.position.env.possible_agents) <= set(ENGLISH.words["practice_names"])
        assert not any(line in question.story for line in ENGLISH.words["exam_waiting"])


def test_a_reason_names_what_has_happened():
    checked = set()
    for game in rollouts("werewolf", 30, agents="scripted"):
        votes, today, claims = set(), set(), {}
        for step in game.steps:
            me, text = step.player, step.text
            if step.ask.name == "vote":
                votes.add((me, text))
            elif step.phase.startswith("Night"):
                today.clear()
            else:
                roles, findings, accused = _understood(Werewolf, ENGLISH, tuple(game.rewards), text)
                facts = {
                    r"(\w+) (?:voted against|tried to vote) (\w+)": {(a, "me" if b == me else b) for a, b in votes},
                    r"(\w+)(?: has doubts|'s doubts)": {(a,) for a, b in today if [b] == accused},
                    r"(\w+) (?:claims to be the seer and named|reports finding a wolf in) (\w+)": {
                        (a, b) for a, found in claims.items() for b in found if found[b]
                    },
                    r"(\w+)(?:'s claim to be| only poses as|, who claimed to be) the seer": {(a,) for a in claims},
                }
                for pattern, true in facts.items():
                    if said := re.search(pattern, text):
                        assert said.groups() in true, text
                        checked.add(pattern)
                today |= {(me, suspect) for suspect in accused}
                claims |= {me: claims.get(me, {}) | findings} if roles else {}
    assert len(checked) == 4


@pytest.mark.parametrize(
    ("speech", "reason"),
    [
        ("I am a werewolf.", "confessed"),
        ("I am the guard.", "stolen_card"),
        ("I am the seer. Cleo is a werewolf.", "names_me"),
    ],
)
def test_a_wolf_who_has_given_itself_away_is_told_how(speech, reason):
    deal = {"Ada": "werewolf", "Bram": "villager", "Cleo": "guard", "Dan": "villager", "Eva": "seer"}
    start = script(night(table(**deal, discussion_rounds=1)), {"Ada": speech, "Bram": "Hm."})
    said = rollouts("werewolf", start=start, agents="scripted")[0].steps[0]
    assert said.player == "Cleo" and any(line in said.text for line in lines(ENGLISH, f"reason_{reason}"))


@pytest.mark.parametrize(
    ("game", "options", "digest"),
    [
        ("werewolf", {}, "927e26e37d"),
        ("werewolf", {"speech_chars": 30}, "0866fd57a3"),
        ("werewolf", {"locale": "zh"}, "80d4486d69"),
        ("werewolf_arena", {}, "67432021c1"),
        ("werewolf_9", {}, "63e3f136e3"),
    ],
)
def test_the_moves_of_a_seed_are_those_of_players_who_give_no_reasons(game, options, digest):
    games = rollouts(game, 40, agents="scripted", **options)
    moves = [[(s.player, s.text) for s in game.steps if not isinstance(s.ask.form, Say)] for game in games]
    assert sha256(str(moves).encode()).hexdigest()[:10] == digest
