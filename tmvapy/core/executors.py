"""Where tasks run: in this process, or in worker processes. cluster.py adds Dask."""

import os
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any, Protocol

from tmvapy.core.errors import ConfigError, TmvapyError

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_in_worker = False


class WorkerDiedError(TmvapyError):
    """The process that ran a task crashed or was killed."""


class Executor(Protocol):
    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        """Starts the tasks in order, and yields each with its result or error as it ends.

        A task that fails with a TmvapyError, or whose worker dies, does not stop the others.
        """


def count_jobs(jobs: int | None) -> int:
    """``jobs``, or else the number of cores that this process may use."""
    if jobs is None:
        from loky import cpu_count

        return int(cpu_count())
    if jobs < 1:
        raise ConfigError(f"jobs must be at least 1, not {jobs}")
    return jobs


def in_worker() -> bool:
    """Whether this process belongs to tmvapy, as opposed to the user's own session."""
    return _in_worker


def become_worker() -> None:
    global _in_worker
    _in_worker = True


def attempt[T, R](function: Callable[[T], R], task: T) -> R | TmvapyError:
    try:
        return function(task)
    except TmvapyError as error:
        return error


def result_of[R](outcome: R | TmvapyError) -> R:
    if isinstance(outcome, TmvapyError):
        raise outcome
    return outcome


class Inline:
    """One task after the other, in this process."""

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        for task in tasks:
            yield task, attempt(function, task)


class Processes:
    """Worker processes. Each is a pool of its own, so that a crash takes down one task only."""

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        from loky import BrokenProcessPool, ProcessPoolExecutor

        # loky replaces a worker that has grown, between two tasks. Nothing is lost by that.
        warnings.filterwarnings("ignore", "A worker was restarted")
        waiting = list(reversed(tasks))
        running: dict[Future[Any], tuple[T, Any]] = {}
        idle: list[Any] = []
        try:
            while waiting or running:
                while waiting and len(running) < self.jobs:
                    if not idle:
                        setup = {"initializer": _start_worker, "initargs": (os.getpid(),)}
                        idle.append(ProcessPoolExecutor(1, env=_ONE_THREAD, **setup))
                    task, pool = waiting.pop(), idle.pop()
                    running[pool.submit(attempt, function, task)] = task, pool
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    task, pool = running.pop(future)
                    if isinstance(future.exception(), BrokenProcessPool):
                        pool.shutdown(kill_workers=True)
                        yield task, WorkerDiedError("its worker process crashed or was killed")
                    else:
                        idle.append(pool)
                        yield task, future.result()
        finally:
            for pool in [*idle, *(pool for _, pool in running.values())]:
                pool.shutdown(kill_workers=True)


def _start_worker(parent: int) -> None:
    """Leaves Ctrl-C to the parent, and ends this process when the parent is gone."""
    import signal

    become_worker()
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def for_files(paths: Sequence[Path | None], jobs: int, cluster: Executor | None) -> Executor:
    """Worker processes where there are enough files to repay their start.

    None stands for events in memory, which stay in this process.
    """
    sizes = [path.stat().st_size for path in paths if path]
    if len(sizes) < len(paths):
        return Inline()
    is_worthwhile = len(sizes) > 100 or sum(sizes) - max(sizes) > 500e6
    return cluster or (Processes(jobs) if is_worthwhile and len(sizes) >= jobs > 1 else Inline())


def read_ahead[T](items: Iterator[T], threaded: bool) -> Iterator[T]:
    """The same items. If ``threaded``, the next is made while the last is being used."""
    if not threaded:
        yield from items
        return
    with ThreadPoolExecutor(1) as thread:
        ahead = thread.submit(next, items, None)
        while (item := ahead.result()) is not None:
            ahead = thread.submit(next, items, None)
            yield item


def map_in_threads[T, R](function: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """The results in order, with no more than ``jobs`` items taken in advance."""
    with ThreadPoolExecutor(jobs) as pool:
        running: deque[Future[R]] = deque()
        for item in items:
            running.append(pool.submit(function, item))
            if len(running) > jobs:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
