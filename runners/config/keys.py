"""Which server may have which key, when it is a file or a run that names the server. Either may come from anyone."""

import logging
from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from ...agents.models import OPENAI_URL, USUAL_KEY, default_url, is_variable, key_mark, tied_url, url_variable

log = logging.getLogger(__name__)


def guard_file(data: dict[str, Any]) -> None:
    """A file may name a key only if the user has tied it to a server, and cannot claim the usual one for another."""
    for settings in _holders(data):
        name = settings.get("api_key_env", "")
        if is_variable(name) and name != USUAL_KEY and not tied_url(name):
            log.warning(
                "A config file cannot use the key in %s until you set %s to its server's URL, or pass --api-key-env.",
                name,
                url_variable(name),
            )
            settings["api_key_env"] = ""
        url = str(settings.get("base_url") or "").rstrip("/")
        claims = settings.get("api_key_env") in (USUAL_KEY, None) and url not in (OPENAI_URL, default_url())
        if claims and settings.pop("api_key_env", None) and url:
            log.warning(
                "A config file cannot send %s to a server that it names itself. To allow it, give --api-key-env.",
                USUAL_KEY,
            )
        if url and url != default_url():
            settings.setdefault("api_key_env", "")


def guarded_run(line_up: Mapping[str, Any], allowed: str | None) -> dict[str, Any]:
    """The run's config, in which a server keeps a key only if it has had that very key, or it is `allowed`."""
    config, marks = deepcopy(line_up["config"]), [None, *(model.get("key_mark") for model in line_up["models"])]
    holders = [each for each in _holders(config) if each is config or {"base_url", "api_key_env"} & set(each)]
    urls = [str(each.get("base_url") or config.get("base_url") or default_url()).rstrip("/") for each in holders]
    for settings, own in zip(holders, urls, strict=True):
        name = USUAL_KEY if (name := settings.get("api_key_env")) is None else str(name)
        # A seat that names no server may get its team's, so it is tied to one that its key is good for.
        reached = [own] if settings is config or settings.get("base_url") else [own, *urls]
        good = [url for url in reached if key_mark(url, name) in marks or (url, name) == (default_url(), USUAL_KEY)]
        if not good and name != allowed:
            settings["api_key_env"] = ""
        elif good and len(good) < len(reached):
            settings |= {"base_url": good[0], "api_key_env": name}
    return config


def _holders(data: dict[str, Any]) -> list[dict[str, Any]]:
    seats = data.get("seats")
    return [data, *(each for each in (seats.values() if isinstance(seats, dict) else ()) if isinstance(each, dict))]
