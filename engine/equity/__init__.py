"""Exact all-in equity, for every game and with no sampling."""

from collections.abc import Sequence
from functools import lru_cache

from engine.cards import Cards
from engine.equity.runouts import Pattern, runouts, suit_pattern
from engine.equity.shares import finishing_orders, shares
from engine.games import Game
from engine.ranking import TALLY

Pots = Sequence[tuple[int, ...]]


def pot_shares(game: Game, holes: Sequence[Cards], board: Cards, pots: Pots, dead: Cards = ()) -> list[list[float]]:
    """For each pot, given as the indices into `holes` of those who can win it, every player's expected share.

    The cards must be distinct and of the game's deck. The board has 0, 3, 4 or 5 of them.
    """
    seating, pattern = _seated(holes, board, dead)
    seated_pots = tuple([tuple(sorted(map(seating.index, pot))) for pot in pots])
    found = (_pattern_shares if board else _preflop_shares)(game, pattern, seated_pots)
    result = [[0.0] * len(holes) for _ in pots]
    for row, pot, pot_found in zip(result, seated_pots, found, strict=True):
        for seat, share in zip(pot, pot_found, strict=True):
            row[seating[seat]] = share
    return result


def outcomes(game: Game, holes: Sequence[Cards], board: Cards, dead: Cards = ()) -> dict[tuple[int, ...], float]:
    """The probability of each finishing order: a place for each player, from 0 with no gaps, ties sharing one."""
    if game.hi_lo:
        raise ValueError("a hi-lo showdown has no single finishing order")
    seating, pattern = _seated(holes, board, dead)
    seats = [seating.index(player) for player in range(len(holes))]
    found = (_pattern_orders if board else _preflop_orders)(game, pattern)
    return {tuple([order[seat] for seat in seats]): chance for order, chance in found.items()}


def _seated(holes: Sequence[Cards], board: Cards, dead: Cards) -> tuple[list[int], Pattern]:
    """The players in order of their ranks, so that one remembered result serves whoever holds which hand."""
    seating = sorted(range(len(holes)), key=lambda player: sum([TALLY[card] for card in holes[player]]))
    return seating, suit_pattern([holes[player] for player in seating], board, dead)


def _pattern_shares(game: Game, pattern: Pattern, pots: Pots) -> list[list[float]]:
    boards = runouts(game, pattern)
    return [shares(boards, pot) for pot in pots]


def _pattern_orders(game: Game, pattern: Pattern) -> dict[tuple[int, ...], float]:
    return finishing_orders(runouts(game, pattern))


# Only preflop match-ups come up again.
_preflop_shares = lru_cache(maxsize=1 << 15)(_pattern_shares)
_preflop_orders = lru_cache(maxsize=1 << 13)(_pattern_orders)
