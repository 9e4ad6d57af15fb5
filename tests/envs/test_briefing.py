"""The game that tests whether a message gets its meaning across."""

from statistics import fmean

import pytest

from folkmoot.agents import CannedModel
from folkmoot.ecolang.judges import Dialogue, RewardJudge
from folkmoot.envs import InputError
from folkmoot.runners import rollouts


def score(**settings):
    return fmean(played.rewards["Teller"] for played in rollouts("briefing", seeds=60, agents="scripted", **settings))


def test_a_whole_message_scores_all_an_empty_one_chance_and_a_cut_one_between():
    silent = {"teller": {"agents": "llm", "model": CannedModel(lambda request: "You know the plan.")}}
    assert score() == 1 and score(seats=silent) == pytest.approx(0.25, abs=0.06)
    assert 0.4 < score(speech_chars=18) < 0.8


def test_its_reward_can_be_an_evolutions_judge():
    dialogues = [Dialogue(turns=(), reference=(), reward=reward) for reward in (0, 0.5, 1, -1)]
    assert [scores.alignment for scores in RewardJudge().score(dialogues[:3])] == [1, 3, 5]
    with pytest.raises(InputError, match="paid -1"):
        RewardJudge().score(dialogues)
