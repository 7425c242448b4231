from random import Random

import pytest
from action_lines import NOON, SEATS, hand, stored
from support import SAMPLES, case

from engine.games import HOLDEM, OMAHA
from engine.replay import replay
from sample_histories.random_play import random_hand
from warehouse.filters import combine, quote
from warehouse.groupings import GROUPINGS
from warehouse.hands import list_hands
from warehouse.importing.pipeline import import_paths
from warehouse.people import join_players
from warehouse.selection import select
from warehouse.sql import RESULTS
from warehouse.stats.measuring import measure
from warehouse.stats.report import stats


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    """Every room's samples, and random play over several weeks."""
    rng, hands = Random(4), []
    for _ in range(150):
        dealt = random_hand(rng, rng.choice((HOLDEM, HOLDEM, OMAHA)), straddle=rng.random() < 0.2)
        dealt.played_at += rng.randrange(5) * 800_000 + rng.randrange(4000)
        hands.append(replay(dealt))
    db = stored(tmp_path_factory.mktemp("mixed"), hands)
    import_paths(db, [SAMPLES / "rooms"])
    with db.reading():
        yield db


@pytest.mark.parametrize("name", GROUPINGS)
def test_a_groups_filter_matches_exactly_its_hands(mixed, name):
    grouping = GROUPINGS[name]
    with mixed.reading() as con:
        whole = select(con, everyone=name == "player")
        source = f"{RESULTS} {grouping.join(whole.who) if grouping.join else ''} WHERE {whole.where}"
        members = "list(r.key * 16 + r.turn ORDER BY r.key, r.turn)"
        groups = con.tuples(f"SELECT {grouping.key}, {members} FROM {source} GROUP BY 1 ORDER BY 1")
        rows = measure(con, whole, [grouping], [])
        assert [row["hands"] for row in rows] == [len(hands) for _, hands in groups]
        assert len({row[name] for row in rows}) == len(rows) > 1
        pairs = list(zip(rows, groups, strict=True))
        for row, (_, hands) in [*Random(name).sample(pairs[:-1], min(7, len(pairs) - 1)), pairs[-1]]:
            narrowed = select(con, None, grouping.narrow(row[name]))
            assert con.value(f"SELECT {members} FROM {RESULTS} WHERE {narrowed.where}", narrowed.parameters) == hands


def test_a_row_opens_its_hands_though_other_games_were_left_out(mixed):
    report = stats(mixed, filter="won or saw_flop", by=["in position", "Room"], stats=["net"])
    for row in report.rows[:4]:
        narrowed = (GROUPINGS[name].narrow(row[name]) for name in ("in_position", "site"))
        assert (
            len(list_hands(mixed, None, combine("won or saw_flop", report.scope, *narrowed), limit=None).rows)
            == row["hands"]
        )


def test_groups_are_in_players_words_and_order(tmp_path):
    lines = (("BB", "BTN r6 BB r20 BTN c / BB b41"), ("CO", "CO r6 BB c / BB b4"), ("SB", "SB f"))
    db = stored(tmp_path, [hand(line, seat, at + 1, NOON + at * 30_000) for at, (seat, line) in enumerate(lines)])
    for name, values in {
        "position": ["CO", "SB", "BB"],
        "stakes": ["$1/$2"],
        "game": ["Hold'em"],
        "week": ["2026-01-26"],
        "month": ["2026-01", "2026-02"],
        "session": ["2026-01-31 12:00", "2026-01-31 20:20", "2026-02-01 04:40"],
        "starting_hand": ["KK", "AKs", "86s"],
        "stack_depth": ["75-125bb"],
        "pot_type": ["single-raised", "3-bet", "no flop"],
        "flop_hand": ["top pair", "nothing", "not seen"],
        "flop_bet_size": ["85-110%", "no bet"],
        "flop_bet_faced": ["30-45%", "no bet"],
    }.items():
        assert [row[name] for row in stats(db, by=[name], stats=["net"]).rows] == values


def test_by_player_covers_people_the_most_played_first(tmp_path):
    tables = (SEATS, ("Ann", *SEATS[1:]), ("Bo", "Zed", *SEATS[2:]))
    db = stored(tmp_path, [hand("BTN r", "BTN", at + 1, names=names) for at, names in enumerate(tables)])
    join_players(db, ["Ann", "Bo", "SB"], "Trio")
    report = stats(db, by=["player"], stats=["net"], limit=6)
    assert [(row["player"], row["net"]) for row in report.rows] == [
        *(("BTN", 9), ("CO", 0), ("HJ", 0), ("LJ", 0), ("Trio", -3), ("BB", -4))
    ]
    assert report.notes == ["Showing the 6 most played of 7 players."]
    assert [row["player"] for row in stats(db, "Zed", by=["player"]).rows] == ["Zed"]


def test_the_pool_has_anonymous_seats_and_the_list_of_players_has_not(db, railbird):
    import_paths(db, [SAMPLES / "rooms" / "ignition.txt"])
    (others,) = railbird("sql", "select count(*) as seats from results where anonymous")
    assert sum(row["hands"] for row in railbird("stats", "--pool", "--by", "kind,game,betting")) == others["seats"] > 0
    assert len(railbird("stats", "--by", "player")) == 1


def test_an_anonymous_opponent_is_found_by_the_rooms_label(db, railbird):
    import_paths(db, [SAMPLES / "rooms" / "ignition.txt"])
    seats = railbird("sql", "select player, hand_id from results where anonymous")
    label = seats[0]["player"]
    found = railbird("hands", "--filter", f"against {quote(label)}")
    assert {row["hand_id"] for row in found} == {row["hand_id"] for row in seats if row["player"] == label}


def test_cash_holds_play_money(db, railbird, tmp_path):
    (tmp_path / "play.txt").write_text(case("walk").replace("$", "").replace(" USD", ""), encoding="utf-8")
    import_paths(db, [tmp_path / "play.txt"])
    texts = ("cash", "play_money", "kind = cash")
    assert [len(railbird("hands", "--filter", text)) for text in texts] == [1, 1, 0]


def test_a_report_keeps_to_the_most_played_game_and_says_so(mixed):
    games = stats(mixed, by=["kind", "game", "betting"], stats=["vpip"]).rows
    most = max(games, key=lambda row: row["hands"])
    report = stats(mixed, stats=["vpip"])
    assert (report.rows[0]["hands"], report.rows[0]["vpip"]) == (most["hands"], most["vpip"])
    assert report.scope == "kind = cash and game = holdem and betting = no_limit"
    assert any(note.startswith("Showing no-limit Hold'em cash hands. Left out: ") for note in report.notes)
