"""Each source folder may import only those before it, and only by relative imports."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

LAYERS = ("util", "envs", "agents", "ecolang", "runners", "analysis", "app")


def violations(root: Path) -> Iterator[str]:
    for rank, layer in enumerate(LAYERS):
        for path in sorted((root / layer).rglob("*.py")):
            package = ["folkmoot", *path.relative_to(root).parts[:-1]]
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if not isinstance(node, ast.Import | ast.ImportFrom):
                    continue
                level = getattr(node, "level", 0)
                for alias in node.names:
                    dotted = f"{getattr(node, 'module', None) or ''}.{alias.name}".strip(".").split(".")
                    target = package[: len(package) - level + 1] + dotted if level else dotted
                    where = f"{path.relative_to(root)}:{node.lineno}"
                    if not level and target[0] in ("folkmoot", *LAYERS):
                        yield f"{where}: import {'.'.join(target)} relatively"
                    elif level and target[1] in LAYERS[rank + 1 :]:
                        yield f"{where}: {layer} may not import {target[1]}"


if __name__ == "__main__":
    found = list(violations(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent))
    print("\n".join(found) or "Imports run in the right direction.")
    sys.exit(bool(found))
