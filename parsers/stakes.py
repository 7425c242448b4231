"""Stakes that the header does not settle, taken from what was posted."""

from collections.abc import Sequence
from dataclasses import replace

from engine import events as ev
from engine.events import Line
from engine.games import HOLDEM, omaha
from engine.hand import Stakes


def posted(lines: Sequence[Line], kind: str) -> int:
    """The first post of that kind, or 0."""
    return next((event.amount for line in lines for event in line if event.kind == kind), 0)


def limit_blinds(stakes: Stakes, lines: Sequence[Line]) -> Stakes:
    """A fixed-limit header gives either the two blinds or the two bet sizes; the big blind posted tells which."""
    if stakes.betting != "fixed_limit" or posted(lines, ev.BIG_BLIND) > stakes.small_blind:
        return stakes
    return replace(stakes, small_blind=posted(lines, ev.SMALL_BLIND), big_blind=stakes.small_blind)


def omaha_as_dealt(stakes: Stakes, lines: Sequence[Line]) -> Stakes:
    """Some headers say only "Omaha" when five or six cards are dealt."""
    game = stakes.game
    if game is HOLDEM or game.hole_cards != 4:
        return stakes
    held = max((len(event.cards) for line in lines for event in line if event.kind in (ev.DEALT, ev.SHOW)), default=0)
    return replace(stakes, game=omaha(held, game.hi_lo)) if held > 4 else stakes
