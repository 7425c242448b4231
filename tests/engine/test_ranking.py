import random
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod

import pokerkit
import pytest

from engine.cards import RANKS, SUITS, parse_cards
from engine.games import GAMES, HOLDEM, MANILA, OMAHA, ROYAL, SHORT_DECK, SHORT_DECK_TRIPS
from engine.ranking import category, describe, low_strength, strength


def value(game, hole, board):
    return strength(game, parse_cards(hole), parse_cards(board))


def five_card_hands(game):
    """One hand of each value, and how many hands have its ranks and are likewise a flush or not."""
    for ranks in combinations_with_replacement(RANKS[RANKS.index(game.lowest_rank) :], 5):
        hands = prod(comb(4, count) for count in Counter(ranks).values())
        if len(set(ranks)) == 5:
            yield tuple(rank + "s" for rank in ranks), 4
            hands -= 4
        if hands:
            yield tuple(rank + SUITS[place % 4] for place, rank in enumerate(ranks)), hands


@pytest.mark.parametrize(
    ("game", "counts", "distinct"),
    [
        (HOLDEM, [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40], 7462),
        (SHORT_DECK, [122400, 193536, 36288, 16128, 6120, 1728, 480, 288, 24], 1404),
    ],
)
def test_category_counts_over_every_five_card_hand(game, counts, distinct):
    found, values = Counter(), set()
    for cards, hands in five_card_hands(game):
        values.add(hand := strength(game, cards[:2], cards[2:]))
        found[category(game, hand)] += hands
    assert [found[kind] for kind in game.categories] == counts
    assert found.total() == comb(len(game.deck), 5)
    assert len(values) == distinct


def deals(game, count):
    rng = random.Random(game.name)
    for _ in range(count):
        deck = [card for card in sorted(game.deck) if card[1] in SUITS[: rng.choice((2, 4))]]
        cards = rng.sample(deck, game.hole_cards + rng.choice((3, 4, 5, 5)))
        yield tuple(cards[: game.hole_cards]), tuple(cards[game.hole_cards :])


def assert_same_order(pairs):
    pairs = sorted(pairs, key=lambda pair: pair[0])
    for (ours, theirs), (our_next, their_next) in pairwise(pairs):
        assert theirs == their_next if ours == our_next else theirs < their_next


@pytest.mark.parametrize(
    ("name", "kind", "count"),
    [
        ("holdem", pokerkit.StandardHighHand, 400),
        ("royal", pokerkit.StandardHighHand, 100),
        ("short_deck", pokerkit.ShortDeckHoldemHand, 300),
        ("greek", pokerkit.GreekHoldemHand, 200),
        ("omaha", pokerkit.OmahaHoldemHand, 150),
        ("omaha5", pokerkit.OmahaHoldemHand, 50),
        ("omaha6", pokerkit.OmahaHoldemHand, 50),
    ],
)
def test_hands_are_ordered_as_pokerkit_orders_them(name, kind, count):
    game = GAMES[name]
    assert_same_order(
        (strength(game, hole, board), kind.from_game("".join(hole), "".join(board)))
        for hole, board in deals(game, count)
    )


def test_lows_are_ordered_as_pokerkit_orders_them():
    pairs = [
        (low_strength(hole, board), pokerkit.OmahaEightOrBetterLowHand.from_game_or_none("".join(hole), "".join(board)))
        for hole, board in deals(OMAHA, 300)
    ]
    assert all((ours == 0) == (theirs is None) for ours, theirs in pairs)
    lows = [pair for pair in pairs if pair[0]]
    assert len(lows) > 30
    assert_same_order(lows)


def test_rooms_differ_on_trips_and_straights_in_short_deck():
    board = "9s8c7dKhKs"
    assert value(SHORT_DECK, "Ah6d", board) > value(SHORT_DECK, "KdQc", board)
    assert value(SHORT_DECK_TRIPS, "Ah6d", board) < value(SHORT_DECK_TRIPS, "KdQc", board)


def test_in_manila_a_flush_beats_a_full_house_and_both_cards_play():
    board = "KhKs9h8h7c"
    assert value(MANILA, "AhJh", board) > value(MANILA, "9c9d", board)
    assert category(MANILA, value(MANILA, "AhQd", "KhJh9h8h7c")) == "high card"


@pytest.mark.parametrize(
    ("game", "hole", "board", "words"),
    [
        (HOLDEM, "AhQd", "9s7c2d", "high card ace"),
        (HOLDEM, "AhAd", "9s7c2d", "a pair of aces"),
        (HOLDEM, "6h6d", "9s9c2d2s3h", "two pair, nines and sixes"),
        (HOLDEM, "2h2c", "9s7c2d", "three of a kind, twos"),
        (HOLDEM, "AhKd", "QsJcTd", "a straight, ten to ace"),
        (HOLDEM, "Ah2d", "3s4c5d", "a straight, ace to five"),
        (HOLDEM, "Kh2d", "3h4h9hJh", "a flush, king high"),
        (HOLDEM, "3h3d", "3sKcKd", "a full house, threes full of kings"),
        (HOLDEM, "3h3d", "3s3cKd", "four of a kind, threes"),
        (HOLDEM, "9h8h", "7h6h5hAh", "a straight flush, five to nine"),
        (ROYAL, "AhKh", "QhJhTh", "a royal flush"),
        (SHORT_DECK, "Ah6d", "7s8c9d", "a straight, ace to nine"),
        (MANILA, "Ah7d", "Ts8c9d", "a straight, ace to ten"),
        (OMAHA, "AhAd3c4c", "KhQhJhTh2s", "a pair of aces"),
    ],
)
def test_describe(game, hole, board, words):
    assert describe(game, parse_cards(hole), parse_cards(board)) == words
