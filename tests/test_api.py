import doctest
import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from support import CASES, SAMPLES, case

import railbird as api
from railbird.cli import cli

DOCS = Path(__file__).parent.parent / "docs"


@pytest.fixture(scope="module")
def tracker(tmp_path_factory):
    opened = api.open(tmp_path_factory.mktemp("api") / "hands.duckdb")
    opened.import_(CASES, SAMPLES / "demo/home-game.zip", SAMPLES / "demo/spin.txt", SAMPLES / "demo/spin-summary.txt")
    return opened


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert tried
    assert not failed


@pytest.mark.parametrize(
    "name", ["problems", "stats", "hands", "leaks", "sessions", "variance", "tournaments", "players", "glossary"]
)
def test_a_method_mirrors_its_command(tracker, railbird, name):
    frame, rows = getattr(tracker, name)(), railbird("--db", tracker.path, name)
    assert isinstance(frame, pd.DataFrame)
    assert len(frame) == len(rows) > 0
    assert list(frame) == list(rows[0])


def test_every_command_has_a_method_and_a_place_in_the_docs():
    assert {name for name in cli.commands if not hasattr(api.Tracker, name) and not hasattr(api, name)} == {
        *("import", "dashboard", "demo")
    }
    manual = "".join(page.read_text("utf-8") for page in (*DOCS.glob("*.md"), DOCS.parent / "README.md"))
    assert [name for name in cli.commands if not re.search(rf"railbird {name}\b", manual)] == []


def test_notes_amounts_and_empty_reports(tracker):
    assert any("Left out" in note for note in tracker.stats().attrs["notes"])
    assert tracker.sql("select net from results where hand_id = '910000000006' order by 1")["net"].tolist() == [
        -1,
        0,
        1,
    ]
    assert tracker.stats(filter="date < 2001-01-01", by="position")["hands"].sum() == 0
    assert list(tracker.sql("select 1 as one where false")) == ["one"]


def test_files_written_through_the_api(tracker, tmp_path):
    assert tracker.export(tmp_path / "walk.txt", filter='hand_id = "910000000006"') == 1
    assert api.replay((tmp_path / "walk.txt").read_text("utf-8")).hand_id == "910000000006"
    tracker.report(tmp_path / "report.html")
    assert "bb/100" in (tmp_path / "report.html").read_text("utf-8")
    assert api.open(tracker.backup(tmp_path / "copy.duckdb")).hands().equals(tracker.hands())


def test_a_bad_hand_raises_its_kind_and_line():
    with pytest.raises(api.HandError, match="Cy calls") as raised:
        api.replay(case("rejected-bet-above-stack"))
    assert (raised.value.kind, raised.value.line) == ("rejected", 16)
    with pytest.raises(api.RailbirdError, match="0 hands"):
        api.replay("good game")


def test_a_script_needs_no_main_guard_to_import_on_every_core(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"""
import railbird, warehouse.importing.workers as workers, warehouse.importing.pipeline as pipeline
workers.WORTH_A_POOL, pipeline.JOB_BYTES = 2, 20_000
print(railbird.open().import_({str(CASES)!r})["imported"])
""")
    assert subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout == "15\n"
