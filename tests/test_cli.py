import json
import subprocess
import sys

import pytest
from support import CASES, case

from railbird.cli import cli
from warehouse import user_sql

EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))


@pytest.fixture
def cases(railbird):
    railbird("import", CASES)
    return railbird


def test_every_case_gets_its_known_outcome_and_money(cases):
    problems = {problem["hand_id"]: problem["kind"] for problem in cases("problems")}
    results = cases("sql", "select hand_id, player, net, ev_net from results")
    for name, want in EXPECTED.items():
        hand_id = case(name).split("#")[1].split(":")[0]
        rows = [row for row in results if row["hand_id"] == hand_id]
        assert problems.get(hand_id) == want["problem"], name
        assert {row["player"]: row["net"] for row in rows} == (want["net"] or {}), name
        if "ev_net" in want:
            assert {row["player"]: row["ev_net"] for row in rows} == pytest.approx(want["ev_net"], abs=0.006), name


@pytest.mark.parametrize(
    "words", ["stats", "stats --by position", "hands", "hand 910000000003", "sessions", "players", "equity AhKh QsQd"]
)
def test_tables_fit_eighty_columns(cases, words):
    result = cases.run(*words.split())
    assert result.exit_code == 0
    assert 0 < max(map(len, result.stdout.splitlines())) <= 80


@pytest.mark.parametrize("name", cli.commands)
def test_every_command_has_help(railbird, name):
    assert len(railbird.run(name, "--help").stdout.splitlines()) > 4


def test_version(railbird):
    assert railbird.run("--version").stdout.startswith("Railbird 0.")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["stats", "--player", "Anne"], "did you mean Ann"),
        (["stats", "--by", "postion"], "try position"),
        (["hand", "12"], "there is no hand 12"),
        (["hand", "910000000016"], "is rejected"),
        (["equity", "AhKh", "AhQd"], "Ah"),
        (["sql", "select nett from results"], "nett"),
        (["sql", "delete from store.hands"], "only reads"),
        (["sql", "select 1; select 2"], "one query"),
        (["sql", f"from read_text('{CASES / 'walk.txt'}')"], "disabled"),
        (["sql", "from range(2000000)"], "more than 1,000,000 rows"),
    ],
)
def test_a_mistake_is_one_line(cases, words, said):
    result = cases.run(*words)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert said in result.stderr


def test_a_query_that_runs_too_long_is_stopped(cases, monkeypatch):
    monkeypatch.setattr(user_sql, "MAX_SECONDS", 1)
    assert "stopped after" in cases.run("sql", "select sum(hash(range)) from range(100000000000000)").stderr


def test_a_name_stays_text_in_csv_json_and_the_terminal(railbird, tmp_path):
    name = '=cmd|"x",\x07$1'
    (tmp_path / "a.txt").write_text(case("walk").replace("Ann", name), "utf-8")
    railbird("import", tmp_path / "a.txt")
    query = ("sql", "select player, net from results where net <= 0 order by net")
    assert railbird(*query)[1]["player"] == name
    assert railbird.run(*query, "--format", "csv").stdout.splitlines()[1:] == [
        "Ben,-1.00",
        '"\'=cmd|""x"",\x07$1",0.00',
    ]
    assert "\x07" not in railbird.run(*query).stdout
    assert railbird("stats", "--player", name)[0]["hands"] == 1


@pytest.mark.parametrize(
    ("words", "unused"),
    [
        (["--help"], {"duckdb", "numpy", "pyparsing"}),
        (["import", str(CASES)], {"pandas", "streamlit", "plotly"}),
        (["stats"], {"pandas", "numpy", "pyparsing"}),
    ],
)
def test_commands_load_only_what_they_need(words, unused):
    command = [sys.executable, "-X", "importtime", "-m", "railbird", *words]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert unused.isdisjoint(line.rpartition("|")[2].strip() for line in loaded.splitlines())


def test_a_console_that_cannot_print_suits(cases, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    done = subprocess.run([sys.executable, "-m", "railbird", "hand", "910000000003"], capture_output=True, check=True)
    assert "Ann" in done.stdout.decode()
