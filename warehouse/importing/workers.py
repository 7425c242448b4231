"""Runs jobs on every core, in order, unless there are too few to be worth starting the processes."""

import gc
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from itertools import chain
from multiprocessing import Pipe
from typing import TYPE_CHECKING, Any, TypeVar

from engine.errors import RailbirdError

if TYPE_CHECKING:
    from warehouse.importing.handover import Batch, Heroes
    from warehouse.importing.sources import Block

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")

# Jobs are weighed in megabytes of text, about a thousand hands each.
WORTH_A_POOL = 6
MAX_WORKERS = 4  # memory, and one writer, are the limits past this
AHEAD = 48  # handed out but not yet taken back, so that workers are not idle while a batch is stored
YOUNG_OBJECTS = 1_000_000  # between garbage collections, so that none falls within a job
WORKER_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    # The C library would hand each batch's memory back to the system, only to ask for it again.
    "MALLOC_TRIM_THRESHOLD_": str(64 << 20),
    "MALLOC_MMAP_THRESHOLD_": str(16 << 20),
}


def read_job(blocks: list["Block"], heroes: "Heroes") -> "Batch":
    """Only a process that runs this loads the parsers."""
    from warehouse.importing.batch import read_batch

    return read_batch(blocks, heroes)


@contextmanager
def seldom_collecting() -> Iterator[None]:
    usual = gc.get_threshold()
    gc.set_threshold(YOUNG_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def run_jobs(
    work: Callable[[Job], Outcome], jobs: Iterable[Job], weight: Callable[[Job], float] = lambda _: 1
) -> Generator[Outcome, None, None]:
    jobs, first = iter(jobs), list[Job]()
    for job in jobs:
        first.append(job)
        if len(first) > 1 and sum(map(weight, first)) >= WORTH_A_POOL:
            yield from _on_all_cores(work, chain(first, jobs), weight)
            return
    yield from map(work, first)


def _on_all_cores(
    work: Callable[[Job], Outcome], jobs: Iterable[Job], weight: Callable[[Job], float]
) -> Generator[Outcome, None, None]:
    # Unlike the standard library's pool, loky's does not run the caller's own script again in each worker.
    from loky import ProcessPoolExecutor, cpu_count

    lifeline, held = Pipe(duplex=False)
    workers = min(cpu_count(), MAX_WORKERS)
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(lifeline,), env=WORKER_ENVIRONMENT)
    running: deque[tuple[Future[Outcome], float]] = deque()
    try:
        for job in jobs:
            running.append((pool.submit(_tidily, work, job), weight(job)))
            while running and (sum(size for _, size in running) >= AHEAD or running[0][0].done()):
                yield running.popleft()[0].result()
        while running:
            yield running.popleft()[0].result()
    except BrokenExecutor as error:
        raise RailbirdError("a worker process died; what was stored is safe, so import again to go on") from error
    finally:
        pool.shutdown(kill_workers=True)
        held.close()
        lifeline.close()


def _start(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the main process to answer
    gc.set_threshold(YOUNG_OBJECTS)
    threading.Thread(target=_outlive_nobody, args=(lifeline,), daemon=True).start()


def _tidily(work: Callable[[Job], Outcome], job: Job) -> Outcome:
    """pyparsing's exceptions form cycles that keep a whole job's hands alive. Between jobs, little else is young."""
    outcome = work(job)
    gc.collect(0)
    return outcome


def _outlive_nobody(lifeline: Any) -> None:
    """The pipe closes when the main process ends, even if it is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
