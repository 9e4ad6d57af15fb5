"""What the server refuses before it looks at a request."""

from collections.abc import Collection, Mapping
from ipaddress import ip_address
from urllib.parse import urlsplit

MOST_BYTES = 200_000
HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def refusal(method: str, headers: Mapping[str, str], names: Collection[str], public: bool) -> tuple[int, str] | None:
    """`names` are those by which the server may be called. If it is `public`, so is any plain IP address.

    A site that points a name of its own at this machine gives that name as the Host, and its own page as the Origin.
    """
    host = headers.get("host", "")
    if not _is_ours(host, names, public):
        return 403, "This server does not answer to that name. Start it with --allow-host NAME."
    if headers.get("origin", f"http://{host}") not in (f"http://{host}", f"https://{host}"):
        return 403, "This server does not answer to other sites."
    length = headers.get("content-length", "")
    if method == "POST" and not (length.isdecimal() and len(length) < 10 and int(length) <= MOST_BYTES):
        return 413, f"A request must state its length, of at most {MOST_BYTES:,} bytes."
    return None


def _is_ours(host: str, names: Collection[str], public: bool) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return "@" not in host and (name in names or ip_address(name).is_loopback or public)
    except ValueError:
        return False
