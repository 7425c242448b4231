"""Runs a command as a user would, and measures it."""

import json
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil

RAILBIRD = (sys.executable, "-m", "railbird")


class Run(NamedTuple):
    seconds: float
    peak_bytes: int  # resident, over all of its processes at one moment
    cores: float  # busy, on average
    output: str

    @property
    def json(self) -> Any:
        return json.loads(self.output)


def run(*words: str | Path) -> Run:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        busy: dict[int, float] = {}
        started, peak = time.perf_counter(), 0
        process = subprocess.Popen([*RAILBIRD, *words], stdout=output, stderr=subprocess.DEVNULL)
        ended = threading.Thread(target=process.wait)
        ended.start()
        while ended.is_alive():
            with suppress(psutil.Error):
                family = [parent := psutil.Process(process.pid), *parent.children(recursive=True)]
                peak = max(peak, sum(member.memory_info().rss for member in family))
                busy |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
            ended.join(0.25)
        seconds = time.perf_counter() - started
        if process.returncode:
            raise RuntimeError(f"railbird {words[0]} ended with {process.returncode}")
        output.seek(0)
        return Run(seconds, peak, sum(busy.values()) / seconds, output.read())


def imported(path: Path, db: Path) -> Run:
    return run("import", path, "--db", db, "--format", "json")


def row(what: str, *cells: str) -> None:
    print(f"| {what} | {'; '.join(cells)} |", flush=True)
