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
