"""The links to a game's seats. A run's folder has only their digests, from which no link can be made."""

import json
import secrets
from hashlib import sha256
from pathlib import Path

from pydantic import Field

from ...envs import Options
from ...util import check_format, read_document, replace_text, validated

LINKS, FORMAT = "links.json", 1


class StoredLinks(Options):
    format: int = FORMAT
    port: int = Field(0, ge=0, le=65535)
    seats: dict[str, str] = Field(default_factory=dict)
    """The SHA-256 of each seat's token."""


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Links:
    def __init__(self, port: int, digests: dict[str, str] | None = None) -> None:
        self.port, self.digests = port, dict(digests or {})
        self.tokens: dict[str, str] = {}
        """Only those that were made since the server started."""

    @classmethod
    def read(cls, folder: Path) -> "Links":
        if not (file := folder / LINKS).exists():
            return cls(0)
        document = read_document(file)
        check_format(file, document.get("format"), FORMAT)
        stored = validated(StoredLinks, document, "field")
        return cls(stored.port, stored.seats)

    def write(self, folder: Path) -> None:
        stored = StoredLinks(port=self.port, seats=self.digests)
        replace_text(folder / LINKS, json.dumps(stored.model_dump(), indent=1) + "\n")

    def issue(self, player: str) -> None:
        """The seat's earlier link no longer works."""
        self.tokens[player] = new_token()
        self.digests = self.digests | {player: digest(self.tokens[player])}

    def holder(self, token: str) -> str | None:
        given = digest(token)
        return next((player for player, own in self.digests.items() if own == given), None)
