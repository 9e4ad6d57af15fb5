"""A transformers model that reads pictures. It writes free text alone, one request at a time."""

import io
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import torch
from PIL import Image
from transformers import AutoModelForImageTextToText, AutoProcessor

from ....envs import InputError, Say
from ..model import Completion, Model, Request, Usage
from ..settings import LocalOptions
from . import checkpoint


class VisionModel(Model):
    def __init__(self, source: str, settings: LocalOptions) -> None:
        self._source, self.name = source, f"local:{source}"
        self.device = checkpoint.choose_device(settings.device)
        self.dtype = checkpoint.choose_dtype(settings.dtype, self.device)

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        try:
            # Splitting a picture into tiles makes 14 times the tokens.
            processor = AutoProcessor.from_pretrained(self._source, do_image_splitting=False)
            network: Any = AutoModelForImageTextToText.from_pretrained(self._source, dtype=self.dtype)
        except (OSError, ValueError, ImportError) as error:
            raise InputError(f"cannot load {self._source} as a vision model: {error}") from error
        return processor, network.to(self.device)

    def connect(self) -> None:
        self._parts  # noqa: B018

    def identity(self) -> dict[str, Any]:
        dtype = str(self.dtype).removeprefix("torch.")
        return {"name": self.name, "constraint": "none", "device": self.device.type, "dtype": dtype}

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        for index, request in enumerate(requests):
            if not (request.images and isinstance(request.form, Say)):
                raise InputError(f"{self.name} only describes pictures. Give it the seat Viewer alone, under `seats`.")
            yield index, self._describe(request)

    def _describe(self, request: Request) -> Completion:
        processor, network = self._parts
        content = [
            *({"type": "image"} for _ in request.images),
            {"type": "text", "text": request.messages[-1]["content"]},
        ]
        prompt = processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
        images = [Image.open(io.BytesIO(each)) for each in request.images]
        inputs = processor(text=prompt, images=images, return_tensors="pt").to(self.device, self.dtype)
        limit = min(request.max_tokens or request.token_limit, request.form.longest() // 4)
        sampling = {"do_sample": True, "temperature": request.temperature} if request.temperature else {}
        with torch.inference_mode(), torch.random.fork_rng():
            torch.manual_seed(request.seed)
            read = inputs["input_ids"].shape[1]
            written = network.generate(**inputs, max_new_tokens=limit, **sampling)[0, read:].tolist()
        return Completion(
            text=processor.decode(written, skip_special_tokens=True).strip(),
            usage=Usage(1, read, 0, len(written)),
            finish="length" if len(written) == limit else "stop",
            token_ids=written,
        )
