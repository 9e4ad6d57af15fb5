"""What to send to each kind of server: the strongest constraint that it enforces, and nothing that harms it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ....envs import Form, Number, Record, Say
from ....envs.core import parts
from ..model import Request
from ..settings import THINKING_TOKENS
from .grammar import LONGEST_REPEAT, gbnf

Body = dict[str, Any]
MOST_ENUM_VALUES = 250


@dataclass(frozen=True)
class Dialect:
    name: str
    constraint: str
    """What the server enforces: `grammar`, `regex`, `json_schema` or `none`."""
    constrain: Callable[[Request], Body]
    always: Mapping[str, Any] = field(default_factory=dict)
    limit_name: str = "max_tokens"
    effort: Callable[[str | None], Body] = lambda level: {"reasoning_effort": level}
    """The fields that ask for a reasoning effort, or for the default with None."""
    reasons: bool = False
    """The model takes no temperature, and hidden reasoning counts against its token limit."""


def _json_schema(form: Form[Any], adapt: Callable[[Body], Body]) -> Body:
    """The root is always an object: OpenAI demands one, and others pad a bare value with blanks."""

    def adapted(schema: Body) -> Body:
        schema = dict(schema)
        if "properties" in schema:
            schema["properties"] = {name: adapted(each) for name, each in schema["properties"].items()}
        if "anyOf" in schema:
            schema["anyOf"] = [adapted(each) for each in schema["anyOf"]]
        return adapt(schema)

    schema = adapted((form if isinstance(form, Record) else Record({"answer": form})).schema())
    return {
        "response_format": {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": schema}}
    }


def openai_schema(request: Request) -> Body:
    def strict_subset(schema: Body) -> Body:
        dropped = {"minLength", "maxLength", "enum" if len(schema.get("enum", ())) > MOST_ENUM_VALUES else ""}
        return {key: value for key, value in schema.items() if key not in dropped}

    return _json_schema(request.form, strict_subset)


def ollama_schema(request: Request) -> Body:
    form = request.form
    # A pattern that its grammar compiler does not know kills the server, so only plain openers become one.
    openers = form.openers if request.lead and isinstance(form, Say) else ()
    plain = openers and all(re.fullmatch("[A-Za-z0-9 ,:']+", opener) for opener in openers)

    # It enforces a range on whole numbers alone, so a fraction goes as text.
    fractions = {(part.low, part.high): part.regex() for part in parts(form) if isinstance(part, Number)}

    def harmless(schema: Body) -> Body:
        bounds = schema.get("minimum", 0), schema.get("maximum", 0)
        if schema.get("type") == "number" and (pattern := fractions.get(bounds)):
            return {"type": "string", "pattern": f"^{pattern}$"}
        if plain and schema.get("type") == "string":
            left = min(form.longest() - max(map(len, openers)) - 2, LONGEST_REPEAT)
            return {"type": "string", "pattern": f"^({'|'.join(openers)}) [A-Za-z0-9 ,']{{1,{left}}}[.!?]$"}
        too_long = schema.get("maxLength", 0) > LONGEST_REPEAT
        return {key: value for key, value in schema.items() if not (too_long and key == "maxLength")}

    return _json_schema(form, harmless)


def _llama_cpp(request: Request) -> Body:
    grammar = gbnf(request.form, request.lead)
    return {"grammar": grammar} if grammar else ollama_schema(replace(request, lead=False))


def _vllm(request: Request) -> Body:
    return {"structured_outputs": {"regex": request.form.regex()}}


def _sglang(request: Request) -> Body:
    return {"regex": request.form.regex()}


def _template_switch(level: str | None) -> Body:
    """Most templates have a switch, and gpt-oss's takes a level."""
    thinks = level not in (None, "none")
    return {"chat_template_kwargs": {"enable_thinking": thinks}, "reasoning_effort": level if thinks else None}


def _llama_cpp_effort(level: str | None) -> Body:
    return _template_switch(level) | {"thinking_budget_tokens": THINKING_TOKENS[level or "none"] or None}


def _ollama_effort(level: str | None) -> Body:
    return {"reasoning_effort": level or "none"}


DIALECTS = {
    dialect.name: dialect
    for dialect in (
        Dialect("openai", "json_schema", openai_schema, {"logprobs": True}, "max_completion_tokens"),
        Dialect("openai-reasoning", "json_schema", openai_schema, {}, "max_completion_tokens", reasons=True),
        Dialect("llama.cpp", "grammar", _llama_cpp, {"logprobs": True, "top_logprobs": 1}, effort=_llama_cpp_effort),
        Dialect("ollama", "json_schema", ollama_schema, {"logprobs": True}, effort=_ollama_effort),
        Dialect("vllm", "regex", _vllm, {"logprobs": True, "return_token_ids": True}, effort=_template_switch),
        Dialect("sglang", "regex", _sglang, {"logprobs": True}, effort=_template_switch),
        Dialect("plain", "none", lambda request: {}),
    )
}
UNKNOWN = Dialect("plain", "json_schema", openai_schema)
"""For a server that does not say what it is. Most take a schema, and one that does not is then sent none."""


def unconstrained(dialect: Dialect) -> Dialect:
    return replace(dialect, constraint="none", constrain=DIALECTS["plain"].constrain)


def after_thought(dialect: Dialect) -> Dialect:
    """llama.cpp holds a grammar from the first token on, and a schema only once the thought has ended."""
    return (
        replace(dialect, constraint="json_schema", constrain=ollama_schema)
        if dialect.constraint == "grammar"
        else dialect
    )


def openai_dialect(model: str) -> Dialect:
    if re.match(r"(ft:)?gpt-(3\.5|35|4(-|$))", model):  # older than structured outputs
        return DIALECTS["plain"]
    reasons = re.match(r"(ft:)?(o\d|gpt-([5-9]|\d\d\b(?!-turbo)))", model)
    return DIALECTS["openai-reasoning" if reasons else "openai"]
