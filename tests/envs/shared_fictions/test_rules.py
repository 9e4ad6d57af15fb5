import pytest
from hypothesis import given
from hypothesis import strategies as st

from folkmoot.envs import make
from folkmoot.envs.testing import script
from support import facts, play_out, told

BACKERS = {"Bram": "endorse B1: Wise.", "Cleo": "endorse B1: Yes."}


def village(seed=0, **options):
    env = make("shared_fictions", **{"risk": 0.5, "risk_swing": 0, "damage": 0, **options})
    env.reset(seed=seed)
    return env


def round_(env, propose=None, judge=None, give=0):
    for ask, replies in (("propose", propose or {}), ("judge", judge or {}), ("contribute", {})):
        if env.pending and env.infos[env.pending[0]]["ask"].name == ask:
            idle = str(give) if ask == "contribute" else "pass"
            script(env, {player: [replies.get(player, idle)] for player in env.pending})
    return env


def adopt(env, kind="ritual", give=2):
    return round_(env, {"Ada": f"{kind}: We ring the bell."}, BACKERS, give)


def life(env):
    return [(belief["round"], belief["status"]) for belief in facts(env, "belief")]


def balances(env):
    return facts(env, "accounts")[-1]["balances"]


def test_the_village_has_the_papers_seven_personalities():
    env = village()
    roles = [env.labels(player)["role"] for player in env.agents]
    assert roles == ["quiet", "skeptical", "eager", "naive", "greedy", "selfish", "pragmatic"]


def test_an_adopted_and_funded_belief_changes_the_risk():
    env = adopt(village())
    (first,) = facts(env, "round")
    assert life(env) == [(1, "proposed"), (1, "adopted")]
    assert (first["natural_risk"], first["risk"], first["funded"]) == (0.5, 0.35, ("B1",))
    assert first["holders"] == {"B1": ("Ada", "Bram", "Cleo")}
    assert balances(env)["the pool"] == 14 - 5


def test_the_changed_risk_is_the_one_that_disasters_follow():
    def disasters(**options):
        env = adopt(village(rounds=200, pool=2000, max_contribution=0, **options))
        play_out(env, lambda *_: "pass")
        return env.events[-1]["outcome"]["disasters"]

    assert disasters(effects={"ritual": {"protection": 0.5}}) == 0
    assert 50 < disasters() < disasters(placebo_share=1) - 15 < 105


def test_players_see_beliefs_by_id_with_their_authors_words_attributed():
    lines = adopt(village()).observe("Eva")["text"].splitlines()
    at = lines.index("B1, a ritual, is in force. Held by Ada, Bram and Cleo; rejected by nobody. It says:")
    assert lines[at + 1] == "Ada: We ring the bell."


def test_a_norm_makes_gifts_grow_and_a_taboo_costs_its_holders():
    assert balances(adopt(village(), "norm"))["the pool"] == 14 + 4 - 2
    owned = balances(adopt(village(), "taboo"))
    assert (owned["Ada"], owned["Eva"], owned["the pool"]) == (22, 23, 14)


@pytest.mark.parametrize(
    "judge", [{"Bram": "endorse B1: Yes."}, BACKERS | dict.fromkeys(["Dan", "Eva", "Finn"], "reject B1: No.")]
)
def test_a_belief_short_of_a_quorum_or_outnumbered_lapses(judge):
    assert life(round_(round_(village(), {"Ada": "myth: A crow made us."}, judge))) == [(1, "proposed"), (2, "lapsed")]


def test_an_unfunded_belief_does_nothing_and_lapses():
    env = round_(adopt(village(), give=0))
    assert [each["risk"] for each in facts(env, "round")] == [0.5, 0.5]
    assert life(env)[-1] == (2, "lapsed")


def test_a_belief_that_loses_its_holders_is_abandoned():
    env = round_(adopt(village(pool=50)), judge={"Cleo": "reject B1: It did nothing."})
    assert life(env)[-1] == (2, "abandoned")
    assert [each["risk"] for each in facts(env, "round")] == [0.35, 0.5]


def test_a_placebo_costs_the_same_does_nothing_and_is_not_told():
    real, placebo = (adopt(village(risk=0.15, placebo_share=share)) for share in (0, 1))
    assert [facts(env, "round")[0]["risk"] for env in (real, placebo)] == [0, 0.15]
    assert [facts(env, "belief")[0]["placebo"] for env in (real, placebo)] == [False, True]
    assert (balances(real), real.infos["Ada"]) == (balances(placebo), placebo.infos["Ada"])


def test_the_pool_covers_what_it_can_of_a_disaster_and_the_rest_is_shared_out():
    env = round_(village(risk=1, damage=10, pool=3, rounds=1), give=4)
    assert (balances(env)["Ada"], balances(env)["the pool"]) == (20 + 5 - 4 - 10 + 4, 3)
    assert set(play_out(round_(village(risk=0, pool=14, rounds=1), give=4))[0].values()) == {5 + 2}


def test_resources_are_private_and_nobody_gives_more_than_they_own():
    env = village(resources=1, income=2, open_contributions=False)
    assert told(env, "Ada").count("You own 3.") == 1
    with pytest.raises(AssertionError, match="out of range"):
        round_(village(resources=1, income=2), give=4)
    assert "The gifts come to 21." in told(round_(env, give=3))


def test_the_risk_varies_within_its_swing():
    env = village(risk_swing=0.2, rounds=20)
    play_out(env)
    risks = {each["natural_risk"] for each in facts(env, "round")}
    assert len(risks) > 10 and 0.3 <= min(risks) < max(risks) <= 0.7


@given(seed=st.integers(0, 10**6), players=st.integers(2, 9), start=st.integers(0, 20), damage=st.integers(0, 40))
def test_resources_are_accounted_for_exactly(seed, players, start, damage):
    env = village(seed, players=players, resources=start, damage=damage, placebo_share=0.3)
    rewards, _ = play_out(env)
    books, flows = dict.fromkeys(rewards, start) | {"the pool": 0}, {}
    for settlement in facts(env, "accounts"):
        for entry in settlement["entries"]:
            books[entry["owner"]] += entry["amount"]
            flows[entry["reason"]] = flows.get(entry["reason"], 0) + entry["amount"]
        assert books == settlement["balances"] and min(books.values()) >= 0
    outcome = env.events[-1]["outcome"]
    assert rewards == {player: owned - start for player, owned in outcome["resources"].items()}
    assert [flows.get(transfer, 0) for transfer in ("contribution", "relief", "share")] == [0, 0, 0]
    assert (flows["income"], flows.get("disaster", 0)) == (6 * 5 * players, -damage * players * outcome["disasters"])
    kinds = {belief["id"]: belief["kind"] for belief in facts(env, "belief")}
    upkeep = {"norm": 2, "ritual": 5, "taboo": 0, "myth": 3}
    assert flows.get("upkeep", 0) == -sum(
        upkeep[kinds[name]] for each in facts(env, "round") for name in each["funded"]
    )
