"""The report of a feed of 1,000 users who all act in each of 14 steps, opened in Chromium."""

import shutil
from collections.abc import Iterator
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright

from folkmoot.agents import CannedModel, Request
from folkmoot.app.web import report
from folkmoot.runners import play
from tests.support.browser import QUIET

from .measuring import spread, timed


def wordy(request: Request) -> str:
    """Nearly the longest post, and never the same twice."""
    return f"post: Thought {request.seed}: {'it needs saying, ' * 15}"


def opened(browser: Browser, address: str) -> float:
    with browser.new_page() as page:
        return timed(
            lambda: (page.goto(address), page.wait_for_selector(".entry"), page.wait_for_selector(".picture svg"))
        )


def measure(repeats: int) -> Iterator[str]:
    with TemporaryDirectory() as out, sync_playwright() as playwright:
        feed = {"users": 1000, "activity": 1, "wake": "always"}
        file = report(play("movement_feed", model=CannedModel(wordy), window=2, seed=0, out=out, **feed))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        seconds = [opened(browser, file.as_uri()) for _ in range(repeats)]
        kind = "summarised" if "is summarised" in file.read_text() else "whole"
        yield f"The report, {kind}: {file.stat().st_size / 1e6:.1f} MB, opens in {spread(seconds)} s"
