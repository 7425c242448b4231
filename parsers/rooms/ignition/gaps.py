"""Lines whose meaning depends on the lines around them. Each function completes a hand's lines in place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine import events as ev
from engine.errors import Rejected
from engine.events import Event, Line


def _find(lines: Sequence[Line], kind: str) -> Iterator[tuple[int, Event]]:
    return ((number, line[0]) for number, line in enumerate(lines) if line and line[0].kind == kind)


def name_all_in_posts(lines: list[Line], positions: Sequence[str], deal: int) -> None:
    """Before the line `deal`, an ante or a blind that takes the last chip is written only as "All-in"."""
    antes = {ante.player: number for number, ante in _find(lines[:deal], ev.ANTE)}
    for number, post in _find(lines[:deal], ev.BET):
        if antes and post.player not in antes:
            kind = ev.ANTE
        else:
            small = "Small Blind" if "Small Blind" in positions or len(positions) > 2 else "Dealer"
            kind = ev.SMALL_BLIND if positions[post.player] == small else ev.BIG_BLIND
        lines[number] = (replace(post, kind=kind),)
    # With no blind in play, what is handed back is the part of an ante that nobody matched.
    blinds = {blind.player for kind in (ev.SMALL_BLIND, ev.BIG_BLIND) for _, blind in _find(lines[:deal], kind)}
    for number, back in _find(lines[:deal], ev.RETURN):
        if back.player in antes and back.player not in blinds:
            (ante,) = lines[antes[back.player]]
            lines[antes[back.player]], lines[number] = (replace(ante, amount=ante.amount - back.amount),), ()


def name_streets(lines: list[Line]) -> None:
    """Files from early 2012 deal the board without saying which street it is."""
    for street, (number, board) in enumerate(_find(lines, ev.BOARD), ev.FLOP):
        if street > ev.RIVER:
            raise Rejected("a card is dealt after the river", number)
        lines[number] = (replace(board, street=street),)


def join_prizes(lines: list[Line]) -> None:
    """A place and its prize come on separate lines."""
    placed: dict[int, int] = {}
    for number, finish in _find(lines, ev.FINISH):
        first = placed.setdefault(finish.player, number)
        if first != number:
            (before,) = lines[first]
            joined = replace(before, place=before.place or finish.place, amount=before.amount + finish.amount)
            lines[first], lines[number] = (joined,), ()


def price_rebuys(lines: list[Line], buy_in: int) -> None:
    """A hand tells only the chips bought, so a rebuy or an add-on counts as one buy-in, with no fee."""
    for number, rebuy in _find(lines, ev.REBUY):
        lines[number] = (replace(rebuy, amount=buy_in),) * len(lines[number])
