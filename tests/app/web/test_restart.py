"""Stopping a live game, and going on with it."""

import json
import threading
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from folkmoot.agents.models.served import connection
from folkmoot.app import web
from folkmoot.app.cli.commands import app
from folkmoot.envs import Choice, Game, InputError
from folkmoot.runners import Stopped, fork, play, replay, resume
from support.live import DEAL, Api, move, only_run, play_out, serving

SCRIPTED = ("werewolf", "--agents", "scripted", "--seed", "5", "--set", f"roles={json.dumps(DEAL)}")


def is_asked(state):
    return state.get("ask")


def has(status):
    return lambda state: state["status"] == status


def test_a_game_outlives_kill_9_between_two_votes_and_ends_from_the_old_links(visit):
    with serving(*SCRIPTED) as (server, link):
        tokens = (api := Api(link)).start("werewolf", ["Cleo", "Eva"])
        cleo, eva = pages = [visit(f"{api.origin}/#seat={token}") for token in tokens.values()]
        while not all(page.locator("#ask h2", has_text="exile").is_visible() for page in pages):
            for page in pages:
                if page.locator("#ask h2:visible").filter(has_not_text="exile").count():
                    move(page)
        cleo.get_by_label("Ada", exact=True).check()
        cleo.get_by_role("button", name="Send").click()
        expect(cleo.locator("#sent")).to_have_text("You sent: Ada")
        eva.get_by_label("Bram", exact=True).check()
        story = eva.locator("#pane").text_content()
        server.kill()
    expect(eva.locator("#problem")).to_contain_text("cannot be reached")
    kept = "".join(file.read_text() for file in only_run().path.iterdir())
    assert only_run().last["text"] == "Ada" and not any(token in kept for token in tokens.values())

    with serving() as (_, link):
        expect(eva.locator("#status")).to_contain_text("The game is stopped.")
        expect(eva.locator("#problem")).to_be_hidden()
        visit(link).get_by_role("button", name="Continue").click()
        expect(eva.get_by_label("Bram", exact=True)).to_be_checked()
        expect(eva.locator("#pane")).to_have_text(story)
        expect(cleo.locator("#sent")).to_have_text("You sent: Ada")
        eva.get_by_role("button", name="Send").click()
        expect(cleo.locator(".move", has_text="exile").first).to_contain_text("Ada")
        play_out(pages)
        expect(eva.locator("#standings tr.own")).to_contain_text("villager")

    run = only_run()
    assert replay(run) and run.line_up["seats"] == run.header["seats"] and len(run.of("resume")) == 1
    moves = [(event["player"], event["turn"], event["text"]) for event in run.of("move")]
    replies = [
        (reply["player"], reply["turn"], reply["text"]) for reply in run.of("reply") if reply["player"] in tokens
    ]
    assert sorted(moves) == sorted(replies)


class Toss(Game):
    players = ("Ann", "Bo", "Cy")

    def play(self):
        calls = yield from self.ask_each(self.players, "Heads or tails?", Choice(["heads", "tails"]))
        self.conclude("It fell.", calls=calls)


def test_the_lobby_lists_earlier_runs_and_a_lost_link_is_replaced(visit):
    with web.serve(Toss, agents="random") as link:
        lost = (api := Api(link)).start("toss", ["Ann"])["Ann"]
        api.until("seat", is_asked, lost)
    play("werewolf", agents="scripted", seed=1, out="transcripts/finished")
    Path("transcripts/torn").mkdir()
    Path("transcripts/torn/events.jsonl").write_text("[]\n")
    with web.serve(Toss) as link:
        host, api = visit(link), Api(link)
        expect(host.locator("#started .tag")).to_have_text(["damaged", "over", "stopped"])
        host.get_by_role("button", name="Continue").click()
        host.get_by_role("button", name="New link for Ann").click()
        play_out([visit(host.get_by_label("The link for Ann").input_value())])
        assert api("seat", token=lost).status_code == 401
        assert api("runs", {"name": "../transcripts"}).status_code == 400
        host.locator("section", has_text="finished").get_by_role("button", name="Watch").click()
        expect(host.locator("#pane")).to_contain_text("secretly picks")


@pytest.fixture
def stopped():
    """Ada and Bram have the first day's vote before them or behind them, among scripted players."""
    with web.serve("werewolf", agents="scripted", seed=1) as link:
        tokens = (api := Api(link)).start("werewolf", ["Ada"])
        api.until("seat", is_asked, tokens["Ada"])
    return only_run()


def test_a_resume_gives_away_only_the_peoples_seats(stopped):
    with pytest.raises(InputError, match=r"Ada played in the browser.*--people"):
        resume(stopped)
    assert fork(stopped, 0, people="random", out="fork").header["seats"]["Ada"] == {"agent": "RandomAgent"}
    assert CliRunner().invoke(app, ["resume", str(stopped.path), "--people", "random"]).exit_code == 0
    agents = {name: seat["agent"] for name, seat in only_run().line_up["seats"].items()}
    assert agents.pop("Ada") == "RandomAgent" and set(agents.values()) == {"ScriptedAgent"}


def test_a_seat_from_the_browser_can_be_taken_at_the_terminal(stopped):
    result = CliRunner().invoke(app, ["resume", str(stopped.path), "--human", "Ada"], input="pass\n" * 99)
    assert result.exit_code == 0 and only_run().line_up["seats"]["Ada"] == {"agent": "HumanAgent"}


def test_a_move_at_the_terminal_is_not_asked_for_again(monkeypatch):
    class Failing:
        def act(self, obs, info):
            raise KeyboardInterrupt

    typed = iter(["tails"])
    monkeypatch.setattr("builtins.input", lambda prompt: next(typed))
    with pytest.raises(Stopped) as stop:
        play(Toss, human="Ann", agents=Failing())
    assert resume(stop.value.run, game=Toss, agents="random").outcome["calls"]["Ann"] == "tails"


def stop_takes(api):
    began = time.monotonic()
    api("games/0/stop", {})
    assert api("lobby").json()["started"][0]["status"] in ("stopping", "stopped")
    api.until("games/0", has("stopped"))
    return time.monotonic() - began


def test_stop_sends_nothing_new_and_keeps_the_answers_on_their_way(serve):
    server = serve(delay=lambda body: 0.5)
    with web.serve("movement_feed", users=200, activity=1, concurrency=4, **server.settings) as link:
        (api := Api(link)).start("movement_feed", [])
        while len(server.bodies) < 4:
            time.sleep(0.01)
        assert stop_takes(api) < 2
        time.sleep(0.6)
        assert len(server.bodies) == only_run().usage.calls == 4 and only_run().last["cause"] == "interrupt"


def test_the_watching_page_tells_of_a_hung_model_and_stops_and_continues_the_game(serve, visit, monkeypatch):
    monkeypatch.setattr(connection, "SLOW_SECONDS", 0.2)
    recovered = threading.Event()
    server = serve(delay=lambda body: 0 * recovered.wait(60))
    with web.serve("persona_chat", rounds=1, **server.settings) as link:
        Api(link).start("persona_chat", [])
        page = visit(f"{link}&game=0")
        expect(page.locator("#trouble")).to_contain_text("unanswered")
        page.get_by_role("button", name="Stop").click()
        expect(page.locator("#status")).to_have_text("Stopped: the host stopped the game.", timeout=2000)
        recovered.set()
        page.get_by_role("button", name="Continue").click()
        expect(page.locator(".speech")).to_have_count(2)
        expect(page.locator("#trouble")).to_be_hidden()
        expect(page.locator(".phase")).to_have_count(1)


def test_only_the_host_learns_that_a_model_is_failing(serve):
    server = serve(fault=lambda body: "500")
    with web.serve("werewolf", attempts=10_000, seed=1, **server.settings) as link:
        token = (api := Api(link)).start("werewolf", ["Ada"])["Ada"]
        assert "500" in api.until("games/0", lambda state: state["trouble"])["trouble"]
        assert server.url not in api("seat", token=token).text


def stops_and_goes_on(**settings):
    with web.serve("movement_feed", users=6, steps=1, activity=1, max_tokens=8, seed=1, **settings) as link:
        (api := Api(link)).start("movement_feed", [])
        api.until("games/0", has("playing"))
        time.sleep(0.1)
        assert stop_takes(api) < 2 and not only_run().finished
        assert api("games/0/continue", {}).status_code == 200
        api.until("games/0", has("over"))
    calls = [(call["player"], call["turn"], call["call"]) for call in only_run().of("call")]
    assert replay(only_run()) and len(calls) == len(set(calls)) >= 6


def test_a_local_model_stops_and_goes_on(smol):
    stops_and_goes_on(model=smol)


def test_llama_cpp_stops_and_goes_on(llama_server):
    stops_and_goes_on(model="openai:smol", base_url=llama_server, concurrency=2)
