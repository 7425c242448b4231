"""What players hold, in the words of `holdings`, for many hands at once.

Arrays of cards are as in `equity.deals`. Sets of ranks are masks of thirteen bits.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from engine.cards import DECK, RANKS, SUITS
from engine.equity.deals import NO_CARD, high_values
from engine.equity.multisets import Index
from engine.equity.tables import strengths
from engine.games import Game
from engine.holdings import DRAWS, MADE_HANDS
from engine.ranking import CATEGORY_SHIFT, deciding_rank, needed_for_flush, straights

_MADE = {name: index for index, name in enumerate(MADE_HANDS)}
_DRAW = {name: 1 << bit for bit, name in enumerate(DRAWS)}
# By how many cards of the deciding rank are on the board. Pairs depend on more than that.
_BY_BOARD = {
    "high card": ["nothing"] * 5,
    "pair": ["nothing"] * 5,
    "two pair": ["nothing"] * 5,
    "three of a kind": ["nothing", "set", "trips", "nothing", "nothing"],
    "four of a kind": ["quads"] * 4 + ["nothing"],
}
_ALL_RANKS = (1 << len(RANKS)) - 1
_IN_SUIT = np.array([[(suit == card[1]) << RANKS.index(card[0]) for card in DECK] + [0] for suit in SUITS])
_PLACES = np.full(128, 2 * len(RANKS))  # what each letter adds to a card's place; two blanks make NO_CARD
_PLACES[list((RANKS + SUITS).encode())] = [*range(0, len(DECK), len(SUITS)), *range(len(SUITS))]


def card_array(texts: Sequence[str], size: int) -> Index:
    """From texts like "Ks 7c 2d": a row for each of `size` cards, and a column for each text."""
    letters = _PLACES[np.array(texts, f"S{3 * size}").view(np.uint8).reshape(-1, size, 3).T]
    return np.asarray(letters[0] + letters[1])


def ranks_by_suit(cards: Index) -> Index:
    """A row for each suit, with the set of its ranks among the cards."""
    return np.asarray(_IN_SUIT[:, cards].sum(axis=1))


def holdings(game: Game, holes: Index, boards: Index) -> tuple[Index, Index, Index]:
    """The index into MADE_HANDS, the mask of DRAWS, and how many unseen cards complete a straight or flush draw."""
    mine, shared = ranks_by_suit(holes), ranks_by_suit(boards)
    board_ranks, high = np.bitwise_or.reduce(shared), high_values(game, holes, boards)
    value, place = strengths(game)[high], game.categories.index
    made = _made_hands(game, value, shared, board_ranks)
    wants_straight, wants_flush = (value >> CATEGORY_SHIFT < place(kind) for kind in ("straight", "flush"))
    if len(boards) == 5:
        plays_board = ~wants_straight & (high == high_values(game, np.full((2, 1), NO_CARD), boards))
        return made * ~plays_board, np.zeros_like(made), np.zeros_like(made)

    draws, suits = _flush_draws(game, mine * wants_flush, shared, len(boards))
    twos = np.array([one | other for one, other in combinations(1 << holes // 4, 2)])
    completing = np.bitwise_or.reduce(completing_ranks(game, twos, board_ranks)) * wants_straight
    ways = np.bitwise_count(completing)
    overcards = (made == 0) & ((1 << holes // 4 > board_ranks).sum(axis=0) >= 2)
    draws |= _DRAW["gutshot"] * (ways == 1) | _DRAW["open_ended"] * (ways > 1) | _DRAW["overcards"] * overcards
    in_deck = _ALL_RANKS & -1 << RANKS.index(game.lowest_rank)
    outs = (completing | in_deck * suits) & ~(mine | shared)
    return made, draws, np.bitwise_count(outs).sum(axis=0, dtype=np.intp)


def _made_hands(game: Game, value: Index, shared: Index, board_ranks: Index) -> Index:
    kind, place = value >> CATEGORY_SHIFT, game.categories.index
    first, second = deciding_rank(value, 0), np.maximum(deciding_rank(value, 1), 0)
    on_board = (shared >> first & 1).sum(axis=0)
    two_pair = kind == place("two pair")
    own_first = (two_pair | (kind == place("pair"))) & (on_board < 2)
    own_second = two_pair & ((shared >> second & 1).sum(axis=0) < 2)
    as_high = board_ranks >> np.where(own_first, first, second)
    pair = _MADE["top_pair"] - np.minimum(np.bitwise_count(as_high >> 1), 2) + (as_high == 0)
    pairs = np.where(own_first & own_second, _MADE["two_pair"], pair)
    return np.where(own_first | own_second, pairs, _by_board(game)[kind, on_board])


@cache
def _by_board(game: Game) -> Index:
    names = (_BY_BOARD.get(kind, [kind.replace(" ", "_")] * 5) for kind in game.categories)
    return np.array([[_MADE[name] for name in row] for row in names])


def _flush_draws(game: Game, mine: Index, shared: Index, board_size: int) -> tuple[Index, Index]:
    """The flush flags of DRAWS; and for each suit, whether one more card of it makes a flush."""
    needed = np.array([needed_for_flush(game, held) for held in range(game.hole_cards + 1)])
    short = (needed[np.bitwise_count(mine)] - np.bitwise_count(shared)) * (mine > 0)
    drawing = short == 1
    nuts = drawing & (mine > _ALL_RANKS ^ shared ^ mine)
    flags = _DRAW["flush_draw"] * drawing | _DRAW["nut_flush_draw"] * nuts
    flags |= _DRAW["backdoor_flush_draw"] * (board_size == 3) * (short == 2)
    return np.bitwise_or.reduce(flags), drawing


def completing_ranks(game: Game, twos: Index, board_ranks: Index) -> Index:
    """The ranks that complete a straight for two hole cards. `twos` has two axes, the last matching `board_ranks`."""
    runs = _runs(game)
    missing = runs & ~board_ranks
    last = missing & ~twos
    if game.two_must_play:
        fits = np.bitwise_count(runs & twos) == 2
    else:  # not a rank that puts this straight, or a better one, on the board itself
        fits = last & np.bitwise_or.accumulate(missing * (np.bitwise_count(missing) == 1)) == 0
    return np.asarray(np.bitwise_or.reduce(last * (fits & (np.bitwise_count(last) == 1))))


@cache
def _runs(game: Game) -> Index:
    return np.array([sum(1 << rank for rank in run) for run in straights(game)])[:, None, None]
