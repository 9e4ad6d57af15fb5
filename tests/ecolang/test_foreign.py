"""TextArena's, Gymnasium's and PettingZoo's own environments as games, and in a language."""

import inspect
import random
import string
from pathlib import Path

import gymnasium
import pytest
import textarena
from gymnasium import spaces
from gymnasium.utils.env_checker import check_env

from folkmoot.agents import CannedModel
from folkmoot.analysis import compare, export, pictures, rate
from folkmoot.app.web import report
from folkmoot.ecolang import Language, with_language
from folkmoot.envs import InputError, make
from folkmoot.runners import Stopped, play, replay, resume, study

TERSE = Language(name="terse", rule="Use five words at most.", words="i think so")
GAMES = [
    "textarena:SecretMafia-v0",
    "textarena:TicTacToe-v0",
    "textarena:IteratedPrisonersDilemma-v0",
    "gymnasium:Door-v0",
]


class Door(gymnasium.Env):
    """It opens to a word, and each observation repeats all before it."""

    observation_space = spaces.Text(10_000, charset=string.printable)
    action_space = spaces.Text(200, charset=string.printable)

    def __init__(self, tries=3):
        self.tries = tries

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.left, self.text = self.tries, f"Door {self.np_random.integers(99)} opens to [sesame]."
        return self.text, {}

    def step(self, action):
        self.left -= 1
        self.text += f"\nIt stays shut, with {self.left} tries left."
        return self.text, float("[sesame]" in action), "[sesame]" in action, not self.left, {}


gymnasium.register("Door-v0", Door)


def mover():
    """It names a number that depends on all that it was told, which is a move in each of these games."""
    return CannedModel(lambda request: f"[{random.Random(str(request.messages)).randrange(6)}]")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_in_a_language_compared_resumed_and_reported(game):
    settings = {"max_turns": 30, "prices": {"prompt": 1, "completion": 2}}
    done = compare(game, ["base", TERSE], 2, model=(model := mover()), out="c", **settings)
    assert sum(TERSE.rule in str(request.messages) for request in model.requests) == sum(
        row["decisions"] for row in done.rows if row["language"] == "terse"
    )
    assert {"change", "low"} <= done.summary()["terse"]["usd"].keys() and "terse" in report(done).read_text()
    whole = play(game, language=TERSE, model=mover(), seed=1, **settings)
    assert whole.of("reply") and [reply["played"] for reply in whole.of("reply")] == [
        reply["played"] for reply in replay("c/terse/seed-1").events if reply["type"] == "reply"
    ]
    with pytest.raises(Stopped):
        play(game, language=TERSE, model=mover(), seed=1, budget_tokens=1, out="stopped", **settings)
    resumed = resume("stopped", model=mover(), language=TERSE, budget_tokens=10**7)
    assert (resumed.rewards, resumed.decisions) == (whole.rewards, whole.decisions)
    assert export(resumed, "trajectories", "rows.jsonl") == whole.decisions and report(resumed).exists()


@pytest.mark.parametrize(("game", "once"), [(GAMES[1], "You are Player 0"), (GAMES[3], "opens to")])
def test_a_history_that_is_repeated_stands_once_in_a_prompt(game, once):
    play(game, model=(model := mover()), seed=1)
    counts = [str(request.messages).count(once) for request in model.requests]
    assert max(counts) == 1 and sum(counts) > 1


def test_a_game_gives_its_roles_and_rewards_and_leaves_the_global_generator_alone():
    before, run = random.getstate(), play(GAMES[0], model=mover(), seed=1, players=7)
    assert random.getstate() == before and set(run.rewards.values()) == {1, -1}
    assert {"Mafia", "Doctor"} < {labels["role"] for labels in run.labels.values()} and len(run.labels) == 7


def test_a_real_model_can_say_a_games_moves_under_a_small_vocabulary(smol):
    env = with_language(make(GAMES[3]), TERSE)
    env.reset(seed=1)
    assert "sesame" in env.last()[-1]["vocabulary"].names
    run = play(GAMES[1], language=TERSE, model=smol, max_tokens=8, max_turns=1, seed=1)
    assert run.vocabulary["enforced"] and run.decisions == 1


def test_a_function_that_makes_an_environment_is_a_game_with_ratings():
    def nim():
        return textarena.make("Nim-v0")

    contestants = {
        "one": {"model": CannedModel(lambda request: "[2 1]")},
        "wrong": {"model": CannedModel(lambda request: "No.")},
    }
    done = study(nim, seeds=2, contestants=contestants, out="s")
    rate(done)
    assert {row["reward.wrong"] for row in done.rows()} == {-1} and Path("s/ratings.csv").exists()
    assert play(Door, arguments={"tries": 5}, model=mover()).decisions == 5
    assert play(lambda: make("briefing"), agents="random").decisions == 6


def test_an_environment_class_in_a_file_is_a_game_that_can_be_compared_and_replayed():
    Path("door.py").write_text(f"import string, gymnasium\nfrom gymnasium import spaces\n{inspect.getsource(Door)}")
    done = compare("door.py:Door", ["base", "brief"], 2, model=CannedModel("[sesame]"), out="c")
    assert [row["reward"] for row in done.rows] == [1] * 4
    assert replay("c/brief/seed-1", game="door.py:Door").events


def test_speakers_are_compared_against_fixed_others():
    model = CannedModel(lambda request: "No." if TERSE.rule in str(request.messages) else "[2 1]")
    seats = {"Player 1": {"model": CannedModel(lambda request: "[0 3]")}}
    done = compare("textarena:Nim-v0", ["base", TERSE], 2, speakers="Player 0", model=model, seats=seats)
    assert [done.summary()[name]["reward"]["mean"] for name in ("base", "terse")] == [1, -1]
    assert done.summary()["terse"]["reward"]["change"] == -2


def test_a_wrapped_textarena_game_keeps_its_interface():
    env = with_language(textarena.make("TicTacToe-v0"), TERSE, seats=[1])
    env.reset(num_players=2, seed=1)
    told = []
    for move in (0, 3, 1, 4, 2):
        player, text = env.get_observation()
        told.append(text.count(TERSE.rule))
        done, _ = env.step(f"[{move}]")
    assert told == [0, 1, 0, 1, 0] and done and env.close()[0] == {0: 1, 1: -1}
    assert "TicTacToe" in "".join(env.info(1)["vocabulary"].names) and env.info(player) == {}


def test_a_wrapped_gymnasium_environment_keeps_its_interface():
    env = with_language(Door(), TERSE)
    obs, info = env.reset(seed=1)
    assert obs.startswith(TERSE.rule) and obs in env.observation_space and "sesame" in info["vocabulary"].names
    assert env.step("[sesame]")[1:3] == (1, True)
    check_env(with_language(Door(), "rule"), skip_render_check=True)


def test_a_repeated_rule_ends_each_observation_of_another_library():
    door = with_language(Door(), "brief")
    texts = [door.reset(seed=1)[0], door.step("Hello?")[0]]
    for game in ("TicTacToe-v0", "TicTacToe-v0-raw"):
        env = with_language(textarena.make(game), "brief")
        env.reset(num_players=2, seed=1)
        for move in range(3):
            obs = env.get_observation()[1]
            texts.append(obs if isinstance(obs, str) else "\n".join(text for _, text, _ in obs))
            env.step(f"[{move}]")
    assert all(text.endswith("\nBe brief.") and text.count("Be brief.") == 1 for text in texts)


def test_a_comparison_plots_the_saving_against_the_reward():
    def reply(request):
        return "[sesame]" if "Be brief." in str(request.messages) else "Would you open, please?"

    done = compare(Door, ["base", "brief"], 2, model=CannedModel(reply), out="c")
    (axes,) = pictures(done)["trade-off"].figure().axes
    (point,) = (line for line in axes.lines if line.get_label() == "brief")
    saving = 100 * done.summary()["brief"]["response_tokens"]["change"]
    assert saving < -50 and point.get_xydata().tolist() == [[saving, 1]]


@pytest.mark.parametrize(
    ("game", "options", "complaint"),
    [
        ("textarena:TicTacTo-v0", {}, "Did you mean 'TicTacToe-v0'"),
        ("textarena:SecretMafia-v0", {"players": 2}, "players: the game refuses 2"),
        ("textarena:Nim-v0", {"arguments": {"heaps": 2}}, "heaps"),
        ("gymnasium:CartPole-v1", {}, "observations must be text"),
        ("gymnasium:Nowhere-v0", {}, "Nowhere"),
        (lambda: 3, {}, "is not a TextArena, Gymnasium or PettingZoo"),
    ],
)
def test_a_mistake_is_named(game, options, complaint):
    with pytest.raises(InputError, match=complaint):
        play(game, agents="random", **options)
