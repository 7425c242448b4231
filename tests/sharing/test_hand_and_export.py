"""`railbird hand` and `railbird export`."""

import csv

import pyarrow.parquet
import pytest
from pokerkit import HandHistory
from support import CASES, case

from parsers.writers import pokerstars

HAND = "910000000003"
NETS = "SELECT player, sum(net) AS net, count(*) AS hands FROM results GROUP BY 1 ORDER BY 1"


@pytest.fixture
def stocked(railbird, tmp_path):
    """Three hands: one with a formula for a name, one fixed-limit, and one with no hero."""
    watched = case("side-pot").replace("Dealt to Ann [Ah Kh]\n", "").replace(HAND, "77")
    hands = [case("side-pot").replace("Ben", "=1+Zoë"), case("fixed-limit"), watched]
    (tmp_path / "played.txt").write_text("\n\n".join(hands), encoding="utf-8")
    assert railbird("import", tmp_path / "played.txt")["imported"] == 3
    return railbird


def test_a_hand_street_by_street(stocked):
    lines = stocked.run("hand", f"#{HAND}").stdout.splitlines()
    assert max(map(len, lines)) <= 80
    assert {"Flop: K♦ 8♠ 3♣", "  Ann raises to $50 and is all-in  (pot odds 40%)", "  Ann wins $150"} <= set(lines)
    rows = stocked("hand", HAND)
    assert {row["player"]: row["amount"] for row in rows if row["action"] == "net"} == {
        **{"Ann": 100, "=1+Zoë": 100, "Cy": -200}
    }


def test_shared_forms_name_nobody_unless_asked(stocked, tmp_path):
    stocked.run("hand", HAND, "--page", tmp_path / "hand.html")
    for text in (stocked.run("hand", HAND, "--forum").stdout, (tmp_path / "hand.html").read_text(encoding="utf-8")):
        assert "raises to $50" in text
        assert not [secret for secret in ("Ann", "1+Zo", "Alder", HAND, "2026") if secret in text]
    assert "Ann wins $150" in stocked.run("hand", HAND, "--forum", "--show-names").stdout
    assert "Table 'Alder' 6-max" in stocked.run("hand", HAND, "--original").stdout


@pytest.mark.parametrize("name", ["out.txt", "out.ohh", "out.phhs"])
def test_every_hand_comes_back_with_the_same_money(stocked, tmp_path, name):
    assert "Wrote 3 hands" in stocked.run("export", tmp_path / name).stdout
    other = type(stocked)(tmp_path / "other.duckdb")
    other("import", tmp_path / name)
    assert other("sql", NETS) == stocked("sql", NETS)


def test_pokerkit_reads_the_phh(stocked, tmp_path):
    stocked.run("export", tmp_path / "out.phhs", "--filter", "all_in")
    with (tmp_path / "out.phhs").open("rb") as file:
        (history,) = HandHistory.load_all(file)
    assert list(history)[-1].stacks == [300, 0, 150]


def test_rows_for_a_spreadsheet_run_no_formula(stocked, tmp_path):
    stocked.run("export", tmp_path / "out.csv", "--player", "=1+Zoë")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        nets = {row["player"]: float(row["net"]) for row in csv.DictReader(file)}
    assert nets == {"Ann": 100, "'=1+Zoë": 100, "Cy": -200}
    stocked.run("export", tmp_path / "it's.data", "--to", "parquet", "--player", "=1+Zoë")
    assert pyarrow.parquet.read_table(tmp_path / "it's.data")["player"].to_pylist() == ["Ann", "=1+Zoë", "Cy"]


def test_a_filter_works_where_nobody_is_the_hero(railbird, tmp_path):
    (tmp_path / "watched.txt").write_text(case("side-pot").replace("Dealt to Ann [Ah Kh]\n", ""), encoding="utf-8")
    railbird("import", tmp_path / "watched.txt")
    assert "Wrote 1 hand " in railbird.run("export", tmp_path / "out.txt", "--filter", "players = 3").stdout


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("hands.duckdb", ["--to", "csv"], "is a database's file"),
        ("hands.duckdb.wal", ["--to", "csv"], "is a database's file"),
        ("played.txt", [], "a hand history that you imported"),
        ("missing/out.txt", [], "there is no folder"),
        (".", ["--to", "csv"], "is not a file"),
        ("out.xlsx", [], "say which format"),
        ("out.txt", ["--filter", "players = 9"], "no hands match"),
    ],
)
def test_a_refused_export_changes_no_file(stocked, tmp_path, name, options, message):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = stocked.run("export", tmp_path / name, *options)
    assert result.exit_code == 1
    assert message in result.stderr
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_an_export_that_fails_leaves_the_earlier_file(railbird, tmp_path, monkeypatch):
    def fill_the_disk(replays):
        yield "half a hand"
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(pokerstars, "write", fill_the_disk)
    railbird("import", CASES / "walk.txt")
    (tmp_path / "out.txt").write_text("earlier")
    assert "No space left" in railbird.run("export", tmp_path / "out.txt").stderr
    assert [path.read_text() for path in tmp_path.glob("out*")] == ["earlier"]
