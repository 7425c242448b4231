from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import HandHistory
from support import CASES, case, nets, played

from engine import events as ev
from engine.events import Event
from engine.games import GAMES, OMAHA_HI_LO
from engine.hand import Betting, Tournament
from engine.money import CHIPS
from engine.replay import Replay, replay
from parsers.reading import read
from parsers.writers.pokerstars import hand_text, write
from parsers.writers.stars_wording import hand_name
from sample_histories.archives import cash_replays
from sample_histories.random_play import random_hand


def facts(hand):
    table = hand.table
    return table.names, hand.net, hand.hero, table.seating.positions, table.decisions, hand.deal.holes, hand.deal.boards


def comes_back(hand):
    original = replay(hand)
    back = played(hand_text(original))
    assert nets(back) == nets(original)
    return back


def with_events(hand, *events):
    hand.lines.append(events)
    return hand


def an_all_in():
    hands = (random_hand(Random(seed), players=2) for seed in range(100))
    return next(hand for hand in hands if replay(hand).all_in and len(replay(hand).winners) == 1)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.integers(0, 10**9),
    st.sampled_from(get_args(Betting)),
    st.sampled_from([0, 10]),
    st.booleans(),
    st.integers(1, 3),
)
def test_random_play_comes_back_the_same(game, seed, betting, ante, straddle, runs):
    rng = Random(seed)
    hand = random_hand(rng, GAMES[game], betting, rng.randint(2, 4), ante=ante, straddle=straddle, rake=True, runs=runs)
    original = replay(hand)
    assert not original.irregularities
    back = played(hand_text(original))
    assert facts(back) == facts(original)
    assert back.hand.stakes.game is GAMES[game]


@pytest.mark.parametrize("name", [path.stem for path in sorted(CASES.glob("*.txt"))])
def test_every_audited_case_comes_back(name):
    originals = [outcome for outcome in read(case(name)) if isinstance(outcome, Replay)]
    assert list(map(facts, read("".join(write(originals))))) == list(map(facts, originals))


def test_side_pots_are_named():
    text = hand_text(played(case("side-pot")))
    assert text.index("from side pot") < text.index("from main pot") < text.index(" Main pot ")


@pytest.mark.filterwarnings("ignore:The field .time_zone_abbreviation")  # pokerkit warns of its own field
def test_pokerkit_reads_the_betting():
    hands = list(cash_replays(40))
    histories = list(HandHistory.from_pokerstars("".join(write(hands)), error_status=True))
    assert len(histories) == len(hands)
    for hand, history in zip(hands, histories, strict=True):
        assert history.players == list(hand.table.names)
        assert sum(action.split()[1] in ("f", "cc", "cbr") for action in history.actions) == len(hand.decisions)


@pytest.mark.parametrize("name", ["folds", "5", "a: bets $5", "Seat 2: x (y)", "Ünï [Ah]", "$1 €", 'he said, "no"'])
def test_awkward_names_are_kept(name):
    for seed in range(12):
        hand = random_hand(Random(seed), players=3)
        hand.names = [name, *hand.names[1:]]
        assert name in comes_back(hand).table.names


def test_names_that_the_format_cannot_hold_are_mended():
    hand = random_hand(Random(1), players=5)
    hand.names, hand.table = ["Al", "Al", "", "two\nlines ", "PokerStars Hand #1: x"], "a'\nb"
    original = replay(hand)
    back = played(hand_text(original))
    assert back.net == original.net
    assert {"Al", "two lines"} < set(back.table.names)


@pytest.mark.parametrize("currency", ["USD", "EUR", "GBP", "INR", "USDT", "SEK", "CZK", "play"])
def test_currency_is_kept(currency):
    hand = random_hand(Random(2))
    hand.stakes = replace(hand.stakes, currency=currency)
    assert comes_back(hand).hand.stakes == hand.stakes


@pytest.mark.parametrize("time", [1_793_511_000, 1_793_514_600, 1_767_636_000])
def test_time_is_kept_through_the_hour_that_comes_twice(time):
    assert comes_back(replace(random_hand(Random(3)), played_at=time)).hand.played_at == time


def test_ids_become_numbers_that_do_not_collide():
    ids = [("GGPoker", "RC12"), ("GGPoker", "HD12"), ("PokerStars", "12"), ("WPN", "12")]
    hands = [replay(replace(random_hand(Random(4)), site=site, hand_id=hand_id)) for site, hand_id in ids]
    written = [hand.hand.hand_id for hand in read("".join(write(hands)))]
    assert len(set(written)) == 4
    assert written[2] == "12"
    assert written[0] == played(hand_text(hands[0])).hand.hand_id


def test_house_money_and_fees():
    hand = random_hand(Random(5))
    hand.lines = [line for line in hand.lines if line[0].kind != ev.POT]
    hand.lines.insert(0, (Event(ev.HOUSE_MONEY, amount=70),))
    back = comes_back(with_events(hand, Event(ev.FEE, amount=70)))
    assert (back.table.house_money, back.payout.rake) == (70, 70)


def test_an_all_in_settled_with_the_house_is_a_cash_out():
    hand = an_all_in()
    winner = replay(hand).table.seating.listed[replay(hand).winners.pop()]
    back = comes_back(with_events(hand, Event(ev.SIDE_PAYMENT, winner, -1), Event(ev.SIDE_PAYMENT, 1 - winner, 30)))
    assert len(back.ledger.cashed_out) == 2


def test_a_payment_between_players_is_no_cash_out():
    back = comes_back(with_events(an_all_in(), Event(ev.SIDE_PAYMENT, 0, -25), Event(ev.SIDE_PAYMENT, 1, 25)))
    assert not back.ledger.cashed_out


def test_tournament_price_and_news():
    hand = random_hand(Random(6), players=3)
    hand.stakes, hand.tournament = replace(hand.stakes, currency=CHIPS), Tournament("77", None, "EUR", 450, 100, 450)
    news = [
        Event(ev.FINISH, 0, 1200, place=12),
        Event(ev.FINISH, 1, 5000, place=1),
        Event(ev.BOUNTY, 1, 225),
        Event(ev.TICKET, 2, 1100),
        Event(ev.REBUY, 2, 1000),
    ]
    back = comes_back(with_events(hand, *news))
    assert (back.hand.tournament, back.news) == (hand.tournament, news)


def test_hands_are_named_as_pokerstars_names_them():
    board = ("2c", "2d", "5h", "8s", "Kd")
    assert hand_name(GAMES["holdem"], ("Kh", "9c"), board) == "two pair, Kings and Deuces"
    assert hand_name(OMAHA_HI_LO, ("Ah", "3c", "2h", "Qd"), board) == "HI: three of a kind, Deuces; LO: 8,5,3,2,A"


def test_an_all_in_with_chips_left_is_written_as_the_chips_in_play():
    text = hand_text(played(case("side-pot")))
    hand = played(text).hand
    shortest = min(hand.stacks)
    hand.stacks = [stack + 500 * (stack == shortest) for stack in hand.stacks]
    assert replay(hand).irregularities
    assert min(comes_back(hand).stacks) == shortest
