"""Every board that can still come, in classes on which each player's hand is the same.

Without flushes a class is a rank multiset. The boards on which somebody has a flush are then taken out of those
classes, and sorted by the ranks that come in the flush suit and the multiset of the other cards.
Five cards hold three of at most one suit, so no board is taken out twice.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.cards import DECK, SUITS, Cards
from engine.equity.multisets import Index, Numbers, joined, sums, ways, within_suit
from engine.equity.tables import Kind, values
from engine.games import Game
from engine.ranking import TALLY, needed_for_flush

# For each suit, the tallies of its cards: on the board, dead, and then in each player's hand.
# Sorted, so that deals that differ only in the names of the suits are the same.
Pattern = tuple[tuple[int, ...], ...]

_PLACE = {card: (SUITS.index(card[1]), TALLY[card]) for card in DECK}
_ways_off_suit = lru_cache(maxsize=1 << 14)(ways)  # at most two cards, so the arrays are small


class Runouts(NamedTuple):
    """A column for each class of boards, and a row for each player."""

    boards: Numbers
    high: Numbers
    low: Numbers | None


class _Flushes(NamedTuple):
    """Classes with a flush: a row for each set of ranks to come in the suit, a column for each multiset of the rest."""

    multisets: Index
    boards: Numbers  # by column
    flushes: dict[int, Numbers]  # by player, then by row


def suit_pattern(holes: Sequence[Cards], board: Cards, dead: Cards) -> Pattern:
    suits = [[0] * (len(holes) + 2) for _ in SUITS]
    for owner, cards in enumerate((board, dead, *holes)):
        for card in cards:
            suit, tally = _PLACE[card]
            suits[suit][owner] += tally
    return tuple(sorted(map(tuple, suits)))


def runouts(game: Game, pattern: Pattern) -> Runouts:
    board, dead, *holes = map(sum, zip(*pattern, strict=True))
    to_come = 5 - sum([suit[0].bit_count() for suit in pattern])
    left = 4 * _whole_suit(game) - board - dead - sum(holes)
    plain = ways(left, to_come)
    blocks = [block for suit in pattern for block in _flushes(game, suit, left, to_come)]

    start = len(plain)
    multisets = np.concatenate([np.arange(start), *[block.multisets for block in blocks]], axis=None)
    boards = np.empty(len(multisets), np.int16)
    high = _by_multiset(game, "plain", holes, board, to_come).take(multisets, axis=1)
    for block in blocks:
        end = start + block.multisets.size
        boards[start:end].reshape(block.multisets.shape)[:] = block.boards
        for player, flush in block.flushes.items():
            hands = high[player, start:end]
            np.maximum(hands, flush.repeat(len(block.boards)), out=hands)
        start = end
    np.subtract.at(plain, multisets[len(plain) :], boards[len(plain) :])
    boards[: len(plain)] = plain
    low = _by_multiset(game, "low", holes, board, to_come).take(multisets, axis=1) if game.hi_lo else None
    return Runouts(boards, high, low)


def _by_multiset(game: Game, kind: Kind, holes: Sequence[int], board: int, to_come: int) -> Numbers:
    if not board:
        return np.array([values(game, kind, hole, 5) for hole in holes])
    full = joined(board, to_come, 5)
    return np.array([values(game, kind, hole, 5).take(full) for hole in holes])


def _flushes(game: Game, suit: tuple[int, ...], left: int, to_come: int) -> Iterator[_Flushes]:
    board, _, *holes = suit
    showing = board.bit_count()
    if showing + to_come < 3:
        return
    needs = [needed_for_flush(game, hole.bit_count()) for hole in holes]
    suit_left = _whole_suit(game) - sum(suit)
    for size in range(max(min(needs), showing), showing + to_come + 1):
        more = size - showing
        coming = within_suit(suit_left, more)
        suited = joined(board, more, size).take(coming) if board else coming
        yield _Flushes(
            sums(more, to_come - more).take(coming, axis=0),
            _ways_off_suit(left - suit_left, to_come - more),
            {
                player: values(game, "suited", hole, size).take(suited)
                for player, hole in enumerate(holes)
                if needs[player] <= size
            },
        )


@cache
def _whole_suit(game: Game) -> int:
    return sum(TALLY[card] for card in game.deck) // 4
