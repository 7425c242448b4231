"""partypoker's blinds, which a header may not give and older tournament hands do not post."""

from dataclasses import replace

from engine import events as ev
from engine.errors import Rejected
from engine.events import Event, Line
from engine.hand import Hand, Stakes
from parsers.ring import clockwise
from parsers.stakes import limit_blinds, posted

_UNEVEN_SMALL_BLINDS = {5: 2, 25: 10}  # by big blind, in hundredths


def stakes_of(game: Stakes, figures: tuple[int, ...], lines: list[Line], stacks: list[int]) -> Stakes:
    """`game` with its blinds, given the header's `figures`."""
    if game.game.lowest_rank != "2" and (button_blind := posted(lines, ev.BUTTON_BLIND)):
        return replace(game, big_blind=button_blind)
    if len(figures) > 1:
        stakes = limit_blinds(Stakes(game.game, game.betting, game.currency, figures[0], figures[1]), lines)
        return stakes if stakes.small_blind else replace(stakes, small_blind=stakes.big_blind // 2)
    whole = [event for line in lines for event in line if event.player >= 0 and event.amount < stacks[event.player]]
    small = next((event.amount for event in whole if event.kind == ev.SMALL_BLIND), 0)
    big = next((event.amount for event in whole if event.kind == ev.BIG_BLIND), 0) or _short_big_blind(whole, small)
    if not big:
        raise Rejected("neither the header nor the posts give the big blind", 1)
    return Stakes(game.game, game.betting, game.currency, small or _UNEVEN_SMALL_BLINDS.get(big, big // 2), big)


def _short_big_blind(events: list[Event], small: int) -> int:
    """Where the big blind is all-in for less, a limp shows its size; failing that, the small blind does."""
    opening = next((event for event in events if event.kind in (ev.CALL, ev.BET, ev.RAISE_TO)), None)
    if opening and opening.kind == ev.CALL:
        return opening.amount + small * (Event(ev.SMALL_BLIND, opening.player, small) in events)
    return 2 * small


def liven_late_posts(lines: list[Line]) -> list[Line]:
    """A second small blind plays; dead money is written as "big blind + dead"."""
    posts = [number for number, line in enumerate(lines) if line and line[0].kind == ev.SMALL_BLIND]
    for number in posts[1:]:
        lines[number] = (replace(lines[number][0], kind=ev.BIG_BLIND),)
    return lines


def unwritten_posts(hand: Hand, ante: int, has_small_blind: bool) -> Line:
    """The posts that the level and the button imply. With no rake, the award proves them to the chip."""
    left = list(hand.stacks)
    for event in hand.events:
        if event.kind == ev.ANTE:
            left[event.player] -= event.amount
            ante = 0
    ring = clockwise(hand, {event.player for event in hand.events if event.player != ev.NOBODY})
    if len(ring) == 2:  # heads-up, the button has the small blind
        ring.reverse()
    blinds = [(ev.SMALL_BLIND, hand.stakes.small_blind)] * has_small_blind + [(ev.BIG_BLIND, hand.stakes.big_blind)]
    posts = []
    for player, (kind, amount) in [*((player, (ev.ANTE, ante)) for player in ring), *zip(ring, blinds, strict=False)]:
        if paid := min(amount, left[player]):
            left[player] -= paid
            posts.append(Event(kind, player, paid))
    return tuple(posts)
