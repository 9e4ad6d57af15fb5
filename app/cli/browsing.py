"""What `folkmoot report` and `folkmoot serve` show."""

import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..web import report, serve
from .showing import exiting_on_bad_input, progress, resumable


@exiting_on_bad_input()
def write_report(source: Path, **settings: Any) -> None:
    with resumable({"out": source}):
        out = report(source, progress=progress, **settings)
    progress(f"Wrote {out}")


@exiting_on_bad_input()
def serve_games(game: str | None = None, **settings: Any) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), serve(game, **settings) as link:
        progress("This is the host's link. It starts games and sees everything, so keep it to yourself. Ctrl-C stops.")
        print(link, flush=True)
        while True:
            time.sleep(60)
