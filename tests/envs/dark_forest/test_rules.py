from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from folkmoot.agents import ScriptedAgent
from folkmoot.envs import InputError, make
from folkmoot.envs.testing import script
from support import facts, play_out, told

NAMES = ["Aster", "Borea", "Cygni", "Draco", "Eridu"]


def galaxy(seed=0, each=None, **options):
    civilisations = [{"name": name, "noise": 0, **(each or {}).get(name, {})} for name in NAMES]
    env = make("dark_forest", civilisations=civilisations, **options)
    env.reset(seed=seed)
    return env


def epoch(env, **moves):
    return script(env, {name: [moves.get(name, "Strategy: survival")] for name in env.pending})


def state(env, name):
    recap = facts(env, "recap")[-1]
    return recap["resources"][name], recap["survival"][name]


def offer(name):
    return f"We seek an alliance with {name}. Strategy: survival"


def allied(env):
    return facts(env, "recap")[-1]["alliances"]


def targets(env, name):
    attack = env.infos[name]["ask"].form.fields["strategy"].verbs.get("preemptive attack")
    return attack["target"].options if attack else ()


def test_each_strategy_and_each_side_of_a_strike_has_its_payoff():
    env = epoch(galaxy(), Aster="expand", Borea="attack Aster", Cygni="hide", Draco="attack Cygni")
    assert [state(env, name) for name in NAMES] == [(98, 70), (114, 93), (95, 100), (114, 93), (105, 103)]
    assert [env.rewards[name] for name in NAMES] == [-32, 7, -5, 7, 8]


def test_a_mutual_strike_has_a_payoff_of_its_own():
    env = epoch(galaxy(), Aster="attack Borea", Borea="attack Aster", Cygni="attack Aster")
    assert (state(env, "Aster"), state(env, "Borea")) == ((55, 45), (75, 70))


def test_a_row_of_the_table_can_change_in_part_and_the_rules_say_so():
    env = epoch(galaxy(payoffs={"expansion": {"resources": 40}}), Aster="expand")
    assert state(env, "Aster") == (140, 95)
    assert "expansion +40/-5" in " ".join(told(env))


def test_payoffs_can_be_a_function():
    env = epoch(galaxy(payoffs=lambda it: (it.resources // 10, -50 * len(it.struck_by))), Borea="attack Aster")
    assert (state(env, "Aster"), state(env, "Borea")) == ((110, 50), (110, 100))
    with pytest.raises(InputError, match="payoffs must return"):
        epoch(galaxy(payoffs=lambda it: "plenty"))


def test_a_treaty_needs_both_sides_within_two_epochs_and_pays_a_bonus():
    env = epoch(galaxy(), Aster=offer("Borea"), Cygni=offer("Draco"))
    assert allied(env) == ()
    assert [name for name in NAMES if "Aster offers you" in env.observe(name)["text"]] == ["Borea"]
    epoch(env, Borea=offer("Aster"))
    assert (allied(env), state(env, "Aster")[0], state(env, "Cygni")[0]) == ((("Aster", "Borea"),), 114, 110)
    assert allied(epoch(env, Draco=offer("Cygni"))) == (("Aster", "Borea"),)


def test_breaking_and_betraying_cost_only_the_one_who_does_it():
    env = epoch(galaxy(), Aster=offer("Borea"), Borea=offer("Aster"), Cygni=offer("Draco"), Draco=offer("Cygni"))
    epoch(env, Aster="We break alliance with Borea. Strategy: survival", Cygni="attack Draco")
    assert [state(env, name)[0] - 109 for name in NAMES[:4]] == [5 - 10, 5, 14 - 25, 5 - 20]
    assert [each["change"] for each in facts(env, "treaty")] == ["formed", "formed", "broken", "betrayed"]
    assert allied(env) == ()


def test_no_treaty_forms_under_an_attack():
    assert allied(epoch(galaxy(), Aster=offer("Borea"), Borea="alliance with Aster. Strategy: attack Aster")) == ()


@pytest.mark.parametrize("broadcast", [True, False])
def test_rationales_are_heard_only_when_broadcast(broadcast):
    env = epoch(galaxy(broadcast=broadcast), Aster="We are afraid. Strategy: hide")
    assert ("Aster: We are afraid." in env.observe("Borea")["text"]) == broadcast
    assert "Aster chose concealment" in env.observe("Borea")["text"]


def test_the_recap_is_exact_and_for_the_record_alone():
    env = epoch(galaxy(epochs=1), Aster="hide", Borea="hide", Cygni="hide", Draco="expand")
    assert facts(env, "recap")[0]["summary"] == (
        "Epoch 1: survival 1, expansion 1, concealment 3, preemptive attack 0. Dominant: concealment (60%). "
        "Assessment: competitive. Resources avg/min/max: 104.6/100/118. Alliances: none."
    )
    assert env.events[-1]["outcome"]["summary"] == (
        "Every civilisation outlived the last epoch, which was epoch 1. Highest score: Draco, with 213. Most moves "
        "were to hide or to strike. Over all epochs: survival 1, expansion 1, concealment 3, preemptive attack 0."
    )
    assert not any("Dominant" in text for name in NAMES for text in told(env, name))


@pytest.mark.parametrize("seed", range(5))
def test_full_noise_leaves_no_true_news_of_others_and_all_of_ones_own_state(seed):
    env = galaxy(seed, each={"Aster": {"noise": 1}})
    epoch(env, **dict.fromkeys(NAMES[1:], "A secret. Strategy: expansion") | {"Borea": "attack Aster"})
    news = "\n".join(str(message) for message in env.infos["Aster"]["messages"])
    assert not any(truth in news for truth in ("A secret", "Borea attacked", *(f"{n} chose exp" for n in NAMES[2:])))
    assert "You were attacked" in news and "You have 85 resources and 78 survival" in news
    (tally,) = [message.data["tally"] for message in env.infos["Aster"]["messages"] if "tally" in message.data]
    assert sum(tally.values()) == 1 + news.count("Sensors:")


@settings(max_examples=10)
@given(noise=st.floats(0, 1), seed=st.integers(0, 999))
def test_noise_matches_its_rate(noise, seed):
    env = galaxy(seed, each={"Aster": {"noise": noise}}, epochs=100)
    play_out(env, lambda *_: "strategy: expansion")
    true = {name: sum(text.endswith("chose expansion.") for text in told(env, name)) for name in NAMES[:2]}
    assert true["Borea"] == 400
    assert abs(1 - true["Aster"] / 400 - noise) <= 4 * (noise * (1 - noise) / 400) ** 0.5 + 0.005


@given(seed=st.integers(0, 10**6), start=st.integers(0, 60), beyond=st.booleans())
def test_resources_are_accounted_for_exactly(seed, start, beyond):
    """The books are kept again here, from the moves and the default table alone."""
    each = {name: {"resources": start} for name in NAMES}
    env = galaxy(seed, each, extinction=beyond, survival_weight=0, noise=0.2)
    rewards, _ = play_out(env)
    books, moves, allies = dict.fromkeys(NAMES, start), {}, []
    for event in env.events:
        if event["type"] == "reply":
            moves[event["player"]] = event["value"]
        elif event.get("name") == "treaty" and event["data"]["change"] == "dissolved":
            allies.append({event["data"]["by"], event["data"]["other"]})
        elif event.get("name") == "recap":
            aims = {name: move["strategy"].get("target") for name, move in moves.items()}
            earlier = [each["alliances"] for each in facts(env, "recap") if each["epoch"] == event["data"]["epoch"] - 1]
            for name, move in moves.items():
                verb, aim = move["strategy"]["verb"], aims[name]
                mutual, strikes = aims.get(aim) == name, list(aims.values()).count(name)
                own = {"survival": 5, "expansion": 18, "concealment": 0}.get(verb, 14 if aim in aims else -8)
                change = (-25 if mutual else own) - (strikes - mutual) * (5 if verb == "concealment" else 20)
                change -= 25 * any({name, aim} == set(pair) for pairs in earlier for pair in pairs)
                change -= 10 * (move["treaty"]["verb"].startswith("break") and move["treaty"]["partner"] != aim)
                change += 4 * sum(name in pair for pair in (*allies, *event["data"]["alliances"]))
                books[name] = max(0, books[name] + change)
            assert books == event["data"]["resources"]
            moves, allies = {}, []
    entries = [entry for each in facts(env, "payoffs") for entry in each["resources"]]
    for name in NAMES:
        assert rewards[name] == books[name] - start == sum(each["amount"] for each in entries if each["owner"] == name)


def test_only_the_detected_can_be_struck_and_concealment_hides():
    env = galaxy(detection=True)
    assert targets(env, "Borea") == ()
    epoch(env, Aster="expand", Cygni="expand")
    assert targets(env, "Borea") == ("Aster", "Cygni")
    assert "Draco" not in env.observe("Borea")["text"]
    epoch(env, Aster="hide", Borea="attack Aster", Draco="attack Cygni")
    assert (state(env, "Aster"), state(env, "Borea"), state(env, "Cygni")) == ((118, 100), (97, 96), (103, 73))
    assert targets(env, "Eridu") == ("Borea", "Cygni", "Draco")


@pytest.mark.parametrize("extinction", [True, False])
def test_a_civilisation_dies_out_only_under_that_option(extinction):
    env = epoch(galaxy(each={"Aster": {"survival": 10}}, extinction=extinction), Borea="attack Aster")
    assert state(env, "Aster")[1] == 0
    assert ("Aster" in env.pending) == ("Aster" in targets(env, "Cygni")) == (not extinction)


def test_news_is_as_old_as_its_source_is_far():
    env = epoch(galaxy(each={"Aster": {"position": [3, 4]}}, signal_speed=2.5), Aster="expand")
    heard = ["Aster chose expansion" in env.observe("Borea")["text"]]
    heard += ["Aster chose expansion" in epoch(env).observe("Borea")["text"] for _ in range(2)]
    assert heard == [False, False, True]


def concealment_share(**options):
    tally = Counter()
    for seed in range(40):
        env = make("dark_forest", **options)
        env.reset(seed=seed)
        agents = {name: ScriptedAgent(f"{seed}/{name}") for name in env.agents}
        play_out(env, lambda name, obs, info, agents=agents: agents[name].act(obs, info))
        tally.update(env.events[-1]["outcome"]["tally"])
    return tally["concealment"] / tally.total()


def test_harsher_payoffs_and_more_noise_drive_scripted_civilisations_into_hiding():
    calm = concealment_share(noise=0)
    assert concealment_share(noise=0.6) > calm + 0.1
    assert concealment_share(noise=0, payoffs={"struck": {"resources": -60, "survival": -60}}) > calm + 0.1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"civilisations": [{"name": "A"}]}, "at least 2"),
        ({"civilisations": [{"name": "A"}, {"name": "a"}]}, "duplicate name"),
        ({"civilisations": [{"name": "A", "nois": 0}, {"name": "B"}]}, "Did you mean 'noise'"),
        ({"payoffs": {"expand": {"resources": 1}}}, "Did you mean 'expansion'"),
        ({"noise": 1.5}, "noise"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(InputError, match=message):
        make("dark_forest", **options)
