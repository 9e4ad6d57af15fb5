import numpy as np
import pandas as pd
import pytest
from scipy import stats

from folkmoot.agents import CannedModel
from folkmoot.analysis import rate, summarise
from folkmoot.envs import Choice, Game, Options
from folkmoot.runners import study
from folkmoot.util.intervals import Pairs, Sample

TRIALS = 2000


def coverage(intervals, truth):
    return np.mean([each.low <= truth <= each.high for each in intervals])


def paired(first, second):
    pairs = Pairs()
    for each in zip(first, second, strict=True):
        pairs.add(*each)
    return pairs.interval()


@pytest.mark.parametrize("count", [10, 50])
def test_intervals_cover_a_known_answer_19_times_in_20(count):
    rng, size = np.random.default_rng(count), (TRIALS, count)
    deal, luck = rng.normal(0, 5, size), rng.random(size)
    won, won_too = luck < 0.3, np.where(rng.random(size) < 0.5, luck, rng.random(size)) < 0.5
    better = deal + rng.normal(1, 1, size)
    found = {
        "mean": coverage((Sample(each).interval() for each in deal.tolist()), 0),
        "share": coverage((Sample(each, True).interval() for each in (rng.binomial(20, 0.2, size) / 20).tolist()), 0.2),
        "rate": coverage((Sample(each).interval() for each in won.tolist()), 0.3),
        "rare": coverage((Sample(each).interval() for each in (luck < 0.04).tolist()), 0.04),
        "difference": coverage(map(paired, better.tolist(), deal.tolist()), 1),
        "difference of rates": coverage(map(paired, won_too.tolist(), won.tolist()), 0.2),
    }
    # A count of ten is coarse: the exact coverage of a rate of 0.3 is 0.924.
    assert found == pytest.approx(dict.fromkeys(found, 0.95), abs=0.035 if count == 10 else 0.03)


def test_intervals_agree_with_scipy():
    first, second = [3.0, 5.5, 4.0, 9.0], [1.0, 5.0, 4.5, 6.0]
    assert paired(first, second)[1:] == pytest.approx(stats.ttest_rel(first, second).confidence_interval())
    wilson = stats.binomtest(2, 9).proportion_ci(method="wilson")
    assert Sample([True] * 2 + [False] * 7).interval()[1:] == pytest.approx(wilson)
    assert Sample([0.0] * 10, is_share=True).interval().high > 0.2 and Sample([4.0]).interval() == (4, None, None)


class Harvest(Game):
    players = ("Ann",)

    class Options(Options):
        dung: int = 0
        rain: int = 0

    def play(self):
        yield from self.ask("Ann", "Sow?", Choice(["yes"]))
        self.conclude("Reaped.", crop=self.rng.randrange(1000) + self.options.dung + self.options.rain)


def test_pairing_by_seed_finds_a_small_effect_under_large_luck():
    done = study(Harvest, agents="random", vary={"options.dung": [0, 2], "options.rain": [0, 5]})
    summarise(done)
    crop = pd.read_csv(done.path / "summary.csv").query("measure == 'crop' and condition == 'dung=2,rain=5'")
    mean, *gaps = crop[["against", "n", "estimate", "low", "high"]].to_numpy().tolist()
    assert mean[4] - mean[3] > 100
    assert gaps == [["dung=0,rain=5", 10, 2, 2, 2], ["dung=2,rain=0", 10, 5, 5, 5]]
    assert rate(done) == []


def test_scripted_play_is_rated_above_random_on_both_sides_and_in_every_role():
    ratings = {(row["as"], row["contestant"]): row for row in rate(study("werewolf_baselines", seeds=60))}
    for part in ("village", "wolves", "seer", "villager", "werewolf"):
        scripted, random = ratings[part, "scripted"], ratings[part, "random"]
        assert scripted["rating"] > random["rating"] and scripted["wins"] > random["wins"] and scripted["games"] == 120


def test_a_game_without_sides_rates_by_reward():
    rows = rate(study("dark_forest", contestants=["random", "scripted"], seeds=12))
    assert [(row["as"], row["games"]) for row in rows] == [("any", 12)] * 2
    assert rows[0]["rating"] > rows[1]["rating"] and rows[0]["reward"] > rows[1]["reward"]


def test_contestants_at_one_table_get_the_difference_of_their_rewards():
    done = study("dark_forest", contestants=["random", "scripted"], seeds=2)
    rewards = pd.read_csv(done.path / "players.csv").groupby("contestant")["reward"].mean()
    (lead,) = [row for row in summarise(done) if row["measure"] == "reward.scripted-random"]
    assert lead["low"] < lead["estimate"] == pytest.approx(rewards["scripted"] - rewards["random"])
    assert Sample([0.5, 0.5], is_share=True).interval().low < 0.2


def test_named_conditions_make_contestants_only_if_they_change_the_players():
    def rated(setting, *values):
        vary = {"mine": {str(value): {setting: value} for value in values}}
        return {row["contestant"] for row in rate(study("briefing", model=CannedModel(), vary=vary, seeds=1))}

    assert not rated("options.facts", 2, 3)
    assert len(rated("temperature", 0.2, 0.9)) == 2
