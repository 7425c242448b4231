import csv
import io
import json

import pytest
from action_lines import hand, stored
from conftest import CommandLine
from leaky import leaky_database

from sample_histories.archives import file_bytes, hand_texts
from warehouse.database import open_database
from warehouse.filters.fields import FIELDS
from warehouse.hands import list_hands
from warehouse.importing.pipeline import import_paths
from warehouse.leaks import leaks
from warehouse.leaks.checks import SIX_MAX_CHECKS
from warehouse.leaks.filtering import looks_at
from warehouse.leaks.findings import leak_rows
from warehouse.leaks.references import built_in
from warehouse.leaks.sample import Sample, load_sample
from warehouse.selection import select
from warehouse.sql import RESULTS

RIVER = "calling_big_river_bets_with_one_pair"


@pytest.fixture(scope="module")
def leaky(tmp_path_factory):
    return leaky_database(tmp_path_factory.mktemp("leaky"))


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    (folder / "hands.txt").write_bytes(file_bytes([*hand_texts("cash", 1000, 3), *hand_texts("spins", 300, 3)]))
    db = open_database(folder / "hands.duckdb")
    import_paths(db, [folder / "hands.txt"])
    return db


def by_check(report):
    return {(row["stat"], row["position"]): row for row in report.rows}


def sample_of(db):
    with db.reading() as con:
        return load_sample(con, select(con), SIX_MAX_CHECKS)


def matching(db, filter):
    with db.reading() as con:
        selection = select(con, None, filter)
        return con.value(f"SELECT count(*) FROM {RESULTS} WHERE {selection.where}", selection.parameters)


def test_findings_come_first_with_money_ahead(leaky):
    rows = leaks(leaky).rows
    findings = [row for row in rows if row["rank"]]
    assert rows[: len(findings)] == findings
    assert [row["rank"] for row in findings] == list(range(1, len(findings) + 1))
    assert findings[0]["stat"] == RIVER
    assert all(row["cost_bb100"] is None for row in rows if row["kind"] != "money")


def test_a_frequency_finding_names_its_hands(leaky):
    checks = by_check(leaks(leaky))
    cutoff = checks["rfi", "CO"]
    assert (cutoff["verdict"], cutoff["taken"], cutoff["chances"]) == ("too low", 0, 60)
    assert cutoff["headline"] == "You open too seldom from the cutoff"
    assert "86s" in cutoff["gap"]
    assert "built-in" in cutoff["evidence"]
    assert matching(leaky, cutoff["filter"]) == sum(point["count"] for point in cutoff["trend"]) == 60
    assert checks["rfi", "LJ"]["verdict"] == "too high"


def test_a_call_is_priced_against_folding_at_that_decision(leaky):
    """The hand loses 9 bb, but 3 were gone before the river."""
    river = by_check(leaks(leaky))[RIVER, "all"]
    assert (river["verdict"], river["calls"], river["bb_per_call"]) == ("too high", 40, -6)
    assert river["cost_bb100"] == pytest.approx(100 * 6 * 40 / 143)
    assert river["cost_low"] < river["cost_bb100"] <= river["cost_high"]
    assert matching(leaky, river["filter"]) == 40


def test_an_all_in_call_counts_at_its_equity(tmp_path):
    db = stored(tmp_path, [hand("LJ r200 BB c", "BB")])
    (played,) = list_hands(db).rows
    row = by_check(leaks(db))["calling_opens", "BB"]
    assert row["bb_per_call"] == pytest.approx(played["ev_net"] / 2 + 1, abs=0.01)
    assert abs(row["bb_per_call"]) < 10 < played["net_bb"]


def test_big_opens_short_stacks_and_straddles_are_not_held_to_the_bands(leaky, tmp_path):
    assert by_check(leaks(leaky))["fold_to_steal", "BB"]["chances"] == 40
    hands = [hand("CO r5", "CO", number) for number in (1, 2, 3)]
    hands += [hand("CO r5", "CO", 4, CO=40), hand("CO r10", "CO", 5, straddle=True)]
    report = leaks(stored(tmp_path, hands))
    assert by_check(report)["rfi", "CO"]["chances"] == 3
    assert "3 of 5 hands" in report.notes[0]


@pytest.mark.parametrize(("otherwise", "verdict"), [("SB c", "fine"), ("SB f", "too low")])
def test_a_small_blind_that_limps_may_raise_less(tmp_path, otherwise, verdict):
    sample = sample_of(
        stored(tmp_path, [hand(line, "SB", at) for at, line in enumerate(["SB r6", *[otherwise] * 3], 1)])
    )
    many = Sample({name: column.repeat(5000) for name, column in sample.hands.items()}, sample.calls, True)
    (opens,) = (row for row in leak_rows(many, built_in()) if row["stat"] == "rfi")
    assert (opens["rate"], opens["verdict"]) == (25, verdict)


def test_the_pool_is_matched_by_stack_depth(tmp_path):
    """Everyone opens the cutoff when short and folds it when deep. The hero is just always short."""
    others = ("a", "b", "c", "d", "e", "f")
    hands = [hand("CO r5", "CO", number, CO=40) for number in range(1, 61)]
    hands += [hand("CO r5", "LJ", number, names=others, CO=40) for number in range(61, 81)]
    hands += [hand("BTN r5", "LJ", number, names=others) for number in range(81, 181)]
    cutoff = by_check(leaks(stored(tmp_path, hands), pool=True))["rfi", "CO"]
    assert (cutoff["rate"], cutoff["pool_rate"], cutoff["rank"]) == (100, 100, None)


def test_the_pool_is_a_difference_and_no_fault(leaky):
    lojack = by_check(leaks(leaky, pool=True))["rfi", "LJ"]
    assert (lojack["kind"], lojack["reference"], lojack["pool_rate"]) == ("difference", "your pool", 0)
    assert lojack["headline"] == "You open more often than your pool from the lojack"


def test_other_formats_are_compared_with_the_pool(simulated):
    report = leaks(simulated, filter="tournament")
    assert {row["reference"] for row in report.rows} == {"your pool", "folding"}
    assert ("rfi", "SB heads-up") in by_check(report)
    assert any("chips" in note for note in report.notes)


def test_a_sound_player_gets_no_finding_and_a_forecast(simulated):
    report = leaks(simulated)
    assert len(by_check(report)) == len(report.rows)
    assert {row["verdict"] for row in report.rows} == {"fine", "too few hands"}
    assert all(bool(row["more_hands"]) == (row["verdict"] == "too few hands") for row in report.rows)


def test_each_filter_finds_just_the_hands_that_were_counted(simulated):
    with simulated.reading():
        for row in leaks(simulated).rows:
            assert matching(simulated, row["filter"]) == (row["chances"] or row["calls"]), row["filter"]


def test_cards_seen_only_at_showdown_judge_nothing(simulated):
    with simulated.reading() as con:
        name = con.value("SELECT player FROM results WHERE NOT is_hero GROUP BY 1 ORDER BY count(*) DESC, 1")
    report = leaks(simulated, name)
    assert report.rows
    assert not any("_with_" in row["stat"] for row in report.rows)
    assert not leaks(simulated, name, 'cards in "22+"').rows
    by_option, by_filter = leaks(simulated, name, pool=True), leaks(simulated, filter=f'player = "{name}"', pool=True)
    assert [row["evidence"] for row in by_filter.rows] == [row["evidence"] for row in by_option.rows]


SETTLED_BEFORE_THE_DEAL = {
    *("cash", "tournament", "play_money", "kind", "site", "game", "betting", "currency", "stakes", "big_blind", "ante"),
    *("table_size", "players", "heads_up", "table", "fast_fold", "straddled", "bomb_pot", "tournament_id", "buy_in"),
    *("tournament_name", "date", "session", "weekday", "hour", "position", "stack", "effective_stack", "against"),
    *("player", "cards", "starting_hand"),
}


def test_a_filter_on_the_play_or_its_result_names_no_leak(leaky):
    filters = {
        field.example.replace("some name", "BTN"): name in SETTLED_BEFORE_THE_DEAL for name, field in FIELDS.items()
    }
    filters |= {"not vpip": False, "decision(position = CO)": False, "last 100 hands": True}
    with leaky.reading() as con:
        for filter, judged in filters.items():
            assert (looks_at(select(con, None, filter)) != "play") == judged, filter
    report = leaks(leaky, filter="net < 0")
    assert not report.rows
    assert "Nothing is judged" in report.notes[0]


def test_a_filter_on_cards_keeps_only_the_prices(leaky):
    report = leaks(leaky, filter='cards in "AKs, QQ"')
    assert {row["kind"] for row in report.rows} == {"money"}
    assert "Frequencies are not judged" in report.notes[0]


def test_a_coachs_bands_replace_the_built_in_ones(leaky, tmp_path):
    (tmp_path / "kim.toml").write_text('name = "Kim"\n[rfi]\nLJ = [90, 100]\n[vpip]\nCO = [30, 40]\n')
    rows = CommandLine(leaky.path)("leaks", "--bands", tmp_path / "kim.toml")
    assert {(row["stat"], row["verdict"], row["reference"]) for row in rows if row["kind"] != "money"} == {
        ("rfi", "fine", "Kim"),
        ("vpip", "too low", "Kim"),
    }
    assert "cannot read" in CommandLine(leaky.path).run("leaks", "--bands", tmp_path / "none.toml").output


def test_the_command_reads_well_and_lists_a_findings_hands(leaky):
    railbird = CommandLine(leaky.path)
    text = railbird.run("leaks", "--all").stdout
    assert text.startswith("1. You lose money calling big river bets")
    assert max(map(len, text.splitlines())) <= 80
    assert len(json.loads(railbird.run("leaks", "--review", 1, "--format", "json").stdout)) == 40
    assert "there is no finding 99" in railbird.run("leaks", "--review", 99).output
    assert next(csv.DictReader(io.StringIO(railbird.run("leaks", "--format", "csv").stdout)))["stat"] == RIVER


def test_an_empty_database_has_no_checks(railbird):
    assert railbird("leaks") == []
