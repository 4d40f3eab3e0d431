"""Sharing a list of jobs between this process and one more on each other core."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, suppress
from typing import Self

_MOST_PROCESSES = 61  # Windows can wait for no more.


class OtherCores[Result]:
    """They begin at once. They only save time: a job that they fail at is done here, where its error can be told."""

    def __init__[Job](self, work: Callable[[Job], Result], jobs: Sequence[Job], jobs_a_core: int) -> None:
        """`jobs_a_core` is how many make it worth starting a process."""
        self._count, self._running = len(jobs), ExitStack()
        self._given: dict[int, Future[Result]] = {}
        if (others := min(os.process_cpu_count() or 1, len(jobs) // jobs_a_core, _MOST_PROCESSES) - 1) > 0:
            with suppress(OSError, NotImplementedError, BrokenExecutor):  # Some systems allow no more processes.
                self._give(work, jobs, others)

    def results(self, work_here: Callable[[int], Result]) -> Iterator[Result]:
        """In order. Rather than wait for one, this process takes the next job that nobody has begun."""
        done_here: dict[int, Result] = {}
        not_begun = (number for number, future in self._given.items() if future.cancel())
        for number in range(self._count):
            future = self._given.get(number)
            while future and not future.done() and (spare := next(not_begun, None)) is not None:
                done_here[spare] = work_here(spare)
            if number in done_here:
                yield done_here.pop(number)
            else:
                yield future.result() if future and not future.exception() else work_here(number)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def _give[Job](self, work: Callable[[Job], Result], jobs: Sequence[Job], others: int) -> None:
        processes = ProcessPoolExecutor(others, multiprocessing.get_context("spawn"), _depend_on_parent)
        self._running.callback(processes.shutdown, cancel_futures=True)
        for number, job in enumerate(jobs):
            self._given[number] = processes.submit(work, job)


def _depend_on_parent() -> None:
    """Ctrl+C is for the parent to answer, and however that ends, this process ends with it."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow, daemon=True).start()
