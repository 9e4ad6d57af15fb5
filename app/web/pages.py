"""Pages from templates. Each is one file, with its style and its scripts inside, and may load nothing else."""

import json
from base64 import b64encode
from collections.abc import Iterable, Sequence
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...util import one_line

if TYPE_CHECKING:
    from ...util.drawing import Picture

HERE = Path(__file__).parent
POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"


def _as_text(value: Any) -> Any:
    return one_line(value) if isinstance(value, str) and not isinstance(value, Markup) else value


_TEMPLATES = Environment(
    loader=FileSystemLoader(HERE / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_as_text,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(name: str, scripts: Sequence[str], *, data: Any = None, connects: bool = False, **fields: Any) -> str:
    """`data` is for the scripts. Only they can run, by their hash, whatever else gets into the page."""
    script = "\n".join((HERE / f"static/{each}.js").read_text("utf-8") for each in scripts)
    policy = f"{POLICY}; script-src 'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"
    return _TEMPLATES.get_template(f"{name}.html").render(
        policy=policy + "; connect-src 'self'" * connects,
        style=Markup((HERE / "static/style.css").read_text("utf-8")),
        script=Markup(script),
        data=Markup(json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")),
        **fields,
    )


def gallery(pictures: "Iterable[Picture]") -> list[dict[str, Any]]:
    """Pictures as the pages' scripts take them."""
    return [
        {
            "title": one_line(each.title),
            "caption": one_line(each.caption),
            "frames": {phase: each.inline(phase) for phase in each.frames},
        }
        for each in pictures
    ]
