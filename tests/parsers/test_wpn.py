import json
from datetime import UTC, datetime

import pytest

from engine.hand import Tournament
from parsers.formats import Placing
from parsers.reading import read
from tests.parsers.room_checks import RESAVED, check_damage, check_every_cut, edited, results, sample
from tests.support import hero, nets, played, refused

TEXT = sample("wpn.txt")
CASH, WALK, OLD = HANDS = [hand + "\n" for hand in TEXT.strip().split("\n\n")]
CASH_NETS = {"RailWren": 7.3, "OtterPop": -0.1, "mossback": -8}
OLD_NETS = {"OtterPop": 0, "RailWren": 0.68, "mossback": -0.75}


def test_the_pot_is_after_fees_and_idle_seats_are_left_out():
    replay = played(CASH)
    assert nets(replay) == CASH_NETS
    assert (hero(replay), replay.payout.rake, replay.payout.fees, replay.hand.max_seats) == ("RailWren", 60, 20, 6)
    assert replay.hand.played_at == datetime(2026, 3, 16, 1, 15, 30, tzinfo=UTC).timestamp()


def test_a_walk_is_paid_only_in_the_summary():
    replay = played(WALK)
    assert nets(replay) == {"OtterPop": -30, "mossback": -180, "RailWren": 210}
    assert (replay.hand.tournament.id, replay.hand.tournament.name) == ("41007733", "$2,000 GTD")


def test_the_draw_for_the_button_is_not_the_deal():
    draw = "Dealt to OtterPop [8c]\nDealt to mossback [2h]\nOtterPop posts ante"
    assert hero(played(edited(WALK, ("OtterPop posts ante", draw)))) == "RailWren"


def test_blitz_is_fast_fold():
    assert played(edited(CASH, ("Heron Bay", "Blitz Poker"))).hand.fast_fold


def test_reaching_the_cap_is_going_all_in():
    replay = played(edited(CASH, ("($8.00)", "($20.00)"), ("raises $7.75 to $8.00 and is all-in", "caps $7.75")))
    assert (nets(replay), replay.hand.stakes.cap, replay.all_in) == (CASH_NETS, 800, True)


def test_a_winner_who_cashed_out_does_not_get_the_pot_as_well():
    text = edited(CASH, ("collected $15.30 from main pot", "cashed out hand for $7.10 | Cash Out Fee $0.07"))
    assert nets(played(text))["RailWren"] == -0.9


def test_two_runs_are_paid_by_their_own_lines():
    second = (
        "$7.65 from main pot 1\n*** FLOP 2 *** [9d 4c 2h]\n*** TURN 2 *** [9d 4c 2h] [5s]\n"
        "*** RIVER 2 *** [9d 4c 2h 5s] [Js]\n*** SHOW DOWN 2 ***\nmossback collected $7.65 from main pot 2"
    )
    labels = [(f"{street} ***", f"{street} 1 ***") for street in ("FLOP", "TURN", "RIVER", "SHOW DOWN")]
    text = edited(CASH, *labels, ("$15.30 from main pot", second), ("Board", "Board 1"))
    assert nets(played(text)) == {"RailWren": -0.35, "OtterPop": -0.1, "mossback": -0.35}


def test_the_old_layout_has_its_own_ids_and_raises_by_chips_added():
    replay = played(OLD)
    assert (nets(replay), hero(replay), replay.hand.hand_id) == (OLD_NETS, "RailWren", "old-1100450012")
    assert replay.hand.played_at == datetime(2018, 5, 9, 7, 4, 3, tzinfo=UTC).timestamp()


def test_the_old_layout_with_a_blank_line_after_each():
    assert nets(played(OLD.replace("\n", "\n\n"))) == OLD_NETS


def test_a_blank_name_is_the_seated_player_who_is_never_mentioned():
    assert nets(played(edited(OLD, ("Player mossback", "Player ")))) == OLD_NETS


def test_a_blank_name_with_no_seat_is_rejected():
    problem = refused(edited(OLD, ("Player mossback", "Player "), ("Seat 4: mossback (19).\n", "")))
    assert (problem.kind, problem.line) == ("rejected", 7)


def test_an_old_tournament_takes_its_number_from_the_file():
    text = edited(
        OLD, ("Kestrel - 6-Max", "$3 Turbo, Table 4"), ("1.43. Rake 0.05. JP fee 0.02", "1.43"), ("1.43", "1.50")
    )
    hand = played(text, "HH20180509 T7001-G33.txt").hand
    assert (hand.tournament.id, hand.tournament.name, hand.table) == ("7001", "$3 Turbo", "4")


@pytest.mark.parametrize(
    "text", [CASH.replace("Holdem(No", "7Stud(Fixed"), OLD.replace("Hold'em", "Seven Cards Stud")], ids=["new", "old"]
)
def test_stud_is_unsupported(text):
    assert refused(text).kind == "unsupported"


def test_one_card_can_be_shown_alone():
    replay = played(edited(WALK, ("RailWren does not show", "mossback shows [- 7c]")))
    assert replay.deal.holes[replay.table.names.index("mossback")] == ("7c",)


def test_a_dead_bet_in_the_old_layout():
    post = (
        "Player OtterPop posts (0.10) as a dead bet\nPlayer OtterPop posts (0.25)\nPlayer RailWren received card: [10s"
    )
    text = edited(OLD, ("Player RailWren received card: [10s", post), ("1.43", "1.78"))
    assert nets(played(text)) == {"OtterPop": -0.35, "RailWren": 1.03, "mossback": -0.75}


SHORT_BLIND = """\
Game Hand #3300120901 - Tournament #41007790 - Holdem (No Limit) - Level 5 (40.00/80.00) - 2026/03/16 03:10:00 UTC
Table '1' 3-max Seat #1 is the button
Seat 1: RailWren (500.00)
Seat 2: OtterPop (390.00)
Seat 3: mossback (10.00)
OtterPop posts the small blind 40.00
mossback posts the big blind 10.00 and is all-in
*** HOLE CARDS ***
Dealt to RailWren [Kc 9c]
RailWren raises 500.00 to 500.00 and is all-in
OtterPop folds
Uncalled bet (520.00) returned to RailWren
*** FLOP *** [Ad 8s 3h]
*** TURN *** [Ad 8s 3h] [4d]
*** RIVER *** [Ad 8s 3h 4d] [Jh]
*** SHOW DOWN ***
RailWren shows [Kc 9c] (a high card, Ace high [Ad Kc Jh 9c 8s])
mossback shows [As 6d] (a pair of Aces [As Ad Jh 8s 6d])
mossback collected 30.00 from main pot
*** SUMMARY ***
Total pot 60.00
Board [Ad 8s 3h 4d Jh]
Seat 1: RailWren (button) showed [Kc 9c] and won 30.00 with a high card, Ace high [Ad Kc Jh 9c 8s]
Seat 2: OtterPop (small blind) folded on the Pre-Flop
Seat 3: mossback (big blind) showed [As 6d] and won 30.00 with a pair of Aces [As Ad Jh 8s 6d]
"""


def test_a_side_pot_that_comes_back_with_the_uncalled_bet():
    assert nets(played(SHORT_BLIND)) == {"RailWren": 20, "OtterPop": -40, "mossback": 20}
    assert refused(edited(SHORT_BLIND, ("(520.00)", "(530.00)"))).kind == "rejected"


def summary_text(*rows, **layout):
    keys = ("player_name", "finish_position", "prize", "ticket_value")
    fields = {"spec_version": "1.0.0", "network_name": "WinningPokerNetwork", "tournament_number": "T#41007733"}
    fields |= {"start_date_utc": "2026-03-16T02:00:00Z", "prize_pool": 2000, "player_count": 212}
    fields["tournament_finishes_and_winnings"] = [dict(zip(keys, row, strict=True)) for row in rows]
    return json.dumps(fields, **layout)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_summary_is_priced_by_its_files_name_and_counts_entries(indent):
    rows = ("OtterPop", 1, 0, 0), ("RailWren", 20, 31.5, 0), ("mossback", 90, 0, 0), ("RailWren", 170, 0, 0)
    (summary,) = read(summary_text(*rows, indent=indent), r"C:\ACR\TS20260316 T41007733 NL Hold'em $10.00 + $1.00.ots")
    assert summary.tournament == Tournament("41007733", None, "USD", 1000, 100, None)
    assert (summary.site, summary.entrants, summary.prize_pool) == ("WPN", 212, 200_000)
    assert summary.placings == (
        Placing("OtterPop"),  # still playing
        Placing("RailWren", False, 20, 3150, 0, reentries=1),
        Placing("mossback", False, 90, 0, 0),
    )


def test_a_renamed_summary_has_no_price_and_a_cut_one_is_incomplete():
    text = summary_text(("RailWren", 1, 0, 55))
    (summary,) = read(text, "won.ots")
    assert (summary.tournament.buy_in, summary.placings[0].ticket) == (None, 5500)
    assert refused(text[:-20]).kind == "incomplete"


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_alike(resave):
    assert results(resave(TEXT)) == results(TEXT)


def test_newest_first_reads_alike():
    assert results("\n".join(HANDS[::-1])) == results(TEXT)


@pytest.mark.parametrize("text", [WALK, OLD], ids=lambda _: "")
def test_a_cut_hand_is_incomplete(text):
    check_every_cut(text)


def test_damage_is_reported():
    check_damage(TEXT)
