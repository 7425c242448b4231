"""Which hand beats which.

A hand's value is its category's place in the game's order, then the ranks that decide within it, four bits each.
Ranks count from 0 (a two) to 12 (an ace). Suits matter only to flushes, so values are remembered by rank pattern.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import Any

from engine.cards import DECK, RANKS, SUITS, Cards
from engine.games import Game

ACE = 12
RANK = {card: RANKS.index(card[0]) for card in DECK}
LOW_RANKS = (ACE, 0, 1, 2, 3, 4, 5, 6)  # ace to eight, best first

# The sum of these over some cards holds how many there are of each rank, three bits a rank.
TALLY = {card: 1 << 3 * rank for card, rank in RANK.items()}

# Above the tally, four bits count each suit. They start from three, so that a fifth card sets the highest.
_TALLY_BITS = (1 << 39) - 1
_COUNTED = {card: tally | 1 << 39 + 4 * SUITS.index(card[1]) for card, tally in TALLY.items()}
_NO_CARDS, _FIVE_SUITED = 0x3333 << 39, 0x8888 << 39

CATEGORY_SHIFT = 20
_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
_WORDING = {
    "high card": "high card {0}",
    "pair": "a pair of {many[0]}",
    "two pair": "two pair, {many[0]} and {many[1]}",
    "three of a kind": "three of a kind, {many[0]}",
    "straight": "a straight, {1} to {0}",
    "flush": "a flush, {0} high",
    "full house": "a full house, {many[0]} full of {many[1]}",
    "four of a kind": "four of a kind, {many[0]}",
    "straight flush": "a straight flush, {1} to {0}",
}


def strength(game: Game, hole: Cards, board: Cards) -> int:
    """The value of the best hand that `hole` makes on a board of three to five cards. Higher wins."""
    plain, suited = _remembered(game)
    counts = _NO_CARDS
    for card in hole + board:
        counts += _COUNTED[card]
    best = _best_two_and_three(plain, hole, board) if game.two_must_play else plain(counts & _TALLY_BITS)
    if not counts & _FIVE_SUITED:
        return best
    letters = "".join(board)
    for suit in letters[1:6:2]:  # a suit with three on the board shows among the first three cards
        if letters.count(suit) >= 3:
            mine = [card for card in hole if card[1] == suit]
            shared = [card for card in board if card[1] == suit]
            if game.two_must_play:
                return max(best, _best_two_and_three(suited, mine, shared))
            return max(best, suited(sum([TALLY[card] for card in mine + shared])))
    return best


def low_strength(hole: Cards, board: Cards) -> int:
    """The value of the best eight-or-better low from two hole cards and three of the board. 0 means no low."""
    mine, shared = ({RANK[card] for card in cards}.intersection(LOW_RANKS) for cards in (hole, board))
    hands = (two + three for three in combinations(shared, 3) for two in combinations(mine, 2))
    return max(map(low_value, hands), default=0)


def category(game: Game, value: int) -> str:
    """The kind of hand that a value stands for: "two pair", "flush"."""
    return game.categories[value >> CATEGORY_SHIFT]


def deciding_rank(value: Any, place: int) -> Any:
    """One of the ranks that a value was built from, the weightiest first, or -1. A straight has its top and bottom."""
    return (value >> 16 - 4 * place & 15) - 1


def describe(game: Game, hole: Cards, board: Cards) -> str:
    """The hand as a dealer would call it: "a pair of aces", "a straight, ten to ace"."""
    value = strength(game, hole, board)
    kind = category(game, value)
    names = [_NAMES[rank] for rank in (deciding_rank(value, 0), deciding_rank(value, 1))]
    if kind == "straight flush" and names[0] == "ace":
        return "a royal flush"
    return _WORDING[kind].format(*names, many=["sixes" if name == "six" else name + "s" for name in names])


@cache
def straights(game: Game) -> tuple[tuple[int, ...], ...]:
    """The ranks of each straight in the game, top card first, the best straight first."""
    ladder = (*range(ACE, RANKS.index(game.lowest_rank) - 1, -1), ACE)
    runs = tuple(ladder[start : start + 5] for start in range(len(ladder) - 4))
    return runs if len(ladder) > 6 else runs[:1]  # with five ranks in the deck, the ace-low run is the same hand


def needed_for_flush(game: Game, held: int) -> int:
    """How many of a suit the board must show to give a flush to a player who holds `held`; six if none will do."""
    return 6 if game.two_must_play and held < 2 else 5 - min(held, 2)


def plain_value(game: Game, ranks: Sequence[int]) -> int:
    """The value of five ranks, highest first, that are not all of one suit."""
    groups = sorted(dict.fromkeys(ranks), key=ranks.count, reverse=True)
    if len(groups) == 5:
        return _unpaired_value(game, ranks, "straight", "high card")
    if len(groups) == 4:
        return _value(game, "pair", groups)
    most = ranks.count(groups[0])
    if len(groups) == 3:
        return _value(game, "three of a kind" if most == 3 else "two pair", groups)
    return _value(game, "full house" if most == 3 else "four of a kind", groups)


def suited_value(game: Game, ranks: Sequence[int]) -> int:
    """The value of five ranks of one suit, highest first."""
    return _unpaired_value(game, ranks, "straight flush", "flush")


@cache
def low_value(ranks: tuple[int, ...]) -> int:
    """The value of five ranks as an eight-or-better low: under 256, higher wins, and 0 if they make none."""
    places = {LOW_RANKS.index(rank) for rank in ranks if rank in LOW_RANKS}
    return 255 - sum(1 << place for place in places) if len(places) == 5 else 0


def _unpaired_value(game: Game, ranks: Sequence[int], in_a_row: str, otherwise: str) -> int:
    ends = _straight_ends(game).get(tuple(ranks))
    return _value(game, in_a_row, ends) if ends else _value(game, otherwise, ranks)


@cache
def _straight_ends(game: Game) -> dict[tuple[int, ...], tuple[int, int]]:
    return {tuple(sorted(run, reverse=True)): (run[0], run[-1]) for run in straights(game)}


def _value(game: Game, kind: str, ranks: Sequence[int]) -> int:
    value = game.categories.index(kind)
    for rank in ranks:
        value = value << 4 | rank + 1
    return value << 4 * (5 - len(ranks))


def _best_two_and_three(value: Callable[[int], int], hole: Sequence[str], board: Sequence[str]) -> int:
    twos = [TALLY[a] + TALLY[b] for a, b in combinations(hole, 2)]
    threes = [TALLY[a] + TALLY[b] + TALLY[c] for a, b, c in combinations(board, 3)]
    return max([value(two + three) for two in twos for three in threes], default=0)


@cache
def _remembered(game: Game) -> tuple[Callable[[int], int], Callable[[int], int]]:
    return _best_five(game, plain_value), _best_five(game, suited_value)


def _best_five(game: Game, value: Callable[[Game, Sequence[int]], int]) -> Callable[[int], int]:
    """The best five among the cards of a tally, by tally. There are under 75,000 tallies of five to seven cards."""

    @cache
    def best(tally: int) -> int:
        cards = units(tally)
        if len(cards) > 5:
            return max([best(tally - unit) for unit in set(cards)])
        return value(game, [unit.bit_length() // 3 for unit in cards]) if len(cards) == 5 else 0

    return best


def units(tally: int) -> list[int]:
    """A tally taken apart into its cards, highest first."""
    cards = []
    while tally:
        unit = 1 << (tally.bit_length() - 1) // 3 * 3
        cards.append(unit)
        tally -= unit
    return cards
