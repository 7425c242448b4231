import re

import pytest
from sampled import edited, sample, utc
from support import hero, nets, played, refused

from engine.games import HOLDEM, OMAHA, OMAHA5, SHORT_DECK
from engine.hand import Tournament
from parsers.formats import Placing
from parsers.reading import read
from parsers.rooms.ggpoker import read_title

RUSH, TOURNAMENT, SUMMARY = sample("ggpoker")
FEES = " | Rake $0.3 | Jackpot $0.15 | Bingo $0 | Fortune $0 | Tax $0"


def result_of(*changes):
    (outcome,) = read(edited(SUMMARY, *changes))
    return outcome.placings[0]


def test_rush_and_cash():
    result = played(RUSH)
    assert (nets(result), hero(result)) == ({"Hero": 8.1, "5e1f00aa": -0.05, "c0de77b": -8.5}, "Hero")
    assert (result.payout.rake, result.payout.fees) == (30, 15)
    hand = result.hand
    assert (hand.hand_id, hand.fast_fold, hand.played_at) == ("RC9000000201", True, utc(2025, 8, 9, 21, 4, 12))
    assert 1 in hand.anonymous


def test_a_tournament_and_a_showdown_header_with_no_showdown():
    result = played(TOURNAMENT)
    assert nets(result) == {"Hero": 3250, "77ab01fe": -1125, "d4c3b2a1": -2125}
    assert result.hand.tournament == Tournament("900000021", "Evening Bounty $10.80")
    assert not result.showdown


@pytest.mark.parametrize(
    ("title", "name", "game", "betting", "big_blind"),
    [
        ("Spin&Gold #3 Hold'em No Limit - Level1(10/20)", "Spin&Gold #3", HOLDEM, "no_limit", 20),
        ("Flipout Hold'em No Limit - Level1(500/1,000(2,000,000,000))", "Flipout", HOLDEM, "no_limit", 1000),
        ("#4: PLO Cup [B], $1M Omaha Pot Limit   - Level2 (60/120)", "#4: PLO Cup [B], $1M", OMAHA, "pot_limit", 120),
        ("Late Omaha (NL postflop) - Level8(1,250/2,500)", "Late", OMAHA, "pot_limit_preflop", 2500),
        ("PLO-5 ($2/$5)", None, OMAHA5, "pot_limit", 5),
        ("ShortDeck No Limit ($1)", None, SHORT_DECK, "no_limit", 1),
        ("AoF Hold'em No Limit ($1/$2)", None, HOLDEM, "no_limit", 2),
    ],
)
def test_titles(title, name, game, betting, big_blind):
    found = read_title(title, name is not None)
    stakes = found.stakes
    assert (found.name, stakes.game, stakes.betting, stakes.big_blind) == (name, game, betting, 100 * big_blind)


@pytest.mark.parametrize(("award", "fees"), [("$16.6", 15), ("$16.5", 25)])
def test_tax_may_or_may_not_come_out_of_the_pot(award, fees):
    assert played(edited(RUSH, "Tax $0", "Tax $0.1", "$16.6", award)).payout.fees == fees


def test_early_files_print_no_rake():
    assert played(edited(RUSH, FEES, "", "$16.6", "$17.05")).payout.rake == 0


@pytest.mark.parametrize(
    ("lines", "player", "net"),
    [
        ("Hero: Chooses to EV Cashout\nHero: Pays Cashout Risk ($1.2)", "Hero", 6.9),
        ("c0de77b: Chooses to EV Cashout\nc0de77b: Receives Cashout ($1.1)", "c0de77b", -7.4),
        ("Hero: get an all-in insurance (premium ($0/$1/$0) for ($0/$9/$0) - (Mandatory/Main/Sub))", "Hero", 8.1),
        ("Hero: pay premium of all-in insurance ($1)", "Hero", 7.1),
        ("c0de77b: get main compensation of all-in insurance ($4)", "c0de77b", -4.5),
    ],
)
def test_cash_outs_and_insurance_change_net_but_not_ev(lines, player, net):
    result = played(edited(RUSH, "*** SHOWDOWN", f"{lines}\n*** SHOWDOWN"))
    assert nets(result)[player] == net
    assert result.ev_net == played(RUSH).ev_net


def test_a_cash_drop_is_house_money():
    drop = "Cash Drop to Pot : total $1\n5e1f00aa: posts"
    assert nets(played(edited(RUSH, "5e1f00aa: posts", drop, "$17.05", "$18.05", "$16.6", "$17.6")))["Hero"] == 9.1


def test_a_missed_blind_is_dead():
    posts = "Hero: posts missed blind $0.05\nHero: posts big blind $0.1\n*** HOLE"
    assert nets(played(edited(RUSH, "*** HOLE", posts, "$17.05", "$17.1", "$16.6", "$16.65")))["Hero"] == 8.1


def test_straddles_are_totals():
    straddles = "Hero: straddle $0.2\nHero: straddle $0.25\n*** HOLE"
    result = played(edited(RUSH, "*** HOLE", straddles, "Hero: raises $0.15 to $0.25\n", ""))
    assert (nets(result)["Hero"], result.table.preflop_raises) == (8.1, 1)


def test_bet_and_muck_is_a_raise():
    assert nets(played(edited(RUSH, "raises $0.15", "Bet & Muck $0.15")))["Hero"] == 8.1


def test_a_second_board_lists_only_its_own_cards():
    second = "*** SECOND TURN *** [9h 5d 2s] [As]\n*** SECOND RIVER *** [9h 5d 2s As] [3c]\n*** FIRST SHOWDOWN"
    text = edited(
        RUSH,
        *("*** TURN", "*** FIRST TURN", "*** RIVER", "*** FIRST RIVER", "*** SHOWDOWN", second),
        *("Hero collected $16.6", "Hero collected $8.3 from pot\n*** SECOND SHOWDOWN ***\nc0de77b collected $8.3"),
        *("Board [9h 5d 2s Jc 7h]", "Hand was run two times\nFIRST Board [9h 5d 2s Jc 7h]\nSECOND Board [As 3c]"),
    )
    assert nets(played(text)) == {"Hero": -0.2, "5e1f00aa": -0.05, "c0de77b": -0.2}


def test_the_flip_stage_is_unsupported():
    assert refused(edited(TOURNAMENT, "Evening Bounty", "Flip & Go", "[As Td]", "[As Td 4c]")).kind == "unsupported"


def test_a_knockout_summary_gives_one_total():
    (outcome,) = read(SUMMARY)
    assert outcome.tournament == Tournament("900000021", "Evening Bounty $10.80", "USD", 500, 80, 500)
    assert (outcome.started_at, outcome.entrants, outcome.prize_pool) == (utc(2025, 8, 9, 18, 30), 140, 140_000)
    assert outcome.placings == (Placing("Hero", True, 9, 3145, 0, None, prize_holds_bounties=True),)


def test_summary_results():
    assert result_of("+$5\n", "\n", "$31.45", "$1,031.5") == Placing("Hero", True, 9, 103_150, 0, 0)
    assert result_of("$31.45", "0 chips", "You rec", "You made 2 re-entries and rec") == Placing(
        "Hero", True, 9, 0, 0, 0, 2
    )
    assert result_of("$31.45", "$25 Entry") == Placing("Hero", True, 9, 0, 2500)
    assert result_of("$31.45", "¥300").prize is None
    assert result_of("received a total of $31.45", "have advanced to Day2 with 41,200 chips") == Placing("Hero", True)


@pytest.mark.parametrize(
    ("time", "lacking", "net"),
    [("21:05:00", 0.51, 8.04), ("21:05:00", -5, 8.55), ("21:05:00", 9, 8.55), ("21:30:00", 0.51, 8.55)],
    ids=["raked", "topped up", "more than any rake", "much later"],
)
def test_unprinted_rake_is_what_the_winner_lacks_in_the_next_hand(time, lacking, net):
    gross = RUSH.replace("#RC", "#HD").replace("RushAndCash", "Blue").replace(FEES, "")
    collected = re.search(r"collected (\S+)", gross)[1]
    gross = gross.replace(collected, f"${float(collected[1:]) + 0.45:.2f}")
    stack = re.search(r"Hero \(\$(\S+) in", gross)[1]
    later = gross.replace("201:", "202:").replace("21:04:12", time)
    later = later.replace(f"Hero (${stack} in", f"Hero (${float(stack) + 8.55 - lacking:.2f} in")
    _, first = read(f"{later}\n\n{gross}")
    assert nets(first)["Hero"] == net
    assert sum(first.net) + first.payout.rake == 0
