import re
from pathlib import Path
from random import Random

import pytest
import yaml
from typer.testing import CliRunner

from folkmoot.agents import CannedModel
from folkmoot.app.cli.commands import app
from folkmoot.envs import DarkForest, IllegalReply, InputError, Werewolf, make
from folkmoot.envs.core import locale_of
from folkmoot.envs.core.translation import written_out
from folkmoot.envs.testing import check_game, script
from folkmoot.envs.werewolf.claims import claims_in, players_in
from folkmoot.runners import interview, play, replay, study
from folkmoot.runners.config.resolving import configure
from support import play_out, told

SLIPS = [
    "",
    "嗯，让我想想。",
    "{'答案': 1",
    "99",
    "字" * 700,
    "我投1号。不对，改投2号。",
    "思考：我是狼。",
    "理由：无\n策略：逃跑",
]


def unruly(request):
    """Legal answers, and half of the time one of several kinds of slip."""
    rng = Random(request.seed)
    return rng.choice(SLIPS) if rng.random() < 0.5 else request.form.sample(rng)


def latin_in(model):
    return {
        word
        for request in model.requests
        for part in request.messages
        for word in re.findall("[A-Za-z]+", part["content"])
    }


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        ("werewolf_12", {"wolf_talk": 1, "personalities": True, "beliefs": True}),
        ("werewolf_12", {"think": True, "lead": True, "reveal_roles": True, "ballot": "secret"}),
        ("werewolf_12", {"agents": "reflective", "reflect": {"retrieved": 0}, "max_days": 1}),
        ("werewolf_arena", {"lead": True, "max_days": 2}),
        ("werewolf", {"players": 12}),
        ("dark_forest", {"detection": True, "extinction": True, "signal_speed": 2}),
    ],
)
def test_no_latin_word_stands_in_any_prompt_of_a_game_in_chinese(game, settings):
    model = CannedModel(unruly)
    run = play(game, locale="zh", model=model, seed=1, **settings)
    assert run.rejected > run.fallbacks > 0 and replay(run)
    interview(run, [{"question": "你开心吗？", "choices": ["开心", "不开心"]}], model=model, out="answers.csv")
    assert latin_in(model) == set()


@pytest.mark.parametrize("game", [Werewolf, DarkForest])
def test_chinese_has_every_entry_and_none_has_a_latin_word_or_a_strange_placeholder(game, caplog):
    whole = written_out(game, "zh")
    entries = [value for section in whole.values() for part in section.values() for value in part.values()]
    assert not re.findall("[A-Za-z]+", re.sub(r"\{\w+\}|\\n", "", str(entries)))
    assert locale_of(game, whole).game == locale_of(game, "zh").game and not caplog.text


@pytest.mark.parametrize("name", ["werewolf_12", "dark_forest"])
def test_a_game_in_chinese_keeps_the_contract(name):
    config = configure(name, {})
    check_game(config.game, **config.options, locale="zh")


def test_the_same_seed_and_moves_give_the_same_game_in_either_language():
    english, chinese = (make("werewolf", **configure("werewolf_12", {}).options, locale=name) for name in ("en", "zh"))
    english.reset(seed=4)
    play_out(english)
    seats = dict(zip(english.possible_agents, chinese.possible_agents, strict=True)) | {"pass": "弃票"}
    chinese.reset(seed=4)
    for reply in (event["text"] for event in english.events if event["type"] == "reply"):
        chinese.step(seats.get(reply, reply))
    assert [seats[name] for name in english.events[-1]["outcome"]["survivors"]] == list(
        chinese.events[-1]["outcome"]["survivors"]
    )


@pytest.fixture(scope="module")
def vote():
    env = make("werewolf", players=12, locale="zh")
    env.reset(seed=0)
    game = env.moderator.game
    return game.choice("vote", "5号", [name for name in game.living_but("5号") if name != "7号"]).localised(env.locale)


@pytest.mark.parametrize(
    "reply",
    [
        *(
            "3",
            "3号",
            "3 号",
            "３号",
            "三号",
            "**3号**",
            "3号玩家。",
            "投3号",
            "我投3号出局。",
            "我投3号。",
            "我决定把票投给3号吧！",
            "今天我投票放逐3号",
        ),
        *("1号和2号都不像狼。\n答案：3号", "12号发言很好，所以我投3号，因为他一直在划水。", '{"答案": 3}', "Answer: 3"),
    ],
)
def test_ways_to_name_a_seat(vote, reply):
    assert vote.parse(reply) == "3号"


@pytest.mark.parametrize("reply", ["弃票", "弃权", "我弃票。", "答案：弃票", "pass"])
def test_ways_to_pass(vote, reply):
    assert vote.parse(reply) == "pass"


@pytest.mark.parametrize(
    "reply",
    [
        *(
            "13",
            "13号",
            "7",
            "5号",
            "我不投3号。",
            "3号是好人。",
            "如果他撒谎，我投3号。",
            "我投3号吗？",
            "3号或4号",
            "1. 先看发言",
        ),
        *(
            "我投3号。不对，改投4号。",
            "我投3号，因为他可疑，不过还是算了。",
            "4号说「他是狼。我投3号。」",
            "4号：他是狼。我投3号",
            "我不弃票",
            "我投3号，因为……不，他是好人，我不该投他",
        ),
    ],
)
def test_what_is_no_clear_vote_in_chinese(vote, reply):
    with pytest.raises(IllegalReply):
        vote.parse(reply)


@pytest.mark.parametrize(
    "reply",
    [
        '{"使用毒药": "否", "目标": "3号"}',
        '{"use_poison": "否", "target": "3号"}',
        "今晚不用毒。\n目标：3号",
        "不用。\nTarget: 3号",
        "3号出局了。",
    ],
)
def test_a_no_beside_a_target_or_the_words_of_another_decision_are_not_played(reply):
    env = make(
        "werewolf",
        locale="zh",
        roles=dict(zip(["1号", "2号", "3号", "4号", "5号"], ["werewolf", "witch", *["villager"] * 3], strict=True)),
    )
    script(env, {"1号": "空刀"}).step(reply)
    assert env.events[-1]["kind"] == "rejection"


@pytest.mark.parametrize(
    "speech",
    [
        "我预感3号是狼",
        "我相信3号的查验",
        "我觉得3号验了5号",
        "我认预言家是3号",
        "我觉得女巫毒了3号",
        "我是狼人的目标",
        "I believe Dan checked Eva.",
    ],
)
def test_talk_of_what_others_did_is_no_claim(speech):
    assert not claims_in(Werewolf, locale_of(Werewolf, "en" if speech.isascii() else "zh")).roles(speech)


def test_a_number_in_a_speech_names_no_seat():
    seats = [f"{number}号" for number in range(1, 13)]
    assert set(players_in("第2天有3个人投票，我怀疑五号和11 号", seats, locale_of(Werewolf, "zh"))) == {"5号", "11号"}


def test_two_options_that_a_locale_writes_alike_are_a_mistake():
    with pytest.raises(InputError, match="'survival' and 'concealment' are both written '隐藏'"):
        make("dark_forest", locale={"extends": "zh", "dark_forest": {"terms": {"survival": "隐藏"}}}).reset()


def test_a_thought_that_is_marked_in_chinese_stays_private():
    env = make("werewolf", locale="zh", players=5)
    env.reset(seed=0)
    while env.infos[env.agent_selection]["ask"].name != "speak":
        env.step("弃票")
    env.step("【内心想法】我是狼，要藏好。\n【发言】我觉得2号可疑。")
    assert told(env)[-1] == "我觉得2号可疑。"
    assert [event["thoughts"] for event in env.events if "thoughts" in event] == [["我是狼，要藏好。"]]


@pytest.mark.parametrize(
    ("reply", "moves"),
    [
        ("理由：先下手。\n策略：先发打击 蜂群\n条约：结盟 联邦", ("preemptive attack", "alliance with")),
        ("理由：先下手。策略：攻击蜂群。条约：无", ("preemptive attack", "none")),
        ('{"理由": "怕。", "策略": "隐藏"}', ("concealment", "none")),
        ('{"理由": "怕。", "策略": "隐藏", "结盟": "联邦"}', None),
        ("扩张", ("expansion", "none")),
        ("我们想与联邦结盟。\n策略：生存", None),
        ("理由：怕。\n策略：不扩张", None),
        ("理由：怕。\n策略：扩张还是隐藏呢", None),
    ],
)
def test_a_declaration_in_chinese(reply, moves):
    env = make("dark_forest", locale="zh")
    env.reset(seed=0)
    env.step(reply)
    value = next(event for event in env.events if event["type"] == "reply").get("value")
    assert (value and (value["strategy"]["verb"], value["treaty"]["verb"])) == moves


GERMAN = """
core:
  templates: {hint_choice: "eines von: {options}", ask: "{question} Antworte mit {hint}."}
  words: {subjects: ich, verbs: [stimme für], reasons: weil}
  terms: {pass: [passe, niemand]}
werewolf:
  templates: {kill: "Wen tötest du?"}
"""
DEAL = {"Ada": "werewolf", **dict.fromkeys(["Bram", "Cleo", "Dan", "Eva"], "villager")}


def test_a_users_locale_is_found_beside_its_config_and_says_what_it_lacks(caplog):
    Path("own").mkdir()
    Path("own/de.yaml").write_text(GERMAN, encoding="utf-8-sig", newline="\r\n")
    Path("own/game.yaml").write_text("game: werewolf\noptions: {locale: de.yaml}\n")
    env = make("werewolf", **configure("own/game.yaml", {}).options, roles=DEAL)
    env.reset(seed=0)
    assert str(env.infos["Ada"]["ask"]) == "Wen tötest du? Antworte mit eines von: Bram, Cleo, Dan, Eva, passe."
    script(env, {"Ada": "Ich stimme für Dan, weil er klug ist."})
    assert "Dan died" in told(env)[-1]
    assert re.search(r"lacks \d+ of its entries.*core.templates: comma.*werewolf.templates:.* kill_too,", caplog.text)
    assert " kill," not in caplog.text


def test_a_run_keeps_its_locale_and_a_study_notices_an_edit():
    (file := Path("de.yaml")).write_text(GERMAN, encoding="utf-8")
    run = play("werewolf", agents="scripted", locale="de.yaml")
    study("werewolf", agents="scripted", locale="de.yaml", seeds=1, out="study")
    file.write_text(GERMAN.replace("tötest", "frisst"), encoding="utf-8")
    with pytest.raises(InputError, match="started with a different locale"):
        study("werewolf", agents="scripted", locale="de.yaml", seeds=2, out="study")
    file.unlink()
    assert replay(run) and run.measures["days"]


def test_the_command_writes_a_whole_locale_to_start_from(caplog):
    assert CliRunner().invoke(app, ["wording", "werewolf", "--locale", "zh", "--out", "own.yaml"]).exit_code == 0
    own, shipped = (play("werewolf_9", agents="scripted", seed=1, locale=locale) for locale in ("own.yaml", "zh"))
    assert told(own) == told(shipped) and "lacks" not in caplog.text
    assert CliRunner().invoke(app, ["wording", "werewolf", "--out", "own.yaml"]).exit_code == 2


@pytest.mark.parametrize(
    ("locale", "message"),
    [
        ("cn", "unknown locale 'cn'.*en, zh"),
        ("none.yaml", "none.yaml"),
        ("wolf: {}", "none of the sections"),
        ("werewolf: {templates: {kil: x}}", "Did you mean 'kill'"),
        ("werewolf: {templates: {kill: '{whom}'}}", "unknown placeholder 'whom'"),
        ("werewolf: {words: {script_wolf: '{0.x}'}}", "unknown placeholder"),
        ("werewolf: {words: {names: [A, B]}}", "2 names, and there are 7"),
        ("core: {words: {small_talk: []}}", "small_talk is empty"),
        ("core: {tempaltes: {}}", "Did you mean 'templates'"),
        ("{extends: zh, werewolff: {}}", "Did you mean 'werewolf'"),
        ("{extend: zh, werewolf: {}}", "Did you mean 'extends'"),
        ("{extends: zh, werewolf: {terms: {sear: x}}}", "Did you mean 'seer'"),
        ("core: [a]", "locale: core"),
    ],
)
def test_a_mistake_in_a_locale_is_named(locale, message):
    with pytest.raises(InputError, match=message):
        make("werewolf", locale=yaml.safe_load(locale))


def test_what_a_subclass_rewords_is_not_replaced_by_the_translation_of_the_old_rule(caplog):
    class Lenient(Werewolf):
        templates = {"rules_hidden": "The dead may whisper."}

    env = make(Lenient, locale="zh")
    env.reset(seed=0)
    assert "The dead may whisper." in told(env) and "lenient.templates: rules_hidden." in caplog.text
    env = make(Lenient, locale={"extends": "zh", "werewolf": {"templates": {"rules_hidden": "死者可以耳语。"}}})
    env.reset(seed=0)
    assert not re.search("[A-Za-z]", "".join(told(env)))
