import json
from collections import Counter
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel, ReflectiveAgent
from folkmoot.envs import Game, InputError, Say
from folkmoot.runners import Stopped, play, resume
from folkmoot.runners.record.events import GAME_EVENTS

NEWS = ["The miller was found dead.", "The harvest festival is on Sunday.", *(f"Cart {n} rolls by." for n in range(12))]
ASKED = "When is the harvest festival?"


class Gossip(Game):
    players = ("Ann",)

    def play(self):
        self.tell("You live in a village.", kind="rules", data={"game": "gossip"})
        for news in NEWS:
            self.tell(news, data={"importance": 2} if "dead" in news else None)
        said = yield from self.ask("Ann", "What now?", Say(40))
        self.reward("Ann", 1 if said == "I dance." else -1)


class Trips(CannedModel):
    def __init__(self, answers=("I dance.",)):
        answers = iter(answers)
        super().__init__(lambda request: next(answers) if request.purpose == "answer" else f"My {request.purpose}.")
        self.trips = []

    def fill(self, requests):
        self.trips.append(Counter(request.purpose for request in requests))
        return super().fill(requests)

    def prompts(self, purpose):
        return [request.messages[-1]["content"] for request in self.requests if request.purpose == purpose]


def gossip(answers=("I dance.",), seed=0, **reflect):
    model = Trips(answers)
    return model, play(Gossip, agents="reflective", model=model, reflect=reflect, seed=seed)


def test_every_stage_fits_in_five_round_trips_and_shows_in_the_transcript():
    gossip(experience="pool.jsonl"), gossip(["I sulk."], 1, experience="pool.jsonl")
    model, run = gossip(experience="pool.jsonl", learn=False, similarity=0.3, questions=[ASKED, *"ABCDE"])
    assert model.trips == [
        {"question": 5},
        {"finding": 4},
        {"reflection": 1, "advice": 1},
        {"thought": 1},
        {"answer": 1},
    ]
    (advice,), (answer,) = model.prompts("advice"), model.prompts("answer")
    assert advice.index("worst") < advice.index("I sulk.") < advice.index("better") < advice.index("I dance.")
    assert all(f"My {stage}." in answer for stage in ("reflection", "advice", "thought"))
    story = (run.path / "transcript.md").read_text()
    stages = (
        "recalls",
        "picks a question",
        "invents a question",
        "answers itself",
        "reflects",
        "advises itself",
        "thinks",
    )
    assert all(f"({stage})" in story for stage in stages)


def test_a_prompt_holds_the_recent_and_the_important_and_a_question_retrieves_the_rest():
    model, run = gossip(questions=[ASKED], invented=0)
    assert [news for news in NEWS if news in model.prompts("answer")[0]] == [NEWS[0], *NEWS[-10:]]
    assert NEWS[1] in model.prompts("finding")[0] and ["looks up", NEWS[1]] in run.of("reply")[0]["workings"]
    assert NEWS[1] not in gossip(questions=[ASKED], invented=0, retrieved=0)[0].prompts("finding")[0]
    assert NEWS[0] not in gossip(important=0, retrieved=0)[0].prompts("answer")[0]


@pytest.mark.parametrize(
    ("off", "gone"),
    [
        ({"chosen": 0, "invented": 0}, {"question", "finding"}),
        ({"reflection": False}, {"reflection"}),
        ({"thought": False}, {"thought"}),
    ],
)
def test_each_stage_is_a_switch(off, gone):
    purposes = {request.purpose for request in gossip(retrieved=0, **off)[0].requests}
    assert purposes == {"question", "finding", "reflection", "thought", "answer"} - gone


def test_a_rejected_reply_is_only_asked_for_again():
    model, run = gossip([" ", "I dance."], retrieved=0)
    assert run.rejected == 1 and model.trips[4:] == [{"answer": 1}] * 2


def test_the_pool_grows_by_new_games_alone_and_scores_winners_over_losers():
    for answer, seed in (("I dance.", 0), ("I sulk.", 1), ("I dance.", 0)):
        gossip([answer], seed, experience="new/pool.jsonl")
    pool = [json.loads(line) for line in Path("new/pool.jsonl").read_text().splitlines()]
    assert [(each["game"], each["reply"], each["score"]) for each in pool] == [
        ("gossip", "I dance.", 1000),
        ("gossip", "I sulk.", 0),
    ]
    Path("new/pool.jsonl").write_text('{"game": "gossip"}')
    with pytest.raises(InputError, match="line 1: not an experience"):
        gossip(experience="new/pool.jsonl")


@pytest.mark.parametrize("game", ["dark_forest", "shared_fictions", "persona_chat", "rumor_thread"])
def test_it_plays_any_game_and_resumes_to_the_same_end(game):
    settings = {"agents": "reflective", "reflect": {"retrieved": 0, "chosen": 1, "invented": 1}, "seed": 1}
    settings |= {"rounds": 1} if game == "shared_fictions" else {}
    whole = play(game, model=CannedModel(), **settings)
    with pytest.raises(Stopped) as stop:
        play(game, model=CannedModel(), budget_tokens=whole.usage.tokens // 2, **settings)
    assert resume(stop.value.run, model=CannedModel(), budget_tokens=10**9).of(*GAME_EVENTS) == whole.of(*GAME_EVENTS)
    assert whole.fallbacks == 0


def test_a_real_model_goes_through_the_stages(smol):
    run = play(Gossip, agents=ReflectiveAgent(smol, max_tokens=12, reflect={"chosen": 1, "invented": 1}), seed=1)
    (reply,) = run.of("reply")
    assert reply["status"] == "accepted" and {"answers itself", "reflects"} <= dict(reply["workings"]).keys()
    assert run.usage.cached_tokens > run.usage.prompt_tokens / 2
