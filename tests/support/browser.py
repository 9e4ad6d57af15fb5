"""Real browsers, whose pages note every console error and every request."""

import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from . import ROOT

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


@pytest.fixture(scope="module")
def playwright():
    """For a module, because Playwright keeps an event loop running in the thread."""
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def chromium(playwright):
    if not (program := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)):
        pytest.skip("needs Chromium on the PATH")
    return playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="module")
def firefox(playwright):
    if not (program := ROOT / ".servers/firefox/bin/firefox").exists():
        pytest.skip("needs Firefox: run .ci/firefox")
    no_back_cache = {"browser.sessionhistory.max_total_viewers": 0}  # Playwright loses a page that comes from it
    return playwright.firefox.launch(channel="moz-firefox", executable_path=program, firefox_user_prefs=no_back_cache)


@pytest.fixture
def browser(chromium):
    return chromium


def is_fault(message):
    """A refusal or an outage is the page's to show."""
    return message.type == "error" and "Failed to load resource" not in message.text


@pytest.fixture
def visit(browser):
    """Opens an address as a person of its own, or in a tab `beside` a page. No page may have an error."""
    errors = []

    def visit(address, beside=None, **settings):
        page = (beside.context if beside else stack.enter_context(browser.new_context(**settings))).new_page()
        page.requests = []
        page.on("console", lambda message: is_fault(message) and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", lambda request: page.requests.append(request.url))
        page.goto(address)
        return page

    with ExitStack() as stack:
        yield visit
    assert not errors
