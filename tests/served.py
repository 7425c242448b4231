"""The dashboard as a user runs it: started by its command, and seen in a browser."""

import os
import socket
import subprocess
import sys

from playwright.sync_api import expect

PATIENCE = 30_000  # milliseconds; tests wait on conditions, so this only bounds a failure

# Streamlit would answer a foreign Origin by looking up this machine's addresses. Here that only leaves a mark.
LAUNCHER = """
from streamlit import net_util
net_util.get_internal_ip = net_util.get_external_ip = lambda: print("LOOKED UP AN ADDRESS", flush=True)
from railbird.cli import main
main()
"""


def unused_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """`railbird dashboard` on one database, with `folder` as its home."""

    def __init__(self, path, folder):
        self.path, self.folder, self.port = path, folder, unused_port()
        self.address = f"http://127.0.0.1:{self.port}"
        self.process, self.output = None, ""

    def start(self, command="dashboard"):
        home = dict.fromkeys(("HOME", "USERPROFILE", "XDG_DATA_HOME", "LOCALAPPDATA", "APPDATA"), str(self.folder))
        self.process = subprocess.Popen(
            [sys.executable, "-c", LAUNCHER, command, "--port", str(self.port), "--no-browser"],
            env=os.environ | home | {"RAILBIRD_DB": str(self.path)},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
        )  # fmt: skip
        for line in self.process.stdout:
            self.output += line
            if self.address in line:
                return self
        raise AssertionError(f"the dashboard did not start:\n{self.output}")

    def stop(self):
        if self.process:
            self.process.terminate()
            self.output += self.process.communicate(timeout=30)[0]
            self.process = None
        assert "Traceback" not in self.output, self.output
        assert "LOOKED UP" not in self.output


class Dashboard:
    """A server, and a Playwright page to look at it with."""

    def __init__(self, server, page):
        self.server, self.page = server, page
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)

    def open(self, address=""):
        """Such as "hands?filter=three_bet". Starts the server if need be."""
        if not self.server.process:
            self.server.start()
        self.page.goto(f"{self.server.address}/{address}")
        return self.page

    def turn_to(self, title):
        self.page.get_by_test_id("stSidebarNavLink").filter(has_text=title).click()

    def tile(self, label):
        """A headline figure."""
        return self.page.locator(".tile").filter(has=self.page.get_by_text(label, exact=True)).locator("div > b")

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def type(self, label, text):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        field.fill(text)
        field.press("Enter")

    def choose(self, label, option):
        box = self.page.get_by_role("combobox", name=label, exact=True)
        box.click()
        box.fill(option)
        self.page.get_by_role("option", name=option, exact=True).click()

    @property
    def review(self):
        """The hands that are open over the page."""
        return self.page.get_by_role("dialog").filter(has=self.page.locator(".rb-replayer"))

    def settle(self):
        """Until the page has been drawn to its end."""
        expect(self.page.locator("[data-test-script-state=notRunning]")).to_be_attached()
        expect(self.page.locator("[data-stale=true]")).to_have_count(0)
