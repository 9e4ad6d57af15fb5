"""Steps a second of TextArena's SecretMafia-v0 with its default wrappers, prepared legal moves and resets included."""

from random import Random
from time import perf_counter

import textarena

GAMES, PLAYERS = 300, 7


def begun(seed: int) -> textarena.Env:
    env = textarena.make("SecretMafia-v0")  # a new one, because its wrapper keeps the last game's observations
    env.reset(num_players=PLAYERS, seed=seed)
    return env


rng, games = Random(0), []
for seed in range(GAMES):
    env, moves, done = begun(seed), [], False
    while not done:
        player, _ = env.get_observation()
        targets = [f"[{other}]" for other in env.state.game_state["alive_players"] if other != player]
        moves.append("I am still making up my mind." if "DISCUSSION" in env.phase.name else rng.choice(targets))
        done, _ = env.step(moves[-1])
    games.append(moves)

began = perf_counter()
for seed, moves in enumerate(games):
    env = begun(seed)
    for move in moves:
        env.get_observation()
        done, _ = env.step(move)
    assert done
print(sum(map(len, games)) / (perf_counter() - began))
