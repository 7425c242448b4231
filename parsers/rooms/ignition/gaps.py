"""Lines whose meaning depends on the lines around them. Each function completes a hand's lines in place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import is_

from engine import events as ev
from engine.errors import Rejected
from engine.events import Event, Line

_SAID_ONCE = ev.POSTS | ev.DECISIONS | {ev.RETURN}


def _find(lines: Sequence[Line], kind: str) -> Iterator[tuple[int, Event]]:
    return ((number, line[0]) for number, line in enumerate(lines) if line and line[0].kind == kind)


def drop_echoes(lines: list[Line]) -> None:
    """Some clients write a line several times over. Equal awards can be real, unless they exceed the printed pot."""
    said = list(filter(None, lines))
    if not any(map(is_, said, said[1:])):  # equal lines share their events
        return
    paid = sum(award.amount for _, award in _find(lines, ev.COLLECT))
    overpaid = any(paid > pot.amount for _, pot in _find(lines, ev.POT))
    for number, (before, line) in enumerate(pairwise(lines[:]), 1):
        if line and line == before and (line[0].kind in _SAID_ONCE or (overpaid and line[0].kind == ev.COLLECT)):
            lines[number] = ()


def award_empty_pot(lines: list[Line]) -> None:
    """A walk with no small blind has no result line: the big blind only comes back."""
    if not any(_find(lines, ev.COLLECT)):
        for number, back in _find(lines, ev.RETURN):
            lines[number] += (Event(ev.COLLECT, back.player),)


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


def deal_from_summary(lines: list[Line]) -> None:
    """Files from spring 2012 give the board only in the summary, so each street goes where a round of betting ends."""
    board = next((summary.cards for _, summary in _find(lines, ev.FINAL_BOARD)), ())
    streets = [
        Event(ev.BOARD, cards=board[:size], street=street)
        for street, size in enumerate(ev.BOARD_SIZE)
        if 0 < size <= len(board)
    ]
    for number in list(_round_ends(lines)):
        lines[number] += tuple(streets[:1])
        del streets[:1]
    for number, _ in list(_find(lines, ev.COLLECT))[:1]:
        lines[number] = (*streets, *lines[number])


def _round_ends(lines: list[Line]) -> Iterator[int]:
    able = {dealt.player for _, dealt in _find(lines, ev.DEALT)}
    waiting = set(able)
    bets: Counter[int] = Counter()
    for number, event in ((number, line[0]) for number, line in enumerate(lines) if line):
        decides = event.kind in ev.DECISIONS
        if decides or event.kind in (ev.SMALL_BLIND, ev.BIG_BLIND):
            highest = max(bets.values(), default=0)
            bets[event.player] = event.amount + (0 if event.kind == ev.RAISE_TO else bets[event.player])
            waiting = set(able) if bets[event.player] > highest else waiting
        if event.all_in or event.kind == ev.FOLD:
            able.discard(event.player)
        waiting = (waiting - {event.player} if decides else waiting) & able
        if decides and not waiting:
            yield number
            waiting, bets = set(able), Counter()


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
