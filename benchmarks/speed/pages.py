"""Each page's first draw and change of filter, in Chromium."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.speed.running import RAILBIRD, row
from dashboards.shell.navigation import PAGES

OPENINGS = 3
BARE_OPTIONS = (
    *("--server.address=127.0.0.1", "--server.headless=true", "--server.fileWatcherType=none"),
    "--browser.gatherUsageStats=false",
)
COUNT_DRAWS = """
window.draws = 0;
new MutationObserver(changes => changes.forEach(change => window.draws += change.oldValue === "running"))
    .observe(document, {subtree: true, attributeFilter: ["data-test-script-state"], attributeOldValue: true});"""
DRAWN = """before => window.draws > before && document.querySelector("[data-test-script-state=notRunning]")
    && !document.querySelector("[data-testid=stSkeleton], [data-stale=true]")
    && !document.querySelector("[data-testid=stPlotlyChart]:not(:has(svg))")"""


def _drawing(page: Page, act: Callable[[], object]) -> float:
    before, started = page.evaluate("window.draws || 0"), time.perf_counter()
    act()
    page.wait_for_function(DRAWN, arg=before, polling=20, timeout=60_000)
    seconds = time.perf_counter() - started
    time.sleep(0.5)  # so that one page's last work is not counted against the next
    return seconds


def _filtering(page: Page, text: str) -> float:
    box = page.get_by_role("textbox", name="Filter", exact=True)
    box.fill(text)
    return _drawing(page, partial(box.press, "Enter"))


def _tour(page: Page) -> None:
    for number, each in enumerate(PAGES):
        link = page.get_by_test_id("stSidebarNavLink").filter(has_text=each.title)
        cells = [f"first draw {_drawing(page, link.click):.2f} s"] if number else []
        if each.needs != "nothing":
            # Filters that nearly every hand passes, and that no earlier page has left in the cache.
            times = [_filtering(page, f"stack > {number + 1}.{attempt}bb") for attempt in range(3)]
            cells.append(f"new filter {median(times):.2f} s")
            _filtering(page, "")
        row(f"Page: {each.title}", *cells)


def pages(db: Path) -> None:
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        row("Pages", "not timed: there is no chromium on the PATH")
        return
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = str(probe.getsockname()[1])
    bare = [sys.executable, "-m", "streamlit", "run", str(Path(__file__).with_name("bare_page.py")), *BARE_OPTIONS]
    ours = [*RAILBIRD, "dashboard", "--no-browser", "--db", str(db)]
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch, executable_path=chromium)
        _open("a bare Streamlit page with one chart", launch, [*bare, "--server.port", port])
        _open("the dashboard", launch, [*ours, "--port", port], then=_tour)


def _open(
    what: str, launch: Callable[[], Browser], command: list[str], then: Callable[[Page], None] | None = None
) -> None:
    """The `command` ends with its port."""
    draws, wholes = [], []
    for attempt in range(OPENINGS):
        with launch() as browser:  # so that its cache is empty
            page = browser.new_page(viewport={"width": 1366, "height": 900})
            page.add_init_script(COUNT_DRAWS)
            time.sleep(2)  # the browser's own start is not the page's
            started = time.perf_counter()
            with _serving(command):
                serving = time.perf_counter() - started
                draws.append(_drawing(page, partial(page.goto, f"http://127.0.0.1:{command[-1]}")))
                wholes.append(serving + draws[-1])
                if attempt == OPENINGS - 1:
                    whole = f"{median(wholes):.2f} s from the command"
                    row(f"Opening {what}", f"first draw {median(draws):.2f} s", whole)
                    if then:
                        then(page)


@contextmanager
def _serving(command: list[str]) -> Iterator[None]:
    unbuffered = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, env=unbuffered
    ) as server:
        try:
            next(line for line in server.stdout or () if command[-1] in line)
            yield
        finally:
            server.kill()
