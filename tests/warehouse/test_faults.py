"""After any fault the database opens, no hand is half stored, and importing again gives what a clean run gives."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import duckdb
import pytest
from support import CASES

from sample_histories.archives import hand_texts
from warehouse import connection
from warehouse.database import open_database
from warehouse.importing import pipeline, sources
from warehouse.user_sql import run_sql

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and limits")
HANDS = 1500
# Small blocks and commits, so that a short import has workers and many moments to be stopped at.
IMPORT = """
import sys
from warehouse.importing import pipeline, sources
sources.BLOCK, pipeline.JOB_BYTES, pipeline.COMMIT_RECORDS = 40_000, 40_000, 200
{prelude}
from railbird.cli import main
main()
"""
DYING_WORKER = """
import os
def die(blocks, heroes, real=pipeline.read_job):
    return os._exit(1) if blocks[0].part == 12 else real(blocks, heroes)
pipeline.read_job = die
"""


def contents(path):
    db = open_database(path)
    views = ("hands", "results", "decisions", "problems")
    return [run_sql(db, f"select count(*), bit_xor(hash(row)) from {view} row").rows for view in views]


def assert_whole(path):
    rows = "(select count(*) from store.results), (select count(distinct key) from store.decisions)"
    texts = "(select count(*) from store.records semi join store.hands using (key))"
    with open_database(path).reading() as con:
        ((players, hands, *found),) = con.tuples(
            f"select coalesce(sum(players), 0), count(*), {rows}, {texts} from store.hands"
        )
    assert found == [players, hands, hands]
    return hands


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    """A folder, and what a clean import of it stores."""
    home = tmp_path_factory.mktemp("faults")
    (home / "hands").mkdir()
    broken = (CASES / "rejected-wrong-winner.txt").read_text("utf-8")
    (home / "hands/all.txt").write_text("\n\n".join([broken, *hand_texts("cash", HANDS, seed=3)]), "utf-8")
    pipeline.import_paths(open_database(home / "clean.duckdb"), [home / "hands"])
    return home / "hands", contents(home / "clean.duckdb")


@contextmanager
def importing(folder, prelude="", **options):
    command = [sys.executable, "-c", IMPORT.format(prelude=prelude), "import", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def assert_recovers(railbird, archive):
    folder, clean = archive
    stored = assert_whole(railbird.path)
    assert railbird("import", folder)["imported"] == HANDS - stored
    assert contents(railbird.path) == clean


def stop_at(statement, times, how):
    """Code that sends a signal to the import's whole group, as a terminal does, just after some statement."""
    return f"""
import os, signal
from warehouse.connection import Connection
def run(self, sql, parameters=None, real=Connection.run, seen=[]):
    result = real(self, sql, parameters)
    seen += [sql] * ({statement!r} in sql)
    if len(seen) == {times}:
        seen.append(sql)
        {how}
    return result
Connection.run = run
"""


@posix
@pytest.mark.parametrize(
    ("statement", "times"),
    [("CREATE TABLE store.hands", 1), ("INSERT INTO store.results", 3), ("INTO store.blocks", 2)],
)
def test_killed(railbird, archive, statement, times):
    with importing(archive[0], stop_at(statement, times, "os.kill(os.getpid(), signal.SIGKILL)")) as process:
        process.communicate(timeout=60)  # returns only when the workers, who share the pipes, are gone too
    assert process.returncode == -signal.SIGKILL
    assert_recovers(railbird, archive)


@posix
def test_ctrl_c(railbird, archive):
    ctrl_c = stop_at("INSERT INTO store.hands", 3, "os.killpg(0, signal.SIGINT)")
    with importing(archive[0], ctrl_c, start_new_session=True) as process:
        _, said = process.communicate(timeout=60)
    assert process.returncode
    assert "Traceback" not in said
    assert_recovers(railbird, archive)


def test_a_dead_worker(railbird, archive):
    with importing(archive[0], DYING_WORKER) as process:
        _, said = process.communicate(timeout=60)
    assert process.returncode == 1
    assert "a worker process died" in said
    assert_recovers(railbird, archive)


@posix
def test_a_full_disk(railbird, archive):
    limit = open_database(railbird.path).path.stat().st_size + 300_000
    with importing(
        archive[0], f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({limit},) * 2)"
    ) as process:
        _, said = process.communicate(timeout=60)
    assert process.returncode == 1
    assert "cannot write to" in said
    assert "Traceback" not in said
    assert_recovers(railbird, archive)


def test_two_imports_at_once(railbird, archive):
    with importing(archive[0]) as one, importing(archive[0]) as other:
        said = one.communicate(timeout=90), other.communicate(timeout=90)
    assert (one.returncode, other.returncode) == (0, 0), said
    assert contents(railbird.path) == archive[1]


@pytest.mark.parametrize("error", [PermissionError(13, "Permission denied"), FileNotFoundError(2, "No such file")])
def test_an_unreadable_or_vanishing_file_is_named_and_tried_again(railbird, monkeypatch, error):
    def refuse(path, real=sources._open):
        if path.endswith("walk.txt"):
            raise error
        return real(path)

    with monkeypatch.context() as patch:
        patch.setattr(sources, "_open", refuse)
        tally = railbird("import", CASES)
    assert (tally["imported"], tally["unreadable"]) == (14, {str(CASES / "walk.txt"): error.strerror})
    assert railbird("import", CASES)["imported"] == 1


def test_a_database_held_by_another_program_is_busy(railbird, db, monkeypatch):
    hold = "import duckdb, sys; held = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
    with subprocess.Popen(
        [sys.executable, "-c", hold, db.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        other.stdout.readline()
        monkeypatch.setattr(connection, "PATIENCE", 0.1)
        result = railbird.run("stats")
    assert result.exit_code == 1
    assert "the database is busy" in result.stderr


def _newer(path):
    with open_database(path).writing() as con:
        con.run("UPDATE store.meta SET value = '999' WHERE name = 'format'")


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("notes.txt", lambda path: path.write_text("my notes"), "not a Railbird database"),
        ("table.csv", lambda path: path.write_text("a,b\n1,2\n"), "not a Railbird database"),
        ("empty.duckdb", Path.touch, "not a Railbird database"),
        ("other.duckdb", lambda path: duckdb.connect(path).execute("create table t (a int)").close(), "not a Railbird"),
        ("newer.duckdb", _newer, "newer Railbird"),
    ],
)
def test_a_file_that_is_not_ours_is_left_untouched(railbird, tmp_path, name, make, message):
    path = tmp_path / name
    make(path)
    before = path.read_bytes(), sorted(tmp_path.iterdir())
    result = railbird.run("import", CASES, "--db", path)
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1)
    assert message in result.stderr
    assert (path.read_bytes(), sorted(tmp_path.iterdir())) == before


def test_a_fault_of_ours_in_one_hand_stops_no_other(railbird, monkeypatch):
    from warehouse.importing import batch

    def stumble(record, real=batch.parse):
        return 1 / 0 if record.path.endswith("walk.txt") else real(record)

    monkeypatch.setattr(batch, "parse", stumble)
    assert railbird("import", CASES)["imported"] == 14
    assert any("Railbird failed to read this hand" in problem["message"] for problem in railbird("problems"))
