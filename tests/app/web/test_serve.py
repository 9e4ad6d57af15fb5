import json
import time
from pathlib import Path

import httpx2
import pytest
from playwright.sync_api import expect

from folkmoot.app.web import serve
from folkmoot.app.web.guard import refusal
from folkmoot.envs import Choice, Game, Number, OneOf, Record, Say, Several
from folkmoot.runners import replay, resume
from support.live import DEAL, Api, move, only_run, serving


def received(page, archive):
    """Closes the page, which writes its HTTP archive, and returns the bodies that it was sent."""
    page.context.close()
    entries = json.loads(Path(archive).read_text(encoding="utf-8"))["log"]["entries"]
    return [entry["response"]["content"].get("text", "") for entry in entries]


def test_two_people_play_werewolf_to_its_end_and_no_secret_crosses_the_wire(visit):
    with serve("werewolf", roles=DEAL, agents="scripted", seed=5) as link:
        front, host = (
            httpx2.get(Api(link).origin).text,
            visit(link),
        )  # the page is the same for all, and before any game
        for name in ("Cleo", "Eva"):
            host.get_by_label(name, exact=True).check()
        host.get_by_role("button", name="Start").click()
        links = {name: host.get_by_label(f"The link for {name}").input_value() for name in ("Cleo", "Eva")}
        pages = {name: visit(address, record_har_path=f"{name}.har") for name, address in links.items()}
        moves, deadline = 0, time.monotonic() + 120
        while not all("over" in page.locator("#status").text_content() for page in pages.values()):
            assert time.monotonic() < deadline
            for page in (page for page in pages.values() if page.locator("#ask").is_visible()):
                if (moves := moves + 1) == 3:
                    before = page.locator("main#table").text_content()
                    page.reload()
                    expect(page.locator("main#table")).to_have_text(before)
                move(page)
        assert moves > 4 and not any(page.evaluate("window.x") for page in pages.values())
        expect(pages["Eva"].locator(".speech", has_text="<script>x=1</script> [31m").first).to_be_attached()
        host.get_by_role("link", name="Watch").click()
        expect(host.locator("#pane")).to_contain_text("secretly picks")
        expect(host.locator(".picture").first).to_contain_text("werewolf")
        wire = {name: received(page, f"{name}.har") for name, page in pages.items()}

    run = only_run()
    assert run.finished and replay(run) and run.header["seats"]["Eva"] == {"agent": "BrowserAgent"}
    messages, tokens = run.of("message"), [each.partition("=")[2] for each in (link, *links.values())]
    for name, bodies in wire.items():
        sent = "".join(body for body in bodies if body != front)
        told = {each["text"] for each in messages if each["to"] is None or name in each["to"]}
        secrets = {each["text"] for each in messages} - told
        secrets |= {each["question"] for each in run.of("reply") if each["ask"] in ("kill", "protect", "poison")}
        assert len(secrets) > 10 and all(json.dumps(text)[1:-1] in sent for text in told)
        assert not [text for text in (*secrets, *tokens, '"seed"', '"decision"', '"to"', "transcripts") if text in sent]


class Bazaar(Game):
    players = ("Ann", "Bo")

    def play(self):
        self.tell("You are Ann.", to="Ann")
        deal = OneOf({"buy": {"what": Choice(["figs", "salt"]), "coins": Number(1, 5)}, "leave": {}})
        self.bids = yield from self.ask_each(self.players, "Your move?", Record({"deal": deal, "why": Say(20)}))
        self.record("spied", speaker="Ann", summary="Ann does not know that the figs are rotten.")
        self.conclude("The figs were rotten.", announce=False)


def test_controls_follow_any_form_and_a_rejection_shows_its_reason(visit):
    with serve(Bazaar, agents="random") as link:
        tokens = (api := Api(link)).start("bazaar", ["Ann", "Bo"])
        page = visit(f"{api.origin}/#seat={tokens['Bo']}", viewport={"width": 360, "height": 740})
        page.get_by_label("buy").check()  # Bo need not wait for Ann, who is asked first
        page.get_by_label("salt").check()
        page.get_by_label("coins").fill("9")
        page.get_by_label("why").fill("For the soup.")
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#ask .notice")).to_have_text(
            "Not accepted. For deal: For coins: That number is out of range."
        )
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        page.get_by_label("coins").fill("4")
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#waiting")).to_be_visible()
        assert "no longer open" in api("seat", {"number": 1, "answer": "x"}, tokens["Bo"]).json()["rejected"]
        assert api("seat", {"number": 1, "answer": "deal: leave\nwhy: No."}, tokens["Ann"]).json() == {}
        expect(page.locator("#status")).to_contain_text("The game is over.")
        assert "rotten" not in api("seat", token=tokens["Ann"]).text and "rotten" in api("games/0").text
    assert only_run().actions[1] == ("Bo", "deal: buy salt 4\nwhy: For the soup.")


class Quest(Game):
    players = ("Ann", "Bo")

    def play(self):
        team = yield from self.ask("Ann", "Who goes?", Several(["Ann", "Bo", "Cy"], 2))
        self.conclude("They set out.", team=team)


def test_several_are_ticked_and_too_few_are_refused(visit):
    with serve(Quest, agents="random") as link:
        token = (api := Api(link)).start("quest", ["Ann"])["Ann"]
        page = visit(f"{api.origin}/#seat={token}")
        page.get_by_label("Cy").check()
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#ask .notice")).to_contain_text("2 different options")
        page.get_by_label("Ann").check()
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#status")).to_contain_text("The game is over.")
    assert list(only_run().outcome["team"]) == ["Ann", "Cy"]


def test_the_server_checks_host_origin_and_token():
    with serve(agents="scripted") as link:
        api = Api(link)
        seat = api.start("werewolf", ["Ada"])["Ada"]
        assert api.origin.startswith("http://127.0.0.1:") and len(seat) == len(api.token) == 32
        for path, body in (
            ("lobby", None),
            ("games", {}),
            ("games/0", None),
            ("games/0/pictures", None),
            ("games/0/stop", {}),
            ("games/0/continue", {}),
            ("games/0/links", {"player": "Ada"}),
            ("runs", {"name": "any"}),
        ):
            assert [api(path, body, token).status_code for token in ("guess", seat)] == [401, 401]
        assert api("seat", token=seat[:-1]).status_code == 401 and api("seat", token=seat).status_code == 200
        assert api("lobby", Host="rebound.example").status_code == 403
        assert api("lobby", Origin="http://other.example").status_code == api("lobby", Origin="null").status_code == 403
        assert api("seat", {"number": 1, "answer": "x" * 300_000}, seat).status_code == 413
        for order, message in (
            ({"game": "mine.py:Game"}, "unknown game"),
            ({"agents": "mine.py:Agent"}, "unknown agent"),
            ({"base_url": "http://127.0.0.1:1/v1"}, "base_url"),
            ({"options": ["players=2"]}, "players"),
            ({"people": ["seer"]}, "by its name"),
        ):
            refused = api("games", {"game": "werewolf", **order})
            assert refused.status_code == 400 and message in refused.json()["detail"]


@pytest.mark.parametrize(
    ("host", "public", "allowed"),
    [("[::1]:8", False, True), ("192.0.2.7:8", False, False), ("192.0.2.7:8", True, True), ("a.example", True, False)],
)
def test_only_a_public_server_answers_to_other_addresses_and_none_to_a_strange_name(host, public, allowed):
    assert (refusal("GET", {"host": host}, ["localhost"], public) is None) == allowed


def test_a_real_model_fills_the_other_seat(smol):
    with serve("persona_chat", model=smol, max_tokens=12, rounds=1) as link:
        person = (api := Api(link))("seats", {"game": "persona_chat"}).json()["players"][0]
        (token,) = api.start("persona_chat", [person]).values()
        api.until("seat", lambda state: state.get("ask"), token)
        api("seat", {"number": 1, "answer": "Hello, what do you do?"}, token)
        api.until("seat", lambda state: state["status"] == "over", token)
    assert only_run().usage.calls == 1


def test_the_command_prints_the_hosts_link_and_leaves_a_game_resumable():
    with serving("werewolf", "--agents", "scripted", "--seed", "1") as (server, link):
        api = Api(link)
        api.until("seat", lambda state: state.get("ask"), api.start("werewolf", ["Ada"])["Ada"])
    assert server.returncode == 0 and only_run().last["type"] == "stop"
    assert resume(only_run(), agents="scripted").finished
