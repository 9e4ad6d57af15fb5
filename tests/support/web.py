"""A web server on loopback for feeds and pictures, and small made-up ones for it to serve."""

import io
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from PIL import Image, ImageDraw


def rss(*titles, image=None):
    enclosure = f'<enclosure url="{image}" type="image/png"/>' if image else ""
    rest = f"<description>More soon.</description>{enclosure}"
    items = (f"<item><title>{escape(title)}</title><link>/{n}</link>{rest}</item>" for n, title in enumerate(titles))
    return f'<rss version="2.0"><channel><title>Made up</title>{"".join(items)}</channel></rss>'.encode()


def disc(colour):
    image = Image.new("RGB", (600, 600), "white")
    ImageDraw.Draw(image).ellipse((100, 100, 500, 500), fill=colour)
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def feed_list(**addresses):
    entries = [{"name": name, "leaning": "centre", "feed_url": url} for name, url in addresses.items()]
    Path("rss_feeds.json").write_text(json.dumps(entries), encoding="utf-8")
    return Path("rss_feeds.json").resolve()


class Site(ThreadingHTTPServer):
    """`pages` holds by path the bytes to send, an address to redirect to, or the seconds to stay silent."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.pages, self.asked = f"http://127.0.0.1:{self.server_port}", {}, []

    def handle_error(self, *_):
        """Clients hang up on what is too large or too slow."""


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.asked.append(self.path)
        page = self.server.pages.get(self.path)
        time.sleep(page if isinstance(page, float) else 0)
        self.send_response({bytes: 200, str: 302}.get(type(page), 404))
        if isinstance(page, str):
            self.send_header("Location", page)
        self.end_headers()
        self.wfile.write(page if isinstance(page, bytes) else b"")


@pytest.fixture
def site():
    with Site() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
