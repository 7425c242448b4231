import re
from datetime import UTC, datetime

import pytest
from support import SAMPLES, hero, nets, played, refused

from engine import events as ev
from engine.hand import Tournament
from parsers.reading import Problem, read

TEXT = (SAMPLES / "rooms/partypoker.txt").read_text("utf-8")
CASH, SPIN, DOWNLOAD = ("***** Hand" + part.rstrip() + "\n" for part in TEXT.split("***** Hand")[1:])
CASH = CASH.partition("Game #")[0]
CASH_NETS = {"heron_bleu": 0.32, "Galet gris": -0.05, "Nino2Nuit": -0.30}
SPIN_NETS = {"heron_bleu": 400, "Nino2Nuit": -400}
DOWNLOAD_NETS = {"Hero": 2.66, "Player1": -0.10, "Player2": -2.85}


def news(replay):
    return [(event.kind, replay.hand.names[event.player], event.place, event.amount) for event in replay.news]


def test_a_win_without_showdown_holds_the_uncalled_bet():
    replay = played(CASH)
    assert nets(replay) == CASH_NETS
    assert (hero(replay), replay.payout.rake, replay.hand.stakes.currency) == ("heron_bleu", 3, "EUR")
    assert replay.hand.played_at == datetime(2026, 3, 3, 20, 10, 5, tzinfo=UTC).timestamp()


def test_a_win_at_showdown_leaves_out_a_small_excess():
    showdown = (
        "heron_bleu is all-In  [€9.70 EUR]\nNino2Nuit is all-In  [€9.60 EUR]\n** Dealing Turn ** [ 3d ]\n"
        "** Dealing River ** [ 8s ]\nheron_bleu shows [ Ad, Th ]one pair.\nNino2Nuit shows [ Kd, Qd ]high card.\n"
        "heron_bleu wins €18.85 EUR from the main pot with one pair\n"
    )
    replay = played(CASH.replace("€11.25", "€9.90").partition("heron_bleu bets")[0] + showdown)
    assert (nets(replay)["heron_bleu"], replay.payout.rake) == (8.95, 100)


def test_a_tournament_and_its_placings():
    replay = played(SPIN)
    assert nets(replay) == SPIN_NETS
    assert replay.hand.tournament == Tournament("770400500", "5€ SPINS", "EUR", 500, None, None)
    assert news(replay) == [(ev.FINISH, "Nino2Nuit", 2, 0), (ev.FINISH, "heron_bleu", 1, 1000)]


def test_a_bounty():
    replay = played(SPIN + "heron_bleu has knocked out Nino2Nuit and won a €1.25 EUR bounty prize.\n")
    assert news(replay)[-1] == (ev.BOUNTY, "heron_bleu", 0, 125)


def test_the_download_layout():
    replay = played(DOWNLOAD)
    assert nets(replay) == DOWNLOAD_NETS
    assert (hero(replay), list(replay.hand.anonymous), replay.payout.rake) == ("Hero", [1, 2], 29)
    assert (replay.hand.stakes.game.name, replay.hand.stakes.betting) == ("omaha", "pot_limit")
    assert replay.hand.played_at == datetime(2026, 3, 4, 21, tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    ("line_end", "indent"), [("\r\n", ""), ("  \n", ""), ("\n", "   "), ("\n\n", ""), ("\n", "\0")]
)
def test_files_as_they_are_saved(line_end, indent):
    expected = [CASH_NETS, SPIN_NETS, DOWNLOAD_NETS]
    assert [nets(replay) for replay in read(TEXT.replace("\n", line_end + indent))] == expected
    assert [nets(replay) for replay in read(DOWNLOAD + SPIN + CASH)] == expected[::-1]


@pytest.mark.parametrize(("text", "expected"), [(CASH, CASH_NETS), (SPIN, SPIN_NETS), (DOWNLOAD, DOWNLOAD_NETS)])
def test_a_hand_cut_anywhere_is_incomplete_or_right(text, expected):
    for end in range(text.index("\n"), len(text)):
        (outcome,) = read(text[:end])
        assert outcome.kind == "incomplete" if isinstance(outcome, Problem) else nets(outcome) == expected


def test_a_cash_out_is_paid_by_the_house():
    offer = "Player2 Cash-out Premium % is 1.0\nPlayer2 opted for cash-out\nPlayer2 Cashout Amount is 0.35\n"
    text = DOWNLOAD.replace("** Dealing Turn", offer + "** Dealing Turn")
    text = text.replace("balance $0, lost $2.85", "Cashed out  balance $0.35, bet $2.85, collected $0.35, net -$2.50")
    assert nets(played(text)) == DOWNLOAD_NETS | {"Player2": -2.50}


def test_a_name_cut_at_its_space_in_some_lines():
    text = re.sub("Hero(?= raises| balance| \\[)", "Hero Brand", DOWNLOAD)
    assert hero(played(text)) == "Hero Brand"


def test_old_tournaments_leave_the_blinds_unwritten():
    text = re.sub(".* posts .*\n", "", SPIN)
    assert nets(played(text)) == SPIN_NETS
    assert refused(text.replace("Blinds(20/40)", "Blinds(10/20)")).kind == "rejected"


def test_the_blinds_come_from_the_posts_when_the_header_gives_a_buy_in():
    stakes = played(CASH.replace("€0.05/€0.10 EUR", "€4 EUR")).hand.stakes
    assert (stakes.small_blind, stakes.big_blind) == (5, 10)


def test_the_first_hand_at_a_table_lists_placeholders():
    text = CASH.replace("3: Galet gris", "3: Player3").replace("Galet gris posts", "Player3 posts")
    replay = played(text.replace("5: Nino2Nuit", "5: Player5").replace("Nino2Nuit posts", "Player5 posts"))
    assert nets(replay) == {"heron_bleu": 0.32, "Player3": -0.05, "Player5": -0.30}
    assert list(replay.hand.anonymous) == [0, 2]


def test_a_newcomer_with_no_seat_line():
    replay = played(CASH.replace("Seat 5: Nino2Nuit ( €11.25 EUR )", "Nino2Nuit has joined the table."))
    assert nets(replay) == CASH_NETS
    assert replay.table.names == ("Galet gris", "Nino2Nuit", "heron_bleu")


def test_chat_and_notices_move_no_money():
    talk = (
        "Nino2Nuit: heron_bleu bets [€9 EUR]\nrailer 9: he wins 100 chips\nOrme12 has joined the table.\n"
        "Your time bank will be activated in 6 secs. If you do not want it to be used, please act now.\n"
    )
    assert nets(played(CASH.replace("Nino2Nuit checks\n", talk + "Nino2Nuit checks\n"))) == CASH_NETS


def test_the_mac_client_runs_lines_together():
    text = re.sub(r"Seat (\d):", r"seat \1:", CASH).replace("cards.\n", "cards.").replace("€1.02", "€1,02")
    assert nets(played(text)) == CASH_NETS


def test_exports_under_one_placeholder_id_get_ids_of_their_own():
    text = CASH.replace("77003000001 *****", "1111111111 ***** (Elsewhere)")
    ids = {played(each).hand.hand_id for each in (text, text + "\n", text.replace("21:10:05", "21:11:05"))}
    assert len(ids) == 2


def test_refusals():
    unknown = refused(CASH.replace("Galet gris folds", "Galet gris wagers [€3 EUR]"))
    assert (unknown.kind, unknown.line) == ("rejected", 14)
    assert refused(CASH.replace("NL Texas Hold'em", "7 Card Stud")).message == "7 Card Stud is not a supported game"
    assert refused(CASH.replace("Texas", "Double")).kind == "unsupported"


def test_large_chip_counts_are_printed_rounded():
    text = (
        "***** Hand History For Game 1772658000000roundedhand *****\n"
        "2000000/4000000 Tourney Texas Holdem Game Table (NL) (MTT Tournament #770600700) (Buyin $20.0 + $2.0)"
        " - Wed Mar 04 16:00:00 EST 2026\nTable (770600700) Table #1 (Real Money) -- Seat 1 is the button\n"
        "Total number of players : 2/8\nSeat 1: Hero (90000000)\nSeat 2: Player1 (80000000)\n"
        "Hero posts small blind (2000000)\nPlayer1 posts big blind (4000000)\n** Dealing down cards **\n"
        "Dealt to Hero [ Ah, As ]\nHero raises 18000001 to 20000001\nPlayer1 folds\n** Summary **\nMain Pot: 8000000\n"
        "Hero balance 94000000, bet 20000000, collected 24000000, net +4000000\n"
        "Player1 balance 76000000, lost 4000000 (folded)\n"
    )
    (replay,) = read(text)
    assert nets(replay) == {"Hero": 4_000_000, "Player1": -4_000_000}
    assert replay.hand.tournament == Tournament("770600700", None, "USD", 2000, 200, None)
    assert "rounded" in replay.irregularities[0][1]
    assert refused(text.replace("collected 24000000", "collected 24000100")).kind == "rejected"
