"""A simulated player's decision before the flop, as the chips to add."""

from random import Random

from engine.cards import Cards
from engine.seating import BB, BTN, CO, POSITIONS, SB
from engine.table import Options, Table
from sample_histories.starting_hands import all_in_order, deep_order
from sample_histories.styles import SOUND_OPENS, Style

SHORT_STACK = 13  # big blinds; at or under this, play is all-in or fold
SMALL_BLIND_LIMPS = 0.2

# A sound player's shares of hands against one raise, by the raiser's position: EP, LJ, HJ, CO, BTN, SB, BB.
_THREE_BETS = (0.04, 0.052, 0.06, 0.075, 0.105, 0.125, 0.07)
_BIG_BLIND_CALLS = (0.2, 0.27, 0.3, 0.36, 0.47, 0.52, 0.3)
_SMALL_BLIND_CALLS = (0.04, 0.05, 0.06, 0.08, 0.11, 0.11, 0.3)


def decide(rng: Random, style: Style, table: Table, options: Options, hole: Cards) -> int:
    player, reach = options.player, table.reach
    effective = min(reach[player], max(reach[:player] + reach[player + 1 :]))
    if table.raises and 3 * table.bet > effective:
        return _for_stacks(style, table, options, hole)
    if effective <= SHORT_STACK * table.stakes.big_blind:
        return _short_stacked(style, table, options, all_in_order()[hole], effective)
    rank = deep_order()[hole]
    if not table.raises:
        total = _unraised(style, table, player, rank)
    elif table.raises == 1:
        total = _against_open(rng, style, table, player, rank)
    else:
        total = _against_reraise(rng, style, table, player, rank)
    if total > table.bet and 3 * total > effective:
        total = reach[player]
    return max(0, round(total) - table.bets[player])


def _opens(style: Style, table: Table, player: int) -> float:
    share = style.opens[POSITIONS[table.seating.positions[player]]]
    return min(0.9, 2 * share) if len(table.stacks) == 2 else share


def _unraised(style: Style, table: Table, player: int, rank: float) -> float:
    """This and the next two give the street total to go to."""
    position, opens, limpers = table.seating.positions[player], _opens(style, table, player), table.callers
    if rank < (opens * 0.6 if limpers else opens):
        return table.bet * (style.open_size + limpers + 0.5 * (position >= SB or limpers > 0))
    limps = style.limps + (SMALL_BLIND_LIMPS if position == SB else 0)
    return table.bet if rank < opens + limps else 0


def _against_open(rng: Random, style: Style, table: Table, player: int, rank: float) -> float:
    position, raiser = table.seating.positions[player], table.seating.positions[table.opener]
    three_bets = _THREE_BETS[raiser] * style.three_bets * (0.75 if table.callers or table.raised_over else 1)
    # Six in ten are the best hands; the rest are mixed in from a wider band below.
    if rank < 0.6 * three_bets or (rank < 2.2 * three_bets and rng.random() < 0.25):
        return table.bet * (3 + (player < table.opener) + table.callers)
    if position == BB:
        steal = raiser in (CO, BTN, SB) and not table.callers and not table.raised_over
        calls = _BIG_BLIND_CALLS[raiser] * (1 + (style.calls - 1) / 4) * (style.steal_defence if steal else 1)
    elif table.bets[player] >= table.stakes.big_blind:
        calls = 0.2 + 0.1 * style.calls
    else:
        calls = style.calls * (_SMALL_BLIND_CALLS[raiser] if position == SB else 0.06 if position == BTN else 0.025)
    price = min(1.0, 2.4 * table.stakes.big_blind / table.bet) * (0.7 if table.callers else 1)
    return table.bet if rank < three_bets + calls * price else 0


def _against_reraise(rng: Random, style: Style, table: Table, player: int, rank: float) -> float:
    looseness = 1 + (style.calls - 1) / 4
    if table.raises > 2:
        raises, calls = 0.018, 0.045 * looseness if table.own_raise[player] else 0
    elif player == table.opener:
        opens = _opens(style, table, player)
        raises, calls = 0.012 + 0.03 * opens, (0.04 + 0.35 * opens) * looseness
    else:
        raises, calls = 0.018, (0.09 if table.previous[player] >= 0 else 0.025) * looseness * looseness
    bluffs = table.raises == 2 and rank < calls and rng.random() < 0.08 * style.three_bets
    if rank < raises * (1 + style.three_bets) / 2 or bluffs:
        return table.bet * 2.3
    return table.bet if rank < calls else 0


def _short_stacked(style: Style, table: Table, options: Options, rank: float, effective: int) -> int:
    player, depth = options.player, effective / table.stakes.big_blind
    shoves = min(_opens(style, table, player), 0.5) * (0.7 + 4 / depth)
    if rank < (shoves / 2 if table.raises or table.callers else shoves):
        return table.stacks[player]
    cheap = 3 * options.to_call <= table.pot
    return options.to_call if rank < shoves + style.limps and (cheap or not table.raises) else 0


def _for_stacks(style: Style, table: Table, options: Options, hole: Cards) -> int:
    """Against a raise too big to call and fold later: the shorter the raiser and the better the price, the wider."""
    depth = min(table.reach[table.aggressor], table.reach[options.player]) / table.stakes.big_blind
    width = SOUND_OPENS[POSITIONS[table.seating.positions[table.opener]]] / SOUND_OPENS["BTN"]
    odds = options.to_call / (table.pot + options.to_call)
    share = (0.012 + 3.6 * width / depth) * (1 + (style.calls - 1) / 6) * (1 + 9 * max(0.0, 0.42 - odds))
    if table.callers or (table.raises > 1 and not table.own_raise[options.player]):
        share /= 2
    return table.stacks[options.player] if all_in_order()[hole] < share or odds < 0.2 else 0
