"""What happened on a social platform, as tables for pandas or R, and as a graph."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from ...envs import InputError
from ...envs.social.trace import Trace
from ...runners import Run, Study
from ...util import Row, drafting, read_lines, write_csv
from .exporting import Export, runs_in

COLUMNS: Mapping[str, Sequence[str]] = {
    "posts": ("id", "author", "step", "kind", "parent", "root", "depth", "name", "staged", "real_id", "text"),
    "users": ("user", "kind", "joined", "left", "attitude", "traits"),
    "follows": ("follower", "followee", "step", "ended"),
    "reactions": ("user", "post", "root", "step", "reaction"),
    "exposures": ("user", "post", "root", "name", "step", "labelled"),
}


def _posts(trace: Trace) -> Iterator[Row]:
    return (post._asdict() | {"name": trace.names.get(post.root)} for post in trace.posts.values())


def _users(trace: Trace) -> Iterator[Row]:
    for name, user in trace.users.items():
        traits = json.dumps(user["traits"], ensure_ascii=False) if user["traits"] else None
        yield user | {"user": name, "attitude": trace.attitudes.get(name), "traits": traits}


def _follows(trace: Trace) -> Iterator[Row]:
    return (follow._asdict() for follow in sorted(trace.follows, key=lambda follow: follow.step))


def _reactions(trace: Trace) -> Iterator[Row]:
    return ({**reaction, "root": trace.posts[reaction["post"]].root} for reaction in trace.reactions)


def _exposures(trace: Trace) -> Iterator[Row]:
    for exposure in trace.exposures:
        root = trace.posts[exposure.post].root
        yield exposure._asdict() | {"root": root, "name": trace.names.get(root)}


TABLES: Mapping[str, Callable[[Trace], Iterator[Row]]] = {
    "posts": _posts,
    "users": _users,
    "follows": _follows,
    "reactions": _reactions,
    "exposures": _exposures,
}


def _traces(source: Run | Study) -> Iterator[tuple[Row, Trace]]:
    """Each with the columns that say which run it is."""
    for condition, run in runs_in(source):
        if not (trace := Trace(run.stream())).users:
            raise InputError(f"{run.path} is a run of {run.game}, which has no posts and follows. Try --to csv.")
        levels = source.conditions[condition] if condition and isinstance(source, Study) else {}
        factors = {f"{name}_" if name in _TAKEN else name: level for name, level in levels.items()}
        yield ({"condition": condition, **factors, "seed": run.seed} if condition else {}), trace


_TAKEN = {"condition", "seed", *(column for columns in COLUMNS.values() for column in columns)}


class Tables(Export):
    """A folder with a CSV file for each table."""

    def write(self, source: Run | Study, out: Path) -> int:
        if out.is_file():
            raise InputError(f"{out} is a file, and the tables need a folder.")
        for file in (out / f"{name}.csv" for name in TABLES):
            if file.exists() and not next(read_lines(file), "").strip().endswith(",".join(COLUMNS[file.stem])):
                raise InputError(f"{file} already exists and was not written by an export. Choose another folder.")
        origin, _ = next(_traces(source), ({}, None))
        count = 0
        for name, rows_of in TABLES.items():
            rows = (row | origin for origin, trace in _traces(source) for row in rows_of(trace))
            count += write_csv(out / f"{name}.csv", rows, [*origin, *COLUMNS[name]])
        return count


class GraphMl(Export):
    """Users and posts are nodes. An edge's `kind` is follows, wrote, or what a post is to its parent."""

    def write(self, source: Run | Study, out: Path) -> int:
        import networkx

        graph = networkx.MultiDiGraph()
        for origin, trace in _traces(source):
            node = partial(_node, origin)
            for user in _users(trace):
                graph.add_node(node("user", user["user"]), **_attributes(user | origin))
            for post in _posts(trace):
                graph.add_node(node("post", post["id"]), **_attributes(post | origin | {"id": None}))
                if post["author"] in trace.users:
                    graph.add_edge(node("user", post["author"]), node("post", post["id"]), kind="wrote")
                if post["parent"]:
                    graph.add_edge(node("post", post["id"]), node("post", post["parent"]), kind=post["kind"])
            for follower, followee, step, ended in trace.follows:
                when = _attributes({"step": step, "ended": ended})
                graph.add_edge(node("user", follower), node("user", followee), kind="follows", **when)
        numbered = networkx.create_empty_copy(graph)  # Gephi wants each edge to have an id of its own
        numbered.add_edges_from((a, b, key, data) for key, (a, b, data) in enumerate(graph.edges(data=True)))
        with drafting(out) as draft:
            networkx.write_graphml(numbered, draft, infer_numeric_types=True)
        return graph.number_of_nodes()


def _node(origin: Row, kind: str, key: object) -> str:
    run = f"{origin['condition']}/seed-{origin['seed']}/" if origin else ""
    return f"{run}{kind}:{key}"


def _attributes(row: Row) -> Row:
    """GraphML has no empty value, and none with parts."""
    given = {name: value for name, value in row.items() if value is not None}
    return {name: value if isinstance(value, int | float) else str(value) for name, value in given.items()}
