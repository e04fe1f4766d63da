"""Tasks on a Dask cluster, whose workers see the same files."""

import os
import socket
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from tmvapy.errors import ConfigError, TmvapyError, needing
from tmvapy.executors import WorkerDiedError, attempt, become_worker

#: Enough to make an adaptive cluster grow, and few enough to keep the scheduler's memory small.
_AT_ONCE = 64


@contextmanager
def connect(scheduler: Any) -> Iterator["Cluster | None"]:
    """The executor for an address or a ``distributed.Client``. A client is left open."""
    if scheduler is None:
        yield None
        return
    with needing("dask[distributed]", "a scheduler"):
        from distributed import Client
    if isinstance(scheduler, Client):
        yield Cluster(scheduler)
        return
    try:
        client = Client(scheduler, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ConfigError(f"cannot reach a Dask scheduler at {scheduler}: {error}") from error
    with client:
        yield Cluster(client)


class Cluster:
    """Dask runs a task again elsewhere when its worker dies, and gives up after a few deaths."""

    def __init__(self, client: Any) -> None:
        self.client = client

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        at_once = max(_AT_ONCE, 2 * sum(self.client.nthreads().values()))
        suspects = []
        for task, outcome in self._run(function, tasks, at_once):
            if isinstance(outcome, WorkerDiedError):
                suspects.append(task)
            else:
                yield task, outcome
        # Dask blames every task that was queued on a dying worker. Alone, only the culprit fails.
        yield from self._run(function, suspects, 1)

    def _run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T], at_once: int
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        from distributed import KilledWorker, wait

        waiting = list(reversed(tasks))
        running: dict[Any, T] = {}
        try:
            while waiting or running:
                while waiting and len(running) < at_once:
                    task = waiting.pop()
                    # The events travel inside the task. Scattered ones would die with a worker.
                    call = partial(_on_worker, _process(), function, task)
                    with warnings.catch_warnings():
                        warnings.filterwarnings("ignore", "Sending large graph")
                        running[self.client.submit(call, pure=False, priority=len(waiting))] = task
                for future in wait(list(running), return_when="FIRST_COMPLETED").done:
                    try:
                        outcome = future.result()
                    except KilledWorker:
                        outcome = WorkerDiedError(
                            "every Dask worker that ran it crashed or was killed"
                        )
                    task = running.pop(future)
                    future.release()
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


def _on_worker[T, R](
    sender: tuple[str, int], function: Callable[[T], R], task: T
) -> R | TmvapyError:
    if _process() != sender:
        become_worker()
    return attempt(function, task)
