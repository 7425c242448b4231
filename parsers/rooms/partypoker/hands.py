"""A partypoker hand. No line returns an uncalled bet."""

import re
from hashlib import blake2b

from engine.errors import Rejected
from engine.events import Line
from engine.hand import Hand, Stakes
from engine.money import CHIPS, PLAY_MONEY
from parsers.formats import Record
from parsers.rooms.partypoker import blinds, downloads, header, layout
from parsers.rooms.partypoker.english import LANGUAGE, mark_run_ons, read_run_ons
from parsers.rooms.partypoker.newcomers import PLACEHOLDER, assume_stacks, seat_newcomers
from parsers.seats import SeatList, read_seats
from parsers.stakes import omaha_as_dealt
from parsers.values import currency_in

# Trackers export every hand under the same row of ones, which is no id.
START = r"\*\*\*\*\* Hand History [Ff]or Game (?:1{10}|(?P<id>\w+)) \*"
SUMMARY = "** Summary **"

_WHOLE_LINE = re.compile(
    r"(?:[^\d\s]\.|finished in [\d ,]+\.|[\])]|\d (?:chips|USD|EUR|GBP)|main pot|sits out)$| with \w|, net |^#Game"
)


def parse(record: Record) -> Hand:
    text = record.text.replace("\0", " ")  # the client ends some lines with a null character
    opening = header.GAME_LINE.match(text)
    title = header.read_title(opening["title"]) if opening else None
    layout.require_ending(text, " collected " if SUMMARY in text else " wins ", _WHOLE_LINE)
    if not opening or not title:
        raise Rejected("cannot read the game and the time in the hand's second line", 1)
    table = header.TABLE.match(text, opening.end())
    if not table:
        raise Rejected("cannot read the table's line", 2)
    listed, size = SeatList(*read_seats(layout.SEAT, text, table.end())), int(table["size"] or 0)
    lines = _read_play(text, listed, size)
    figures = (title.in_tournament and header.level_line(text, listed.end)) or title.figures
    signed = title.currency or currency_in(text[table.end() : listed.end].rpartition("(")[2])
    currency = CHIPS if title.in_tournament else signed if signed and table["money"] == "Real" else PLAY_MONEY
    stakes = blinds.stakes_of(Stakes(title.game, title.betting, currency, 0, 0), figures, lines, listed.stacks)
    name = " ".join(table["name"].split())
    hand = Hand(
        record.site, record.hand_id or _content_id(opening, listed), header.played_at(opening),
        omaha_as_dealt(stakes, lines), name, int(table["button"] or 0), *listed[:3], lines, size,
        header.tournament(text, opening["title"], name) if title.in_tournament else None,
        fast_fold="fastforward" in f"{opening['title']} {name}".lower() or " Forward Folds" in text,
        anonymous=[player for player, name in enumerate(listed.names) if PLACEHOLDER.fullmatch(name)],
        award_holds_uncalled=_award_holds_uncalled(text, int(opening["year"])),
        rounding=sum(listed.stacks) // downloads.PRECISION if title.in_tournament and SUMMARY in text else 0,
    )  # fmt: skip
    _supply_unwritten(hand, text, ante=sum(figures[2:]))
    return hand


def _read_play(text: str, listed: SeatList, size: int) -> list[Line]:
    if SUMMARY in text:
        lines = downloads.read(text, listed)
    elif "seat" in text[: listed.end]:  # only the Mac client writes the word in lower case
        lines = read_run_ons(seat_newcomers(mark_run_ons(text), listed, size), listed.names, listed.end)
    else:
        lines = LANGUAGE.read(seat_newcomers(text, listed, size), listed.names, listed.end)
    if text.count("posts small blind") > 1:
        lines = blinds.liven_late_posts(lines)
    return layout.number_runs(text, lines)


def _award_holds_uncalled(text: str, year: int) -> bool:
    """At a showdown the client used to pay an unmatched bet back as a side pot; now it says nothing of it."""
    return " the main pot" not in text or (year < 2020 and "side pot" in text)


def _supply_unwritten(hand: Hand, text: str, ante: int) -> None:
    if not hand.tournament and 0 in hand.stacks:
        hand.stacks = assume_stacks(hand, text)
    if hand.tournament and not re.search(r" posts (?:small|big|button) blind", text):
        deal = text.count("\n", 0, max(0, text.find("** Dealing down")))
        hand.lines[deal] += blinds.unwritten_posts(hand, ante, "There is no Small Blind" not in text)


def _content_id(opening: re.Match[str], listed: SeatList) -> str:
    identity = repr((header.played_at(opening), listed.seats, listed.stacks))
    return blake2b(identity.encode(), digest_size=8).hexdigest()
