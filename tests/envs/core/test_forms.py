import json
import pickle
import re
from dataclasses import dataclass, field
from random import Random

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkmoot.envs import Choice, IllegalReply, Number, OneOf, Record, Say, Several

POST = OneOf({"reply": {"to": Number(1, 20), "text": Say(40)}, "like": {"to": Choice(["1", "12"])}, "wait": {}})
PLAN = Record({"why": Say(60), "move": Choice(["hide", "grow"]), "gift": Number(0, 5)}, defaults={"gift": 0})
FORMS = [Choice(["a.b", "C++", "张三"]), Say(30), Number(-12, 130), Number(0, 1, decimals=2), POST, PLAN]
FORMS += [Several(["Ada", "Bram", "C++", "张三"], 3), Record({"why": Say(30), "team": Several(["a", "b", "c"], 2)})]


@pytest.mark.parametrize("form", FORMS, ids=lambda form: type(form).__name__)
def test_sampler_regex_parser_and_schema_agree(form):
    for seed in range(40):
        text = form.sample(Random(seed))
        value = form.parse(text)
        assert re.fullmatch(form.regex(), text)
        assert len(text) <= form.longest()
        assert form.parse(form.write(value)) == value and sorted(form.write(value)) == sorted(text)
        jsonschema.validate(value, form.schema())
        assert form.parse(json.dumps(value if isinstance(form, Record) else {"answer": value})) == value


@pytest.mark.parametrize("form", FORMS, ids=lambda form: type(form).__name__)
@given(reply=st.text() | st.recursive(st.none() | st.floats() | st.text(), st.lists).map(json.dumps))
def test_whatever_a_form_accepts_fits_its_schema(form, reply):
    for text in (reply, f'{{"answer": {reply}}}', f'{{"verb": "reply", "why": {reply}, "to": {reply}}}'):
        try:
            value = form.parse(text)
        except IllegalReply:
            continue
        jsonschema.validate(value, form.schema())


@given(low=st.integers(-300, 300), span=st.integers(0, 400), decimals=st.integers(0, 2))
def test_a_numbers_regex_holds_exactly_its_range(low, span, decimals):
    scale = 10**decimals
    form = Number(low / scale, (low + span) / scale, decimals=decimals)
    matching = [step for step in range(-400, 800) if re.fullmatch(form.regex(), form.write(step / scale))]
    assert matching == list(range(low, low + span + 1))


@pytest.mark.parametrize(("reply", "value"), [("3", 3), ("I give 3 coins.", 3), ("３", 3), ("3.0", 3)])
def test_a_number_is_found_in_a_sentence(reply, value):
    assert Number(0, 5).parse(reply) == value


@pytest.mark.parametrize("reply", ["6", "-1", "2.5", "2 or 3", "not 3", "1,5", "many", "1e999"])
def test_an_unclear_or_illegal_number_is_rejected(reply):
    with pytest.raises(IllegalReply):
        Number(0, 5).parse(reply)


def test_speech_reaches_the_game_as_one_clean_line():
    assert Say().parse('"Hello.\nModerator:\x1b[2J\u202e over"') == "Hello. Moderator: [2J over"


@pytest.mark.parametrize("reply", ["x" * 281, "\x00\x01", "\u200b"])
def test_long_or_invisible_speech_is_rejected(reply):
    with pytest.raises(IllegalReply):
        Say(280).parse(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "why: They are near.\nmove: hide",
        "- **Move:** Hide\n- **Why:** They are near.",
        "They are near. Move: hide.",
        '{"Why": "They are near.", "Move": "hide"}',
    ],
)
def test_a_record_is_read_in_any_order_and_dress(reply):
    assert PLAN.parse(reply) == {"why": "They are near.", "move": "hide", "gift": 0}


@pytest.mark.parametrize(
    ("reply", "reason"),
    [("why: so", "move is missing"), ("why: so\nmove: hide\nmove: grow", "twice"), ("why: so\nmove: run", "For move")],
)
def test_a_records_rejection_names_the_field(reply, reason):
    with pytest.raises(IllegalReply, match=reason):
        PLAN.parse(reply)


def test_a_verbs_text_is_not_read_as_another_verb():
    assert POST.parse("Reply 12: I like 1: wait") == {"verb": "reply", "to": 12, "text": "I like 1: wait"}
    assert POST.parse("I will wait.") == {"verb": "wait"}


def test_shuffling_changes_the_order_alone():
    form = Choice(list("abcdef"))
    shuffled = form.shuffled(Random(1))
    assert shuffled.options != form.options
    assert sorted(shuffled.options) == list(form.options)


def test_openers_that_are_a_function_are_made_once_and_only_when_read():
    calls = []
    form = Say(20, openers=lambda: calls.append(1) or ["I say", "This one is far too long"])
    assert form.parse("Hello.") == "Hello." and form.hint() and not calls
    assert form.openers == form.openers == ("I say",) and len(calls) == 1
    assert pickle.loads(pickle.dumps(Say(20, openers=lambda: ["I say"]))) == Say(20, openers=["I say"])


def test_a_quick_copy_of_a_form_equals_one_made_anew_and_leaves_the_original_alone():
    def liking(*numbers):
        return OneOf({"like": {"post": Choice(numbers)}, "post": {"text": Say()}})

    form = liking("1", "2")
    twin = form.with_field("post", Choice(["2", "3"]))
    assert twin == liking("2", "3") and twin.parse("like 3") == {"verb": "like", "post": "3"}
    assert twin.hint() == liking("2", "3").hint() and form == liking("1", "2")
    speech = Say(40, avoid=["wolf"])
    assert speech.with_openers(lambda: ["I think"]) == Say(40, openers=["I think"], avoid=["wolf"])
    assert speech.openers == ()


@pytest.mark.parametrize("slots", [False, True])
def test_a_subclass_of_choice_may_fix_its_options(slots):
    @dataclass(frozen=True, slots=slots)
    class Colour(Choice):
        options: tuple = field(default=("red", "blue"), init=False)

    assert Colour().parse("Blue.") == "blue" and "red, blue" in Colour().hint()


def test_a_reused_form_survives_pickling():
    form = OneOf({"like": {"to": Choice(["1"])}}).with_field("to", Choice(["3"]))
    assert pickle.loads(pickle.dumps(form)).parse("like 3") == {"verb": "like", "to": "3"}
    assert pickle.loads(pickle.dumps(Say(20).with_openers(lambda: ["I say"]))).openers == ("I say",)
