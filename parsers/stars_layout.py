"""The frame of a hand in PokerStars' layout, which other rooms borrow: header, table, seats, play, summary."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine import events as ev
from engine.errors import HandError, Incomplete, Rejected
from engine.events import Line
from engine.hand import Hand, Stakes, Tournament
from parsers.formats import Record
from parsers.language import Language
from parsers.seats import STACK, read_seats
from parsers.stakes import limit_blinds, omaha_as_dealt
from parsers.values import small_number, unix_time

SUMMARY = r"\*\*\* (?:SUMMARY|RESUMEN|SUMÁRIO) \*\*\*"

TIME = r"(\d{1,4}[/.-]\d\d?[/.-]\d{1,4})(?: -|) +(\d\d?):(\d\d)(?::(\d\d)|)(?: \(?([A-Za-z]+)\)?|)"
_HEADER = re.compile(rf"[^:\n]*: *(.{{0,400}}) - {TIME}(?: \[{TIME}\]|)[ \t]*\n")
_TABLE = re.compile(
    r"""\s*(?:Table|Table ID|Mesa) ['"](.{0,200})['"] *(?:(\d\d?)-max|)[^#º\n]*(?:[#º] ?(\d{1,4}) .*|)\n""",
    re.IGNORECASE,
)
_SEAT = re.compile(
    rf"\s*+(?:Seat|Asiento|Lugar) (\d{{1,4}}): (.+) \({STACK} (?:in chips|e[nm] fichas).*+\n", re.IGNORECASE
)
_SEAT_LINES = re.compile(r"(?:Seat .*+\n)++")
_TOURNAMENT = re.compile(r"(?:Tournament #|Torneio #|Torneo n\.?º ?)(\d+),? *", re.IGNORECASE)
_TOTAL = re.compile(r"Total pot|Bote total", re.IGNORECASE)
_ENDS_IN_TOTAL = re.compile(r"total pot[^|\n]*\Z", re.IGNORECASE)  # would pass for a hand that prints no rake
_CANCELLED = re.compile(r"^[ \t]*(?:Hand cancell?ed|Mano cancelada)", re.IGNORECASE | re.MULTILINE)


class Title(NamedTuple):
    """What a header says between the ids and the time. It repeats from hand to hand, so rooms cache their reading."""

    stakes: Stakes
    name: str | None = None
    currency: str | None = None
    buy_in: int | None = None
    fee: int | None = None
    bounty: int | None = None


def read_hand(record: Record, read_title: Callable[[str, bool], Title], language: Language) -> Hand:
    """`read_title` is given the title, and whether the hand is from a tournament."""
    text = record.text
    header = _HEADER.match(text)
    if not header:
        _require_ending(text)
        raise Rejected("cannot read the game and the time in the hand's first line")
    title, tournament = _title(header[1], read_title)
    if (total := text.rfind("\nTotal pot")) < 0:
        _require_ending(text)
    if text[-1] != "\n" and _ENDS_IN_TOTAL.search(text[-60:]):
        raise Incomplete("the text stops in the middle of a line", text.count("\n"))
    table = _TABLE.match(text, header.end())
    if not table:
        raise Rejected("cannot read the table's line", 1)
    seats, names, stacks, end = read_seats(_SEAT, text, table.end())
    try:
        lines = language.read(_without_recap(text, total), names, end)
    except HandError:
        _require_ending(text)
        raise
    played_at = moment(header.groups()[1:])
    stakes = omaha_as_dealt(limit_blinds(title.stakes, lines), lines)
    return Hand(
        record.site, record.hand_id, played_at, stakes, table[1], small_number(table[3] or "0"), seats, names,
        stacks, lines, small_number(table[2] or "0"), tournament,
    )  # fmt: skip


def _without_recap(text: str, total: int) -> str:
    """The summary's seat lines are a third of a hand's text, and repeat what is known unless they show cards."""
    recap = text.find("\nSeat ", total) + 1
    return text[:recap] if recap and text.find("[", recap) < 0 and _SEAT_LINES.fullmatch(text, recap) else text


def moment(times: Sequence[str]) -> int:
    """From the groups of two `TIME`s. ET is preferred, as a local label does not say whether it is summer."""
    return unix_time(*(times[5:] if times[9] == "ET" else times[:5]))


def _title(words: str, read_title: Callable[[str, bool], Title]) -> tuple[Title, Tournament | None]:
    found = _TOURNAMENT.search(words) if "#" in words or "º" in words else None
    if not found:
        return read_title(words, False), None
    title = read_title(words[found.end() :], True)
    return title, Tournament(found[1], *title[1:])


def _require_ending(text: str) -> None:
    if cancelled := _CANCELLED.search(text):
        raise Incomplete("the room cancelled the hand", text.count("\n", 0, cancelled.end()))
    if not _TOTAL.search(text):
        raise Incomplete("the text stops before the hand's summary", text.rstrip().count("\n"))


def name_hero(hand: Hand, name: str) -> None:
    """For rooms that call the user by a fixed name, and may show everyone's cards."""
    if name in hand.names:
        hero: Line = (ev.Event(ev.HERO, hand.names.index(name)),)
        hand.lines[0] = hero
