from datetime import UTC, datetime

import pytest

from engine import events as ev
from engine.hand import Tournament
from tests.parsers.room_checks import RESAVED, check_damage, check_every_cut, edited, results, sample
from tests.support import hero, nets, played, refused

TEXT = sample("ignition.txt")
RING, ZONE, FINAL = HANDS = TEXT.split("\n\n\n")
RING_NETS = {"Small Blind": -0.1, "Big Blind": -3.75, "Hero": 3.47, "Dealer": 0}
FILED = (
    r"C:\Hands\HH20260314-210000 - 55 - STT - Late Show ($2 Knockout) - $10-$1 - HOLDEM - NL -Tourney No.88200341.txt"
)


def test_a_cash_hand_has_eastern_time_and_derived_rake():
    replay = played(RING)
    assert nets(replay) == RING_NETS
    assert replay.payout.rake == 38
    assert replay.hand.played_at == datetime(2026, 3, 15, 0, 5, 11, tzinfo=UTC).timestamp()


@pytest.mark.parametrize("text", HANDS, ids=["ring", "zone", "tournament"])
def test_the_hero_keeps_one_name_and_the_others_are_anonymous(text):
    replay = played(text)
    hand = replay.hand
    assert hero(replay) == "Hero"
    assert {hand.names[player] for player in hand.anonymous} == set(hand.names) - {"Hero"}


def test_zone_is_fast_fold_and_needs_no_summary():
    replay = played(ZONE)
    assert replay.hand.fast_fold
    assert not replay.showdown
    assert nets(replay) == {"Dealer": -0.6, "Small Blind": -0.1, "Hero": 0.7}


@pytest.mark.parametrize("brand", ["Bovada", "Bodog", "Bodog.eu", "Bodog.com", "Bodog UK"])
def test_every_brand_is_one_site(brand):
    assert played(edited(RING, ("Ignition", brand))).hand.site == "Ignition"


def test_the_newer_header_is_in_utc():
    header = " [MVS] - 2026-03-14 20:05:11 UTC\nTable Info: Version: 1, Type: MVS, Stakes: $0.10-$0.25, Table: 00A1-0"
    hand = played(edited(RING, (" - 2026-03-14 20:05:11", header))).hand
    assert hand.played_at == datetime(2026, 3, 14, 20, 5, 11, tzinfo=UTC).timestamp()


def test_an_all_in_blind_and_the_results_of_a_tournament():
    replay = played(FINAL, FILED)
    assert nets(replay) == {"Big Blind": -140, "Hero": 140}
    assert replay.hand.tournament == Tournament("88200341", "Late Show ($2 Knockout)", "USD", 800, 100, 200)
    news = [(event.kind, replay.hand.names[event.player], event.place, event.amount) for event in replay.news]
    assert news == [(ev.BOUNTY, "Hero", 0, 200), (ev.FINISH, "Big Blind", 2, 1680), (ev.FINISH, "Hero", 1, 3120)]


def test_entrant_numbers_are_kept_apart_from_the_order_of_play():
    hand = played(FINAL).hand
    assert (hand.seats, hand.printed_seats) == ([1, 2], [212, 37])


def test_the_price_is_unknown_in_a_file_named_for_another_tournament():
    assert played(FINAL, FILED.replace("88200341", "5")).hand.tournament.buy_in is None


def test_a_double_rebuy_costs_two_buy_ins_and_a_ticket_has_no_known_worth():
    news = "Dealer [ME] : Double rebuys 3000\nBig Blind : Prize Tournament Ticket [Sunday $100,000 Gtd]"
    replay = played(edited(FINAL, ("Dealer [ME] : Stand", news)), FILED)
    assert [(event.kind, event.amount) for event in replay.news[-3:]] == [(ev.REBUY, 800)] * 2 + [(ev.TICKET, 0)]


def test_an_ante_that_takes_the_last_chip():
    text = edited(
        FINAL,
        ("(140 in", "(15 in"),
        ("Big Blind : Ante chip 20", "Big Blind : All-in 15"),
        ("Small blind 100\nBig Blind : All-in 120", "Return uncalled portion of bet 5"),
        ("Dealer [ME] : Call 20\n", ""),
        ("280", "30"),
    )
    assert nets(played(text)) == {"Big Blind": -15, "Hero": 15}


def test_a_walk_with_no_small_blind_has_no_award():
    text = edited(
        ZONE,
        ("Small Blind : Small Blind $0.10\n", ""),
        ("Small Blind", "UTG"),
        ("Dealer : Raises $0.60 to $0.60\n", ""),
        ("Big Blind  [ME] : Raises $2.15 to $2.40\n", ""),
        ("$1.80", "$0.25"),
        ("Big Blind  [ME] : Hand result $1.30\n", ""),
    )
    replay = played(text)
    assert set(replay.net) == {0}
    assert replay.hand.stakes.small_blind == 10


@pytest.mark.parametrize("line", ["Big Blind : Bets $2\n", "UTG  [ME] : Hand result $7.22\n"])
def test_a_line_written_several_times_counts_once(line):
    assert nets(played(edited(RING, (line, line * 3)))) == RING_NETS


@pytest.mark.parametrize("dealt", ["Card dealt to table {}\n", ""], ids=["unnamed streets", "board only in summary"])
def test_the_boards_of_2012(dealt):
    text = edited(
        RING,
        ("*** FLOP *** [Kd 8s 3c]\n", dealt.format("[Kd 8s 3c]")),
        ("*** TURN *** [Kd 8s 3c] [5h]\n", dealt.format("[5h]")),
        ("*** RIVER *** [Kd 8s 3c 5h] [2d]\n", dealt.format("[2d]")),
        ("$0.75 to $0.75", "$0.75"),
    )
    assert played(text).decisions == played(RING).decisions


def test_an_unknown_payment_is_rejected_at_its_line():
    problem = refused(edited(RING, ("Table enter user", "Big Blind : Tips $1")))
    assert (problem.kind, problem.line) == ("rejected", 21)


def test_stud_is_unsupported_by_name():
    problem = refused(edited(RING, ("HOLDEM No Limit", "7CARD HiLo Fixed Limit")))
    assert problem.kind == "unsupported"
    assert "Stud" in problem.message


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_alike(resave):
    assert results(resave(TEXT)) == results(TEXT)


def test_newest_first_reads_alike():
    assert results("\n\n".join(HANDS[::-1])) == results(TEXT)


@pytest.mark.parametrize("text", [ZONE, FINAL], ids=lambda _: "")
def test_a_cut_hand_is_incomplete(text):
    check_every_cut(text)


def test_damage_is_reported():
    check_damage(TEXT)
