from datetime import UTC, datetime

import pytest

from engine.games import OMAHA
from tests.parsers.room_checks import RESAVED, check_damage, check_every_cut, edited, results, sample
from tests.support import hero, nets, played, refused

TEXT = sample("coinpoker.txt")
CASH, BOMB_POT, TOURNAMENT = HANDS = [hand + "\n" for hand in TEXT.split("\n\n\n")]
CASH_NETS = {"Hero": 2.83, "4be09a17": -0.05, "c07d33f2": -3, "91aa5e60": -0.1}


def test_all_ins_are_chips_added_and_opponents_are_anonymous():
    replay = played(CASH)
    assert nets(replay) == CASH_NETS
    assert (hero(replay), replay.hand.stakes.currency, replay.payout.fees) == ("Hero", "USDT", 1)
    assert list(replay.hand.anonymous) == [1, 2, 3]


@pytest.mark.parametrize(
    ("zone", "hour", "minute"), [("CET", 18, 2), ("+08", 11, 2), ("+0530", 13, 32), ("-03", 22, 2)]
)
def test_the_zone_is_the_users_own(zone, hour, minute):
    hand = played(edited(CASH, ("CET", zone))).hand
    assert hand.played_at == datetime(2026, 3, 15, hour, minute, 10, tzinfo=UTC).timestamp()


def test_a_blind_posted_after_the_deal_and_a_raise_of_nothing():
    text = edited(
        CASH,
        ("91aa5e60: posts auto big blind ₮0.10\n", ""),
        ("91aa5e60: checks", "91aa5e60: AUTOBB ₮0.10\n91aa5e60: raises ₮0 to ₮0.10"),
    )
    assert nets(played(text)) == CASH_NETS


def test_the_winner_gets_the_splash_on_top_of_the_award():
    text = edited(CASH, ("4be09a17: posts", "SPLASH dropped ₮1\n4be09a17: posts"), ("pot ₮6.15", "pot ₮7.15"))
    assert nets(played(text)) == CASH_NETS | {"Hero": 3.83}


def test_a_cash_out_written_twice_is_paid_once():
    cash_out = "c07d33f2 cashed out the hand for ₮1.70 | Cash Out Fee ₮0.02\n"
    text = edited(CASH, ("*** SUMMARY", cash_out * 2 + "*** SUMMARY"))
    assert nets(played(text)) == CASH_NETS | {"c07d33f2": -1.3}


def test_a_short_award_after_an_all_in_is_a_cash_out():
    replay = played(edited(CASH, ("₮5.83", "₮4.10")))
    assert (nets(replay)["Hero"], replay.payout.withheld) == (1.1, 583)


def test_a_short_award_with_no_all_in_is_rejected():
    assert refused(edited(BOMB_POT, ("collected ₮0.48", "collected ₮0.30"))).kind == "rejected"


def test_a_bomb_pot_with_two_boards():
    replay = played(BOMB_POT)
    assert nets(replay) == {"Hero": 0.45, "7f31b8dd": -0.5}
    assert (len(replay.deal.boards), replay.hand.stakes.game, replay.hand.stakes.betting) == (2, OMAHA, "pot_limit")


def test_a_tournament_is_named_where_the_table_would_be():
    replay = played(TOURNAMENT)
    hand = replay.hand
    assert (hand.tournament.id, hand.tournament.name, hand.tournament.buy_in) == ("77045", "₮3.30 Evening Sprint", None)
    assert (hand.table, hand.stakes.currency, nets(replay)["Hero"]) == ("920770", "chips", 450)


EARLIER = """\
CoinPoker Hand #410077215: Hold'em No Limit (0.05/0.10 ) 2025/04/02 21:14:09 GMT
Table 'NL ₮10 III' 7-max Seat #1 is the button
Seat 1: Whimbrel (10.00 in chips)
Seat 2: knot44 (4.00 in chips)
Seat 3: Ruff (7.00 in chips) out of hand
Seat 4: godwit (2.00 in chips)
knot44: posts small blind 0.05
Ruff: didn't post big blind
godwit: posts big blind 0.10
Whimbrel: posts small blind (dead) 0.05
*** HOLE CARDS ***
Dealt to Whimbrel [Kd Kh]
Whimbrel: raises 0.20 to 0.30
knot44 activated time-bank (30 seconds)
knot44: raises 3.95 and is all-in
godwit: calls 1.90 and is all-in
Whimbrel: calls 3.70
*** FLOP *** [9c 5d 2h]
*** TURN *** [9c 5d 2h] [3s]
*** RIVER *** [9c 5d 2h 3s] [Jc]
*** SHOW DOWN ***
knot44: shows [Qs Qc] (a pair of Queens)
Whimbrel: shows [Kd Kh] (a pair of Kings)
Whimbrel collected 3.80 from side-pot 1
godwit: shows [As Ac] (a pair of Aces)
godwit collected 5.75 from pot
*** SUMMARY ***
Total pot 10.05 | Rake 0.50
Board [ 9c 5d 2h 3s Jc ]
Game ended: 2025/04/02 21:15:02 GMT
Seat 1: Whimbrel (button) showed [Kd Kh] and won (3.80) with a pair of Kings
Seat 2: knot44 (small blind) showed [Qs Qc]
Seat 3: Ruff folded before Flop (didn't bet)
Seat 4: godwit (big blind) showed [As Ac] and won (5.75) with a pair of Aces
"""


def test_the_earlier_layout_gives_an_all_in_raise_as_the_chips_added():
    replay = played(EARLIER)
    assert nets(replay) == {"Whimbrel": -0.25, "knot44": -4, "godwit": 3.75}
    assert (hero(replay), replay.hand.stakes.currency, replay.hand.anonymous) == ("Whimbrel", "USDT", [])


def test_a_game_in_a_tournaments_name_is_not_the_game():
    title = "Tournament #5150, ₮1 Sat to PLO Lucky Draw, 5 Seats Hold'em No Limit (0.05/0.10 ante 0 play)"
    hand = played(edited(EARLIER, ("Hold'em No Limit (0.05/0.10 )", title))).hand
    assert (hand.tournament.name, hand.stakes.game.hole_cards) == ("₮1 Sat to PLO Lucky Draw, 5 Seats", 2)


def test_a_cancelled_hand_is_not_a_faulty_one():
    problem = refused(edited(EARLIER, ("*** FLOP", "*** HAND CANCELLED ***\nAll bets returned (10.05)\n*** FLOP")))
    assert (problem.kind, problem.line, problem.message) == ("incomplete", 18, "the room cancelled the hand")


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_alike(resave):
    assert results(resave(TEXT)) == results(TEXT)


def test_newest_first_reads_alike():
    assert results("\n".join(HANDS[::-1])) == results(TEXT)


@pytest.mark.parametrize("text", [CASH], ids=lambda _: "")
def test_a_cut_hand_is_incomplete(text):
    check_every_cut(text)


def test_damage_is_reported():
    check_damage(TEXT)
