"""Workers that are processes on this machine, and write into the study's folder themselves."""

import os
import signal
import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any

import loky

from ..arena import Budget
from .plan import Job
from .workers import BatchResult, RemoteRunner, Worker

_remote: RemoteRunner
"""In a worker."""


class Process(Worker):
    """Each has an executor of its own, since one death breaks a whole executor."""

    def __init__(self, remote: RemoteRunner, folder: Path, count: int) -> None:
        threads = os.environ.get("OMP_NUM_THREADS") or str(max(1, loky.cpu_count() // count))
        self._folder = folder.resolve()
        self._executor = loky.ProcessPoolExecutor(
            1, initializer=_start, initargs=(remote, os.getpid()), env={"OMP_NUM_THREADS": threads}
        )

    def submit(self, jobs: Sequence[Job], budget: Budget) -> Future[Any]:
        try:
            return self._executor.submit(_play, jobs, budget, self._folder)
        except BrokenProcessPool as death:  # while it was idle
            (future := Future()).set_exception(death)
            return future

    def collect(self, future: Future[Any]) -> BatchResult | None:
        return None if isinstance(future.exception(), BrokenProcessPool) else future.result()

    def close(self) -> None:
        self._executor.shutdown(kill_workers=True)


def _start(remote: RemoteRunner, parent: int) -> None:
    global _remote
    _remote = remote
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the study to handle
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A worker whose study was killed must not go on spending."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


def _play(jobs: Sequence[Job], budget: Budget, folder: Path) -> BatchResult:
    return _remote.play(jobs, budget, folder)
