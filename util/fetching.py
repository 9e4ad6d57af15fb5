"""Reading an address, within limits of time and size, and with care if it came from inside a feed."""

import socket
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx2 as httpx

SECONDS, MOST_BYTES, MOST_REDIRECTS = 20.0, 10_000_000, 5
_UNICAST = ip_network("2000::/3")


class Unreachable(Exception):
    """The message says why, in a few words."""


def fetch(address: str, *, trusted: bool, private: bool = False) -> tuple[bytes, str]:
    """The bytes, and the address that they came from.

    A `trusted` address is the user's own, and may be a file or any host. Any other, and a redirect to another host,
    must be a public web address unless `private` allows more.
    """
    # In a thread, because a client's timeouts are for each read, and a server can drip its headers.
    result: Future[tuple[bytes, str]] = Future()
    threading.Thread(target=_settle, args=(result, address, trusted, private), daemon=True).start()
    if not wait([result], SECONDS).done:
        raise Unreachable(f"it takes more than {SECONDS:g} seconds")
    try:
        return result.result()
    except (OSError, ValueError, httpx.HTTPError, httpx.InvalidURL) as error:
        raise Unreachable(getattr(error, "strerror", None) or str(error) or type(error).__name__) from error


def _settle(result: Future[tuple[bytes, str]], address: str, trusted: bool, private: bool) -> None:
    try:
        result.set_result(_followed(address, trusted, private))
    except Exception as error:
        result.set_exception(error)


def _followed(address: str, trusted: bool, private: bool) -> tuple[bytes, str]:
    if urlsplit(address).scheme == "file" and (trusted or private):
        return _read(Path(url2pathname(urlsplit(address).path))), address
    url = httpx.URL(address)
    own = url.host if trusted else None
    for _ in range(MOST_REDIRECTS + 1):
        with _opened(url, anywhere=private or url.host == own) as response:
            if not response.has_redirect_location:
                return _body(response), str(url)
            url = url.join(response.headers["location"])
    raise Unreachable(f"it redirects more than {MOST_REDIRECTS} times")


def _read(path: Path) -> bytes:
    if not path.is_file():
        raise Unreachable("there is no such file, and a web address starts with http:// or https://")
    _check_size(path.stat().st_size)
    return path.read_bytes()


@contextmanager
def _opened(url: httpx.URL, anywhere: bool) -> Iterator[httpx.Response]:
    """The request goes to the very address that was checked, since a second look-up could give another."""
    if url.scheme not in ("http", "https"):
        raise Unreachable("only http and https are fetched")
    target = url if anywhere else url.copy_with(host=_public_address(url.raw_host.decode()))
    headers, name = {"Host": url.netloc.decode(), "User-Agent": "Folkmoot"}, {"sni_hostname": url.raw_host.decode()}
    with (
        httpx.Client(timeout=2 * SECONDS) as client,
        client.stream("GET", target, headers=headers, extensions=name) as got,
    ):
        yield got


def _public_address(host: str) -> str:
    found = [ip_address(each[4][0]) for each in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    if not all(map(is_public, found)):
        raise Unreachable(f"{host} is a private host, which takes --set private_addresses=true")
    return str(found[0])


def is_public(address: IPv4Address | IPv6Address) -> bool:
    """`is_global` alone lets through IPv6 addresses that wrap a private IPv4 one."""
    wrapping = isinstance(address, IPv6Address) and (address not in _UNICAST or address.sixtofour)
    return address.is_global and not (address.is_multicast or wrapping)


def _body(response: httpx.Response) -> bytes:
    if not response.is_success:
        raise Unreachable(f"the server answers {response.status_code}")
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        _check_size(len(body))
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreachable(f"it is over {MOST_BYTES / 1e6:g} MB")
