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


def test_the_list_of_commands_cuts_no_line_short(railbird):
    assert "..." not in railbird.run("--help").stdout.partition("Commands:")[2]


def test_an_empty_database_says_so_and_a_csv_keeps_its_heading(railbird):
    assert "No hands have been imported yet" in railbird.run("stats").stdout
    assert railbird.run("problems", "--format", "csv").stdout.startswith("path,line,hand_id,kind,message")
    assert railbird.run("sql", "select site, pot from hands", "--format", "csv").stdout == "site,pot\n"


def test_absurd_options(cases):
    huge = "9" * 400
    assert cases("hands", "--limit", huge) == cases("hands")
    assert cases("stats", "--by", "player", "--limit", huge) == cases("stats", "--by", "player")
    assert "hands ahead" in cases.run("variance", "--next-hands", huge).stderr
    assert "0.05 for 5%" in cases.run("variance", "--risk-of-ruin", 5).stderr
    assert cases.run("import", "").exit_code == 2


def test_odd_queries(cases):
    assert cases("sql", "-- three columns\nselect 1 a, 2 a, 3 a_1") == [{"a": 1, "a_2": 2, "a_1": 3}]
    assert cases("sql", "pivot (values ('x', 1), ('y', 2)) t(k, n) on k using sum(n)") == [{"x": 1, "y": 2}]
    assert cases("sql", "select 1 / 3 as third") == [{"third": 1 / 3}]
    assert cases.run("sql", "select {'won': [1.5]} as x").stdout.endswith('{"won": [1.5]}\n')
    assert "only reads" in cases.run("sql", "explain analyze create temp table t as select 1").stderr


def test_now_is_in_utc_like_the_hands(cases, monkeypatch):
    monkeypatch.setenv("TZ", "Asia/Tokyo")
    query = "select hour(timestamptz '2026-01-01 12:00:00+00') as hour"
    command = [sys.executable, "-m", "railbird", "sql", query, "--format", "json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout) == [{"hour": 12}]


@pytest.mark.parametrize("command", ["stats", "players", "sessions", "hands", "leaks", "settle --show leaderboard"])
def test_every_report_rounds_by_one_rule(cases, command):
    figures = [value for row in cases(*command.split()) for value in row.values() if isinstance(value, float)]
    assert figures == [round(value, 2 if abs(value) >= 1 else 4) for value in figures] != []


def test_by_game_leaves_no_betting_structure_out(cases):
    groups = {row["betting"]: row["hands"] for row in cases("stats", "--by", "game")}
    stored = cases("sql", "select count(*) as hands from hands where kind = 'cash'")
    assert (len(groups), sum(groups.values())) == (3, stored[0]["hands"])


def test_players_come_in_the_order_of_the_hands_shown(railbird, tmp_path):
    limit = [case("fixed-limit").replace("Hand #91", f"Hand #{n}").replace("Ann", "Di") for n in (10, 11)]
    walks = [case("walk").replace("Hand #91", f"Hand #{n}") for n in (12, 13, 14)]
    others = [case("walk").replace("Hand #91", f"Hand #{n}").replace("Ann", "Di") for n in (15, 16)]
    (tmp_path / "a.txt").write_text("\n\n".join(limit + walks + others))
    railbird("import", tmp_path / "a.txt")
    listed = [(row["player"], row["hands"]) for row in railbird("players") if row["player"] in ("Ann", "Di")]
    assert listed == [("Ann", 3), ("Di", 2)]
