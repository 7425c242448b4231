"""What a player holds on a board, and what the board looks like, in the words players use.

Sets of cards are masks of 52 bits, thirteen to a suit; sets of ranks are masks of thirteen bits.
"""

from collections import defaultdict
from functools import cache
from itertools import combinations

from engine.cards import DECK, SUITS, Cards
from engine.games import Game
from engine.ranking import CATEGORY_SHIFT, RANK, deciding_rank, needed_for_flush, straights, strength

MADE_HAND_MEANINGS = {
    "nothing": "No pair or better, apart from what the board gives everyone",
    "weak_pair": "One pair, below the board's second-highest rank",
    "middle_pair": "One pair, below the board's highest rank but not below its second",
    "top_pair": "One pair, made with the board's highest card",
    "overpair": "A pocket pair above every card on the board",
    "two_pair": "Two pairs, each made with a hole card",
    "trips": "Three of a kind, from one hole card and a pair on the board",
    "set": "Three of a kind, from a pocket pair",
    "straight": "A straight that is not just the board's",
    "flush": "A flush that is not just the board's",
    "full_house": "A full house that is not just the board's",
    "quads": "Four of a kind, made with a hole card",
    "straight_flush": "A straight flush that is not just the board's",
}
DRAW_MEANINGS = {
    "flush_draw": "One more card of a suit gives the player a flush",
    "nut_flush_draw": "A flush draw with the highest card of the suit that is not on the board",
    "open_ended": "Two or more ranks give the player a straight; double gutshots and wraps count",
    "gutshot": "Exactly one rank gives the player a straight",
    "backdoor_flush_draw": "On the flop, two more cards of a suit give the player a flush",
    "overcards": "No made hand, and two hole cards above every card on the board",
}
TEXTURE_MEANINGS = {
    "paired": "Two or more cards share a rank",
    "trips": "Three or more cards share a rank",
    "monotone": "All the cards are of one suit",
    "two_tone": "Two cards share a suit, but no three do",
    "rainbow": "No two cards share a suit",
    "flush_possible": "Three or more cards share a suit",
    "straight_possible": "Three ranks fit into one straight",
    "connected": "Three ranks in a row, or with one gap in all, as in 9-8-7 or J-T-8",
    "ace_high": "There is an ace",
    "broadway": "Two or more cards are tens or higher",
    "low": "No card is higher than an eight",
    "wet": "A straight or a flush is possible, or both a flush draw and an open-ended draw are",
    "dry": "No straight, flush, flush draw or open-ended draw is possible",
}
MEANINGS = {"hand": MADE_HAND_MEANINGS, "draw": DRAW_MEANINGS, "texture": TEXTURE_MEANINGS}

MADE_HANDS = tuple(MADE_HAND_MEANINGS)  # weakest first, by the standard ranking
DRAWS = tuple(DRAW_MEANINGS)  # bit i of a mask is DRAWS[i]
TEXTURES = tuple(TEXTURE_MEANINGS)  # likewise

_MADE = {name: index for index, name in enumerate(MADE_HANDS)}
_DRAW = {name: 1 << bit for bit, name in enumerate(DRAWS)}
_BIT = {card: 1 << 13 * SUITS.index(card[1]) + RANK[card] for card in DECK}
_SUIT_SHIFTS = (0, 13, 26, 39)
_ALL_RANKS = (1 << 13) - 1
_IN_EVERY_SUIT = sum(1 << shift for shift in _SUIT_SHIFTS)
_SUIT_MASKS = tuple(_ALL_RANKS << shift for shift in _SUIT_SHIFTS)


def holding(game: Game, hole: Cards, board: Cards) -> tuple[int, int, int]:
    """The index into MADE_HANDS, the mask of DRAWS, and how many unseen cards complete a straight or flush draw."""
    mine, shared = _mask(hole), _mask(board)
    value, board_ranks = strength(game, hole, board), _ranks(shared)
    kind, wants_straight, wants_flush = _readings(game)[value >> CATEGORY_SHIFT]
    made = _MADE[_made_hand(kind, value, shared, board_ranks)]
    if len(board) == 5:
        plays_board = not wants_straight and not game.two_must_play and value == strength(game, (), board)
        return 0 if plays_board else made, 0, 0

    draws, outs = _flush_draws(game, mine, shared) if wants_flush else (0, 0)
    if wants_straight and (completing := _completing_ranks(game, _ranks(mine), board_ranks)):
        draws |= _DRAW["open_ended" if completing.bit_count() > 1 else "gutshot"]
        outs |= completing * _IN_EVERY_SUIT
    if not made and (mine & _IN_EVERY_SUIT * (_ALL_RANKS & -1 << board_ranks.bit_length())).bit_count() >= 2:
        draws |= _DRAW["overcards"]
    return made, draws, outs and (outs & ~(mine | shared)).bit_count()


def _mask(cards: Cards) -> int:
    mask = 0
    for card in cards:
        mask |= _BIT[card]
    return mask


def _ranks(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & _ALL_RANKS


def _rank_mask(ranks: tuple[int, ...]) -> int:
    return sum(1 << rank for rank in ranks)


@cache
def _readings(game: Game) -> list[tuple[str, bool, bool]]:
    """Each category, and whether a straight, or a flush, beats it."""
    place = game.categories.index
    return [(kind, place(kind) < place("straight"), place(kind) < place("flush")) for kind in game.categories]


def _made_hand(kind: str, value: int, board: int, board_ranks: int) -> str:
    if kind == "high card":
        return "nothing"
    rank = deciding_rank(value, 0)
    on_board = (board >> rank & _IN_EVERY_SUIT).bit_count()
    if kind == "two pair":
        lower = deciding_rank(value, 1)
        if (board >> lower & _IN_EVERY_SUIT).bit_count() < 2:
            return "two_pair" if on_board < 2 else _pair(lower, board_ranks)
    if kind in ("pair", "two pair"):
        return _pair(rank, board_ranks) if on_board < 2 else "nothing"
    if kind == "three of a kind":
        return {1: "set", 2: "trips"}.get(on_board, "nothing")
    if kind == "four of a kind":
        return "quads" if on_board < 4 else "nothing"
    return kind.replace(" ", "_")


def _pair(rank: int, board_ranks: int) -> str:
    above = (board_ranks >> rank + 1).bit_count()
    if above:
        return "middle_pair" if above == 1 else "weak_pair"
    return "top_pair" if board_ranks >> rank else "overpair"


def _flush_draws(game: Game, mine: int, shared: int) -> tuple[int, int]:
    """The flush flags of DRAWS, and the cards of the suits drawn to."""
    draws = outs = 0
    deck, needed = _flush_rules(game)
    for suit in _SUIT_MASKS:
        if (held := mine & suit) and (showing := shared & suit):
            short = needed[held.bit_count()] - showing.bit_count()
            if short == 1:
                outs |= suit & deck
                draws |= _DRAW["flush_draw"]
                if held.bit_length() == (suit ^ showing).bit_length():
                    draws |= _DRAW["nut_flush_draw"]
            elif short == 2 and shared.bit_count() == 3:
                draws |= _DRAW["backdoor_flush_draw"]
    return draws, outs


@cache
def _flush_rules(game: Game) -> tuple[int, list[int]]:
    """The deck, and how many of a suit the board needs, by how many the player holds."""
    return _mask(tuple(game.deck)), [needed_for_flush(game, held) for held in range(game.hole_cards + 1)]


def _completing_ranks(game: Game, hole_ranks: int, board_ranks: int) -> int:
    draws, completing = straight_draws(game, board_ranks), 0
    for part in _parts(hole_ranks):
        completing |= draws.get(part, 0)
    return completing


@cache
def _parts(hole_ranks: int) -> list[int]:
    """Each one, and each two, of these ranks."""
    singles = [1 << rank for rank in range(13) if hole_ranks >> rank & 1]
    return singles + [one | other for one, other in combinations(singles, 2)]


@cache
def straight_draws(game: Game, board_ranks: int) -> dict[int, int]:
    """Each set of hole ranks that is one card from a straight on this board, with the ranks that complete it."""
    draws: dict[int, int] = defaultdict(int)
    anyones = 0  # ranks that put this straight, or a better one, on the board itself
    for run, uses in _straight_parts(game):
        missing = run & ~board_ranks
        if missing.bit_count() == 1 and not game.two_must_play:
            anyones |= missing
        if missing.bit_count() <= 3:
            for used in uses:
                if (last := missing & ~used).bit_count() == 1 and not last & anyones:
                    draws[used] |= last
    return draws


@cache
def _straight_parts(game: Game) -> list[tuple[int, list[int]]]:
    """Each straight's ranks, best first, with the parts of it that hole cards may supply."""
    sizes = (2,) if game.two_must_play else (1, 2)
    return [
        (_rank_mask(run), [_rank_mask(part) for size in sizes for part in combinations(run, size)])
        for run in straights(game)
    ]
