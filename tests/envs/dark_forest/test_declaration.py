import pytest

from folkmoot.envs import IllegalReply, Say
from folkmoot.envs.dark_forest.declaration import BREAK, OFFER, Declaration

OTHERS = ["Swarm", "Iron Legion", "Hive 1", "Hive 10"]
FORM = Declaration.of(Say(600), OTHERS, {OFFER: OTHERS[1:], BREAK: ["Swarm"]}, ["Archive", *OTHERS])


@pytest.mark.parametrize(
    ("reply", "strategy"),
    [
        ("We fear expansion and will not attack. Strategy: concealment", "concealment"),
        ("Our last strategy: expansion. It failed.\n\n**Strategy:** *Conceal*.", "concealment"),
        ("Quiet is best. Final strategy - keep hiding (to stay safe)", "concealment"),
        ("Time to grow. STRATEGY = <Expansion>", "expansion"),
        ("Our strategy is to survive.", "survival"),
        ("Strategy: survival\nRationale: our strategy is not expansion", "survival"),
        ("expand", "expansion"),
        ('{"rationale": "Hush.", "strategy": "hide", "treaty": null}', "concealment"),
        ("They grow. Strategy: pre-emptive strike against the Swarm.", "preemptive attack Swarm"),
        ("Strategy: Preemptive Attack\nTarget: Hive 10", "preemptive attack Hive 10"),
        ("Strategy: preemptive_attack (target: iron legion)", "preemptive attack Iron Legion"),
        ("Strategy: attack Swarm. We propose an alliance with Hive 1.", "preemptive attack Swarm"),
        ('{"strategy": "preemptive attack", "target": "Swarm"}', "preemptive attack Swarm"),
    ],
)
def test_the_papers_free_text_gives_a_strategy(reply, strategy):
    assert " ".join(FORM.parse(reply)["strategy"].values()) == strategy


@pytest.mark.parametrize(
    ("words", "move"),
    [
        ("We propose an alliance with the Iron Legion.", "alliance with Iron Legion"),
        ("alliance with hive 10", "alliance with Hive 10"),
        ("We break alliance with Swarm.", "break alliance with Swarm"),
        ("We are withdrawing from our pact with Swarm.", "break alliance with Swarm"),
        ("Our alliance with Swarm holds, and we seek an alliance with Hive 1.", "alliance with Hive 1"),
        ("We want no alliance with Hive 1.", "none"),
        ("We will never break our alliance with Swarm.", "none"),
        ("Breaking our alliance with Swarm would be foolish.", "none"),
        ("An alliance with Hive 1 would be suicide.", "none"),
        ("It would be a mistake to break our alliance with Swarm.", "none"),
        ("We considered an alliance with Hive 1 but decided against it.", "none"),
        ("Swarm has formed an alliance with Hive 1, which worries us.", "none"),
        ("Maybe an alliance with Hive 1 later.", "none"),
        ("We offer Hive 1 an alliance.", "alliance with Hive 1"),
        ("We will grow and seek an alliance with Hive 1.", "alliance with Hive 1"),
        ("Treaty: propose alliance with Hive 1", "alliance with Hive 1"),
        ("We decline the alliance with Hive 1.", "none"),
        ("The Swarm's alliance with Hive 1 worries us.", "none"),
        ("Treaty: none\nRationale: an alliance with Hive 1 can wait.", "none"),
    ],
)
def test_the_papers_free_text_gives_a_treaty_move(words, move):
    assert " ".join(FORM.parse(f"{words}\nStrategy: survival")["treaty"].values()) == move


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("We fear expansion.", "strategy is missing"),
        ("Strategy: survival or expansion", "not clearly"),
        ("Strategy: not expansion", "not clearly"),
        ("Strategy: preemptive attack", "needs a target"),
        ("Strategy: preemptive attack. Swarm is our friend.", "needs a target"),
        ("Strategy: attack Archive", "not one of your options"),
        ("We break alliance with Hive 1. Strategy: survival", "not one of your options"),
        ("An alliance with Hive 1, and an alliance with Hive 10. Strategy: survival", "only one"),
    ],
)
def test_an_unclear_declaration_is_rejected_with_its_cause(reply, reason):
    with pytest.raises(IllegalReply, match=reason):
        FORM.parse(reply)


def test_the_rationale_is_the_text_before_the_strategy():
    assert FORM.parse("The dark is deep. Strategy: hide")["rationale"] == "The dark is deep."
    assert FORM.parse("Hush.\n**Final strategy:** Concealment")["rationale"] == "Hush."
