import json
import re
import shlex
import warnings
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect
from typer.testing import CliRunner

from folkmoot.agents import CannedModel, RandomAgent
from folkmoot.analysis import compare, pictures
from folkmoot.app.cli.commands import app
from folkmoot.app.web import report
from folkmoot.envs import InputError, Say
from folkmoot.envs.registry import BUILT_IN
from folkmoot.runners import Stopped, fork, load_run, play, study
from folkmoot.util.drawing import shortened
from folkmoot.util.fonts import letters_without_font
from support import ROOT
from support.live import fits

DEAL = {"Ada": "werewolf", "Bram": "seer", "Cleo": "guard", "Dan": "villager", "Eva": "villager"}
PICTURES = {"werewolf": 2, "dark_forest": 3, "shared_fictions": 1, "rumor_thread": 1, "movement_feed": 1}
PHONE = {"viewport": {"width": 360, "height": 740}}


@pytest.fixture(params=["chromium", "firefox"])
def browser(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def opened(visit):
    def opened(source, **settings):
        page = visit(address := report(source, "report.html").resolve().as_uri(), **settings)
        assert set(page.requests) <= {address}  # Firefox reports no request for a file
        return page

    return opened


@pytest.mark.parametrize("game", BUILT_IN)
def test_each_games_report_opens_offline_and_fits_a_phone(game, opened):
    page = opened(ROOT / "transcripts/samples" / game, **PHONE)
    assert page.locator(".entry").count() > 10 and fits(page)
    assert page.locator(".picture svg").count() >= PICTURES.get(game, 2 * (game == "microblog"))
    expect(page.get_by_role("region", name="Tokens by player")).to_contain_text("cached")


def test_the_timeline_moves_the_story_and_the_pictures_by_keyboard(opened):
    page = opened(play("werewolf", agents="scripted", beliefs=True, seed=4))
    table, beliefs = (
        page.locator("figure", has_text=title).first for title in ("The table", "the row player's probability")
    )
    page.get_by_label("Phase", exact=True).select_option(label="Day 1")
    expect(table).to_contain_text("votes for")
    expect(beliefs).to_contain_text("After Day 1")
    page.get_by_role("slider").press("Home")
    expect(page.locator(".entry")).to_have_count(1)
    page.locator("#pane").press("ArrowRight")
    expect(page.locator(".entry")).to_have_count(2)
    expect(table).to_contain_text("Night 1")
    page.get_by_label("Play", exact=True).press("Enter")
    expect(page.locator(".entry").nth(4)).to_be_attached()


def test_a_players_view_holds_what_it_was_told_and_its_own_thoughts_alone(opened):
    def reply(request):
        if request.purpose == "thought":
            return f"Musings of {next(n for n in DEAL if f'You are {n}' in request.messages[0]['content'])}."
        return "Hello." if isinstance(request.form, Say) else "gibberish"

    page = opened(play("werewolf", roles=DEAL, model=CannedModel(reply), think=True, max_days=1, retries=1))
    decision = page.locator(".move", has_text="Whom do you pick to kill")
    expect(decision.locator("summary")).to_have_text("thoughts · 2 rejected · fallback")
    expect(decision.get_by_text("gibberish").first).to_be_hidden()
    page.get_by_label("Search").fill("musings of ada")
    expect(page.locator("#found")).to_have_text("3 found")
    expect(page.locator("mark").first).to_be_visible()
    page.get_by_label("Search").fill("")
    page.get_by_label("View", exact=True).select_option(label="As Dan")
    seen = page.locator("#pane").text_content()
    assert "Musings of Dan" in seen and "You are Dan" in seen and "AdaHello." in seen
    assert not any(secret in seen for secret in ("Musings of Ada", "You are Ada", "pick to kill"))
    expect(page.locator("aside")).to_be_hidden()


def test_the_feed_can_be_browsed_by_author(opened):
    run = play("microblog", agents="scripted", seed=1)
    page, posts = opened(run), run.facts("post")["post"]
    page.get_by_role("button", name="Feed").click()
    expect(page.locator(".post")).to_have_count(len(posts))
    page.locator(".post > .speaker").first.click()
    expect(page.get_by_label("Search")).to_have_value(posts[-1]["author"])
    assert 0 < page.locator(".post").count() < len(posts)


NAME, SPEECH = "<script>x=1</script>", "</script><!--<img src=x onerror=x=1> $\\frac$ \x1b[2J\x1b]0;owned\x07"


class Vandal(RandomAgent):
    def act(self, obs, info):
        return SPEECH if isinstance(info["ask"].form, Say) else super().act(obs, info)


def test_markup_and_escapes_in_a_name_or_a_speech_are_text(opened):
    names = [NAME, "$^$", "</text>&amp;", "张三", "Eva"]
    run = play("werewolf", players=names, agents=Vandal, beliefs=True, seed=1, out="run")
    page = opened(run)
    expect(page.locator(".speech p").first).to_have_text("</script><!--<img src=x onerror=x=1> $\\frac$ [2J ]0;owned")
    expect(page.get_by_role("rowheader", name=NAME).first).to_be_attached()
    expect(page.locator(".picture").first).to_contain_text("</text>&amp;")
    assert page.evaluate("window.x") is None and page.locator("script").count() == 2 and not page.locator("img").count()
    shown = CliRunner().invoke(app, ["replay", "run"]).stdout
    assert NAME in shown and "\x1b" not in shown + Path("report.html").read_text()


def test_a_thousand_users_fit_whole_and_a_larger_run_says_what_it_leaves_out(opened, monkeypatch):
    run = play("movement_feed", agents="scripted", users=1000, seed=1)
    page = opened(run)
    assert Path("report.html").stat().st_size < 20e6 and page.locator(".entry").count() <= 400
    assert page.locator("#viewer option").count() == 1001 and not page.locator("header .notice").count()
    monkeypatch.setattr("folkmoot.app.web.excerpt.MOST_PLAYERS", 100)
    monkeypatch.setattr("folkmoot.app.web.excerpt.MOST_BYTES", 50_000)
    notice = opened(run).locator("header .notice")
    expect(notice).to_contain_text("follows 100 of its 1,000 players. The story stops in phase")


def test_studies_comparisons_and_evolutions_have_reports(opened):
    page = opened(study("dark_forest_sweep", seeds=3), **PHONE)
    expect(page.locator("figure").first).to_contain_text("Payoffs by noise")
    assert fits(page) and "harsh" in page.get_by_role("region", name="Measures").text_content()
    expect(opened(study("werewolf_baselines", seeds=3)).locator("figure").first).to_contain_text("Side: wolves")
    compare("persona_chat", ["base", "rule"], 2, model=CannedModel(), out="compared")
    expect(opened("compared").locator("figure")).to_contain_text("total tokens, change in %")
    expect(opened("ecolang").locator("figure")).to_contain_text("semantic drift")


def test_only_the_winning_rule_is_reported_as_confirmed():
    assert "124 tokens against 211. The gain is confirmed." in report("ecolang").read_text()
    assert "The gain is confirmed" not in report("ecolang@1").read_text()


def test_pictures_save_as_files_and_show_in_a_notebook():
    run = play("werewolf", roles=DEAL, agents="scripted", beliefs=True, seed=2, max_days=1, out="run")
    assert CliRunner().invoke(app, ["report", "run", "--figures", "figures"]).exit_code == 0
    assert Path("run/report.html").exists() and "Cleo (guard)" in Path("figures/beliefs.svg").read_text()
    with Image.open("figures/beliefs.gif") as gif, Image.open("figures/table.png") as png:
        assert gif.n_frames == len({each.phase for each in run.beliefs}) and png.width == 1440
    assert pictures(run)["votes"]._repr_png_()[0].startswith(b"\x89PNG")


def test_the_heat_map_shows_each_belief_in_its_cell():
    run = play("werewolf", roles=DEAL, agents="scripted", beliefs=True, seed=2)
    (axes,), names = pictures(run)["beliefs"].figure(1).axes, list(DEAL)
    cells = {text.get_position(): int(text.get_text()) for text in axes.texts}
    first = [each for each in run.beliefs if each.phase == 1]
    assert cells == {(names.index(b.about), names.index(b.player)): round(100 * b.chances["werewolf"]) for b in first}


def test_a_tree_takes_peoples_labels_and_the_labellers():
    Path("labels.csv").write_text("text,stance\nIs there a photo?,deny")
    run = play("rumor_thread", agents="scripted", seed=1)
    trees = pictures(run, labeller=CannedModel("support"), labels="labels.csv")["trees"]
    simulated, real = ([len(line.get_xdata()) for line in axes.lines] for axes in trees.figure().axes)
    assert "model-labelled by canned" in trees.caption and real == [1, 4, 1, 0, 0] and not any(simulated[2:])


@pytest.mark.parametrize("game", BUILT_IN)
def test_an_unfinished_run_has_a_report(game):
    with pytest.raises(Stopped) as stop:
        play(game, model=CannedModel(), budget_tokens=60 if game in ("briefing", "rumor_thread") else 700, seed=1)
    assert "This run is unfinished." in report(stop.value.run).read_text()


def test_a_report_overwrites_no_other_file_and_names_a_damaged_run():
    run = play("werewolf", agents="scripted", seed=1, out="run")
    with pytest.raises(InputError, match="is not an HTML file"):
        report(run, "run/events.jsonl")
    events = [event | ({"data": {}} if event.get("name") == "night" else {}) for event in run.events]
    Path("run/events.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events))
    with pytest.raises(InputError, match="damaged"):
        report("run")


def test_right_to_left_names_keep_the_story_in_order(opened):
    names = ["محمد", "علي", "فاطمة", "Dan", "عمر", "Finn", "ليلى"]
    run = play("werewolf", players=names, agents="scripted", seed=1)
    page = opened(run, viewport={"width": 2000, "height": 900})
    entry = page.locator(".news p", has_text=re.compile(r"^[^A-Za-z]+ (and|voted)")).filter(has_text="voted for").first
    assert entry.evaluate("p => getComputedStyle(p).direction") == "ltr"
    places = entry.locator("bdi").evaluate_all("names => names.map(name => [name.offsetTop, name.offsetLeft])")
    assert len(places) > 1 and places == sorted(places)


def test_the_view_after_back_is_the_one_in_the_menu_and_arrows_only_step(opened):
    page = opened(play("werewolf", roles=DEAL, agents="scripted", seed=1))
    menu = page.get_by_label("View", exact=True)
    menu.select_option(label="As Dan")
    entries = page.locator(".entry").count()
    menu.press("ArrowLeft")
    expect(page.locator(".entry")).to_have_count(entries - 1)
    Path("other.html").write_text("Elsewhere")
    page.goto(Path("other.html").resolve().as_uri())
    page.evaluate("history.back()")
    expect(menu.locator("option:checked")).to_have_text("As Dan")
    expect(page.locator("#pane")).not_to_contain_text("You are Ada")


def test_a_decision_is_found_by_its_number_and_gives_the_command_that_forks_there(opened):
    run = play("werewolf", roles=DEAL, agents="scripted", seed=1, out="my run")
    number = next(reply["decision"] for reply in run.of("reply") if reply["player"] == "Dan")
    page = opened(run)
    page.get_by_label("View", exact=True).select_option(label="As Dan")
    page.get_by_label("Search").fill(f"#{number}")
    expect(page.locator("#found")).to_have_text("1 found")
    page.get_by_role("button", name=f"#{number}").click()
    command = shlex.split(page.get_by_label("The command to fork here").input_value())
    assert CliRunner().invoke(app, [*command[1:], "--out", "forked"]).exit_code == 0
    expect(opened(load_run("forked")).locator("header")).to_contain_text(f"A fork of my run at decision #{number}.")
    assert "Ada is made to answer “Dan”" in report(fork(run, 0, action="Dan")).read_text()


def test_headlines_say_what_happened(opened):
    hunt = play("dark_forest_hunt", agents="scripted", seed=2)
    (survivor,) = hunt.outcome["survivors"]
    expect(opened(hunt).locator("header strong")).to_contain_text(f"died out, which left {survivor} alone")
    village = play("shared_fictions", agents="scripted", seed=1)
    page, texts = opened(village), {belief["id"]: belief["text"] for belief in village.facts("belief")["belief"]}
    code = village.outcome["beliefs"][0]
    expect(page.locator("header")).to_contain_text(texts[code])
    expect(page.locator(".entry", has_text=f"{code} is adopted").first).to_contain_text(texts[code])


def test_a_thread_leads_with_its_claim_and_shows_both_sides_with_labels_and_fates(opened):
    planted = [{"step": 1, "name": "ad", "by": "Shop", "post": "Buy now."}, {"step": 2, "remove": "ad"}]
    run = play("rumor_thread", agents="scripted", seed=1, interventions=planted)
    page, (thread,) = opened(run), run.facts("thread")["thread"]
    expect(page.locator("header")).to_contain_text(f"The claim: {thread['source']['text']}")
    expect(page.locator(".sides p", has_text="Is there a photo?").first.locator(".stance")).to_have_text("query")
    expect(page.locator(".sides p", has_text="Buy now.").locator(".fate")).to_have_text("removed")
    page.get_by_role("button", name="Feed").click()
    expect(page.locator(".post > .fate")).to_have_text(["removed"])
    Path("labels.csv").write_text("text,stance\nIs there a photo?,deny")
    text = report(run, labeller=CannedModel("deny"), labels="labels.csv").read_text()
    assert "the labeller agrees on 100%" in text


def test_a_large_thread_is_counted_whole(monkeypatch):
    monkeypatch.setattr("folkmoot.envs.social.rumor_thread.pictures.MOST_POSTS", 2)
    run = play("rumor_thread", agents="scripted", seed=1)
    simulated, real = (sum(bar.get_height() for bar in axes.patches) for axes in pictures(run)["trees"].figure().axes)
    assert (simulated, real) == (run.outcome["posts"], 5)


@pytest.mark.parametrize("most", [3, 8, 14])
def test_long_names_stay_apart(most):
    names = ["Alexander the Great", "Alexander the Grey", "Alexander the Bold", "Bo", "x" * 30 + "a", "x" * 30 + "b"]
    labels = shortened(names, most)
    assert len(set(labels.values())) == len(names) and max(map(len, labels.values())) <= most and labels["Bo"] == "Bo"


def test_conditions_are_labelled_by_what_differs():
    roles = [{"werewolf": wolves, "seer": 1} for wolves in (1, 2)]
    drawn = pictures(study("werewolf", agents="scripted", seeds=3, vary={"options.roles": roles}))
    labels = [label.get_text() for label in drawn["measures"].figure().axes[0].get_yticklabels()]
    assert labels == ["roles: werewolf 1", "roles: werewolf 2"]
    notices = [[], [{"step": 1, "show": "It is false."}]]
    text = report(
        study("rumor_thread", agents="scripted", seeds=2, vary={"options.interventions": notices})
    ).read_text()
    assert "interventions: none" in text and "interventions=__" not in text


def test_chinese_names_are_drawn_in_an_installed_font():
    run = play("werewolf", locale="zh", agents="scripted", seed=1)
    if letters_without_font(pictures(run)["votes"].figure()):
        pytest.skip("needs a Chinese font")
    with warnings.catch_warnings(action="error"):  # matplotlib warns of each letter that it draws as a box
        pictures(run)["votes"].figure().savefig("votes.png")


def test_figures_says_when_there_are_no_pictures(caplog):
    play("persona_chat", agents="scripted", out="run")
    Path("figures").mkdir()
    result = CliRunner().invoke(app, ["report", "run", "--figures", "figures"])
    assert "has no pictures" in result.output + caplog.text and "Wrote the pictures" not in result.output
