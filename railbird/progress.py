"""Progress, on standard error."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from warehouse.database import Progress


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One line that is redrawn in a terminal; elsewhere, a line every few seconds."""
    live = sys.stderr.isatty()
    due, drawn = time.monotonic() + (0 if live else 2), 0

    def show(doing: str, share: float, hands: int) -> None:
        nonlocal due, drawn
        if time.monotonic() >= due:
            line = f"{doing} [{'#' * round(30 * share):<30}] {share:4.0%}  {hands:,} hands"
            print(line, end="\r" if live else "\n", file=sys.stderr, flush=True)
            due, drawn = time.monotonic() + (0.1 if live else 5), len(line)

    try:
        yield show
    finally:
        if live and drawn:
            print(" " * drawn, end="\r", file=sys.stderr, flush=True)
