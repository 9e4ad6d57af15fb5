"""How a game ended, for those who played it."""

from typing import Any

from ...runners import Run

MOST_STANDINGS = 50


def scores_of(run: Run) -> dict[str, float]:
    """Empty if the game keeps no score, or is not over."""
    scores = dict(run.game_class.scores(run.stream())) if run.finished else {}
    return scores if any(scores.values()) else {}


def standings(run: Run) -> list[dict[str, Any]]:
    """The best first. Equal scores share a place."""
    scores = scores_of(run)
    best = sorted(scores, key=lambda name: -scores[name])[:MOST_STANDINGS]
    return [
        {
            "place": 1 + sum(scores[other] > scores[name] for other in best),
            "player": name,
            "role": run.labels.get(name, {}).get("role", ""),
            "score": f"{scores[name]:g}",
        }
        for name in best
    ]


def ending_for(run: Run, player: str) -> str:
    outcome = run.outcome or {}
    is_open = run.game_class.open_verdict or not run.facts("verdict")["verdict"]
    why = outcome.get("summary", "") if is_open else "It reached its limit." if outcome["truncated"] else ""
    score = scores_of(run).get(player)
    return " ".join(filter(None, ["The game is over.", why, "" if score is None else f"Your score is {score:g}."]))
