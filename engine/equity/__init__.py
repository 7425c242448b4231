"""Exact all-in equity, for every game and with no sampling."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.cards import Cards
from engine.equity.runouts import Pattern, runouts, suit_pattern
from engine.equity.shares import shares
from engine.games import Game
from engine.ranking import TALLY

Pots = Sequence[tuple[int, ...]]


def pot_shares(game: Game, holes: Sequence[Cards], board: Cards, pots: Pots, dead: Cards = ()) -> list[list[float]]:
    """For each pot, given as the indices into `holes` of those who can win it, every player's expected share.

    The cards must be distinct and of the game's deck. The board has 0, 3, 4 or 5 of them.
    """
    # Seating the players by their ranks lets one remembered result serve whoever holds which hand.
    seating = sorted(range(len(holes)), key=lambda player: sum([TALLY[card] for card in holes[player]]))
    pattern = suit_pattern([holes[player] for player in seating], board, dead)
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
    boards, high, _ = runouts(game, suit_pattern(holes, board, dead))
    possible = boards > 0
    boards, high = boards[possible], high.compress(possible, axis=1)
    beaten_by = (high[:, None] > high).sum(axis=0, dtype=np.int8)
    codes = np.ravel_multi_index(tuple(beaten_by), (len(holes),) * len(holes))
    _, examples, order_of = np.unique(codes, return_index=True, return_inverse=True)
    chances = np.bincount(order_of, boards) / boards.sum()
    orders = map(_without_gaps, beaten_by[:, examples].T.tolist())
    return dict(zip(orders, chances.tolist(), strict=True))


def _without_gaps(places: list[int]) -> tuple[int, ...]:
    return tuple(map(sorted(set(places)).index, places))


def _pattern_shares(game: Game, pattern: Pattern, pots: Pots) -> list[list[float]]:
    boards = runouts(game, pattern)
    return [shares(boards, pot) for pot in pots]


# Only preflop match-ups come up again.
_preflop_shares = lru_cache(maxsize=1 << 15)(_pattern_shares)
