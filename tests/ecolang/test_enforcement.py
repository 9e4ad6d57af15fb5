"""On SmolLM2-135M, locally and behind a real llama-server."""

import re
from contextlib import nullcontext

import pytest
import torch

from folkmoot.agents import LLMAgent, Request, load_model
from folkmoot.agents.models.local import head
from folkmoot.agents.models.local.writer import Writer
from folkmoot.agents.models.vocabulary import Vocabulary, spelling_tokens, words_in
from folkmoot.ecolang import Language, with_language
from folkmoot.envs import Choice, Record, Say, make
from folkmoot.envs.registry import BUILT_IN
from folkmoot.runners import play
from support.models import filled, user_says
from support.plain_env import Debate

WORDS = "i you we it is a the not and to because think do trust good bad like have what very have decided"
TINY = Language(words=WORDS)
SHORT = {
    "werewolf": {"players": 5, "max_days": 1},
    "dark_forest": {"epochs": 1},
    "shared_fictions": {"players": 2, "rounds": 1},
    "persona_chat": {"rounds": 1},
    "conversation": {"rounds": 1},
    "briefing": {},
    "rumor_thread": {"steps": 1},
    "movement_feed": {"users": 6, "steps": 1},
    "microblog": {"simulation": {"days": 1, "slots": 2, "emotion_annotation": False}},
}
CHAT = user_says("Describe the planet Jupiter.")


def strays(tokenizer, tokens, names=""):
    """The tokens with letters that are no part of a word's spelling or a contraction's, worked out word by word."""
    words = (
        f"{WORDS} {names} don't doesn't didn't isn't aren't wasn't weren't haven't hasn't hadn't can't ain't".split()
    )
    words += ["couldn't", "won't", "wouldn't", "shouldn't", "mustn't", "needn't"]
    words += [f"{mark}{end}" for mark in "'’" for end in ("s", "t", "d", "m", "re", "ve", "ll")]
    spellings = [
        space + form for word in words for form in (word, word.lower(), word.capitalize()) for space in ("", " ")
    ]
    allowed = {token for spelling in spellings for token in tokenizer.encode(spelling, add_special_tokens=False)}
    return [
        piece for token in tokens if token not in allowed and re.search("[A-Za-z]", piece := tokenizer.decode(token))
    ]


@pytest.mark.parametrize("game", BUILT_IN)
def test_no_free_text_token_falls_outside_the_vocabulary_in_any_game(game, smol, monkeypatch):
    tokens, speak = [], Writer._speak

    def overheard(writer, *arguments):
        start = len(writer.tokens)
        yield from speak(writer, *arguments)
        tokens.extend(writer.tokens[start:])

    monkeypatch.setattr(Writer, "_speak", overheard)
    run = play(game, model=smol, language=TINY, max_tokens=10, temperature=1, seed=1, **SHORT[game])
    hints = (call["messages"][-1]["content"].rpartition("Answer with")[2] for call in run.calls())
    options = (re.sub(r"up to \d+ characters|one of|these lines|\W", " ", hint) for hint in hints)
    names = " ".join([*run.rewards, *make(game).game_class.terms, *options])
    assert run.rejected == 0 and run.vocabulary["enforced"] and len(tokens) > 8
    assert strays(smol.tokenizer, tokens, names) == []


def test_nor_in_a_plain_environment_or_a_bare_loop(smol):
    def tokens(env):
        return [
            token for call in play(env, model=smol, max_tokens=10, seed=1).of("call") for token in call["token_ids"]
        ]

    assert strays(smol.tokenizer, tokens(with_language(Debate(), TINY)), "pro con") == []
    assert strays(smol.tokenizer, tokens(Debate()), "pro con") != []
    (env := with_language(Debate(), TINY)).reset()
    obs, *_, info = env.last()
    assert not {"cars", "cities"} & set(words_in(LLMAgent(smol, max_tokens=10).act(obs, info)))


def test_kept_rows_give_the_tokens_of_masking_for_less_work(loaded, monkeypatch):
    forms = [
        Say(),
        Say(60, openers=["I think Zed is", "I suspect Zed"]),
        Record({"why": Say(30), "go": Choice(["up"])}),
    ]
    requests = [
        Request(messages=CHAT, form=form, max_tokens=8, lead=True, seed=seed).within(Vocabulary(TINY.words, ("Zed",)))
        for seed, form in enumerate(forms)
    ]
    pruned, masked = load_model(loaded), load_model(loaded)
    masked.head.keeping = lambda limits: nullcontext()
    computed = []

    def counted(hidden, weight, bias):
        computed.append(len(weight))
        return torch.nn.functional.linear(hidden, weight, bias)

    monkeypatch.setattr(head, "linear", counted)
    monkeypatch.setattr(head, "lasting", lambda **rows: lambda hidden: counted(hidden, **rows))
    ours, theirs = filled(pruned, requests), filled(masked, requests)
    assert [each.token_ids for each in ours] == [each.token_ids for each in theirs]
    assert ours[1].text.startswith("I think Zed is") and ours[2].text.endswith("\ngo: up")
    assert len(computed) >= 8 and max(computed) < len(loaded[1]) / 50


def test_a_name_in_another_script_stays_sayable_and_a_reply_can_end(smol):
    chat = [*user_says("Repeat: 张三"), {"role": "assistant", "content": "张三"}] * 2
    request = Request(messages=[*chat, user_says("Repeat: 张三")[1]], form=Say(), temperature=0, max_tokens=20)
    (reply,) = filled(smol, [request.within(Vocabulary(TINY.words, ("张三",)))])
    assert (reply.text, reply.finish) == ("张三", "stop")


def test_llama_server_bans_the_other_tokens(llama_server, smol):
    model = load_model("openai:smol", base_url=llama_server)
    forms = [Say(), Record({"why": Say(30), "go": Choice(["upstairs", "downstairs"])})]
    requests = [Request(messages=CHAT, form=form, max_tokens=12) for form in forms]
    free, speech, record = filled(model, [requests[0], *(each.within(Vocabulary(TINY.words)) for each in requests)])
    said = [token for token in speech.token_ids if token not in smol.tokenizer.all_special_ids]
    assert model.enforces_vocabulary and strays(smol.tokenizer, free.token_ids) and not strays(smol.tokenizer, said)
    assert forms[1].parse(record.text)["go"].endswith("stairs")
    greeting = Request(messages=user_says("Say only: good"), form=Say(), temperature=0)
    assert filled(model, [greeting.within(Vocabulary(Language.load("vocab").words))])[0].finish == "stop"


def test_a_word_saved_with_separate_accents_can_be_written_with_joined_ones(smol):
    def encode(text):
        return smol.tokenizer.encode(text, add_special_tokens=False)

    assert spelling_tokens(["cafe\u0301"], encode) >= set(encode(" caf\u00e9"))
