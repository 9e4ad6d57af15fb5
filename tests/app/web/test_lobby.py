"""The form that starts a game, and what a seat shows."""

import time
from operator import attrgetter
from pathlib import Path

import pytest
from playwright.sync_api import expect

from folkmoot.agents import RandomAgent
from folkmoot.app.web import serve
from folkmoot.app.web.fields import assignments, fields
from folkmoot.envs import InputError, make
from folkmoot.envs.registry import BUILT_IN, GAMES
from folkmoot.runners import play
from folkmoot.runners.config import configure
from support.live import Api, fits, move, only_run

PHONE = {"viewport": {"width": 360, "height": 740}}


def options_of(game, typed):
    return make(game, **configure(game, {}, assignments(GAMES[game].Options, typed)).options).options


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_option_has_a_meaning_without_flags_and_takes_what_it_shows(game):
    usual = make(game).options
    for field in fields(usual):
        assert field["meaning"] and "--" not in field["meaning"]
        if len(field["usual"]) < 200:
            read = attrgetter(field["name"])
            assert read(options_of(game, {field["name"]: field["usual"]})) == read(usual)


def test_what_is_typed_stays_text():
    names = ["Ada #1", "No", "007", "Dan", "Eva"]
    options = options_of("werewolf", {"players": "\n".join(names), "roles": "werewolf: 1\nseer: 1"})
    assert list(options.players) == names and options.roles == {"werewolf": 1, "seer": 1}
    assert options_of("movement_feed", {"topic": "tag: #MeToo # now"}).topic == "tag: #MeToo # now"
    with pytest.raises(InputError, match="roles: that is not valid JSON"):
        options_of("werewolf", {"roles": "{werewolf"})


def test_the_error_for_an_unknown_seat_is_the_same_for_every_deal():
    errors = set()
    for seed in range(4):
        with pytest.raises(InputError, match="unknown player") as error:
            play("werewolf", agents="scripted", seed=seed, seats={"Zed": "random"})
        errors.add(str(error.value))
    assert len(errors) == 1


def test_the_form_outlasts_a_mistyped_model_and_back_and_a_double_click_starts_one_game(visit):
    with serve("werewolf", agents="scripted") as link:
        page = visit(link, **PHONE)
        page.get_by_label("players", exact=True).fill("9")
        expect(page.locator("#people .chip")).to_have_count(9)
        page.get_by_label("The other seats").select_option("llm")
        page.get_by_label("Model", exact=True).fill("lokal:typo")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#refused")).to_contain_text("lokal")
        page.get_by_label("The other seats").select_option("random")
        page.get_by_label("Model", exact=True).fill("")
        page.get_by_label("Seed").fill("1")  # a game that somebody wins, since a draw has no standings
        page.get_by_role("button", name="Start").click()
        expect(page.locator("#standings tbody tr")).to_have_count(9)
        page.go_back()
        expect(page.get_by_label("players", exact=True)).to_have_value("9")
        expect(page.get_by_label("The other seats")).to_have_value("random")
        page.get_by_label("Ada", exact=True).check()
        page.get_by_role("button", name="Start").dblclick(delay=150)
        expect(page.get_by_label("The link for Ada")).to_have_count(1)
        page.wait_for_timeout(300)
        assert len(Api(link)("lobby").json()["started"]) == 2 and fits(page)


def test_a_slow_click_straight_after_editing_starts_the_game(visit):
    with serve("werewolf", agents="scripted") as link:
        page = visit(link, **PHONE)
        page.get_by_label("Ada", exact=True).check()
        page.get_by_label("players", exact=True).fill("16")
        page.get_by_role("button", name="Start").click(delay=800)
        expect(page.get_by_label("The link for Ada")).to_be_visible()


def test_a_half_typed_speech_outlasts_a_reload_and_is_sent_once_the_network_is_back(visit):
    with serve("persona_chat", agents="scripted") as link:
        first = (api := Api(link))("seats", {"game": "persona_chat"}).json()["players"][0]
        page = visit(f"{api.origin}/#seat={api.start('persona_chat', [first])[first]}")
        page.get_by_label("Your answer").fill("I was about to")
        page.reload()
        expect(page.get_by_label("Your answer")).to_have_value("I was about to")
        page.context.set_offline(True)
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#problem")).to_be_visible()
        page.context.set_offline(False)
        expect(page.locator(".speech", has_text="I was about to")).to_have_count(1)
        expect(page.locator(".notice:visible")).to_have_count(0)
        expect(page.get_by_label("Your answer")).to_have_value("")


def test_send_is_quick_with_seven_seats_open_in_one_browser(visit):
    with serve("werewolf", seed=1) as link:
        players = (api := Api(link))("seats", {"game": "werewolf"}).json()["players"]
        host = visit(link)
        pages = [visit(f"{api.origin}/#seat={token}", beside=host) for token in api.start("werewolf", players).values()]
        for page in pages:
            expect(page.locator("#table")).to_be_visible()
        began = time.monotonic()
        move(next(page for page in pages if page.locator("#ask").is_visible()))
        assert time.monotonic() - began < 3


def test_dark_forest_ends_with_the_score_the_standings_and_the_reason(visit):
    with serve("dark_forest", agents="scripted", epochs=1, seed=1) as link:
        token = (api := Api(link)).start("dark_forest", ["Swarm"])["Swarm"]
        page = visit(f"{api.origin}/#seat={token}", **PHONE)
        page.get_by_label("rationale").fill("We grow.")
        page.get_by_label("expansion").check()
        page.get_by_label("none").check()
        page.get_by_role("button", name="Send").click()
        expect(page.locator("#standings")).to_be_visible()
        end = only_run().outcome
        score = end["resources"]["Swarm"] + only_run().config["options"]["survival_weight"] * end["survival"]["Swarm"]
        expect(page.locator("#status")).to_contain_text("outlived the last epoch")
        expect(page.locator("#status")).to_contain_text(f"Your score is {score:g}.")
        assert score != only_run().rewards["Swarm"] and fits(page)


def test_beliefs_and_posts_are_offered_by_their_text(visit):
    with serve("shared_fictions", agents="scripted", seed=1) as link:
        first = (api := Api(link))("seats", {"game": "shared_fictions"}).json()["players"][0]
        page = visit(f"{api.origin}/#seat={api.start('shared_fictions', [first])[first]}")
        page.get_by_label("myth").check()
        page.get_by_label("text").fill("The moon keeps the floods away.")
        page.get_by_role("button", name="Send").click()
        page.get_by_label("reject").check()
        expect(page.locator(".chip", has_text="B1")).to_contain_text("The moon keeps the floods away.")

        claim = make("rumor_thread").options.thread.source.text
        last = api("seats", {"game": "rumor_thread"}).json()["players"][-1]
        page = visit(f"{api.origin}/#seat={api.start('rumor_thread', [last])[last]}")
        page.get_by_label("reply", exact=True).check()
        expect(page.locator(".chip.quoting").first).to_contain_text(claim)


class Person(RandomAgent):
    def preview(self, obs, info):
        pass


def test_a_persons_microblog_seat_has_a_turn_every_day():
    name = make("microblog").possible_agents[0]
    for seed in range(10):
        run = play("microblog", agents="scripted", seats={name: Person()}, seed=seed, out=Path(str(seed)))
        simulation = run.config["options"]["simulation"]
        days = {(turn["step"] - 1) // simulation["slots"] for turn in run.facts("turn")["turn"] if turn["user"] == name}
        assert len(days) == simulation["days"]
