from datetime import UTC, datetime

import pytest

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
