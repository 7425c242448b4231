import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import SUITS, parse_cards
from engine.equity import outcomes, pot_shares
from engine.games import GAMES, HOLDEM, OMAHA_HI_LO
from engine.ranking import low_strength, strength


def hands(text):
    return [parse_cards(hand) for hand in text.split()]


def every_board(game, holes, board, dead):
    left = sorted(game.deck.difference(board, dead, *holes))
    return [board + more for more in combinations(left, 5 - len(board))]


def dealt_out(game, holes, board, pots, dead):
    """The shares found by playing every board."""
    boards = every_board(game, holes, board, dead)
    result = [[0.0] * len(holes) for _ in pots]
    for full in boards:
        high = [strength(game, hole, full) for hole in holes]
        low = [low_strength(hole, full) if game.hi_lo else 0 for hole in holes]
        for row, pot in zip(result, pots, strict=True):
            for half in (high, low if any(low[player] for player in pot) else high):
                winners = [player for player in pot if half[player] == max(half[other] for other in pot)]
                for player in winners:
                    row[player] += 0.5 / len(winners) / len(boards)
    return result


def deal(game, seed, board_size):
    """Two to four players, and all but ten cards dead. Half the deals are mostly of two suits, to bring flushes."""
    rng = random.Random(seed)
    scarce = rng.sample(SUITS, rng.choice((0, 2)))
    deck = sorted(sorted(game.deck), key=lambda card: rng.random() + 0.5 * (card[1] in scarce))
    players, size = rng.randint(2, 4), game.hole_cards
    live = deck[: players * size + board_size + (9 if board_size == 0 else 14)]
    dead = tuple(deck[len(live) :])
    rng.shuffle(live)
    holes = [tuple(live.pop() for _ in range(size)) for _ in range(players)]
    return holes, tuple(live[:board_size]), dead


@pytest.mark.parametrize(
    ("text", "expected"),
    [("AhKh QsQd", [0.462145, 0.537855]), ("AhKh QsQd 7c2h", [0.415089, 0.469001, 0.115910])],
)
def test_preflop_match_ups(text, expected):
    everyone = tuple(range(len(expected)))
    assert pot_shares(HOLDEM, hands(text), (), [everyone]) == [pytest.approx(expected, abs=1e-6)]


def test_a_remembered_match_up_follows_the_hands_to_other_seats_and_suits():
    [[first, second]] = pot_shares(HOLDEM, hands("AhKh QsQd"), (), [(0, 1)])
    assert pot_shares(HOLDEM, hands("QhQc KsAs"), (), [(1, 0)]) == [[second, first]]
    assert pot_shares(HOLDEM, hands("AhKh QhQd"), (), [(0, 1)])[0][0] < first


def test_side_pots_leave_out_the_short_stack():
    found = pot_shares(HOLDEM, hands("AhAd KhKd QhQd"), parse_cards("2c7s8c3s"), [(0, 1, 2), (1, 2), (2,)])
    assert found == [pytest.approx(row) for row in ([38 / 42, 2 / 42, 2 / 42], [0, 40 / 42, 2 / 42], [0, 0, 1])]


def test_a_shared_low_is_quartered():
    assert pot_shares(OMAHA_HI_LO, hands("Ah2hKcKd As2sQcJd"), parse_cards("3c4d8hKs9s"), [(0, 1)]) == [[0.75, 0.25]]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(max_examples=12, derandomize=True, deadline=None)
@given(seed=st.integers(0, 10**6), board_size=st.sampled_from((0, 3, 4, 5)))
def test_shares_match_playing_every_board(game, seed, board_size):
    holes, board, dead = deal(game, seed, board_size)
    pots = [tuple(range(first, len(holes))) for first in range(len(holes))]
    expected = dealt_out(game, holes, board, pots, dead)
    assert pot_shares(game, holes, board, pots, dead) == [pytest.approx(row, abs=1e-12) for row in expected]


@pytest.mark.parametrize("name", ["holdem", "short_deck", "omaha", "royal"])
@pytest.mark.parametrize("board_size", [0, 3, 4, 5])
def test_finishing_orders_match_playing_every_board(name, board_size):
    game = GAMES[name]
    holes, board, dead = deal(game, board_size, board_size)
    seen = Counter()
    for full in every_board(game, holes, board, dead):
        values = [strength(game, hole, full) for hole in holes]
        seen[tuple(sorted(set(values), reverse=True).index(value) for value in values)] += 1
    expected = {order: count / seen.total() for order, count in seen.items()}
    assert outcomes(game, holes, board, dead) == pytest.approx(expected)


def test_hi_lo_has_no_finishing_order():
    with pytest.raises(ValueError, match="hi-lo"):
        outcomes(OMAHA_HI_LO, hands("Ah2hKcKd As2sQcJd"), ())
