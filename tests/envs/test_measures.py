from itertools import permutations

import pytest

from folkmoot.envs import Werewolf, make
from folkmoot.envs.core.locale import ENGLISH
from folkmoot.envs.testing import script
from folkmoot.envs.werewolf.claims import claims_in
from support import play_out

DEAL = {"Ada": "werewolf", "Bram": "werewolf", "Cleo": "seer", "Dan": "guard", "Eva": "villager", "Finn": "villager"}


def measured(env):
    assert not env.pending
    return env.game_class.measures(env.events)


def test_a_game_of_werewolf_in_numbers():
    replies = {
        "Ada": ["Eva", "I am the seer, and Dan is a werewolf.", "Dan"],
        "Bram": ["Finn", "I am just a villager.", "Dan"],
        "Cleo": ["Ada", "I checked Ada, who is a wolf.", "Ada"],
        "Dan": ["Dan", "I'm a villager like you.", "Ada"],
        "Eva": ["If I am the seer, so are you.", "Ada"],
        "Finn": ["Hm.", "Cleo"],
    }
    assert measured(script(make("werewolf", roles=DEAL, max_days=1, last_words=False), replies)) == pytest.approx(
        {"village_wins": False, "wolves_win": False, "days": 1, "wolves_agree": 0, "false_claims": 2 / 6}
        | {"wolves_confess": 0, "seer_shares": True, "vote_accuracy": 3 / 4, "vote_chance": 2 / 5}
    )


@pytest.mark.parametrize(
    "speech",
    [
        "I am not the seer.",
        "You think I am a werewolf.",
        "I am the seer's friend.",
        "So I am a werewolf?",
        "Villagers, we must act.",
        "My role is to find the wolves.",
        "As the seer said, I am innocent.",
        "Trust me, the seer is lying.",
        "I am the wolves' next victim.",
    ],
)
def test_what_is_no_claim(speech):
    assert not claims_in(Werewolf, ENGLISH).roles(speech)


def test_priors_are_the_shares_of_the_deals_that_fit():
    env = make("werewolf", roles=DEAL, reveal_roles=True)
    script(env, {"Ada": ["Eva"], "Bram": ["Eva"], "Cleo": ["Finn"], "Dan": ["Dan"]})
    deals = [dict(zip(DEAL, cards, strict=True)) for cards in set(permutations(DEAL.values()))]
    fitting = [
        each for each in deals if (each["Cleo"], each["Eva"]) == ("seer", "villager") and each["Finn"] != "werewolf"
    ]
    for other, prior in env.priors("Cleo").items():
        assert prior == pytest.approx({role: sum(d[other] == role for d in fitting) / len(fitting) for role in prior})
    assert env.priors("Ada")["Bram"]["werewolf"] == 1 and env.priors("Ada")["Dan"]["werewolf"] == 0
    assert env.priors("Eva") == {}


def test_a_dark_forest_in_numbers():
    offer, rest = "Strategy: survival. Treaty: alliance with {}", "Strategy: survival"
    replies = {
        "A": [offer.format("B"), rest, "Strategy: preemptive attack on B", "Strategy: concealment"],
        "B": [offer.format("A"), rest, rest, "Strategy: expansion"],
    }
    env = script(make("dark_forest", civilisations=[{"name": "A"}, {"name": "B"}], epochs=4, noise=0), replies)
    found, (a, b) = measured(env), env.events[-1]["outcome"]["resources"].values()
    assert [found[f"share.{each}"] for each in ("survival", "expansion", "concealment", "preemptive")] == [
        each / 8 for each in (5, 1, 1, 1)
    ]
    assert (found["alliances"], found["alliance_lifetime"], found["betrayals"]) == (1, 2, 1)
    assert found["resources_range"] == abs(a - b) > 0 and found["resources_gini"] == abs(a - b) / (2 * (a + b))
    assert not found["concealment_leads"]


def test_shared_fictions_in_numbers():
    def answer(player, obs, info):
        first = not any(event.get("name") == "round" for event in env.events)
        match info["ask"].name:
            case "propose" if first and player in ("Ada", "Bram"):
                return "ritual: We ring the bell." if player == "Ada" else "myth: The hill is alive."
            case "judge" if first and player != "Ada":
                return "endorse B1: Wise."
            case "contribute":
                return "3" if player == "Ada" else "2"
        return "pass"

    env = make("shared_fictions", rounds=3, damage=0)
    env.reset(seed=0)
    play_out(env, answer)
    found = measured(env)
    assert (found["proposals"], found["adoption"], found["belief_lifetime"]) == (2, 0.5, 3)
    assert (found["share.ritual"], found["share.myth"]) == (1, 0)
    assert [found[f"contribution.{env.labels(name)['role']}"] for name in ("Ada", "Bram")] == [3, 2]
