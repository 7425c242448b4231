"""The play of a downloaded or e-mailed partypoker hand, which ends with a summary of each player's balance."""

import re
from dataclasses import replace

from engine import events as ev
from engine.errors import Incomplete
from engine.events import Line
from parsers.rooms.partypoker.english import LANGUAGE
from parsers.seats import SeatList

PRECISION = 4_000_000  # chip counts are printed to about seven digits, so they can be off by one part in this

_BALANCE = re.compile(r"\n[ \t]*(\S.{0,80}?)(?: Cashed out)? {1,2}balance ")


def read(text: str, listed: SeatList) -> list[Line]:
    summed_up = _BALANCE.findall(text, text.index("** Summary **"))
    # Some lines, the seat's among them, have only the first word of a name.
    shortened = {name.split()[0]: name for name in summed_up if name not in listed.names}
    body = text[listed.end :]
    for short, name in shortened.items():
        body = body.replace(name, short) if short in listed.names else body
    lines = LANGUAGE.read(text[: listed.end] + body, listed.names, listed.end)
    listed.names[:] = [shortened.get(name, name) for name in listed.names]
    if len(summed_up) < len({event.player for line in lines for event in line} - {ev.NOBODY}):
        raise Incomplete("the text stops in the hand's summary", text.rstrip().count("\n"))
    if " is all-In." in text:
        _mark_all_ins(text, lines, listed.names)
    return _without_cash_outs(lines) if "Cashed out" in text else lines


def _mark_all_ins(text: str, lines: list[Line], names: list[str]) -> None:
    """The words follow the bet, on a line of their own."""
    last = 0
    for number, line in enumerate(text.split("\n")):
        if lines[number]:
            last = number
        elif line.rstrip().endswith(" is all-In."):
            name = line.strip().removesuffix(" is all-In.")
            lines[last] = tuple(
                replace(event, all_in=True) if event.player >= 0 and names[event.player] == name else event
                for event in lines[last]
            )


def _without_cash_outs(lines: list[Line]) -> list[Line]:
    """The summary counts a cash-out as collected, though it does not come from the pot."""
    cashed = {event.player: event.amount for line in lines for event in line if event.kind == ev.CASH_OUT}
    return [
        tuple(
            replace(event, amount=event.amount - cashed.get(event.player, 0)) if event.kind == ev.COLLECT else event
            for event in line
        )
        for line in lines
    ]
