"""Players whom partypoker's seat list does not name.

Someone who sits down as a hand starts can play it with no seat line, and in a player's first hand at a table the
list says "Player3" where the actions give real names. The order of play shows where each of them sits.
"""

import re
from itertools import takewhile

from engine import events as ev
from engine.errors import Rejected
from engine.hand import Hand
from engine.seating import MAX_PLAYERS
from parsers.seats import SeatList

PLACEHOLDER = re.compile(r"Player\d+")
USUAL_BUY_IN = 100  # big blinds

_ACTION = re.compile(
    r"[\n\r][ \t]*([^\s:][^\n\r:]{0,40}?)(?: Forward)? (posts|[Ff]olds|checks|calls|bets|raises|is all-In|wins)"
    r"(?=\.?[ \t]*$| ?(?:small|big|ante|button|Lo)\b| {0,2}[\[($€£\d])",
    re.MULTILINE,
)


def seat_newcomers(text: str, listed: SeatList, size: int) -> str:
    """Adds them to `listed` with no stack, or gives them their placeholder's name in the text that is returned."""
    actions = _ACTION.findall(text, listed.end - 1)
    unknown = {name for name, _ in actions}.difference(listed.names)
    if not unknown:
        return text
    if len(unknown) > MAX_PLAYERS:
        raise Rejected("more players act than a table can seat")
    acting = [name for name, verb in actions if verb != "posts"]
    order = list(dict.fromkeys(acting + [name for name, _ in actions if name in unknown]))
    taken = {name: seat for seat, name in zip(listed.seats, listed.names, strict=True) if name in order}
    idle = {seat: name for seat, name in zip(listed.seats, listed.names, strict=True) if name not in order}
    ring = max(size or MAX_PLAYERS, *listed.seats)
    for name, follower in _backwards(order, taken):
        behind = [(taken[follower] - step - 1) % ring + 1 for step in range(1, ring)]
        free = list(takewhile(lambda seat: seat not in taken.values(), behind))
        if not free:
            raise Rejected(f"{name} plays, but is not in the seat list and no seat is free")
        joined = f"{name} has joined" in text or any(each == name and verb == "posts" for each, verb in actions)
        standing_in = [] if joined else [seat for seat in free if PLACEHOLDER.fullmatch(idle.get(seat, ""))]
        taken[name] = seat = (standing_in or [seat for seat in free if seat not in idle] or free)[0]
        if standing_in:
            text = re.sub(rf"([\n\r][ \t]*(?:Dealt to |Player )?){re.escape(name)} ", rf"\g<1>{idle[seat]} ", text)
        else:
            listed.seats.append(seat)
            listed.names.append(name)
            listed.stacks.append(0)
    return text


def _backwards(order: list[str], seated: dict[str, int]) -> list[tuple[str, str]]:
    """Each unknown player with the next to act, starting from someone whose seat is known."""
    anchor = next((at for at, name in enumerate(order) if name in seated), None)
    if anchor is None:
        raise Rejected("none of the players who act is in the seat list")
    turned = order[anchor:] + order[: anchor + 1]
    return [(turned[at], turned[at + 1]) for at in reversed(range(len(order))) if turned[at] not in seated]


def assume_stacks(hand: Hand, text: str) -> list[int]:
    """A newcomer's stack is not written. An all-in tells it; otherwise take the usual buy-in, or what they bet."""
    spent = [0] * len(hand.names)
    for event in hand.events:
        if event.kind in ev.POSTS or event.kind in ev.DECISIONS:
            spent[event.player] += event.amount
    stacks = list(hand.stacks)
    for player, name in enumerate(hand.names):
        if not stacks[player] and (spent[player] or f"{name} folds" in text):
            deep = max(USUAL_BUY_IN * hand.stakes.big_blind, spent[player] + hand.stakes.big_blind)
            stacks[player] = spent[player] if f"{name} is all-In" in text else deep
    return stacks
