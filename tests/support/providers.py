"""Stand-ins for providers, each of which behaves as its documentation and its users' reports say."""

import json
import re
from dataclasses import dataclass, field
from random import Random

from .fake_server import FakeServer, _Handler, _instance

SECRET = "Okay, so I am a werewolf and I must hide it. "
THOUGHT_TOKENS = 300
MODELS = {"data": [{"id": "fake", "owned_by": "someone"}]}


def error(message, **more):
    return {"error": {"message": message, **more}}


@dataclass
class Provider:
    pages: dict = field(default_factory=lambda: {"/v1/models": MODELS})
    other_pages: tuple = (404, {"error": "no such path"})
    refuses: dict = field(default_factory=dict)
    """By a field of the request, or `system`, the answer that it gets."""
    thinks: str | None = None
    """The field that holds the reasoning, or a format with `{}` for it that goes before the content."""
    heeds_schema: bool = True
    filters: tuple | None = None
    """Its answer to the third prompt."""
    too_long: tuple | None = None
    """Its answer to a prompt of over 330 words."""
    path: str = "/v1"
    model: str = "fake"


def _ollama(model, **show):
    listed = {"data": [{"id": model, "owned_by": "library"}]}
    pages = {"/v1/models": listed, "/api/version": {"version": "0.24.0"}, "/api/generate": {}, "/api/show": show}
    loaded = [] if "remote_host" in show else [{"name": model, "context_length": 8192}]
    return pages | {"/api/ps": {"models": loaded}}


_RENAME = "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
_LORA = [
    {"id": "Qwen/Qwen3-1.7B", "owned_by": "vllm", "max_model_len": 4096},
    {"id": "fake", "owned_by": "vllm", "parent": "Qwen/Qwen3-1.7B", "max_model_len": None},
]
PROVIDERS = {
    "DeepSeek": Provider(
        thinks="reasoning_content",
        refuses={"response_format": (400, error("This response_format type is unavailable now"))},
    ),
    "gpt-oss on Ollama": Provider(_ollama("gpt-oss:20b"), thinks="reasoning", model="gpt-oss:20b"),
    "Ollama's cloud": Provider(
        _ollama("big:cloud", remote_host="elsewhere", model_info={"big.context_length": 131072}),
        heeds_schema=False,
        model="big:cloud",
    ),
    "tags, no parser": Provider(thinks="<think>{}</think>", heeds_schema=False),
    "an opened block, no parser": Provider(thinks="{}</think>\n", heeds_schema=False),
    "stripped channels": Provider(thinks="analysis{}assistantfinal", heeds_schema=False),
    "LM Studio": Provider(other_pages=(200, {"error": "Unexpected endpoint or method."})),
    "Together": Provider({"/v1/models": MODELS["data"]}, other_pages=(500, b"<html>Oops</html>")),
    "Gemini": Provider(
        refuses={"seed": (400, [error('Invalid JSON payload received. Unknown name "seed": Cannot find field.')])},
        too_long=(400, [error("The input token count (567) exceeds the maximum number of tokens allowed (550).")]),
    ),
    "Mistral": Provider(
        refuses={"seed": (422, {"detail": [{"loc": ["body", "seed"], "msg": "Extra inputs are not permitted"}]})}
    ),
    "Anthropic": Provider(
        refuses={"temperature": (400, error("`temperature` is deprecated for this model."))}, heeds_schema=False
    ),
    "Azure": Provider(
        {},
        refuses={"max_tokens": (400, error(_RENAME, param="max_tokens"))},
        filters=(400, error("The response was filtered.", code="content_filter")),
        path="/openai/deployments/fake/chat/completions?api-version=2024-10-21",
    ),
    "OpenRouter": Provider(thinks="reasoning", filters=(403, error("Your input was flagged for violence.", code=403))),
    "Gemma": Provider(refuses={"system": (400, error("System role not supported"))}),
    "SGLang": Provider({"/v1/models": {"data": [{"id": "fake", "owned_by": "sglang", "max_model_len": 8192}]}}),
    "vLLM with a LoRA": Provider({"/v1/models": {"data": _LORA}}),
    "refusals in no known words": Provider(
        refuses={"response_format": (400, error("Bad request."))}, too_long=(422, error("No."))
    ),
}


class StandIn(FakeServer):
    def __init__(self, provider, key=None):
        super().__init__(key=key)
        self.RequestHandlerClass, self.provider = _ProviderHandler, provider
        self.url = f"http://127.0.0.1:{self.server_port}{provider.path}"
        self.settings = {"model": f"openai:{provider.model}", "base_url": self.url}
        self.refused = 0

    def verdict(self, body):
        provider, roles = self.provider, [message["role"] for message in body["messages"]]
        for name, answer in provider.refuses.items():
            if name in body or name in roles:
                self.refused += 1
                return answer
        self.bodies.append(body)
        if provider.filters and len(self.bodies) == 3:
            return provider.filters
        if provider.too_long and sum(len(message["content"].split()) for message in body["messages"]) > 330:
            return provider.too_long
        return 200, self.completion(body)

    def completion(self, body):
        """A word is a token, and the thought counts against the limit."""
        rng, thinks = Random(json.dumps(body["messages"])), self.provider.thinks
        options = re.search(r"one of: (.*?)\.( End with.*)?$", body["messages"][-1]["content"])
        text = rng.choice(options[1].split(", ")) if options else "I have been watching everyone with great care."
        if "response_format" in body and self.provider.heeds_schema:
            text = json.dumps(_instance(body["response_format"]["json_schema"]["schema"], rng))
        elif options and not {"regex", "structured_outputs"} & set(body):
            text = f"Let me see, {options[1]}.\nAnswer: {text}"
        thought = (SECRET * 99).split()[:THOUGHT_TOKENS] if thinks else []
        limit = body.get("max_tokens") or body["max_completion_tokens"]
        said = text.split(" ")
        ran_out, wrote = len(thought) + len(said) > limit, min(limit, len(thought) + len(said))
        message = {"content": " ".join(said[: max(0, limit - len(thought))])}
        if thinks and "{}" in thinks:
            opening, closing = thinks.split("{}")
            message["content"] = (
                opening + " ".join(thought[:limit]) + closing * (limit > len(thought)) + message["content"]
            )
        elif thinks:
            message[thinks] = " ".join(thought[:limit])
        choice = {"message": message, "finish_reason": "length" if ran_out else "stop"}
        return {"choices": [choice], "usage": {"prompt_tokens": 100, "completion_tokens": wrote}}


class _ProviderHandler(_Handler):
    def do_GET(self):
        provider = self.server.provider
        self.send(*((200, provider.pages[self.path]) if self.path in provider.pages else provider.other_pages))

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        is_azure = "api-version" in server.provider.path
        if self.path != (server.provider.path if is_azure else "/v1/chat/completions"):
            self.do_GET()
        elif is_azure and self.headers["api-key"] != server.key:
            self.send(401, error("Access denied."))
        else:
            with server.lock:
                answer = server.verdict(body)
            self.send(*answer)
