"""Blinds posted out of position, which Winamax has written in several ways."""

from dataclasses import replace

from engine import events as ev
from engine.events import Event, Line
from engine.hand import Hand
from parsers.ring import clockwise

OLD_CLIENT_UNTIL = 1_420_070_400  # the end of 2014


def mend_late_posts(hand: Hand, text: str) -> None:
    if "out of position" in text:
        hand.lines = [tuple(_with_both_blinds(event, hand) for event in line) for line in hand.lines]
    elif not hand.tournament and (hand.played_at or 0) < OLD_CLIENT_UNTIL:
        _restore_small_blind(hand)


def _with_both_blinds(event: Event, hand: Hand) -> Event:
    """A newcomer's two blinds can be written as one large small blind."""
    both = event.kind == ev.DEAD_BLIND and event.amount > hand.stakes.big_blind
    return replace(event, kind=ev.BOTH_BLINDS) if both else event


def _restore_small_blind(hand: Hand) -> None:
    """The old client wrote a latecomer's small blind in place of the real one, which only the total pot still shows."""
    lines, events = hand.lines, hand.events
    small = [event.player for event in events if event.kind == ev.SMALL_BLIND]
    big = [event.player for event in events if event.kind == ev.BIG_BLIND]
    ring = clockwise(hand, {event.player for event in events if event.kind in ev.DECISIONS}.union(small, big))
    if len(ring) < 3 or len(small) != 1 or small[0] == ring[0] or big != ring[1:2]:
        return
    at = next(number for number, line in enumerate(lines) if line and line[0].kind == ev.SMALL_BLIND)
    lines[:at] = [_raise_as_post(line, hand) for line in lines[:at]]
    lines[at] = Event(ev.SMALL_BLIND, ring[0], hand.stakes.small_blind), replace(lines[at][0], kind=ev.DEAD_BLIND)


def _raise_as_post(line: Line, hand: Hand) -> Line:
    """Before the blinds, "raises to" is the sum of a latecomer's two posts."""
    if line and line[0].kind == ev.RAISE_TO:
        return (Event(ev.BIG_BLIND, line[0].player, line[0].amount - hand.stakes.small_blind),)
    return line
