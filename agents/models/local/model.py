"""A transformers model that fills forms: the decode loop, over a writer a request and one engine."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import torch

from ....envs import Choice, InputError
from ....util.stopping import check_stop
from ..model import SMALL_MODEL_PARAMETERS, Chat, Completion, K, Model, Request, Usage, weighed
from ..settings import THINKING_TOKENS, LocalOptions
from ..trained import manifest_of, source_of
from . import checkpoint, training
from .constraint import Constraints
from .engines import Engine, PackedEngine, Row, engine_for
from .head import Head, Kept
from .template import Template
from .weighing import OptionWeigher
from .writer import Writer, Writing

MARKER_TOKENS = 16
"""Enough to open and close a thought."""
MOST_SCORED = 1024
"""Surprisal reads no more tokens than this, since it holds logits for each."""


class LocalModel(Model):
    """`source` is a hub name, a folder, a loaded model, or a loaded model and its tokenizer."""

    constrains = enforces_vocabulary = weighs = scores = refills = True
    sees = False

    def __init__(self, source: Any, settings: LocalOptions) -> None:
        self.settings, self._ours = settings, isinstance(source, str | Path)
        if isinstance(source, str | Path):
            self.source = source_of(str(source))
            self.device = checkpoint.choose_device(settings.device)
            self.dtype = checkpoint.choose_dtype(settings.dtype, self.device)
            config, self.tokenizer = checkpoint.read_description(self.source)
        else:
            network, tokenizer = source if isinstance(source, tuple) else (source, None)
            self.network = network = training.unwrapped(network)
            self.source, config = str(network.name_or_path), network.config
            self._fingerprint = training.fingerprint(network)
            self.device, self.dtype = network.device, network.dtype
            self.tokenizer = tokenizer or checkpoint.read_description(self.source)[1]
        self.name = f"local:{source if self._ours else self.source}"
        self.template = Template(self.tokenizer)
        self._most_thought = THINKING_TOKENS[settings.reasoning_effort or "none"]
        if self._most_thought and not self.template.can_think:
            raise InputError(f"reasoning_effort: {self.name} has no thinking mode with <think>. Try --think.")
        trained = manifest_of(self.name).settings
        is_led = not self._ours or trained.lead or "lead" not in trained.model_fields_set
        self.small = checkpoint.count_parameters(config) < SMALL_MODEL_PARAMETERS and is_led
        limits = (settings.context, getattr(config.get_text_config(), "max_position_embeddings", None))
        self.context = min(filter(None, limits), default=None)
        if settings.threads:
            torch.set_num_threads(settings.threads)

    @cached_property
    def network(self) -> Any:
        return checkpoint.read_weights(self.source, self.device, self.dtype)

    @cached_property
    def engine(self) -> Engine:
        return engine_for(self.network, self.settings.cache_gb * 1e9, self._ours, self.settings.int8)

    @cached_property
    def constraints(self) -> Constraints:
        return Constraints(self.network, self.tokenizer)

    @cached_property
    def head(self) -> Head:
        return Head(self.network, self.tokenizer)

    def connect(self) -> None:
        _ = self.engine, self.constraints

    def forget_prompts(self) -> None:
        if isinstance(engine := vars(self).get("engine"), PackedEngine):
            engine.cache.clear()

    def identity(self) -> dict[str, Any]:
        dtype = str(self.dtype).removeprefix("torch.")
        where = {"device": self.device.type, "dtype": dtype, **({"int8": True} if self.settings.int8 else {})}
        return {"name": self.name, "constraint": "outlines", "context": self.context, **where}

    def count(self, messages: Chat) -> int:
        return len(self.template.encode(messages, bool(self._most_thought)))

    def fill(self, requests: Sequence[Request]) -> Iterator[tuple[int, Completion]]:
        return self.flow(deque(enumerate(requests)))

    def flow(self, waiting: deque[tuple[K, Request]]) -> Generator[tuple[K, Completion], None, None]:
        """Rows join the batch as they come and as the cache has room for them, and leave it once they are done."""
        self._notice_training()
        queued: list[Row] = []
        running: list[Row] = []
        owners: dict[Row, tuple[K, _Generation]] = {}
        try:
            while waiting or owners:
                while waiting:
                    key, request = waiting.popleft()
                    if self.room(request.messages) < 1:
                        yield key, Completion(text="", finish="overflow")
                    elif (job := self._generation(request)).rows:
                        owners |= dict.fromkeys(job.rows, (key, job))
                        queued += job.rows
                    else:  # the form has one legal answer, so the model is not needed
                        yield key, job.completion(Usage())
                check_stop()
                queued = self._admit(queued, running)
                for row, logits in self._pass({row: owners[row][1].limit() for row in running}):
                    if not _goes_on(owners[row][1].rows[row], logits):
                        key, job = owners.pop(row)
                        running.remove(row)
                        self.engine.release(row)
                        if not any(other in owners for other in job.rows):
                            yield key, job.completion(job.usage())
        finally:
            for row in running:
                self.engine.release(row)

    def _notice_training(self) -> None:
        """Whatever was computed from other weights is thrown away: the cache, and any faster copies of layers."""
        if not self._ours and (fingerprint := training.fingerprint(self.network)) != self._fingerprint:
            self._fingerprint = fingerprint
            for name in ("engine", "head"):
                vars(self).pop(name, None)

    @torch.inference_mode()
    def _admit(self, queued: list[Row], running: list[Row]) -> list[Row]:
        """Returns the rows that have to wait."""
        left = []
        # Under the cap, chats that are in the cache go first. Otherwise each would evict the next one in line.
        for row in sorted(queued, key=lambda row: not self.engine.remembers(row.thread)):
            (running if self.engine.admit(row, running) else left).append(row)
        return left

    def _pass(self, limits: dict[Row, Kept | None]) -> Iterator[tuple[Row, torch.Tensor]]:
        with torch.inference_mode(), training.evaluating(self.network), self.head.keeping(list(limits.values())):
            batch = self.engine.logits(list(limits)).float().cpu() if limits else ()
        for (row, limit), logits in zip(limits.items(), batch, strict=True):
            self._check_finite(logits.max())
            yield row, limit.masked(logits) if limit else logits

    def _check_finite(self, value: torch.Tensor) -> None:
        if not value.isfinite():
            other = "float32" if self.dtype == torch.bfloat16 else "bfloat16 or float32"
            fix = "Check its weights." if self.dtype == torch.float32 else f"Give --dtype {other}."
            raise InputError(f"{self.name} gives logits that are not finite, in {self.dtype} on {self.device}. {fix}")

    def _generation(self, request: Request) -> "_Generation":
        if request.scored:
            return self._scoring(request, request.scored)
        return self._weighing(request) if request.weigh else self._writing(request)

    def _scoring(self, request: Request, answer: Completion) -> "_Generation":
        """A thought keeps the tokens in which it was drawn, since nothing constrained it."""
        thought = list(answer.token_ids or ())[: answer.usage.reasoning_tokens]
        tokens = [*thought, *self.template.answer_tokens(answer.text)]
        prompt, logprobs = self.template.encode(request.messages, bool(thought)), []
        row = Row(prompt, [], len(tokens), request.thread)

        def read() -> Writing[None]:
            for token in tokens:
                logprobs.append(round(float((yield).log_softmax(0)[token]), 4))
                row.written.append(token)

        def completion(usage: Usage) -> Completion:  # it costs a budget nothing, since it only reads the answer again
            return Completion(text=answer.text, prompt_ids=list(prompt), token_ids=tokens, logprobs=logprobs)

        next(reading := read())
        return _Generation({row: reading}, completion)

    def _writing(self, request: Request) -> "_Generation":
        writer = Writer(request, self.constraints, request.vocabulary and self.head.kept(request.vocabulary))
        spare = self.room(request.messages) - request.token_limit - MARKER_TOKENS
        thought = max(0, min(self._most_thought, spare))
        prompt = self.template.encode(request.messages, bool(thought))
        row = Row(prompt, writer.tokens, request.token_limit + thought, request.thread)
        writing = writer.write(thought, opened=bool(thought) and self.template.opens_thought)
        rows = {row: writing} if _goes_on(writing, None) else {}
        return _Generation(rows, partial(self._completion, writer), lambda: writer.limit)

    def _weighing(self, request: Request) -> "_Generation":
        assert isinstance(request.form, Choice)
        weigher, prompt = (
            OptionWeigher(request.form.options, self.constraints),
            self.template.encode(request.messages, False),
        )
        rows = {Row(prompt, list(fork), len(fork), request.thread): weigher.read(fork) for fork in weigher.forks}
        for reading in rows.values():
            next(reading)
        return _Generation(rows, lambda usage: weighed(weigher.weights, usage))

    @torch.inference_mode()
    def surprisal(self, context: str, parts: Sequence[tuple[str, str]]) -> float:
        encode = partial(self.tokenizer.encode, add_special_tokens=False, split_special_tokens=True, verbose=False)
        most = min(self.context or MOST_SCORED, MOST_SCORED)
        tokens, scored = encode(context)[: most // 2], []
        for lead_in, words in parts:
            tokens += encode(lead_in)
            scored += range(len(tokens), len(tokens := tokens + encode(words)))
        ids = torch.tensor(tokens[:most], device=self.device)
        places = torch.tensor([place for place in scored if 0 < place < most], device=self.device)
        with training.evaluating(self.network):
            logits = self.network(input_ids=ids[None], use_cache=False).logits[0, places - 1]
        self._check_finite(logits.sum(dtype=torch.float32))
        return float(torch.nn.functional.cross_entropy(logits.float(), ids[places]))

    def _completion(self, writer: Writer, usage: Usage) -> Completion:
        return Completion(
            text=self.constraints.text(writer.tokens[writer.reasoning_tokens :]).strip(),
            reasoning=writer.reasoning or None,
            usage=replace(usage, reasoning_tokens=writer.reasoning_tokens),
            finish="length" if writer.cut_short else "stop",
            token_ids=writer.tokens,
            logprobs=writer.logprobs,
            speech_tokens=writer.speech_tokens,
        )


@dataclass
class _Generation:
    """One request: a row for its text, or one for each place at which the options that it weighs part ways."""

    rows: dict[Row, Writing[None]]
    completion: Callable[[Usage], Completion]
    limit: Callable[[], Kept | None] = lambda: None

    def usage(self) -> Usage:
        prompt, cached = len(next(iter(self.rows)).prompt), min(row.cached for row in self.rows)
        return Usage(1, prompt, cached, max(len(row.written) for row in self.rows))


def _goes_on(writing: Writing[None], logits: Any) -> bool:
    try:
        writing.send(logits)
    except StopIteration:
        return False
    return True
