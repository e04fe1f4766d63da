"""How tasks share the cores, and how their outcomes are collected."""

import pytest

from tmvapy.core.errors import InputError, TmvapyError
from tmvapy.core.executors import Inline, Processes, Threads, WorkerDiedError, run_all, share_cores


@pytest.mark.parametrize(
    ("tasks", "jobs", "at_once", "kind", "cores"),
    [
        (0, 4, 4, Inline, []),
        (3, 8, 1, Inline, [8, 8, 8]),
        (2, 8, 8, Threads, [4, 4]),
        (3, 2, 2, Threads, [1, 1, 1]),
        (6, 8, 4, Threads, [2, 2, 2, 2, 4, 4]),
        (5, 10, 10, Processes, [2, 2, 2, 2, 2]),
    ],
)
def test_tasks_that_run_together_divide_the_cores(tasks, jobs, at_once, kind, cores):
    executor, shares = share_cores(tasks, jobs, at_once, max_threads=4)
    assert (type(executor), shares) == (kind, cores)


class LastFirst:
    def run(self, function, tasks):
        return ((task, function(task)) for task in reversed(tasks))


def test_results_come_in_the_order_of_the_tasks():
    assert run_all(LastFirst(), str.upper, ["a", "b", "c"], str) == ["A", "B", "C"]


def test_one_error_lists_every_failure_and_names_the_task_of_a_dead_worker():
    outcomes = {"a": WorkerDiedError("it crashed"), "b": 1, "c": InputError("c: is empty")}
    with pytest.raises(TmvapyError, match=r"^a: it crashed\nc: is empty$"):
        run_all(LastFirst(), outcomes.get, list(outcomes), str)
