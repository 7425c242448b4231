import json
import re
from html import unescape

import pytest
from browser import browser, page  # noqa: F401
from served import Dashboard, Server
from streamlit.testing.v1 import AppTest

from dashboards.drawing.markup import Opening
from dashboards.shell import navigation
from dashboards.shell.service import Service
from sample_histories.archives import hand_texts


def _script(service):
    from dashboards.shell.app import run

    run(service)


class App(AppTest):
    """Streamlit's AppTest, which can also read what `clicks.draw` drew."""

    @property
    def html(self):
        drawn = [json.loads(each.proto.json or "{}") for each in self.get("bidi_component")]
        return "".join(data.get("html", "") for data in drawn)

    @property
    def words(self):
        """All the text of the page's drawings and messages."""
        messages = [
            each.value for kind in ("title", "subheader", "caption", "info", "error") for each in self.get(kind)
        ]
        drawn = unescape(re.sub(r"(<[^>]*>)+", " ", self.html))
        return " ".join([drawn, *(text.replace("\\", "") for text in messages)])

    @property
    def openings(self):
        return [Opening(*json.loads(unescape(each))) for each in re.findall(r'data-open="([^"]*)"', self.html)]

    def press(self, label):
        next(button for button in self.button if button.label == label).click().run()
        assert not self.exception


@pytest.fixture
def app(monkeypatch, tmp_path):
    """`app(db, "overview", filter="three_bet")` runs one page, with no browser. Keywords go into its address."""
    pages = {each.module: each for each in navigation.PAGES}
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    # Each AppTest would search every installed package for components, which takes longer than the page.
    monkeypatch.setattr("streamlit.components.v2.manifest_scanner.scan_component_manifests", list)

    def run(db, module, state=(), **address):
        monkeypatch.setattr(navigation, "PAGES", [pages[module]])
        test = AppTest.from_function(_script, args=(Service(db.path, db, None),), default_timeout=60)
        test.__class__ = App
        test.query_params.update(address)
        for key, value in dict(state).items():
            test.session_state[key] = value
        test.run()
        assert not test.exception, test.exception[0]
        return test

    return run


@pytest.fixture
def dashboard(page, railbird, tmp_path):  # noqa: F811
    """On the database of the `db` and `railbird` fixtures. Any request beyond its own server fails the test."""
    server = Server(railbird.path, tmp_path)
    yield Dashboard(server, page)
    page.goto("about:blank")
    server.stop()
    assert not [url for url in page.requested if not url.startswith((server.address, "blob:", "data:"))]


@pytest.fixture(scope="session")
def cash_hands():
    """The texts of 300 simulated hands."""
    return list(hand_texts("cash", 300, seed=5))
