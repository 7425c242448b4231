"""Ignition, Bovada and Bodog: cash games, Zone Poker and tournaments. Players are known only by position."""

import re

from engine import events as ev
from engine.errors import Incomplete, Rejected
from engine.events import Event, Line
from engine.hand import Hand, Stakes
from engine.money import CHIPS, PLAY_MONEY
from parsers.formats import Record, TextFormat
from parsers.rooms.ignition import gaps
from parsers.rooms.ignition.header import cash_blinds, read_game, read_tournament
from parsers.rooms.ignition.lines import LANGUAGE
from parsers.seats import STACK, read_seats
from parsers.stakes import omaha_as_dealt
from parsers.values import currency_in, hundredths, unix_time

HERO = "Hero"
HERO_MARK = " [ME]"
SUMMARY = "*** SUMMARY ***"
LAST_SEAT = 9

_HEADER = re.compile(
    r"[^#]*#\d+:? +(?:(?:TBL#|(?P<zone>Zone Poker) ID#)(?P<table>\w+) )?(?P<game>[^#\n]{1,40}?)"
    r"(?: Tournament #(?P<tournament>[\w-]+) TBL#(?P<tournament_table>\w+),)?"
    r" (?P<structure>\w+ Limit|(?<=, )[^\n(]{0,30}?)"
    r"(?: ?- Level \d+ \((?P<small>[\d,.]+)/(?P<big>[\d,.]+)\))?(?: \[\w+\])?"
    r" - (?P<day>[\d-]{8,10}) (?P<hour>\d\d?):(?P<minute>\d\d):(?P<second>\d\d)(?: (?P<time_zone>[A-Z]+))?[ \t]*\n"
    r"(?:\s*Table Info:(?P<info>.*)\n)?"
)
_BLIND_POSTED = re.compile(r" Blind(?:(?<= : Small Blind)|(?<=/Small Blind)|(?<= : Big Blind))")
_SEAT = re.compile(rf"\s*Seat (\d{{1,6}}): ([\w+ ]{{1,20}}) \({STACK} in chips\)[^\n]*\n")


def parse(record: Record) -> Hand:
    text = _unmarked(record.text)
    if SUMMARY not in text:
        raise Incomplete("the text stops before the hand's summary", text.rstrip().count("\n"))
    header = _HEADER.match(text)
    if not header or bool(header["tournament"]) != bool(header["big"]):
        raise Rejected("cannot read the game and the time in the hand's first line")
    game, betting = read_game(header["game"], header["structure"], record.path)
    printed, positions, stacks, end = read_seats(_SEAT, text, header.end())
    seats = _table_seats(printed) if header["tournament"] else printed
    lines = LANGUAGE.read(text, positions, end)
    info, tournament = header["info"] or "", None
    if header["tournament"]:
        tournament = read_tournament(header["tournament"], info, record.path)
        stakes = Stakes(game, betting, CHIPS, hundredths(header["small"]), hundredths(header["big"]))
    else:
        currency = "USD" if "$" in text else currency_in(text[header.end() : end]) or PLAY_MONEY
        stakes = Stakes(game, betting, currency, *cash_blinds(lines, info, record.path, betting))
    _fill_gaps(text, lines, positions, tournament.buy_in or 0 if tournament else 0)
    names = _name_hero(record.text, positions, lines)
    return Hand(
        record.site, record.hand_id,
        unix_time(header["day"], header["hour"], header["minute"], header["second"], header["time_zone"] or "ET"),
        omaha_as_dealt(stakes, lines), header["table"] or header["tournament_table"] or "", _button(seats, positions),
        seats, names, stacks, lines, tournament=tournament, fast_fold=bool(header["zone"]),
        anonymous=[player for player, name in enumerate(names) if name != HERO], printed_seats=printed,
    )  # fmt: skip


def _unmarked(text: str) -> str:
    """Drop the hero's mark, and spell the posting of a blind unlike the player who is named after it."""
    return _BLIND_POSTED.sub(" blind", text.replace(" " + HERO_MARK, "").replace(HERO_MARK, ""))


def _fill_gaps(text: str, lines: list[Line], positions: list[str], buy_in: int) -> None:
    deal = text.find("*** HOLE CARDS")
    if 0 <= text.find("All-in") < deal:
        gaps.name_all_in_posts(lines, positions, text.count("\n", 0, deal))
    if " table [" in text:
        gaps.name_streets(lines)
    elif "Board [" in text and "*** FLOP" not in text:
        gaps.deal_from_summary(lines)
    gaps.drop_echoes(lines)
    if "Hand result" not in text and "Hand Result" not in text:
        gaps.award_empty_pot(lines)
    if "Prize" in text:
        gaps.join_prizes(lines)
    if buy_in and ("ebuy" in text or "Addon" in text):
        gaps.price_rebuys(lines, buy_in)


def _name_hero(text: str, positions: list[str], lines: list[Line]) -> list[str]:
    """The hero's position changes with every hand, so they get a name that does not."""
    names = positions[:]
    before, marked, _ = text.partition(HERO_MARK)
    position = before.rpartition(": ")[2].strip()
    if marked and position in positions:
        hero = positions.index(position)
        names[hero], lines[0] = HERO, (Event(ev.HERO, hero),)
    return names


def _table_seats(seats: list[int]) -> list[int]:
    """Newer tournaments list the players round the table, but number them as entrants."""
    return seats if seats == sorted(seats) and seats[-1] <= LAST_SEAT else list(range(1, len(seats) + 1))


def _button(seats: list[int], positions: list[str]) -> int:
    if "Dealer" in positions:
        return seats[positions.index("Dealer")]
    blinds = (seats[positions.index(blind)] for blind in ("Small Blind", "Big Blind") if blind in positions)
    return next(blinds, 1) - 1  # an empty seat


_STARTS = tuple(rf"{brand} Hand #(?P<id>\d+)" for brand in ("Ignition", "Bovada", r"Bodog(?:\.\w{2,3}| [A-Z]\w{1,6})?"))

FORMATS = (TextFormat("ignition", "Ignition", _STARTS, re.escape(SUMMARY), parse),)
