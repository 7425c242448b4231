from datetime import UTC, datetime

import pytest
from support import SAMPLES, hero, nets, played, refused

from engine.hand import Tournament
from parsers.formats import Placing
from parsers.reading import Problem, read

CASH, TOURNAMENT, SUMMARY = (
    part + "\n" for part in (SAMPLES / "rooms/poker888.txt").read_text("utf-8").strip().split("\n\n\n")
)
CASH_NETS = {"OtterBay": 0.95, "mossy_k": -0.05, "Pellam77": -1}
WITH_FOURTH = CASH.replace("Seat 9:", "Seat 6: Wren ( $10 )\nSeat 9:")


def summary(text):
    (outcome,) = read(text)
    return outcome


@pytest.mark.parametrize("award", ["$1.95", "$2.75"])
def test_the_award_may_hold_the_uncalled_bet_or_not(award):
    replay = played(CASH.replace("$1.95", award))
    assert nets(replay) == CASH_NETS
    assert (hero(replay), replay.payout.rake, replay.hand.max_seats) == ("OtterBay", 10, 6)
    assert replay.hand.played_at == datetime(2026, 3, 2, 19, 15, tzinfo=UTC).timestamp()


def test_tournament_chips_carry_a_dollar_sign():
    replay = played(TOURNAMENT)
    assert nets(replay) == {"OtterBay": 1400, "mossy_k": -1400}
    assert replay.hand.stakes.currency == "chips"
    assert replay.hand.tournament == Tournament("770300400", None, "USD", 300, 30, None)


@pytest.mark.parametrize(("line_end", "indent"), [("\r\n", ""), ("  \n", ""), ("\n", "   "), ("\n\n", "")])
def test_files_as_they_are_saved(line_end, indent):
    text = (TOURNAMENT + "\n\n" + CASH).replace("\n", line_end + indent)
    assert [nets(replay) for replay in read(text)] == [nets(played(TOURNAMENT)), CASH_NETS]


def test_a_hand_cut_anywhere_is_incomplete_or_right():
    for end in range(CASH.index("$"), len(CASH)):
        (outcome,) = read(CASH[:end])
        assert outcome.kind == "incomplete" if isinstance(outcome, Problem) else nets(outcome) == CASH_NETS


def test_spaced_thousands_and_no_date():
    text = TOURNAMENT.replace(" 02 03 2026 20:05:30", "")
    for figure in ("3,200", "1,400", "3,150", "1,300", "2,800"):
        text = text.replace(f"${figure}", f"{figure.replace(',', ' ')} $")
    replay = played(text)
    assert (nets(replay)["OtterBay"], replay.hand.played_at) == (1400, None)


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("Hh, Vd", ("Kh", "Qd")),
        ("Eh, Knd", ("Ah", "Jd")),
        ("Тh, Вd", ("Ah", "Jd")),
        ("KHerz, QPik", ("Kh", "Qs")),
        ("Kc, Qt", ("Kh", "Qc")),
    ],
)
def test_translated_cards(written, cards):
    replay = played(CASH.replace("Kh, Qd", written))
    assert replay.deal.holes[replay.hero] == cards


def test_a_dead_blind_is_dead_and_live():
    text = CASH.replace("Seat 9: Pellam77 ( $14.55 )", "Seat 9: Pellam77 ( $14.55 )\nSeat 10: Wren ( $10 )")
    text = text.replace("** Dealing down", "Wren posts dead blind [$0.05 + $0.10]\n** Dealing down")
    text = text.replace("OtterBay raises", "Wren checks\nOtterBay raises").replace("$1.95", "$2.10")
    replay = played(text.replace("OtterBay calls", "Wren folds\nOtterBay calls"))
    assert nets(replay) == CASH_NETS | {"OtterBay": 1.10, "Wren": -0.15}


def test_a_player_who_declines_the_blind_is_not_dealt_in():
    assert nets(played(WITH_FOURTH.replace("Pellam77 posts", "Wren folds\nPellam77 posts"))) == CASH_NETS


def test_run_twice():
    text = TOURNAMENT.replace("** Dealing river", "** First runout **\n** Dealing river")
    text = text.replace("** Summary", "** Second runout **\n** Dealing river ** [ 7d ]\n** Summary")
    awards = "First runout OtterBay collected [ $1,400 ]\nSecond runout mossy_k collected [ $1,400 ]"
    replay = played(text.replace("OtterBay collected [ $2,800 ]", awards))
    assert [board[-1] for board in replay.deal.boards] == ["9d", "7d"]
    assert nets(replay) == {"OtterBay": 0, "mossy_k": 0}


def test_snap_and_play_money():
    hand = played(CASH.replace("888poker", "888.de Snap Poker").replace("Real Money", "Practice Play")).hand
    assert (hand.fast_fold, hand.stakes.currency) == (True, "play")


def test_refusals():
    unknown = refused(CASH.replace("mossy_k folds", "mossy_k wagers [$3]"))
    assert (unknown.kind, unknown.line) == ("rejected", 15)
    assert refused(CASH.replace("$1.95", "$1.05")).kind == "rejected"
    assert refused(CASH.replace("Holdem", "7 Card Stud")).message == "7 Card Stud is not a supported game"
    assert refused(TOURNAMENT.replace("$50/$100", "$50/$0")).kind == "unsupported"


def test_a_summary():
    found = summary(SUMMARY)
    assert found.tournament == Tournament("770300400", None, "USD", 300, 30, None)
    assert (found.entrants, found.started_at, found.prize_pool) == (120, None, None)
    assert found.placings == (Placing("OtterBay", True, 4, 2520),)


def test_rebuys_and_no_prize():
    bought = "Rebuy: $3\nAdd-On: $2\nOtterBay performed 2 rebuys\nOtterBay performed 1 add-ons\nOtterBay finished"
    (placing,) = summary(SUMMARY.replace("OtterBay finished", bought).replace(" and won $25.20", "")).placings
    assert (placing.rebuys, placing.prize, placing.bounties) == (800, 0, None)


def test_a_freeroll_is_in_its_prizes_currency():
    found = summary(SUMMARY.replace("$3 + $0.30", "Бесплатно").replace("$25.20", "1,20 €"))
    assert (found.tournament.buy_in, found.tournament.currency, found.placings[0].prize) == (0, "EUR", 120)


def test_a_summary_cut_short():
    assert refused(SUMMARY.partition("/120")[0]).kind == "incomplete"
