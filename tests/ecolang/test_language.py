import re
from pathlib import Path

import pytest

from folkmoot.ecolang.language import BUILT_IN, Language
from folkmoot.envs import InputError


@pytest.mark.parametrize("name", ["mine.yaml", "mine.json"])
def test_a_language_comes_back_whole_from_its_file(name):
    words = ["no", "null", "true", "1", "#tag", "- ", "张三", *(f"word{'s' * n}" for n in range(130))]
    language = Language(name="x", rule="Say: 'less'.\nAlways.", words=words, made={"by": {"ratio": 0.6}})
    language.save(name)
    assert Language.load(name) == language


def test_a_file_written_by_hand_needs_only_what_it_changes():
    Path("terse.yaml").write_bytes("rule: Be terse.\r\nwords: [yes, no, good day]\r\n".encode("utf-8-sig"))
    assert Language.load("terse.yaml") == Language(name="terse", rule="Be terse.", words="yes no good day")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\ngrammar: new", "format 2, and this Folkmoot reads 1.*upgrade"),
        ("rules: Be terse.", "mine.yaml: .*Did you mean 'rule'"),
        ("words: {a: b}", "mine.yaml: words"),
    ],
)
def test_a_bad_file_is_explained(text, message):
    Path("mine.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        Language.load("mine.yaml")


def test_an_unknown_name_points_at_the_nearest():
    with pytest.raises(InputError, match="Did you mean 'ecolang'"):
        Language.load("ecolanG_")


def test_stored_runs_find_the_languages_that_they_used():
    digests = {name: Language.load(name).identity()["sha256"][:12] for name in ("ecolang", "ecolang2")}
    assert digests == {"ecolang": "701e62c6cd32", "ecolang2": "7a74f0b2e0c5"}


def test_the_second_language_has_everyday_words_and_a_confirmed_rule():
    language = Language.load("ecolang2")
    assert {"days", "hear", "fact", "sorry", "seven", "sydney", "lol"} <= set(language.words)
    assert language.repeat and language.evolution["rule"] == language.rule
    assert language.evolution["held_out"]["confirmed"]


def test_ecolang_is_the_shipped_vocabulary_and_rule_together():
    each = {name: Language.load(name) for name in BUILT_IN}
    assert [name for name in BUILT_IN if each[name].words] == ["vocab", "ecolang", "ecolang2"]
    assert [name for name in BUILT_IN if not each[name].rule] == ["base", "vocab"]
    assert (each["ecolang"].rule, each["ecolang"].words) == (each["rule"].rule, each["vocab"].words)
    made = each["ecolang"].made
    assert (made["evolution"]["rule"], made["vocabulary"]["words"]) == (each["rule"].rule, len(each["vocab"].words))
    assert all(re.fullmatch("[a-z]+", word) for word in each["vocab"].words)
