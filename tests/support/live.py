"""A host's and a person's side of a live server."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
from playwright.sync_api import expect

from folkmoot.runners import load_run

DEAL = {"Ada": "werewolf", "Bram": "werewolf", "Cleo": "seer", "Dan": "guard", "Eva": "villager", "Finn": "witch"}
SPEECH = "</script><script>x=1</script> \x1b[31m"


class Api:
    def __init__(self, link):
        self.origin, _, self.token = link.partition("/#host=")

    def __call__(self, path, body=None, token=None, **headers):
        headers["Authorization"] = f"Bearer {self.token if token is None else token}"
        return httpx2.request(
            "POST" if body is not None else "GET", f"{self.origin}/api/{path}", json=body, headers=headers
        )

    def start(self, game, people, **order):
        started = self("games", {"game": game, "people": people, **order})
        assert started.status_code == 200, started.text
        return dict(self("lobby").json()["started"][started.json()["number"]]["seats"])

    def until(self, path, wanted, token=None):
        mark = ""
        while not wanted((news := self(f"{path}?since=9999&known={mark}&wait=1", token=token).json())["state"]):
            mark = news["mark"]
        return news["state"]


def only_run():
    (folder,) = Path("transcripts").iterdir()
    return load_run(folder)


def move(page):
    """Answers by keyboard. A new ask has the focus."""
    number, speaks = page.locator("#ask").get_attribute("data-number"), page.locator("#ask textarea").count()
    page.keyboard.insert_text(SPEECH) if speaks else page.keyboard.press("Space")
    page.keyboard.press("Enter")
    expect(page.locator(f"#ask[data-number='{number}']")).to_be_hidden()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play_out(pages):
    deadline = time.monotonic() + 120
    while not all("is over" in page.locator("#status").text_content() for page in pages):
        assert time.monotonic() < deadline
        for page in (page for page in pages if page.locator("#ask").is_visible()):
            move(page)


@contextmanager
def serving(*arguments):
    """`folkmoot serve` in a process of its own, with the host's link."""
    command = [sys.executable, "-m", "folkmoot.app", "serve", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, server.stdout.readline().strip()
        finally:
            server.terminate()
