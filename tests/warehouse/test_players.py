"""Finding players, their types and profiles, and the live tables."""

import os
from datetime import UTC, datetime, timedelta

import numpy as np
import pytest
from support import SAMPLES, case

from sample_histories import HERO
from sample_histories.archives import hand_texts, save
from warehouse.notes import player_note, save_player_note
from warehouse.people import join_players, part_players
from warehouse.players.live import live_tables
from warehouse.players.profile import head_to_head, profile, shown_down
from warehouse.players.styles import TOO_FEW, Beta, Pool, fit, judge

POOL = Pool(Beta(4, 10), Beta(3, 3))
PLAYED = datetime(2026, 7, 4, 18, 15, tzinfo=UTC)  # when the cases were


@pytest.fixture
def bring(railbird, tmp_path):
    def imported(*texts, name="hands.txt"):
        railbird("import", save(tmp_path / name, list(texts)))
        return tmp_path / name

    return imported


def names(rows):
    return [row["player"] for row in rows]


def judged(hands, entered, raised, seats=6, pool=POOL):
    counts = {"vpip_chances": hands, "vpip_taken": entered, "pfr_taken": raised}
    return judge({"game": "holdem", "hands": hands, "usual": hands * (0.05 + 1.15 / seats), **counts}, pool)


def test_the_list_agrees_with_each_players_own_stats(railbird, bring):
    bring(*hand_texts("cash", 80, seed=2), *hand_texts("spins", 20))
    rows = railbird("players", "--limit", "4", "--filter", "position != BB")
    assert len(rows) == 4
    assert (rows[0]["player"], rows[0]["is_hero"]) == (HERO, True)
    for row in rows:
        (own,) = railbird("stats", "--player", row["player"], "--filter", "position != BB")
        for name in ("hands", "net", "vpip_taken", "three_bet_chances", "wtsd_taken"):
            assert row[name] == own[name]
    assert max(map(len, railbird.run("players", "--limit", "4").stdout.splitlines())) <= 80


def test_search_ignores_case_and_accents_and_takes_text_literally(railbird, bring):
    bring(case("walk").replace("Ben", "Zoë 100%"), case("side-pot").replace("Ben", "Cyrus"))
    assert names(railbird("players", "ZOE")) == names(railbird("players", "%")) == ["Zoë 100%"]
    assert names(railbird("players", "cy")) == ["Cy", "Cyrus"]
    assert "No players match" in railbird.run("players", "'; --").stdout


def test_the_last_seen_come_first(railbird, bring):
    bring(case("walk").replace("Ben", "Dee").replace("2026/", "2025/"), case("side-pot"))
    assert names(railbird("players", "--sort", "last-seen")) == ["Ann", "Ben", "Cy", "Dee"]


def test_anonymous_seats_never_appear(railbird):
    railbird("import", SAMPLES / "rooms/ignition.txt")
    assert [row["is_hero"] for row in railbird("players")] == [True]
    assert "Anonymous seats" in railbird.run("players").stdout
    assert "nobody to settle with" in railbird.run("settle").stdout


def test_joined_names_are_one_player_until_parted(railbird, db, bring):
    bring(case("side-pot"), case("walk").replace("Ben", "Benji"))
    save_player_note(db, "Benji", "limps")
    join_players(db, ["Ben", "Benji"], "Benedict")
    (row,) = railbird("players", "benji")
    assert (row["player"], row["hands"], row["net"], row["note"]) == ("Benedict", 2, 99, "limps")
    assert [each["name"] for each in profile(db, "Benedict").names] == ["Ben", "Benji"]
    assert names(railbird("settle", "--show", "leaderboard")) == ["Ann", "Benedict", "Cy"]
    part_players(db, "Benedict")
    assert names(railbird("players", "ben")) == ["Ben", "Benji"]
    assert (player_note(db, "Ben"), player_note(db, "Benji")) == ("", "limps")


def test_a_profile(db, bring):
    bring(case("side-pot"), case("walk"), case("board-plays-odd-cent"))
    found = profile(db, "Ben")
    assert (found.figures["hands"], found.figures["vpip_taken"], found.figures["type"]) == (3, 1, TOO_FEW)
    assert (found.pool["hands"], found.pool["vpip_chances"]) == (3, 2)  # Cy alone, who had a walk
    assert profile(db, "Ben", "net > 9999bb").figures is None
    assert [(row["cards"], row["preflop"], row["net"]) for row in shown_down(db, "Ben").rows] == [
        ("Qs Qd", "3-bet", 100)
    ]


def test_results_against_one_player_leave_out_the_others_money(db, bring):
    bring(case("side-pot"), case("walk"))
    assert head_to_head(db, "Cy").rows == [{"currency": "USD", "hands": 2, "won": 50, "lost": 0, "net": 50}]
    assert head_to_head(db, "Ben", "Cy").rows == [{"currency": "USD", "hands": 2, "won": 1, "lost": 150, "net": -149}]
    assert head_to_head(db, "Ann").rows == []


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((1000, 130, 100), "Nit"),
        ((1000, 240, 190), "Tight-aggressive"),
        ((1000, 240, 60), "Tight-passive"),
        ((1000, 350, 280), "Loose-aggressive"),
        ((1000, 550, 400), "Maniac"),
        ((1000, 620, 480, 2), "Tight-aggressive"),
        ((30, 21, 1), "Loose-passive"),
        ((4, 4, 4), TOO_FEW),
        ((25, 6, 4), TOO_FEW),
    ],
)
def test_types(counts, expected):
    assert judged(*counts)["type"] == expected


def test_a_player_on_the_line_gets_both_types():
    found = judged(5000, 1510, 1200)
    assert {found["type"], found["type_close_to"]} == {"Tight-aggressive", "Loose-aggressive"}


def test_the_fitted_prior_is_the_pools_and_shrinking_beats_the_raw_rate():
    rng = np.random.default_rng(1)
    true, hands = rng.beta(4, 10, 3000), rng.geometric(1 / 25, 3000)
    entered = rng.binomial(hands, true)
    prior = fit(entered, hands)
    assert prior == pytest.approx((4, 10), rel=0.15)
    shrunk = np.array([prior.after(*each).mean for each in zip(entered, hands, strict=True)])
    assert np.mean((shrunk - true) ** 2) < 0.5 * np.mean((entered / hands - true) ** 2)
    assert fit(entered[:0], hands[:0]) == (1, 1)


def test_a_type_is_right_as_often_as_it_claims():
    rng, claimed, right = np.random.default_rng(2), [], []
    for enters, raises, hands in zip(
        *(rng.beta(*prior, 2000) for prior in POOL), rng.integers(15, 150, 2000), strict=True
    ):
        entered = rng.binomial(hands, enters)
        found = judged(hands, entered, rng.binomial(entered, raises))
        if found["type"] != TOO_FEW:
            claimed.append(found["type_chance"])
            right.append(found["type"] == judged(10**9, 10**9 * enters, 10**9 * enters * raises)["type"])
    assert len(right) > 500
    assert np.mean(right) == pytest.approx(np.mean(claimed), abs=0.04)


def written_at(path, moment):
    os.utime(path, (moment.timestamp(), moment.timestamp()))


@pytest.mark.parametrize("hours_off", [0, 9, -8])
def test_a_table_is_live_while_its_file_is_written_whatever_the_rooms_clock(db, bring, hours_off):
    left_earlier = case("kicker-decides").replace("Alder", "Birch").replace(":15:00", ":01:00")
    path = bring(left_earlier, case("walk").replace(":15:00", ":14:00"), case("side-pot").replace("Cy", "Dee"))
    now = PLAYED + timedelta(hours=hours_off)
    written_at(path, now)
    (table,) = live_tables(db, now)
    assert table.live
    assert [(seat["name"], seat["stack_bb"]) for seat in table.seats] == [("Ann", 75), ("Ben", 150), ("Dee", 0)]
    assert table.seats[1]["figures"]["hands"] == 3
    assert [each.live for each in live_tables(db, now + timedelta(minutes=11))] == [False]


def test_neither_the_clock_nor_a_fresh_copy_makes_a_table_live(db, bring):
    path = bring(case("walk"))
    for written, now in ((PLAYED - timedelta(hours=2), PLAYED), (PLAYED + timedelta(3),) * 2):
        written_at(path, written)
        assert [each.live for each in live_tables(db, now)] == [False]


def test_a_fast_fold_pool_is_one_table(db, bring):
    bring(*hand_texts("fast-fold", 12))
    (table,) = live_tables(db)
    assert not any("figures" in seat for seat in table.seats)
