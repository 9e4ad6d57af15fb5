"""Workers that are Ray actors. Runs travel as bytes, so the nodes need no shared disk."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...envs import InputError
from ...util import drafting, needing
from ..arena import Budget
from ..record import COMPRESSED, EVENTS
from .plan import Job
from .rows import RECORD
from .runner import TRACEBACK
from .workers import BatchResult, RemoteRunner, Worker

with needing("ray", "a Ray cluster"):
    import ray
    from ray.exceptions import RayError, RayTaskError

Files = dict[str, bytes]


@contextmanager
def cluster(
    address: str, remote: RemoteRunner, folder: Path, workers: int | None, local_models: bool
) -> Iterator[tuple[int, Callable[[], Worker]]]:
    """How many workers the cluster holds, and the way to start one."""
    ours = not ray.is_initialized()
    try:
        if ours:
            ray.init(address, logging_level=logging.ERROR)
    except (ConnectionError, ValueError) as error:
        raise InputError(f"--ray {address}: no cluster answers there. {error}") from None
    try:
        count, needs = _places([node["Resources"] for node in ray.nodes() if node["Alive"]], workers, local_models)
        actor: Any = ray.remote(scheduling_strategy="SPREAD", **needs)(_Remote)
        yield count, lambda: _Actor(actor.remote(remote), folder)
    finally:
        if ours:
            ray.shutdown()


def _places(
    nodes: Sequence[Mapping[str, float]], workers: int | None, local_models: bool
) -> tuple[int, dict[str, Any]]:
    """A worker takes a CPU. With a local model it takes a GPU if there are any, or else its share of a node."""
    if local_models and (gpus := int(sum(node.get("GPU", 0) for node in nodes))):
        return min(gpus, workers or gpus), {"num_cpus": 1, "num_gpus": 1}
    if not (cpus := [int(node["CPU"]) for node in nodes if node.get("CPU", 0) >= 1]):
        raise InputError("--ray: the cluster has no CPU to work on.")
    each = max(1, min(cpus) // -(-(workers or 1) // len(cpus))) if local_models else 1
    places = sum(own // each for own in cpus)
    return min(places, workers or places), {"num_cpus": each}


class _Remote:
    def __init__(self, remote: RemoteRunner) -> None:
        self._runner = remote

    def play(self, jobs: Sequence[Job], budget: Budget, begun: Files) -> tuple[BatchResult, Files]:
        with TemporaryDirectory() as name:
            _unpack(begun, folder := Path(name))
            result = self._runner.play(jobs, budget, folder)
            files = (path for path in folder.rglob("[!.]*") if path.is_file())
            return result, {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class _Actor(Worker):
    def __init__(self, handle: Any, folder: Path) -> None:
        self._handle, self._folder = handle, folder

    def submit(self, jobs: Sequence[Job], budget: Budget) -> Future[Any]:
        logs = (f"{job.folder}/{name}" for job in jobs for name in (EVENTS, COMPRESSED))
        begun = {name: (self._folder / name).read_bytes() for name in logs if (self._folder / name).exists()}
        self._result = self._handle.play.remote(jobs, budget, begun)
        return self._result.future()

    def collect(self, future: Future[Any]) -> BatchResult | None:
        try:
            result, files = future.result()
        except RayError as error:
            if isinstance(error, RayTaskError) or getattr(error, "actor_init_failed", False):
                raise InputError(
                    f"--ray: a node cannot play this study. Install the study's dependencies on that node. {error}"
                ) from None
            return None
        for ended in result.ended:
            (self._folder / ended.job.folder / TRACEBACK).unlink(missing_ok=True)
        _unpack(files, self._folder)
        return result

    def close(self) -> None:
        ray.kill(self._handle)


def _unpack(files: Files, folder: Path) -> None:
    """The records come last, since they mark their runs as done."""
    for name in sorted(files, key=lambda name: name.endswith(RECORD)):
        with drafting(folder / name) as draft:
            draft.write_bytes(files[name])
