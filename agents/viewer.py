"""The agent for a service seat that describes pictures."""

import io
import logging
from typing import Any

from PIL import Image

from ..envs import PASS
from ..util import one_line
from ..util.fetching import Unreachable, fetch
from .agent import Info, ModelAgent, Requests, situation
from .models import DEFAULT_VISION_MODEL, Request, load_model
from .tidying import tidy

SIDE, MOST_PIXELS = 512, 50_000_000

log = logging.getLogger(__name__)


class ImageViewer(ModelAgent):
    """Describes the picture at an ask's `image`. In place of a local model that cannot see, it loads one that can."""

    def __init__(self, model: Any = None, *, temperature: float = 0, max_tokens: int | None = None) -> None:
        super().__init__(model or DEFAULT_VISION_MODEL)
        self.model = self.model if self.model.sees else load_model(DEFAULT_VISION_MODEL)
        self.temperature, self.max_tokens = temperature, max_tokens
        self._reported: set[str] = set()

    def recall(self, obs: Any, info: Info, action: str) -> None:
        """A resumed run has the description already."""

    def requests(self, obs: Any, info: Info) -> Requests:
        ask = situation(obs, info)[1]
        try:
            image = _small_jpeg(fetch(ask.data["image"], trusted=False, private=ask.data["private"])[0])
        except Unreachable as cause:
            if str(cause) not in self._reported:
                log.warning("%s", one_line(f"The picture {ask.data['image']} is left out, like others where {cause}."))
            self._reported.add(str(cause))
            return PASS
        settings = {"temperature": self.temperature, "max_tokens": self.max_tokens}
        chat = [{"role": "user", "content": ask.question}]
        (completion,) = yield [Request(messages=chat, form=ask.form, images=[image], **settings)]
        return tidy(completion, ask.form)


def _small_jpeg(content: bytes) -> bytes:
    try:
        with Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "GIF", "WEBP"]) as image:
            if image.width * image.height > MOST_PIXELS or min(image.size) < 2:
                raise Unreachable("it is too large or too small")
            image.thumbnail((SIDE, SIDE))
            image.convert("RGB").save(small := io.BytesIO(), "JPEG")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise Unreachable("it is no JPEG, PNG, GIF or WebP") from None
    return small.getvalue()
