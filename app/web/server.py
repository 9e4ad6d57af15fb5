"""Serving live games."""

import logging
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import ip_address
from typing import Any

from ...envs import InputError
from .lobby import Lobby
from .stored import port_of_links

log = logging.getLogger(__name__)


@contextmanager
def serve(
    game: Any = None,
    /,
    *,
    host: str = "127.0.0.1",
    port: int = 0,
    allow_hosts: Sequence[str] = (),
    assign: Sequence[str] = (),
    **settings: Any,
) -> Iterator[str]:
    """Run the web server inside a `with` block, which gets the host's link. Unfinished games are stopped on exit.

    Args:
        game: Offered first, beside the built-in games and presets. It may be a file or a class.
        port: By default that of a stopped game's links, or else any that is free.
        allow_hosts: More names by which people reach the server.
        settings: What `play` takes, for every game. `out` is the folder for their runs.
    """
    import uvicorn

    from .routes import application

    lobby = Lobby(game, assign, settings)
    with _listening(host, port) if port else _listening_again(host, port_of_links(lobby.folder)) as listener:
        address, port = listener.getsockname()[:2]
        lobby.port = port
        bound = ip_address(address)
        name = socket.gethostname() if bound.is_unspecified else host
        app = application(lobby, [each.lower() for each in ("localhost", name, *allow_hosts)], not bound.is_loopback)
        server = uvicorn.Server(uvicorn.Config(app, log_level="warning", server_header=False, ws="none"))
        app.state.closing = lambda: server.should_exit
        (thread := threading.Thread(target=server.run, args=([listener],), daemon=True)).start()
        try:
            yield f"http://{f'[{name}]' if ':' in name else name}:{port}/#host={lobby.host_token}"
        finally:
            lobby.close()
            server.should_exit = True
            thread.join(5)


def _listening(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot listen on {host}, port {port}: {error}. Choose another --host or --port.") from None


def _listening_again(host: str, port: int) -> socket.socket:
    """On the port that people's links name, if there is one and it is free."""
    try:
        return _listening(host, port)
    except InputError:
        listener = _listening(host, 0)
        log.warning("Port %s is taken, so links to a stopped game work only if you change them to the new port.", port)
        return listener
