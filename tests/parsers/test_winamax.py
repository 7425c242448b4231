from datetime import UTC, datetime

import pytest
from support import SAMPLES, hero, nets, played, refused

from engine.hand import Tournament
from parsers.formats import Placing
from parsers.reading import Problem, read

CASH, KNOCKOUT, SUMMARY = (
    part + "\n" for part in (SAMPLES / "rooms/winamax.txt").read_text("utf-8").strip().split("\n\n\n")
)
CASH_NETS = {"La Fouine": 0.32, "brume_44": -0.05, "Margaux.P": -0.30}
BIG_BLIND = "Margaux.P posts big blind 0.10€\n"


def summary(text):
    (outcome,) = read(text)
    return outcome


def with_latecomer(posts, pot):
    """A fourth player posts, then folds to the raise."""
    text = CASH.replace("*** ANTE", "Seat 5: Zélie (10€)\n*** ANTE").replace(BIG_BLIND, BIG_BLIND + posts)
    text = text.replace("PRE-FLOP ***\n", "PRE-FLOP ***\nZélie checks\n").replace("1.02€", pot)
    return text.replace("calls 0.20€\n", "calls 0.20€\nZélie folds\n")


def test_the_award_holds_the_uncalled_bet():
    replay = played(CASH)
    assert nets(replay) == CASH_NETS
    assert (hero(replay), replay.payout.rake, replay.hand.max_seats) == ("La Fouine", 3, 5)
    assert replay.hand.played_at == datetime(2026, 3, 1, 20, tzinfo=UTC).timestamp()
    assert (replay.hand.stakes.currency, replay.hand.fast_fold, replay.hand.tournament) == ("EUR", False, None)


def test_an_excess_paid_back_as_a_side_pot_is_no_win():
    replay = played(KNOCKOUT)
    assert nets(replay) == {"La Fouine": -4000, "Tonton Flop": 4025, "brume_44": -25}
    assert [replay.table.names[winner] for winner in replay.winners] == ["Tonton Flop"]
    assert replay.hand.tournament == Tournament("770900100", "Soirée Menhir", "EUR", 450, 50, None)


@pytest.mark.parametrize(("line_end", "indent"), [("\r\n", ""), ("  \n", ""), ("\n", "   "), ("\n\n", "")])
def test_files_as_they_are_saved(line_end, indent):
    text = (KNOCKOUT + "\n\n" + CASH).replace("\n", line_end + indent)
    assert [nets(replay) for replay in read(text)] == [nets(played(KNOCKOUT)), CASH_NETS]


def test_a_hand_cut_anywhere_is_incomplete_or_right():
    for end in range(CASH.index("Holdem"), len(CASH)):
        (outcome,) = read(CASH[:end])
        assert outcome.kind == "incomplete" if isinstance(outcome, Problem) else nets(outcome) == CASH_NETS


@pytest.mark.parametrize(
    "posts",
    [
        "Zélie posts small blind 0.05€ out of position\nZélie posts big blind 0.10€ out of position\n",
        "Zélie posts small blind 0.15€ out of position\nZélie posts big blind 0€ out of position\n",
    ],
)
def test_both_blinds_out_of_position(posts):
    assert nets(played(with_latecomer(posts, "1.17€"))) == CASH_NETS | {"La Fouine": 0.47, "Zélie": -0.15}


def test_the_old_client_names_the_latecomer_as_the_small_blind():
    text = with_latecomer("", "1.17€").replace("2026/03/01", "2014/03/01")
    text = text.replace("brume_44 posts", "Zélie raises 0.05€ to 0.15€\nZélie posts")
    assert nets(played(text)) == CASH_NETS | {"La Fouine": 0.47, "Zélie": -0.15}


def test_house_money_at_a_fast_fold_table():
    text = CASH.replace("CashGame", 'ESCAPE "Quimper"').replace("*** ANTE", "Escape to Pot: total 1€\n*** ANTE")
    replay = played(text.replace("1.02€", "2.02€"))
    assert replay.hand.fast_fold
    assert nets(replay) == CASH_NETS | {"La Fouine": 1.32}


def test_french_time_labelled_utc_yields_to_the_id():
    assert played(CASH.replace("20:00:00", "21:00:00")).hand.played_at == 1772395200


def test_incognito_seats_are_anonymous():
    assert list(played(CASH.replace("brume_44", "Incognito 2")).hand.anonymous) == [1]


def test_a_rounded_total_pot_is_not_checked():
    assert nets(played(KNOCKOUT.replace("pot 13025", "pot 13.03k"))) == nets(played(KNOCKOUT))


@pytest.mark.parametrize(
    ("price", "parts"),
    [("0.93-0.07", ("EUR", 93, 7)), ("Gratuit", (None, 0, 0)), ("Ticket only", (None, None, None))],
)
def test_prices(price, parts):
    tournament = played(KNOCKOUT.replace("4.50€ + 0.50€", price)).hand.tournament
    assert (tournament.currency, tournament.buy_in, tournament.fee) == parts


def test_refusals():
    unknown = refused(CASH.replace("brume_44 folds", "brume_44 wagers 3€"))
    assert (unknown.kind, unknown.line) == ("rejected", 12)
    assert refused(CASH.replace("Holdem no", "Razz fixed")).message == "Razz is not a supported game"
    assert refused(CASH.replace("Rake 0.03€", "Rake 0.04€")).kind == "rejected"


def test_a_summary_keeps_the_parts_apart():
    found = summary(SUMMARY)
    assert found.tournament == Tournament("770900100", "Soirée Menhir", "EUR", 250, 50, 200)
    assert (found.started_at, found.entrants, found.prize_pool) == (1772395200, 212, 53000)
    assert found.placings == (Placing("La Fouine", True, 17, 740, None, 350),)


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("17th place\n", (17, 0, None, 0)),
        ("17th place\nYou won Bounty 1€\n", (17, 0, None, 100)),
        ("1st place\nYou won Ticket 20€\n", (1, 0, 2000, 0)),
        ("1st place\nYou won Ticket Stade 2\n", (1, None, None, 0)),
        ("... place\n", (None, None, None, None)),
    ],
)
def test_results(result, expected):
    (placing,) = summary(SUMMARY.partition("17th")[0] + result).placings
    assert (placing.place, placing.prize, placing.ticket, placing.bounties) == expected


def test_a_knockout_that_hides_its_bounty_leaves_bounties_unknown():
    found = summary(SUMMARY.replace("2.50€ + 2€", "4.50€").replace(" + Bounty 3.50€", ""))
    assert (found.tournament.bounty, found.placings[0].bounties) == (None, None)


def test_rebuys_and_addons():
    bought = "Rebuy cost : 4.50€ + 0.50€\nAddon cost : 3€ + 0€\nYour rebuys : 2\nYour addons : 1\nRegistered"
    assert summary(SUMMARY.replace("Registered", bought)).placings[0].rebuys == 1300


def test_each_block_is_an_entry_and_a_copy_is_not():
    first = SUMMARY.replace("100)", "100) - Late Registration").replace("17th", "190th").replace("7.40€ + ", "")
    (placing,) = summary(f"{first}\n{SUMMARY}").placings
    assert (placing.reentries, placing.place, placing.prize, placing.bounties) == (1, 17, 740, 700)
    assert summary(f"{SUMMARY}\n{SUMMARY}") == summary(SUMMARY)


@pytest.mark.parametrize("last_words", ["Prizepool", "in 1", "You wo", "won 7.4"])
def test_a_summary_cut_short(last_words):
    assert refused(SUMMARY[: SUMMARY.index(last_words) + len(last_words)]).kind == "incomplete"
