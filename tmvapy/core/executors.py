"""Where tasks run: in this thread, in others, or in worker processes. cluster.py adds Dask."""

import atexit
import os
import signal
import sys
import threading
import time
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    CancelledError,
    Future,
    ThreadPoolExecutor,
    as_completed,
    wait,
)
from contextlib import contextmanager, suppress
from functools import cache
from itertools import batched
from pathlib import Path
from typing import Any, Protocol

from tmvapy.core.errors import ConfigError, TmvapyError, check_all

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
#: A worker that has waited this long ends, and gives its memory back.
_MOST_IDLE_S = 300
_in_worker = False
#: Workers of earlier calls, each with the surroundings in which it was started.
_kept: list[tuple[object, Any]] = []
#: In a thread of ``Threads``, its ``abandoned`` is set once nobody waits for the task.
_thread = threading.local()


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


def in_order[T, R](
    executor: Executor, function: Callable[[T], R], tasks: Sequence[T], name: Callable[[T], str]
) -> Iterator[R | TmvapyError]:
    """Each task's result or error, in the order of ``tasks``.

    A worker that has died cannot tell what it was doing, so its error gets the task's ``name``.
    """
    early: dict[int, R | TmvapyError] = {}
    turn = 0
    for task, outcome in executor.run(function, tasks):
        has_died = isinstance(outcome, WorkerDiedError)
        early[id(task)] = WorkerDiedError(f"{name(task)}: {outcome}") if has_died else outcome
        while turn < len(tasks) and id(tasks[turn]) in early:
            yield early.pop(id(tasks[turn]))
            turn += 1


def run_all[T, R](
    executor: Executor, function: Callable[[T], R], tasks: Sequence[T], name: Callable[[T], str]
) -> list[R]:
    """The results in order. If tasks fail, the others still run, and one error lists them all."""
    return check_all(result_of, in_order(executor, function, tasks, name))


class Inline:
    """One task after the other, in this process."""

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        for task in tasks:
            yield task, attempt(function, task)


class Threads:
    """Threads of this process, for tasks that release the GIL and cannot crash.

    Ctrl-C reaches only the main thread, so a long task must call ``stop_if_abandoned`` often.
    """

    def __init__(self, jobs: int) -> None:
        self.jobs = jobs

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        abandoned = threading.Event()
        pool = ThreadPoolExecutor(self.jobs, initializer=_start_thread, initargs=(abandoned,))
        try:
            futures = {pool.submit(attempt, function, task): task for task in tasks}
            for future in as_completed(futures):
                yield futures[future], future.result()
        finally:
            abandoned.set()
            pool.shutdown(cancel_futures=True)


def _start_thread(abandoned: threading.Event) -> None:
    _thread.abandoned = abandoned


def stop_if_abandoned() -> None:
    """Ends a task of ``Threads`` whose caller has failed or was interrupted."""
    if hasattr(_thread, "abandoned") and _thread.abandoned.is_set():
        raise CancelledError


class Processes:
    """Worker processes. Each is a pool of its own, so that a crash takes down one task only.

    Starting ROOT takes seconds, so workers are kept for the next call, unless a task of theirs
    failed. Tasks that may compile a user's macro, which ROOT cannot forget, need ``fresh`` ones:
    those come from no other call, and go to none.
    """

    def __init__(self, jobs: int, fresh: bool = False) -> None:
        self.jobs = jobs
        self.fresh = fresh

    def run[T, R](
        self, function: Callable[[T], R], tasks: Sequence[T]
    ) -> Iterator[tuple[T, R | TmvapyError]]:
        from multiprocessing import parent_process

        from loky import BrokenProcessPool

        # loky replaces a worker that has grown or waited, between two tasks. Nothing is lost by that.
        warnings.filterwarnings("ignore", "A worker (was restarted|stopped while)")
        # A child of multiprocessing waits for its own children before it ends.
        shares_workers = not self.fresh and parent_process() is None
        surroundings = _surroundings()
        waiting = list(reversed(tasks))
        running: dict[Future[Any], tuple[T, Any]] = {}
        idle: list[Any] = []
        failed: set[Any] = set()
        try:
            while waiting or running:
                while waiting and len(running) < self.jobs:
                    if not idle:
                        kept = _take_kept(surroundings) if shares_workers else None
                        idle.append(kept or _new_worker())
                    task, pool = waiting.pop(), idle.pop()
                    with _holding_back_ctrl_c():
                        running[pool.submit(attempt, function, task)] = task, pool
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    task, pool = running.pop(future)
                    if isinstance(future.exception(), BrokenProcessPool):
                        pool.shutdown(kill_workers=True)
                        yield task, WorkerDiedError("its worker process crashed or was killed")
                        continue
                    idle.append(pool)
                    if future.exception() or isinstance(future.result(), TmvapyError):
                        failed.add(pool)
                    yield task, future.result()
        finally:
            for _, pool in running.values():
                pool.shutdown(kill_workers=True)
            for pool in idle:
                if shares_workers and pool not in failed:
                    _end_kept_at_exit()
                    _kept.append((surroundings, pool))
                else:
                    pool.shutdown(kill_workers=True)


@contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A process that is started in this block never sees Ctrl-C, not even while it loads."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _surroundings() -> object:
    """What a worker takes from this process when it starts. Libraries read it only once."""
    return dict(os.environ), list(sys.path), count_jobs(None)


def _new_worker() -> Any:
    from loky import ProcessPoolExecutor

    return ProcessPoolExecutor(
        1, timeout=_MOST_IDLE_S, env=_ONE_THREAD, initializer=_start_worker, initargs=(os.getpid(),)
    )


def _take_kept(surroundings: object) -> Any | None:
    """A living worker that was started in these surroundings, moved to the working folder."""
    from loky import BrokenProcessPool

    while True:
        try:
            started_in, pool = _kept.pop()
        except IndexError:
            return None
        if started_in == surroundings:
            with suppress(BrokenProcessPool):
                pool.submit(os.chdir, Path.cwd()).result()
                return pool
        pool.shutdown(kill_workers=True)


def end_kept_workers() -> None:
    while _kept:
        _kept.pop()[1].shutdown(kill_workers=True)


@cache
def _end_kept_at_exit() -> None:
    # atexit would come after loky's own hook, which waits for ROOT to wind down in each worker.
    # It is only slower, so it stands in where Python lacks this private function.
    getattr(threading, "_register_atexit", atexit.register)(end_kept_workers)
    os.register_at_fork(after_in_child=_kept.clear)


def _start_worker(parent: int) -> None:
    """Leaves Ctrl-C to the parent, and ends this process when the parent is gone."""
    become_worker()
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def follow_parent() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


def share_cores(
    tasks: int, jobs: int, at_once: int, max_threads: int
) -> tuple[Executor, list[int]]:
    """Where to run ``at_once`` tasks side by side, and how many of the cores each may use.

    Tasks that run together divide the cores. Threads share their events, but take turns whenever
    they run Python, so more than ``max_threads`` tasks at once get processes.
    """
    at_once = max(1, min(at_once, jobs, tasks))
    executor: Executor = Inline()
    if at_once > max_threads:
        executor = Processes(at_once)
    elif at_once > 1:
        if tasks == at_once + 1:  # the last one alone would leave cores idle
            at_once += 1
        executor = Threads(at_once)
    rounds = batched(range(tasks), at_once)
    return executor, [max(1, jobs // len(together)) for together in rounds for _ in together]


def for_files(paths: Sequence[Path | None], jobs: int, cluster: Executor | None) -> Executor:
    """Worker processes where there are enough files to repay their start.

    None stands for events in memory, which stay in this process.
    """
    sizes = [path.stat().st_size for path in paths if path]
    if len(sizes) < len(paths):
        return Inline()
    is_worthwhile = len(sizes) > 100 or sum(sizes) - max(sizes) > 500e6
    if cluster:
        return cluster
    # Reading evaluates formulas, which may call a user's macro.
    return Processes(jobs, fresh=True) if is_worthwhile and len(sizes) >= jobs > 1 else Inline()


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
