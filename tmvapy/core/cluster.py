"""Tasks on a Dask cluster, whose workers see the same files."""

import logging
import os
import socket
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tmvapy.core import shared_files
from tmvapy.core.errors import ConfigError, TmvapyError, needing
from tmvapy.core.executors import WorkerDiedError, attempt, become_worker
from tmvapy.core.files import PathLike
from tmvapy.core.shared_files import ChecksumNeededError, SeenFile, UnsharedFolderError

log = logging.getLogger("tmvapy")

#: Enough to make an adaptive cluster grow, and few enough to keep the scheduler's memory small.
_AT_ONCE = 64


@contextmanager
def connect(scheduler: Any, output: PathLike | None = None) -> Iterator["Cluster | None"]:
    """The executor for an address or a ``distributed.Client``. A client is left open.

    ``output`` is the folder that the tasks write to, which need not exist yet. It is touched only
    while tasks run. A task works only on a worker that sees this folder, and the files that the
    task names by an absolute Path.
    """
    if scheduler is None:
        yield None
        return
    if scheduler == "":
        raise ConfigError("the address of the Dask scheduler is empty")
    with needing("dask[distributed]", "a scheduler"):
        from distributed import Client
    if isinstance(scheduler, Client):
        yield Cluster(scheduler, output)
        return
    try:
        client = Client(scheduler, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ConfigError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        yield Cluster(client, output)


class Cluster:
    """Dask runs a task again elsewhere when its worker dies, and gives up after a few deaths."""

    def __init__(self, client: Any, output: PathLike | None = None) -> None:
        self.client = client
        self.output = None if output is None else Path(output).absolute()

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        suspects = []
        with shared_files.marked(self.output) as mark:
            for task, outcome in self._run(function, tasks, mark, alone=False):
                if isinstance(outcome, WorkerDiedError):
                    suspects.append(task)
                else:
                    yield task, outcome
            # Dask blames every task that was queued on a dying worker. Alone, only the culprit fails.
            yield from self._run(function, suspects, mark, alone=True)

    def _run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T], mark: Path | None, alone: bool
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        from distributed import KilledWorker, wait

        waiting = list(reversed(tasks))
        running: dict[Any, T] = {}

        def submit(task: T, with_checksums: bool) -> None:
            files = {
                file: shared_files.checksum(file) if with_checksums else None
                for file in shared_files.files_read_by(task, self.output)
            }
            # The events travel inside the task. Scattered ones would die with a worker.
            call = partial(_on_worker, _Caller(_process(), mark, files), function, task)
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "Sending large graph")
                running[self.client.submit(call, pure=False, priority=len(waiting))] = task

        try:
            threads = sum(self.client.nthreads().values())
            if waiting and not threads:
                log.info("waiting for the Dask scheduler's first worker")
            at_once = 1 if alone else max(_AT_ONCE, 2 * threads)
            while waiting or running:
                while waiting and len(running) < at_once:
                    submit(waiting.pop(), with_checksums=False)
                with self.client.as_current():  # wait() looks for the current client
                    finished = wait(list(running), return_when="FIRST_COMPLETED").done
                for future in finished:
                    try:
                        outcome = future.result()
                    except KilledWorker:
                        outcome = WorkerDiedError(
                            "every Dask worker that ran it crashed or was killed"
                        )
                    task = running.pop(future)
                    future.release()
                    if isinstance(outcome, UnsharedFolderError):
                        raise outcome
                    if isinstance(outcome, ChecksumNeededError):
                        submit(task, with_checksums=True)
                    else:
                        yield task, outcome
        except Exception as error:
            if self.client.status == "running" and not any(f.cancelled() for f in running):
                raise
            raise TmvapyError(
                "lost the Dask scheduler. What was finished is kept: run the command again."
            ) from error
        finally:
            for future in running:
                future.release()


def _process() -> tuple[str, int]:
    return socket.gethostname(), os.getpid()


@dataclass(frozen=True)
class _Caller:
    """The process that sent a task, and what it sees on its disks."""

    process: tuple[str, int]
    mark: Path | None
    #: With their checksums, once a worker has asked for them.
    files: dict[SeenFile, str | None]


def _on_worker[T, R](caller: _Caller, function: Callable[[T], R], task: T) -> R | TmvapyError:
    if _process() != caller.process:
        become_worker()
    try:
        if caller.mark:
            shared_files.check_mark(caller.mark)
        for file, checksum in caller.files.items():
            shared_files.check_file(file, checksum)
    except TmvapyError as error:
        return error
    return attempt(function, task)
