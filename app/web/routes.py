"""The server's routes. A token comes as a bearer header, so it is in no address, log or cookie."""

import asyncio
import json
import time
from collections.abc import Collection
from hashlib import sha256
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, FastAPI, Header, HTTPException, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse

from ...analysis import pictures
from ...envs import IllegalReply, InputError
from ...runners import load_run
from . import guard
from .live import LiveGame
from .lobby import Lobby, Order
from .pages import gallery, page
from .views import View

LONGEST_WAIT, GLANCE = 20, 0.05
Since = Annotated[int, Query(ge=0)]
Wait = Annotated[float, Query(ge=0, le=LONGEST_WAIT)]
"""A page waits only briefly, since a browser has six connections for all of its tabs."""


class Json(Response):
    """In ASCII, since a player's text need not be valid Unicode."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return json.dumps(content).encode()


def _lobby(request: Request) -> Lobby:
    return request.app.state.lobby


def _token(authorization: Annotated[str, Header()] = "") -> str:
    return authorization.removeprefix("Bearer ")


def _hosted(lobby: Annotated[Lobby, Depends(_lobby)], token: Annotated[str, Depends(_token)]) -> Lobby:
    if not lobby.is_host(token):
        raise HTTPException(401, "This needs the host's link, which the server printed when it started.")
    return lobby


def _seat(lobby: Annotated[Lobby, Depends(_lobby)], token: Annotated[str, Depends(_token)]) -> tuple[LiveGame, str]:
    if (seat := lobby.seat_of(token)) is None:
        raise HTTPException(401, "This link is not for a seat here. Ask the host for yours.")
    return seat


Hosted = Annotated[Lobby, Depends(_hosted)]
Seat = Annotated[tuple[LiveGame, str], Depends(_seat)]


def _game(number: int, lobby: Hosted) -> LiveGame:
    if not 0 <= number < len(lobby.games):
        raise HTTPException(404, "There is no such game.")
    return lobby.games[number]


Game = Annotated[LiveGame, Depends(_game)]
api = APIRouter(prefix="/api", default_response_class=Json)


@api.get("/lobby")
def menu(lobby: Hosted) -> Json:
    return Json(lobby.menu() | {"started": lobby.listed(), "earlier": lobby.earlier()})


@api.post("/seats")
def seats(lobby: Hosted, order: Order) -> Json:
    return Json(lobby.seats(order))


@api.post("/games")
def start(lobby: Hosted, order: Order) -> Json:
    return Json({"number": lobby.start(order)})


@api.post("/runs")
def open_run(lobby: Hosted, name: Annotated[str, Body(embed=True)]) -> Json:
    return Json({"number": lobby.open(name)})


@api.get("/games/{number}")
async def watch(game: Game, request: Request, since: Since = 0, known: str = "", wait: Wait = LONGEST_WAIT) -> Json:
    return await _news(game.all_seeing, since, known, wait, request.app)


@api.get("/games/{number}/pictures")
def drawn(game: Game) -> Json:
    return Json(gallery(pictures(load_run(game.run.path, game.run.rules)).values()) if game.run else [])


@api.post("/games/{number}/stop")
def stop(game: Game) -> Json:
    game.stop()
    return Json({})


@api.post("/games/{number}/continue")
def go_on(lobby: Hosted, game: Game) -> Json:
    lobby.go_on(game)
    return Json({})


@api.post("/games/{number}/links")
def new_link(game: Game, player: Annotated[str, Body(embed=True)]) -> Json:
    game.new_link(player)
    return Json({"token": game.links.tokens[player]})


@api.get("/seat")
async def follow(seat: Seat, request: Request, since: Since = 0, known: str = "", wait: Wait = LONGEST_WAIT) -> Json:
    game, player = seat
    return await _news(game.seats[player], since, known, wait, request.app)


@api.post("/seat")
def reply(seat: Seat, number: Annotated[int, Body()], answer: Annotated[Any, Body()]) -> Json:
    """A rejection is an ordinary part of a game, so it is no HTTP error."""
    game, player = seat
    try:
        game.answer(player, number, answer)
    except IllegalReply as error:
        return Json({"rejected": str(error)})
    return Json({})


async def _news(view: View, since: int, known: str, wait: float, app: FastAPI) -> Json:
    """Waits until the view has more than `since` entries, or another state than the one whose `mark` is `known`."""
    end = time.monotonic() + wait
    while True:
        news = view.news(since)
        mark = sha256(json.dumps(news["state"]).encode()).hexdigest()[:16]
        if news["entries"] or mark != known or time.monotonic() > end or app.state.closing():
            return Json(news | {"mark": mark})
        await asyncio.sleep(GLANCE)


def application(lobby: Lobby, names: Collection[str], public: bool) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.lobby, app.state.closing = lobby, lambda: False
    app.include_router(api)
    front = page(
        "live",
        ["dom", "gallery", "story", "controls", "order", "lobby", "seat", "live"],
        connects=True,
        title="Folkmoot",
    )
    app.get("/")(lambda: HTMLResponse(front))
    app.exception_handler(InputError)(lambda _, error: Json({"detail": str(error)}, 400))
    app.exception_handler(RequestValidationError)(_malformed)

    @app.middleware("http")
    async def guarded(request: Request, proceed: Any) -> Response:
        refused = guard.refusal(request.method, request.headers, names, public)
        response = Json({"detail": refused[1]}, refused[0]) if refused else await proceed(request)
        response.headers.update(guard.HEADERS)
        return response

    return app


def _malformed(_: Request, error: RequestValidationError) -> Json:
    return Json({"detail": " ".join(f"{each['loc'][-1]}: {each['msg']}." for each in error.errors())}, 400)
