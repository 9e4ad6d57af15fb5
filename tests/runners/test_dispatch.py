import threading
from pathlib import Path

import pytest

from folkmoot.agents import CannedModel
from folkmoot.envs import Choice, Game, Options
from folkmoot.runners import Stopped, load_run, play, study


class Relay(Game):
    players = ("Ann",)

    class Options(Options):
        pace: str = "quick"

    def play(self):
        for lap in range(3):
            yield from self.ask("Ann", f"A {self.options.pace} lap {lap}?", Choice(["yes", "no"]))
        self.conclude("Done.")


def test_no_game_waits_for_another_on_a_server():
    quick_is_done = threading.Event()

    def reply(request):
        question = request.messages[-1]["content"]
        if "quick lap 2" in question:
            quick_is_done.set()
        assert "quick" in question or quick_is_done.wait(20)
        return "yes"

    model = type("Remote", (CannedModel,), {"remote": True})(reply)
    assert not study(Relay, model=model, vary={"options.pace": ["slow", "quick"]}, seeds=1).failures


def test_concurrency_caps_the_requests_of_all_games_together(serve):
    server = serve(delay=lambda body: 0.02)
    study(Relay, seeds=12, concurrency=3, **server.settings)
    assert len(server.bodies) == 36 and server.most_in_flight == 3


def test_games_that_join_a_running_local_batch_play_as_they_do_alone(smol):
    settings = {"model": smol, "seeds": 3, "rounds": 1, "max_tokens": 6}
    together, alone = (study("persona_chat", batch=batch, **settings) for batch in (2, 1))
    assert [run.actions for _, run in together.runs()] == [run.actions for _, run in alone.runs()]


def test_a_stop_keeps_every_answer_of_a_batch_that_is_paid_for():
    class Eager(CannedModel):
        def fill(self, requests):
            return iter(list(super().fill(requests)))

    with pytest.raises(Stopped):
        study(Relay, model=(model := Eager()), seeds=8, budget_tokens=1, out="s")
    assert sum(load_run(file).usage.calls for file in Path("s").glob("*/*/events.jsonl")) == len(model.requests) == 8


@pytest.mark.parametrize("remote", [False, True])
@pytest.mark.parametrize(("answers", "error"), [([], "unanswered"), ([(0, "yes")], "usage|dataclass")])
def test_a_faulty_model_raises_and_does_not_hang(answers, error, remote):
    faulty = type("Faulty", (CannedModel,), {"remote": remote, "fill": lambda self, requests: iter(answers)})
    with pytest.raises(Exception, match=error):
        play(Relay, model=faulty())
