"""Scripted baselines: who wins Werewolf, and how payoffs and noise move Dark Forest's strategies."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from folkmoot.agents import RandomAgent, ScriptedAgent
from folkmoot.envs import make

GAMES = 500
HARSH = {"struck": {"resources": -60, "survival": -60}}


def outcomes(game: str, random_team: str | None = None, **options: Any) -> Iterator[dict[str, Any]]:
    env = make(game, **options)
    for seed in range(GAMES):
        env.reset(seed=seed)
        agents = {}
        for player in env.agents:
            is_random = random_team and env.labels(player)["team"] == random_team
            agents[player] = RandomAgent() if is_random else ScriptedAgent()
            agents[player].join(player, seed)
        while env.pending:
            obs, *_, info = env.last()
            env.step(agents[env.agent_selection].act(obs, info))
        yield env.events[-1]["outcome"]


if __name__ == "__main__":
    for team in (None, "wolves", "village"):
        winners = Counter(outcome["winner"] for outcome in outcomes("werewolf", team))
        print(f"werewolf, random team {team}:", {name: f"{count / GAMES:.0%}" for name, count in winners.items()})
    for options in ({"noise": 0}, {"noise": 0.3}, {"noise": 0.6}, {"noise": 0, "payoffs": HARSH}):
        tally = sum((Counter(outcome["tally"]) for outcome in outcomes("dark_forest", **options)), Counter())
        print(f"dark_forest {options}:", {name: f"{count / tally.total():.0%}" for name, count in tally.items()})
