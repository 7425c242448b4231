"""A simulated player's decision after the flop, from their made hand, their draws and the price."""

from functools import lru_cache
from random import Random

from engine.cards import Cards
from engine.events import NOBODY, RIVER
from engine.games import HOLDEM
from engine.holdings import MADE_HANDS
from engine.made_hands import card_array, holdings
from engine.ranking import ACE, RANK
from engine.table import Options, Table
from sample_histories.dealer import Holes
from sample_histories.styles import Style

# How good each made hand is on a quiet board, where 1 is the nuts.
_WORTH = dict(zip(MADE_HANDS, (0.0, 0.3, 0.48, 0.6, 0.75, 0.83, 0.84, 0.93, 0.93, 0.94, 0.97, 1.0, 1.0), strict=True))
_ONE_PAIR = ("weak_pair", "middle_pair", "top_pair", "overpair")
_FLUSH, _STRAIGHT = MADE_HANDS.index("flush"), MADE_HANDS.index("straight")
_SHOWDOWN_WORTH = 0.22
BIG_BET = 0.7  # of the pot

# By street; the first place is unused.
_OUT_WORTH = (0, 0.042, 0.036, 0)
_TO_VALUE_BET = (0, 0.56, 0.6, 0.62)
_TO_CALL = (0, -0.05, 0.08, 0.13)
_LEADER_BLUFFS = (0, 0.48, 0.4, 0.36)
_OTHER_BLUFFS = (0, 0.3, 0.3, 0.3)
_SIZES = ((), (0.33, 0.33, 0.5, 0.66), (0.5, 0.66, 0.75, 0.75), (0.4, 0.5, 0.5, 0.6))
_BIG_SIZES = (0.8, 0.8, 1.0, 1.25)


@lru_cache(maxsize=1)
def _held(holes: Holes, board: Cards) -> list[tuple[int, int]]:
    """Each player's made hand and outs."""
    made, _, outs = holdings(
        HOLDEM, card_array(list(map(" ".join, holes)), 2), card_array([" ".join(board)], len(board))
    )
    return list(zip(made.tolist(), outs.tolist(), strict=True))


@lru_cache(maxsize=64)
def _appraise(hole: Cards, board: Cards, made: int, outs: int) -> tuple[str, float, int]:
    """The made hand, its worth on this board, and the outs."""
    name, ranks = MADE_HANDS[made], {RANK[card] for card in board}
    low, high = sorted([RANK[card] for card in hole])
    if not made:
        return name, 0.01 * high + 0.07 * (high == ACE) + 0.05 * (low > max(ranks)), outs
    worth = _WORTH[name]
    if name in ("top_pair", "trips"):
        worth += 0.01 * (low if high in ranks else high)
    suits = [card[1] for card in board]
    suit = max(suits, key=suits.count)
    suited = suits.count(suit)
    if made < _FLUSH and suited >= 3:
        worth *= 0.92 if suited == 3 else 0.6
    elif made == _FLUSH and suited > 3:
        worth -= 0.04 * (ACE - max([RANK[card] for card in hole if card[1] == suit], default=0))
    if made < _STRAIGHT and _four_to_a_straight(frozenset(ranks)):
        worth *= 0.75
    if len(ranks) < len(board) and name not in ("trips", "full_house", "quads"):
        worth *= 0.93
    return name, worth, outs


@lru_cache(maxsize=4096)
def _four_to_a_straight(ranks: frozenset[int]) -> bool:
    ladder = sorted(ranks | {-1} if ACE in ranks else ranks)
    return any(top - bottom <= 4 for bottom, top in zip(ladder, ladder[3:], strict=False))


def decide(rng: Random, style: Style, table: Table, options: Options, holes: Holes, board: Cards) -> int:
    name, worth, outs = _appraise(holes[options.player], board, *_held(holes, board)[options.player])
    worth += 0.1 * (rng.random() - 0.5)
    # The bigger the pot and the more players in it, the better the hands that are out.
    caution = 0.04 * (len(table.live) - 2) + 0.14 * min(1.0, table.street_pot / table.stakes.big_blind / 70)
    if not table.bet:
        if not _bets(rng, style, table, options.player, worth - caution, outs):
            return 0
        # As at real small stakes, a big river bet is seldom a bluff.
        big = table.street == RIVER and rng.random() < (0.85 if worth > 0.68 else 0.05 * style.bluffs)
        return _sized(table, options, table.pot * rng.choice(_BIG_SIZES if big else _SIZES[table.street]))
    to_call, street = options.to_call, table.street
    if _raises(rng, style, table, worth - caution, outs):
        return _sized(table, options, to_call + 0.7 * (table.pot + to_call))
    if (
        street == RIVER
        and name in _ONE_PAIR
        and to_call >= BIG_BET * table.street_pot
        and rng.random() < style.pays_off
    ):
        return to_call
    odds = to_call / (table.pot + to_call)
    needed = _TO_CALL[street] + (1.1 + 0.15 * street) * odds + 0.2 * (table.raises - 1) + caution
    needed -= style.stickiness if worth > _SHOWDOWN_WORTH or outs else style.stickiness / 5
    needed += 0.1 * (street == RIVER and to_call >= BIG_BET * table.street_pot)
    drawing = outs * _OUT_WORTH[street]
    return to_call if max(worth, drawing) + 0.6 * min(worth, drawing) > needed or odds < 0.08 else 0


def _bets(rng: Random, style: Style, table: Table, player: int, worth: float, outs: int) -> bool:
    street, leader = table.street, table.leader
    if leader > player and leader in table.live:  # check to the raiser
        return (worth > 0.7 or outs >= 8) and rng.random() < 0.06 * style.bluffs
    last = table.live[-1] == player
    if worth > _TO_VALUE_BET[street]:
        return rng.random() < (0.88 if last else 0.7) * style.value_bets
    if worth > _SHOWDOWN_WORTH and outs < 8:  # good enough to show down, but not to build a pot
        return street < RIVER and rng.random() < (0.36 if street == 1 else 0.22) * style.value_bets
    bluffs = (_LEADER_BLUFFS if leader == player else _OTHER_BLUFFS)[street] + 0.035 * outs
    if not last:
        bluffs *= 1 if leader == NOBODY else 0.8
    return rng.random() < bluffs * style.bluffs / (len(table.live) - 1)


def _raises(rng: Random, style: Style, table: Table, worth: float, outs: int) -> bool:
    if worth > (0.72 if table.street == 1 else 0.79) + 0.08 * (table.raises - 1):
        return rng.random() < (0.85 if table.street == RIVER else 0.5) * style.value_bets
    bluffs = 0.03 * outs / table.street if outs else 0.035 * (worth < _SHOWDOWN_WORTH)
    return table.raises == 1 and rng.random() < bluffs * style.bluffs


def _sized(table: Table, options: Options, chips: float) -> int:
    """A bet that would leave little behind is all-in."""
    stack = table.stacks[options.player]
    return stack if chips > 0.65 * stack else round(chips)
