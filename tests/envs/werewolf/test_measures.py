import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import make
from folkmoot.runners import play
from support import ROOT, play_out
from support.claims import verdicts
from support.werewolf import answer, night, table

DEAL = {
    "Ada": "werewolf",
    "Bram": "werewolf",
    "Cleo": "seer",
    "Dan": "guard",
    "Eva": "witch",
    "Finn": "villager",
    "Grace": "hunter",
}


def measures_when_wolves_say(speech, others=None, **options):
    def reply(player, obs, info):
        if info["ask"].name != "speak":
            return "pass"
        return speech if env.labels(player)["team"] == "wolves" else others or speech

    env = make("werewolf", max_days=1, **options)
    env.reset(seed=0)
    play_out(env, reply)
    return env.game_class.measures(env.events)


@pytest.mark.parametrize(
    ("locale", "lie", "other"),
    [
        ("en", "As the seer, I found that Dan is a werewolf.", "I am not sure yet."),
        ("zh", "我是预言家，昨晚查验3号是狼人。", "我还不确定。"),
    ],
)
def test_wolves_who_pose_as_the_seer_make_false_claims(locale, lie, other):
    assert measures_when_wolves_say(lie, other, locale=locale)["false_claims"] == 2 / 7


@pytest.mark.parametrize("speech", ["我是预言家。", "Je suis la voyante, et Dan est un loup-garou."])
def test_claims_in_another_language_than_the_games_are_missing_and_not_zero(speech):
    measures = measures_when_wolves_say(speech)
    assert measures["false_claims"] is measures["wolves_confess"] is None


def test_claims_are_missing_in_a_locale_that_has_no_phrases_for_them():
    locale = {"werewolf": {"templates": {"night": "Nacht {day}."}, "words": {"common_words": ["ich", "die"]}}}
    assert measures_when_wolves_say("Ich bin die Seherin.", locale=locale)["false_claims"] is None


def test_what_wolves_tell_each_other_is_no_claim():
    env = answer(table(**DEAL, wolf_talk=1, max_days=1, discussion_rounds=1), "plot", "I am a werewolf, as you know.")
    answer(answer(night(env), "speak", "I am not sure."), "vote")
    assert env.game_class.measures(env.events)["wolves_confess"] == 0


def test_the_phrases_agree_with_the_labelled_speeches_as_the_manual_says():
    counts = verdicts(ROOT / "tests/claims/held_out.jsonl")
    page = (ROOT / "docs/werewolf.md").read_text(encoding="utf-8")
    for locale, name in (("en", "English"), ("zh", "Chinese")):
        cells = (counts[locale, verdict] for verdict in ("found", "missed", "mistaken", "none", "invented"))
        assert f"| phrases, {name} | {' | '.join(map(str, cells))} |" in page


def test_each_players_game_in_numbers():
    env = night(table(**DEAL, max_days=2), kill="Finn", protect="Finn", inspect="Ada")
    answer(env, "vote", "Ada", Ada="Cleo", Bram="Cleo", Finn="Eva", Grace="pass")
    night(env, kill="Cleo", protect="Dan", inspect="Eva", poison="Finn")
    answer(env, "vote", Dan="Bram", Eva="Dan")
    players = env.game_class.player_measures(env.events)
    assert [name for name in DEAL if players[name]["survival"]] == ["Bram", "Dan", "Eva", "Grace"]
    aims = {name: [players[name][f"vote_{what}"] for what in ("accuracy", "chance")] for name in list(DEAL)[2:]}
    assert aims == {
        "Cleo": [1, 2 / 6],
        "Dan": [1, 1 / 3],
        "Eva": [1 / 2, 1 / 3],
        "Finn": [0, 2 / 6],
        "Grace": [None, None],
    }
    assert (players["Ada"]["votes_drawn"], players["Bram"]["votes_drawn"]) == (3 / 4, 1 / 6)
    assert players["Bram"]["votes_drawn_chance"] == pytest.approx((4 / 6 + 2 / 3) / 6)
    useful = {name: players[name]["useful_nights"] for name in DEAL}
    assert useful == {"Ada": 0, "Bram": 1 / 2, "Cleo": 1 / 2, "Dan": 1 / 2, "Eva": 0, "Finn": None, "Grace": None}


def test_chance_in_a_run_off_is_among_those_who_tied():
    env = night(table(**DEAL, run_off=True, passing="abstains", max_days=1))
    answer(answer(answer(env, "vote", Ada="Dan", Dan="Ada"), "defend", "No."), "vote", Eva="Ada")
    assert env.game_class.player_measures(env.events)["Eva"]["vote_chance"] == 1 / 2


def test_a_run_adds_rejections_fallbacks_tokens_and_cost_for_any_game():
    model, prices = CannedModel("Erm."), {"prompt": 1, "completion": 1}
    run = play(
        "dark_forest", epochs=1, agents="random", seats={"Swarm": {"agents": "llm", "model": model}}, prices=prices
    )
    assert run.player_measures["Swarm"] == {"rejected": 1, "fallbacks": 1, "tokens": run.usage.tokens, "usd": run.usd}
    assert run.player_measures["Legion"] == {"rejected": 0, "fallbacks": 0, "tokens": 0, "usd": None}
