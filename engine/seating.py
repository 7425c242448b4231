"""Who was dealt in, in what order they act, and what their positions are called."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import Any

from engine import events as ev
from engine.errors import Rejected
from engine.events import NOBODY, Event
from engine.hand import Hand

POSITIONS = ("EP", "LJ", "HJ", "CO", "BTN", "SB", "BB")
EP, LJ, HJ, CO, BTN, SB, BB = range(7)
MAX_PLAYERS = 10

_TAKES_PART = ev.POSTS | ev.DECISIONS | {ev.PROTECTED, ev.DEALT, ev.SHOW, ev.COLLECT, ev.RETURN, ev.CASH_OUT}
_BLINDS = frozenset({ev.SMALL_BLIND, ev.BIG_BLIND, ev.BOTH_BLINDS, ev.BUTTON_BLIND})


@dataclass(frozen=True, slots=True)
class Seating:
    """From here on a player is a place in the order of play after the flop: 0 is first to act."""

    listed: tuple[int, ...]  # each player's index in the hand's seat list
    players: dict[int, int]  # the reverse
    in_order: Callable[[Sequence[Any]], Sequence[Any]]  # from a list by seat list to one by player
    positions: tuple[int, ...]
    small_blind: int
    big_blind: int  # or whoever else is last to act before the flop


def seat_players(hand: Hand, events: list[Event]) -> Seating:
    dealt_in, blinds = set(), []
    for event in events:
        if event.kind in _TAKES_PART:
            dealt_in.add(event.player)
            if event.kind in _BLINDS:
                blinds.append((event.kind, event.player))
    return arrange(tuple(hand.seats), hand.button, frozenset(dealt_in), tuple(blinds))


@lru_cache(maxsize=8192)
def arrange(
    seats: tuple[int, ...], button: int, dealt_in: frozenset[int], blinds: tuple[tuple[str, int], ...]
) -> Seating:
    """Seat the players `dealt_in`, given the (kind, player) of each blind posted."""
    if not dealt_in <= set(range(len(seats))):
        raise Rejected("someone who is not in the seat list takes part")
    if not 2 <= len(dealt_in) <= MAX_PLAYERS:
        raise Rejected(f"a hand needs 2 to {MAX_PLAYERS} players, and this one has {len(dealt_in)}")
    if len({seats[player] for player in dealt_in}) < len(dealt_in):
        raise Rejected("two players share one seat")
    ring = sorted(dealt_in, key=lambda player: (seats[player] <= button, seats[player]))
    first, names = _first_seats(ring, blinds)
    ring = ring[ring.index(first) :] + ring[: ring.index(first)]
    positions = (*names, *(max(EP, BTN - away) for away in reversed(range(len(ring) - len(names)))))
    return Seating(
        listed=tuple(ring),
        in_order=itemgetter(*ring),
        players={listed: player for player, listed in enumerate(ring)},
        positions=positions,
        small_blind=positions.index(SB) if SB in positions else NOBODY,
        big_blind=positions.index(BB) if BB in positions else len(ring) - 1,
    )


def _first_seats(ring: list[int], blinds: tuple[tuple[str, int], ...]) -> tuple[int, tuple[int, ...]]:
    """Who is first to act after the flop, and the blinds' positions from there on.

    `ring` starts left of the button. The blinds decide, since a button can be dead, missing or wrong.
    """
    left_of = dict(zip(ring, ring[1:] + ring[:1], strict=True))
    small = [player for player in ring if (ev.SMALL_BLIND, player) in blinds]
    big = [player for player in ring if (ev.BIG_BLIND, player) in blinds or (ev.BOTH_BLINDS, player) in blinds]
    for kind, player in blinds:
        if kind == ev.BUTTON_BLIND:
            return left_of[player], ()
    if len(ring) == 2:
        return (big[0] if len(big) == 1 else left_of[small[-1]] if small else ring[0]), (BB, SB)
    for player in small:
        if left_of[player] in big and (player == ring[0] or ring[0] not in big):
            return player, (SB, BB)
    if big and ring[0] not in small:
        return big[0], (BB,)
    return (small or ring)[0], (SB, BB)
