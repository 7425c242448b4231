"""The commands, and who may talk to the server."""

import http.client
import shutil
import socket

import pytest
from served import Server

from dashboards import demo
from dashboards.shell import server as serving
from sample_histories import DEMO
from warehouse.database import no_progress
from warehouse.survey import survey

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    running = Server(folder / "hands.duckdb", folder).start()
    yield running
    running.stop()  # fails if Streamlit tried to look up an address


def ask(server, path="/", **headers):
    """Whatever the headers say, the request goes to the test's own server."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response
    finally:
        connection.close()


def test_its_own_pages_are_served_and_may_fetch_from_nowhere_else(server):
    for host in (f"127.0.0.1:{server.port}", f"localhost:{server.port}"):
        response = ask(server, Host=host)
        assert response.status == 200
        assert response.headers["Content-Security-Policy"].startswith("default-src 'self'")
        assert ask(server, "/_stcore/stream", Host=host, Origin=f"http://{host}", **UPGRADE).status == 101


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid"},
        {"Host": "localhost.other.invalid:8501"},
        {"Origin": "http://other.invalid"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(server, headers):
    assert ask(server, **headers).status == 403
    assert ask(server, "/_stcore/health", **headers).status == 403
    assert ask(server, "/_stcore/stream", **UPGRADE, **headers).status == 403


def test_a_port_that_is_taken(railbird, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as holder:
        port = holder.getsockname()[1]
        result = railbird.run("dashboard", "--port", port, "--no-browser")
        assert result.exit_code == 1
        assert f"port {port} is in use" in result.output
        monkeypatch.setattr(serving, "USUAL_PORT", port)
        assert serving.free_port(None) > port


@pytest.fixture
def few_samples(tmp_path, monkeypatch):
    samples = tmp_path / "samples"
    samples.mkdir()
    shutil.copy(DEMO / "cash-table.txt", samples)
    monkeypatch.setattr(demo, "DEMO", samples)
    monkeypatch.setattr(demo, "data_folder", lambda: tmp_path / "data")
    return samples


def test_the_demo_leaves_the_users_database_alone(railbird, few_samples, monkeypatch):
    served = []
    monkeypatch.setattr(serving, "serve", lambda service, port, ready: served.append(service))
    assert railbird.run("demo", "--no-browser").exit_code == 0
    with served[0].running():
        assert survey(served[0].demo).hands > 0
    assert not railbird.path.exists()


def test_the_demo_follows_its_samples(few_samples):
    first = demo.open_demo(no_progress)
    version = first.version()
    assert demo.open_demo(no_progress).version() == version
    (few_samples / "cash-table.txt").unlink()
    shutil.copy(DEMO / "spin.txt", few_samples)
    assert [game["kind"] for game in survey(demo.open_demo(no_progress)).games] == ["tournament"]
    assert not first.path.exists()


def test_the_empty_dashboard_offers_the_demo_and_the_way_back(app, db, few_samples):
    shown = app(db, "overview")
    shown.press("Try the demo first")
    assert "simulated hands" in shown.words
    assert "Rake paid" in shown.words
    shown.press("Use my own hands")
    assert "Welcome to Railbird" in shown.words
    assert survey(db).hands == 0
