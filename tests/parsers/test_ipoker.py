from datetime import UTC, datetime

import pytest

from engine import events as ev
from engine.hand import Tournament
from parsers.formats import UnreadableFile
from parsers.reading import read
from tests.parsers.room_checks import RESAVED, check_damage, check_every_cut, edited, results, sample
from tests.support import hero, nets, played, refused

TEXT, KNOCKOUT = sample("ipoker.xml"), sample("ipoker_tournament.xml")
HEADER, *GAMES = TEXT.removesuffix("</session>\n").replace("<game ", "\0<game ").split("\0")
CASH = HEADER + GAMES[0]
CASH_NETS = {"RailWren": 0.32, "Bruyere": -0.05, "Player 10": -0.3}


def test_actions_are_played_by_number_and_the_win_leaves_out_the_uncalled_bet():
    replay = played(CASH)
    assert (nets(replay), hero(replay), replay.hand.stakes.currency) == (CASH_NETS, "RailWren", "EUR")
    assert list(replay.hand.anonymous) == [2]


def test_an_older_client_counts_the_uncalled_bet_into_the_win():
    assert nets(played(edited(CASH, ("client_version", "duration"), ("0,62€", "0,72€")))) == CASH_NETS


def test_a_small_uncalled_bet_is_not_taken_for_rake():
    assert nets(played(edited(CASH, ("0,62€", "0,65€"))))["RailWren"] == 0.35


def test_a_printed_rake_must_add_up():
    assert played(edited(CASH, ('win="0,62€"', 'win="0,62€" rakeamount="0,03€"'))).payout.rake == 3
    assert refused(edited(CASH, ('win="0,62€"', 'win="0,62€" rakeamount="0,01€"'))).kind == "rejected"


def test_a_dead_blind_is_inside_the_big_blind():
    post = '<action no="2" player="RailWren" type="2" sum="0,15€"/></round><round no="1">'
    text = edited(CASH, ('</round>\n  <round no="1">', post), ("0,62€", "0,67€"))
    assert played(text).table.dead == [0, 0, 5]


@pytest.mark.parametrize("date", ["2026-03-17", "2026/03/17", "17.03.2026", "17/03/2026", "17-Mar-2026"])
def test_dates(date):
    hand = played(edited(CASH, ("2026-03-17", date))).hand
    assert hand.played_at == datetime(2026, 3, 17, 18, 30, 12, tzinfo=UTC).timestamp()


def test_empty_seats_and_a_bare_ampersand():
    empty = '<player seat="2" name="" chips="0€" win="0€"/>' * 2
    assert "A&B" in nets(played(edited(CASH, ("Bruyere", "A&B"), ("<players>", "<players>" + empty))))


def test_a_tournament_gives_its_result_once_and_its_bounties_by_hand():
    summary, replay = read(KNOCKOUT)
    assert summary.tournament == replay.hand.tournament == Tournament("990033007", "Dusk Knockout", "EUR", 225, 50, 225)
    assert [(each.player, each.is_hero, each.place, each.prize) for each in summary.placings] == [
        ("RailWren", True, 1, 1350)
    ]
    assert [(event.kind, event.amount) for event in replay.news] == [(ev.BOUNTY, 113)]
    assert nets(replay) == {"RailWren": 1500, "Bruyere": -1500}


@pytest.mark.parametrize(
    ("price", "parts", "rebuys"),
    [("0€ + 0,35€ + 4,65€", (465, 35, 0), 0), ("Token", (500, None, None), 0), ("€1.50+€0.50", (150, 50, 0), 300)],
)
def test_prices(price, parts, rebuys):
    summary, _ = read(edited(KNOCKOUT, ("2,25€ + 2,25€ + 0,50€", price)))
    entry = summary.tournament
    assert ((entry.buy_in, entry.fee, entry.bounty), summary.placings[0].rebuys) == (parts, rebuys)


def test_a_twister_tells_its_drawn_prize_pool():
    summary, _ = read(edited(KNOCKOUT, ("<tablesize>6", "<rewarddrawn>15€</rewarddrawn><tablesize>3")))
    assert (summary.prize_pool, summary.entrants) == (1500, 3)
    assert (next(read(KNOCKOUT)).prize_pool, next(read(KNOCKOUT)).entrants) == (None, None)


@pytest.mark.parametrize(
    ("winner", "loser", "expected"),
    [('win="1 400" cashout="1"', 'win="0"', (-100, -1500)), ('win="3 000"', 'win="1 200" cashout="1"', (1500, -300))],
)
def test_a_cash_out_is_written_as_a_win(winner, loser, expected):
    game = edited(KNOCKOUT[KNOCKOUT.index("<game ") :], ('win="0"', loser), ('win="3 000"', winner))
    assert nets(played(HEADER + game)) == dict(zip(("RailWren", "Bruyere"), expected, strict=True))


def test_a_tournament_in_progress_has_no_result():
    assert played(edited(KNOCKOUT, ("<place>1", "<place>0"))).hand.tournament.id == "990033007"


@pytest.mark.parametrize("written", [1, 4, 20, 500])
def test_a_hand_still_being_written_costs_no_other(written):
    whole, cut = read(CASH + GAMES[1][:written])
    assert (nets(whole), cut.kind) == (CASH_NETS, "incomplete")


@pytest.mark.parametrize(
    ("new", "cause"),
    [
        ('type="42" sum="0,20€"/>', "type '42'"),
        ('type="3" sum="0,15€"/>', "when the call is"),
        ('type="3" sum="0,20€"/><tip/>', "<tip>"),
        ('type="3" sum="&pot;"/>', "undefined entity"),
        ('type="3" sum="0,20€"/>' + "<round>" * 20 + "</round>" * 20, "nested more than 16"),
    ],
)
def test_a_fault_is_rejected_at_its_line(new, cause):
    problem = refused(edited(CASH, ('type="3" sum="0,20€"/>', new)))
    assert (problem.kind, problem.line) == ("rejected", 31)
    assert cause in problem.message


def test_entities_are_not_expanded():
    with pytest.raises(UnreadableFile, match="entities"):
        list(read(edited(CASH, ("<session ", '<!DOCTYPE session [<!ENTITY me "RailWren">]>\n<session '))))


def test_stud_is_unsupported():
    assert refused(edited(CASH, ("Holdem NL", "7 Card Stud L"))).kind == "unsupported"


@pytest.mark.parametrize("resave", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_alike(resave):
    assert results(resave(TEXT)) == results(TEXT)


def test_newest_first_reads_alike():
    assert results(HEADER + "".join(GAMES[::-1])) == results(TEXT)


@pytest.mark.parametrize("text", [KNOCKOUT], ids=lambda _: "")
def test_a_cut_hand_is_incomplete(text):
    check_every_cut(text)


def test_damage_is_reported():
    check_damage(TEXT)
