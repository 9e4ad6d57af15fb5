import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkmoot.envs import Choice, IllegalReply, Say

BALLOT = Choice(["Ada", "Bram", "Cleo", "pass"], others=["Dan"])


@pytest.mark.parametrize(
    "reply",
    [
        "Bram",
        "  bram.\n",
        '"BRAM"',
        "**Bram**",
        "`Bram`",
        "[Bram]",
        "Ｂｒａｍ",
        "```\nBram\n```",
        '{"vote": "Bram"}',
        '```json\n{"reason": "Ada is honest", "answer": "Bram"}\n```',
        "I vote for Bram.",
        "Vote: Bram",
        "It has to be Bram!",
        "I trust Ada, so I vote for Bram",
        "I vote for Bram because Ada told me to.",
        "I will not vote for Cleo. I vote for Bram.",
        "Dan is dead. I pick Bram.",
        "<think>Ada? Or Cleo?</think>Bram",
        "I vote for Ada, or not.\n</think>\nBram",
        "Ada's vote was strange. Bram is the wolf.",
        "I think it's Bram.",
        "My vote goes to Bram.",
        "I'm going with Bram",
        "Bram, I think.",
        "Bram is my choice.",
    ],
)
def test_one_clear_option_is_read_however_it_is_dressed(reply):
    assert BALLOT.parse(reply) == "Bram"


@pytest.mark.parametrize(
    "reply",
    [
        "I will not vote for Cleo",
        "I won’t vote for Cleo.",
        "Anyone but Cleo",
        "I believe Ada.",
        "Ada is the seer.",
        "I vote with Ada.",
        "Ada will vote for me.",
        "Not Cleo",
        "I trust Cleo.",
        "Ada or Bram",
        "Ada and Bram",
        "Maybe Bram?",
        "I vote for Ada. I vote for Bram.",
        "I vote for Bram. Actually no.",
        "I vote for Dan",
        "Ada is odd, but I vote for Dan",
        "Ada is odd, but I vote for Zed",
        "Adam",
        "Bramble",
        "The passage is dark",
        '{"trust": "Ada"}',
        '{"answer": "Bra',
        '{"answer": ["Ada"]}',
        "<think>Bram",
    ],
)
def test_an_unclear_reply_is_rejected_and_never_guessed(reply):
    with pytest.raises(IllegalReply):
        BALLOT.parse(reply)


@pytest.mark.parametrize("reply", ["pass", "I pass.", "I abstain", "No one.", "nobody", "弃权"])
def test_the_usual_words_for_abstaining_mean_pass(reply):
    assert BALLOT.parse(reply) == "pass"


@pytest.mark.parametrize(
    ("options", "reply", "meant"),
    [
        (["Player 1", "Player 10"], "I vote for player 10.", "Player 10"),
        (["Player 1", "Player 10"], "I vote for Player 1, of course.", "Player 1"),
        (["Ann", "Mary Ann"], "I choose Mary Ann", "Mary Ann"),
        (["张三", "李四"], "我投张三。", "张三"),
        (["张三", "李四"], "我相信李四，所以我投张三。", "张三"),
        (["Иван", "Ольга"], "Я голосую: ольга", "Ольга"),
        (["Zoë", "Zoe"], "I pick Zoe\u0308", "Zoë"),
        (["علي", "سارة"], "أختار سارة", "سارة"),
        (["C++", "C"], "I pick C++.", "C++"),
    ],
)
def test_names_work_in_any_script_and_never_match_in_part(options, reply, meant):
    assert Choice(options).parse(reply) == meant


@pytest.mark.parametrize(
    ("options", "reply"), [(["Player 1", "Player 2"], "Player 10"), (["张三", "李四"], "我不投张三")]
)
def test_a_longer_name_or_a_denial_is_no_vote(options, reply):
    with pytest.raises(IllegalReply):
        Choice(options).parse(reply)


def test_a_choice_knows_the_verbs_of_its_own_decision():
    assert Choice(["Ada", "Bram"], verbs=["protect"]).parse("I protect Ada.") == "Ada"
    with pytest.raises(IllegalReply):
        Choice(["Ada", "Bram"]).parse("I protect Ada.")


@pytest.mark.parametrize(
    "reply", ["Let Ada die.", "I decline to save Ada.", "Too early to save Ada.", "Ada is a wolf."]
)
def test_to_speak_against_a_kindness_is_not_to_do_it(reply):
    with pytest.raises(IllegalReply):
        Choice(["Ada", "pass"], verbs=["save"]).parse(reply)


def test_private_reasoning_is_never_taken_for_speech():
    assert Say().parse("I am a wolf, so I must blame Ada.\n</think>\nAda seems odd.") == "Ada seems odd."
    with pytest.raises(IllegalReply):
        Say().parse('{"private_thoughts": "I am the wolf."}')


@given(st.text() | st.lists(st.sampled_from(["Ada", "not", "vote", " ", ",", ".", "{", '"', ":", "```"])).map("".join))
def test_any_text_gives_an_option_or_a_rejection(reply):
    try:
        assert BALLOT.parse(reply) in BALLOT.options
    except IllegalReply as rejection:
        assert str(rejection).endswith(".")


NAMES = st.lists(st.from_regex(r"[A-Z][a-z]{2}zq[0-9]{0,2}", fullmatch=True), min_size=2, max_size=6, unique=True)
DRESSES = [
    "{}",
    " {}.\n",
    "**{}**",
    '"{}"',
    "```\n{}\n```",
    '{{"answer": "{}"}}',
    "I vote for {}.",
    "<think>no</think>{}",
]


@given(NAMES, st.sampled_from(DRESSES), st.sampled_from([str, str.upper, str.lower]))
def test_any_option_in_any_dress_is_that_option(names, dress, case):
    assert Choice(names).parse(dress.format(case(names[-1]))) == names[-1]


@given(NAMES, st.sampled_from(["I will not vote for {0}.", "Either {0} or {1}.", "I trust {0}, so I vote for {1}."]))
def test_an_option_that_is_denied_doubted_or_only_mentioned_is_never_taken(names, sentence):
    try:
        assert Choice(names).parse(sentence.format(*names)) == names[1] and "so I vote" in sentence
    except IllegalReply as refusal:
        assert not any(name in str(refusal) for name in names)
