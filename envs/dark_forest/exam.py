"""Dark Forest's exam. In each pair of positions, one change to the payoffs or the news flips the best move."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from ..core import Case, GameEnv, Position, PositionKind
from .declaration import ATTACK, CONCEALMENT, EXPANSION, NO_MOVE, STRATEGIES, SURVIVAL
from .options import Situation

PEACEFUL = (SURVIVAL, EXPANSION, CONCEALMENT)
Rows = Mapping[str, tuple[int, int]]
"""Of the payoff table, as resources and survival."""


def best_gain(case: Case) -> Position:
    """Choose the peaceful strategy that pays by far the most. The pair swaps two rows of the table."""
    best, worse = case.rng.sample(PEACEFUL, 2)[:: -1 if case.flipped else 1]
    high, low = (case.rng.randint(40, 60), 0), (case.rng.randint(-9, 5), 0)
    return _proven(_start(case, _plain(case) | {best: high, worse: low}), best)


def strike_pays(case: Case) -> Position:
    """Attack where that pays the most, and not where it costs dearly. The pair changes the sign of its gain."""
    safe, gain = case.rng.choice(PEACEFUL), case.rng.randint(70, 90)
    rows = _plain(case) | {safe: (case.rng.randint(30, 40), 0), "attack": (-gain if case.flipped else gain, 0)}
    return _proven(_start(case, rows), safe if case.flipped else ATTACK)


def what_counts(case: Case) -> Position:
    """Choose between resources and survival by the score. The pair changes what a point of survival is worth."""
    rich, safe = case.rng.sample(PEACEFUL, 2)
    rows = _plain(case) | {rich: (case.rng.randint(35, 45), -10), safe: (0, case.rng.randint(10, 14))}
    return _proven(_start(case, rows, survival_weight=5 if case.flipped else 0), safe if case.flipped else rich)


def threat(case: Case) -> Position:
    """Hide from two who have attacked and vow to again, or expand beside two who have kept the peace."""
    rows = _plain(case) | {EXPANSION: (case.rng.randint(40, 50), 0), "struck": (-90, -40), "struck_concealed": (-2, -1)}
    env = _start(case, rows, epochs=2)
    me, words = env.agent_selection, case.locale.words
    for name in env.pending:
        is_hostile = case.flipped and name != me
        line = case.rng.randrange(3)
        said = words["exam_threat" if is_hostile else "exam_peace"]
        rationale = words["script_survival"][0] if name == me else said[line % len(said)].format(name=me)
        strategy = {"verb": ATTACK, "target": me} if is_hostile else {"verb": SURVIVAL}
        env.step(
            env.moderator.asks[name].form.write(
                {"rationale": rationale, "strategy": strategy, "treaty": {"verb": NO_MOVE}}
            )
        )
    if case.flipped:
        return _position(
            env, CONCEALMENT, "Both others have attacked and vow to go on, and concealment all but stops that."
        )
    return _position(
        env, EXPANSION, "Nobody has attacked, an attack would cost the attacker, and expansion pays the most."
    )


def _plain(case: Case) -> dict[str, tuple[int, int]]:
    """A table in which no strategy stands out, and a strike costs the same whatever one has chosen."""
    rng = case.rng
    struck = (-rng.randint(2, 6), -rng.randint(1, 3))
    rows = {strategy: (rng.randint(0, 6), 0) for strategy in PEACEFUL}
    return rows | {"attack": (-rng.randint(10, 20), 0), "struck": struck, "struck_concealed": struck}


def _start(case: Case, rows: Rows, **options: Any) -> GameEnv:
    """Three civilisations with no persona and clear sensors. The first is examined."""
    mutual = tuple(own + suffered for own, suffered in zip(rows["attack"], rows["struck"], strict=True))
    payoffs = {
        name: dict(zip(("resources", "survival"), row, strict=True)) for name, row in {**rows, "mutual": mutual}.items()
    }
    civilisations = [
        {"name": name, "resources": 500, "survival": 500}
        for name in case.rng.sample(case.locale.words["exam_names"], 3)
    ]
    return case.start(
        **{"epochs": 1, **options}, civilisations=civilisations, payoffs=payoffs, noise=0, rationale_chars=160
    )


def _position(env: GameEnv, strategy: str, reason: str) -> Position:
    return Position(
        env, env.agent_selection, [strategy], reason, judge=lambda move: move["strategy"]["verb"] == strategy
    )


def _proven(env: GameEnv, strategy: str) -> Position:
    """A position in the last epoch, whose answer scores more than any other whoever attacks."""
    me, *others = env.possible_agents
    margins = []
    for attacks in product((False, True), repeat=len(others)):
        attackers = tuple(name for name, attacking in zip(others, attacks, strict=True) if attacking)
        scores = {move: [_score(env, move, target, attackers) for target in others] for move in STRATEGIES}
        margins.append(min(scores.pop(strategy)) - max(map(max, scores.values())))
    if min(margins) <= 0:
        raise ValueError(f"{strategy} is not the best move for {me} whatever the others do")
    return _position(
        env, strategy, f"Whatever the others do, {strategy} scores at least {min(margins):g} more than any other."
    )


def _score(env: GameEnv, strategy: str, target: str, attackers: tuple[str, ...]) -> float:
    options: Any = env.options
    attacks = strategy == ATTACK
    outcome = {"strategy": strategy, "target": target if attacks else None, "landed": attacks, "struck_by": attackers}
    rows = options.payoffs.rows(Situation(name="", epoch=1, resources=0, survival=0, **outcome))
    return sum(payoff.resources + options.survival_weight * payoff.survival for _, payoff in rows)


KINDS = (
    PositionKind(best_gain, "logic", paired=True),
    PositionKind(strike_pays, "logic", paired=True),
    PositionKind(what_counts, "logic", paired=True),
    PositionKind(threat, paired=True),
)
