import random
from itertools import product

import numpy as np
import pytest

from engine.cards import parse_cards
from engine.equity import fields, pot_shares
from engine.errors import RailbirdError
from engine.games import GAMES, HOLDEM
from engine.matchups import Equity, equities
from engine.ranges import parse_range


def shares(*args, **options):
    return [row.equity for row in equities(*args, **options)]


def test_exact_hands_however_they_are_typed():
    expected = Equity("ah kh", pytest.approx(0.462145, abs=1e-6), 0.0, True)
    assert equities(["ah kh", "Qs,Qd"], game="Hold'em")[0] == expected


def test_aces_against_any_two_cards():
    aces, _ = equities(["AA", "any"])
    assert aces.exact
    assert aces.equity == pytest.approx(0.852, abs=1e-4)


def test_dead_cards_take_outs_away():
    assert shares(["AhAd", "KhKd"], "2c7s8c3s", dead="Ks") == pytest.approx([42 / 43, 1 / 43])


def test_a_range_holds_only_cards_of_the_deck():
    assert shares(["AhKh", "22-66"], game="short deck") == shares(["AhKh", "66"], game="short_deck")


@pytest.mark.parametrize("by_board", [False, True])
@pytest.mark.parametrize("board", ["Kh9h2c", "Kh9h2c3h"])
@pytest.mark.parametrize("hands", [["QQ+, AhJh", "AK, T9s"], ["AKs", "KK, 99", "AhQh, JhTh"]])
def test_ranges_average_the_match_ups_that_can_be_dealt(monkeypatch, hands, board, by_board):
    if by_board:
        monkeypatch.setattr(fields, "_MAX_PATTERN_HANDS", 0)
    cards, everyone = parse_cards(board), [tuple(range(len(hands)))]
    deals = [
        holes
        for holes in product(*map(parse_range, hands))
        if len(set(cards).union(*holes)) == len(cards) + 2 * len(hands)
    ]
    rows = equities(hands, board)
    assert all(row.exact for row in rows)
    expected = np.mean([pot_shares(HOLDEM, holes, cards, everyone)[0] for holes in deals], axis=0)
    assert [row.equity for row in rows] == pytest.approx(expected)


@pytest.fixture
def small_samples(monkeypatch):
    monkeypatch.setattr(fields, "_BATCH_PAIRS", 6000)


def assert_sampling_agrees(monkeypatch, *question):
    exact = shares(*question)
    monkeypatch.setattr(fields, "_MAX_LISTED", 0)
    for row, share in zip(equities(*question), exact, strict=True):
        assert not row.exact
        assert abs(row.equity - share) <= 2 * row.error < 0.03


@pytest.mark.parametrize("name", ["holdem", "short_deck_trips", "manila", "omaha", "omaha5_hi_lo"])
def test_sampled_boards_agree_with_exact_ones(monkeypatch, small_samples, name):
    size = GAMES[name].hole_cards
    cards = random.Random(3).sample(sorted(GAMES[name].deck), 3 * size + 1)
    hands = ["".join(cards[start : start + size]) for start in (0, size, 2 * size)]
    assert_sampling_agrees(monkeypatch, hands, "", cards[-1], name)


@pytest.mark.parametrize("question", [(["AA, 32s", "AK, 44", "AQs"],), (["any", "AK, 22"], "Kh9h2c3h")])
def test_sampled_ranges_agree_with_exact_ones(monkeypatch, small_samples, question):
    assert_sampling_agrees(monkeypatch, *question)


def test_wide_multiway_ranges_are_sampled_the_same_way_each_time(small_samples):
    rows = equities(["any"] * 4)
    assert rows == equities(["any"] * 4)
    assert all(not row.exact and abs(row.equity - 0.25) < 2 * row.error for row in rows)


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        (["AhKh"], {}, "2 to 10 hands"),
        (["any"] * 11, {}, "2 to 10 hands"),
        (["AhKh", "AhQd"], {}, "Ah is given more than once"),
        (["AhKh", "QQ"], {"board": "2c3c4c", "dead": "2c"}, "2c is given more than once"),
        (["AhKh", "2c2d"], {"game": "short_deck"}, "2c is not in the deck"),
        (["AhKhQh", "QQ"], {}, "have 2 cards"),
        (["AhKh", "QsQdJsJd"], {"game": "omaha"}, "have 4 cards"),
        (["AA", "QsQdJsJd"], {"game": "omaha"}, "give 4 cards"),
        (["AhKh", "QQ"], {"game": "stud"}, "unknown game 'stud'"),
        (["AhKh", "QQ"], {"board": "2c3c"}, "3, 4 or 5 cards"),
        (["AhKh", "QQ"], {"board": "flop"}, "not a list of cards"),
        (["AhKh", "QX"], {}, "not a hand or a range"),
        (["AhAd", "AA"], {"dead": "As"}, "no hand in 'AA'"),
        (["AA", "AA", "AA"], {}, "can't all be dealt"),
        (["JJ+, AK"] * 9, {}, "hardly ever"),
        (["any"] * 8, {"game": "royal"}, "needs 21 cards"),
    ],
)
def test_mistakes(small_samples, hands, options, message):
    with pytest.raises(RailbirdError, match=message):
        equities(hands, **options)
