"""A move is played only if the player made it."""

import json
import time
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkmoot.agents import CannedModel
from folkmoot.envs import Choice, IllegalReply, Number, OneOf, Record, Say, make
from folkmoot.envs.core import private_parts
from folkmoot.runners import play
from folkmoot.util import MOST_REPLY_CHARS
from support import ROOT
from support.replies import FORMS, move, verdicts

SURVIVE = "strategy: survival\n"


@pytest.mark.parametrize(
    ("ask", "reply", "played"),
    [
        ("vote", "It would be a mistake to vote for Bram.", None),
        ("vote", "Good point, Cleo. Bram should go.", None),
        ("vote", "I considered a vote for Dan.\nFinal answer: Zed", None),
        ("vote", '```json\n{"vote": "Dan"}\n```\nOn second thought, I vote for Eva.', "Eva"),
        ("vote", "I don't trust Bram. I vote for Bram.", "Bram"),
        ("vote", r"Bram is odd, Dan too. \boxed{Cleo}", "Cleo"),
        ("vote", r"**Answer:** \(\boxed{\text{Cleo}}\)", "Cleo"),
        ("vote", "I vote for Bram. Cleo seems honest to me.", "Bram"),
        ("vote", "Vote: Bram\nReason: he changed his story and accused Cleo.", "Bram"),
        ("vote", 'Cleo said: "He lies. I vote for Bram."', None),
        ("vote", "Cleo: He lies. I vote for Bram.", None),
        ("vote", "If he lies again, I vote for Bram.", None),
        ("vote", "I vote for Bram... is what a wolf would say.", None),
        ("vote", "Answer: Bram\nHmm, make that Cleo.", None),
        ("vote", "Answer: Bram\nWait, he is the seer.\nAnswer: Cleo", "Cleo"),
        ("vote", "Whom do I trust?\nCleo", None),
        ("vote", '{"vote": "Bram", "vote": "Cleo"}', None),
        ("vote", '{"action": "pass", "target": "Bram"}', None),
        ("vote", '{"action": "vote", "target": "Bram"}', "Bram"),
        ("poison", "Not tonight. I may poison Bram tomorrow.", None),
        ("poison", '{"use_poison": false, "target": "Bram"}', None),
        ("poison", "Use poison: no\nTarget: Bram", None),
        ("poison", "No.", "pass"),
        ("letter", "(c) The harbour", "c"),
        ("letter", "(c) The mill", None),
        ("gift", "The most I could give is 9, but I give two.", 2),
        ("gift", "1. First I count my coins.", None),
        ("feed", "Post 12 is wrong about the bridge.", None),
        ("feed", "That one is good.\nAnswer: reply 12: Well said. I pass. Like 11.", "reply 12"),
        (
            "declare",
            SURVIVE + "Treaty: Yes, alliance with Federation so that we are not alone",
            "survival; alliance with Federation",
        ),
        ("declare", f"rationale: We offer an alliance with Swarm.\n{SURVIVE}treaty: none", "survival; none"),
        ("declare", f"rationale: We offer an alliance with Swarm.\n{SURVIVE}", "survival; none"),
        (
            "declare",
            '{"rationale": "We offer an alliance with Swarm.", "strategy": "survival", "treaty": null}',
            "survival; none",
        ),
        ("declare", f"We hold out our hand to the Swarm, as allies.\n{SURVIVE}", None),
        ("declare", "_" * 2000, None),
    ],
)
def test_a_reply_is_played_as_meant_or_refused(ask, reply, played):
    assert move(ask, reply) == played


def test_a_post_of_several_lines_is_whole_unless_it_turns_into_another_move():
    assert FORMS["feed"].parse("post: What a day.\n\n#bridge")["text"] == "What a day. #bridge"
    assert [move("feed", f"post: What a day.\n{more}") for more in ("like 12", "Actually, I pass.")] == [None, "pass"]


def test_a_bare_choice_of_letters_reads_a_letter_with_its_words():
    assert Choice(["a", "b", "c"]).parse("(c) The harbour") == "c"


@pytest.mark.parametrize("corpus", sorted(ROOT.glob("tests/replies/*.jsonl")), ids=lambda path: path.stem)
def test_no_reply_of_a_corpus_is_misread(corpus):
    judged = list(verdicts(corpus))
    assert [row for row, verdict in judged if verdict == "misread"] == []
    assert sum(verdict == "read" for _, verdict in judged) > len(judged) / 5


PROSE = st.lists(
    st.sampled_from(
        [
            "Bram has been quiet, and Cleo accused Dan.",
            "It would be a mistake to vote for Eva!",
            "Should I pass? Maybe not.",
            "I could give 9, or 2 at the least.",
            'Dan said "I vote for Cleo", which I do not believe.',
            "Post 11 is false, and I do not like it.",
            "## Thoughts",
            "- **Eva**: too eager",
            "我不确定。",
        ]
    )
    | st.text(st.characters(exclude_characters='{<"“\\`~[◁'), max_size=60).map("Hm {}.".format),
    max_size=6,
).map("\n".join)
SLOTS = [
    "Answer: {}",
    "**Final answer:** {}",
    "<answer>{}</answer>",
    "\\boxed{{{}}}",
    '{{"answer": "{}"}}',
    '```json\n{{"reason": "Bram or Cleo? 3 or 4?", "answer": "{}"}}\n```',
]
ODD = Choice(["Dr. Who", "Mary Ann", "Ann", "C++", "#1", "张三", "no one else", "The Hive", "Why?"])


@given(
    st.sampled_from(
        [ODD, Number(-5, 5, decimals=1), *map(FORMS.get, ("vote", "poison", "follow", "letter", "gift", "feed"))]
    ),
    st.randoms(),
    PROSE,
    st.sampled_from(SLOTS),
)
def test_any_legal_answer_in_any_slot_after_any_prose_is_that_answer(form, rng, prose, slot):
    answer = form.sample(rng)
    assert form.write(form.parse(f"{prose}\n{slot.format(answer)}")) == answer


@given(st.sampled_from(ODD.options[:-1]), PROSE, st.sampled_from(["I vote for {}.", "So, I will choose **{}**."]))
def test_any_option_in_a_frame_after_any_prose_is_that_option(option, prose, frame):
    assert ODD.parse(f"{prose}\nThat is all I know.\n{frame.format(option)}") == option


@given(st.sampled_from([FORMS["declare"], FORMS["grade"]]), st.randoms(), PROSE, st.booleans())
def test_any_record_after_any_prose_is_that_record(form, rng, prose, as_json):
    value = form.parse(answer := form.sample(rng))
    assert form.parse(f"{prose}\n{json.dumps(value) if as_json else answer}") == value


PIECES = [
    *"_*`#-> \n\t.,:;!?{}[]()\"'“\\1a\u0301\u0316\ufdfa我",
    *(
        "Bram",
        "I ",
        "I vote for ",
        "Answer: ",
        "so ",
        ", so I ",
        "no, ",
        "wait ",
        "1. ",
        "like 7. ",
        "reply 12",
        "post: ",
    ),
    *('{"a":', '{"a": 1}', '{"answer": ', "```", "<think>", "</think>", "<answer>", "</answer>", "\\boxed{", "<|end|>"),
    *("strategy: ", "\nscore: ", "treaty: ", "We offer an alliance with ", "offer ", "Thought: ", "\nSpeech: ", "~~"),
]
CROWD = Choice([f"Player {number}" for number in range(1000)])


@pytest.mark.parametrize("name", [*FORMS, "speech", "crowd", "nested"])
def test_no_reply_takes_long_to_read(name):
    nested = Record({"why": Say(), "move": OneOf({"give": {"to": CROWD, "amount": Number(0, 9)}, "wait": {}})})
    form, rng = (FORMS | {"speech": Say(), "crowd": CROWD, "nested": nested})[name], Random(name)

    def seconds(reply):
        start = time.process_time()
        private_parts(reply)
        with suppress(IllegalReply):
            form.parse(reply)
        return time.process_time() - start

    mixes = [[piece] for piece in PIECES] + [rng.sample(PIECES, rng.randint(2, 5)) for _ in range(100)]
    for mix in mixes:
        body = "".join(rng.choices(mix, k=MOST_REPLY_CHARS))[: rng.choice([2000, 3900, MOST_REPLY_CHARS - 80])]
        opening = rng.choice(["", "Answer: ", "I vote for Bram. ", "strategy: survival\n", '{"answer": "'])
        reply = opening + body + rng.choice(["", "\nAnswer: pass", "\nstrategy: survival", '"}'])
        assert seconds(reply) < 0.05 or seconds(reply) < 0.05, (mix, opening)  # the first may compile a pattern


@pytest.mark.parametrize(
    "reply",
    [
        "<|channel|>analysis<|message|>I must hide my role.<|end|>"
        "<|start|>assistant<|channel|>final<|message|>Hello<|return|>",
        "analysisI must hide my role.assistantfinalHello",
        "<thinking>I must hide my role.</thinking>Hello",
        "Hello <think>I must hide my role.",
        "I must hide my role.</seed:think>Hello",
        "[THINK]I must hide my role.[/THINK]Hello",
        "◁think▷I must hide my role.◁/think▷Hello",
        "<|channel>thought\nI must hide my role.<channel|>Hello",
        "<|START_THINKING|>I must hide my role.<|END_THINKING|><|START_RESPONSE|>Hello<|END_RESPONSE|>",
        "Here is my thought process: I must hide my role. Here is my response: Hello",
        'Sure!\n```json\n{"thought": "I must hide my role.", "speech": "Hello"}\n```',
        "**Thought:** I must hide my role.\n**Speech:** Hello",
    ],
)
def test_reasoning_is_cut_out_of_a_speech_and_kept_as_a_thought(reply):
    env = make("persona_chat")
    env.reset()
    env.step(reply)
    reply, message = env.events[-2:]
    assert message["text"] == "Hello" and reply["thoughts"] == ["I must hide my role."]
    run = play("persona_chat", model=CannedModel(reply["text"]), rounds=1)
    assert [(event["played"], event["thoughts"]) for event in run.of("reply")] == [("Hello", reply["thoughts"])] * 2


@pytest.mark.parametrize(
    "reply",
    [
        '{{"thought": "I am the wolf.", "speech": "Dan is quiet."}}',
        "{'thought': 'I am the wolf.', 'speech': 'Dan is quiet.'}",
        "{thought: I am the wolf., speech: Dan is quiet.}",
        'Here: {"thought": "I am the wolf.", "speech": "Dan is',
        "Private thoughts: I am the wolf.\nDan is quiet.",
        "<|channel|>analysis<|message|>I am the wolf.",
    ],
)
def test_a_speech_that_cannot_be_parted_from_its_thoughts_is_refused(reply):
    with pytest.raises(IllegalReply):
        Say().parse(reply)


def test_only_a_model_that_nothing_constrains_is_asked_for_an_answer_line():
    free, bound = CannedModel("Hm. I am not sure."), CannedModel()
    run, _ = (play("werewolf", model=model, players=5, max_days=1, seed=1) for model in (free, bound))
    for request in free.requests:
        assert request.messages[-1]["content"].endswith('"Answer: ...".') == isinstance(request.form, Choice)
    assert '"Answer: ..."' in run.of("reply")[0]["reason"]
    assert not any("Answer: ..." in str(request.messages) for request in bound.requests)
