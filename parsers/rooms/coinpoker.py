"""CoinPoker: cash games, bomb pots and tournaments, in today's layout and the earlier one."""

import re
from functools import lru_cache

import pyparsing as pp

from engine import events as ev
from engine.errors import Incomplete, Rejected
from engine.events import Event, Line
from engine.games import HOLDEM
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS
from parsers import phrases
from parsers.formats import Record, TextFormat
from parsers.game_names import betting_named, game_named
from parsers.grammar import AMOUNT, ANY_NUMBER, MONEY, PLAYER, REST, Rule, flag, ignore, rule, words
from parsers.language import Language
from parsers.phrases import ACTOR, SEAT_SUMMARY
from parsers.rooms.frame import read_frame
from parsers.seats import STACK, read_seats
from parsers.stakes import omaha_as_dealt
from parsers.stars_layout import SUMMARY
from parsers.values import currency_in, hundredths, unix_time

POSTS = {
    "posts (?:the )?ante": ev.ANTE,
    "posts small blind": ev.SMALL_BLIND,
    "posts (?:auto )?big blind|autobb": ev.BIG_BLIND,
    "posts button blind": ev.BUTTON_BLIND,
    r"posts (?:(?:missed|dead)(?: small)? blind|small blind \(dead\))": ev.DEAD_BLIND,
    "(?:posts )?straddles?": ev.STRADDLE,
}

_HEADER = re.compile(
    r"[^:\n]*: (?:Tournament #(?P<number>\d+),? (?:(?P<name>.{1,200}) (?=Hold'em|(?<!Card )(?:\d Card )?Omaha))?)?"
    r"(?P<game>.{1,200}) \((?P<blinds>[^()\n]{1,80})\) (?:- )?"
    r"(?P<day>[\d/-]{8,10}) (?P<hour>\d\d?):(?P<minute>\d\d):(?P<second>\d\d)"
    r"(?: (?P<zone>[A-Za-z]*)(?P<offset>[+-]\d\d?(?::?\d\d)?)?)?[ \t]*\n"
)
_TABLE = re.compile(
    r"\s*(?:Table|Tournament '(?P<name>.{0,200})') '(?P<table>.{0,200})' *(?:(?P<size>\d\d?)-max)?"
    r"[^#\n]*(?:#(?P<button>\d\d?) [^\n]*)?\n"
)
_SEAT = re.compile(rf"\s*Seat (\d\d?): (.+) \({STACK} in chips[^\n]*\n")
_BLINDS = re.compile(rf"{STACK}(?:/{STACK})?")
_RUN_OUT = re.compile(r"RIVER \*\*\*[^\n*]*\n\s*\*\*\* SHOWDOWN")  # no betting on the river: an all-in
_ALIAS = re.compile(r"[0-9a-f]{8}")
_ASIDES = rf"{phrases.ASIDES}|(?<=Game ended:).*"


def rules() -> list[Rule]:
    all_in = flag("allin")("all_in") | phrases.ALL_IN
    fee = words(r"\| [a-z ]*fee") + MONEY("fees*")
    return [
        *phrases.betting(all_in),
        ignore("dealt to" + PLAYER | "game ended:" | words("hand was run [a-z ]+") | ACTOR + "allin"),
        *phrases.summary(),
        ignore(SEAT_SUMMARY + words("didn't show|cashed out") + REST),
        *phrases.posts(POSTS, all_in),
        *phrases.dealing(),
        phrases.COLLECTS,
        rule(PLAYER + "collected" + AMOUNT + "from side-pot" + ANY_NUMBER, ev.COLLECT),
        rule(ACTOR + "allin" + AMOUNT, ev.BET, all_in=True),
        rule(ACTOR + "raises" + AMOUNT + "and is all-in", ev.BET, all_in=True),  # the chips added
        rule(ACTOR + "return" + AMOUNT, ev.RETURN),
        rule("total pot" + MONEY("pot") + pp.Opt("| rake" + MONEY("rake")) + pp.ZeroOrMore(fee), phrases.totals),
        rule(words("(?:mega )?splash dropped") + AMOUNT, ev.HOUSE_MONEY),
        rule(ACTOR + "cashed out the hand for" + AMOUNT + pp.Opt("| cash out fee" + ANY_NUMBER), ev.CASH_OUT),
        ignore(ACTOR + words(r"didn't post (?:small|big) blind|activated time-bank \(\x02 seconds?\)")),
        *phrases.table_talk(),
    ]


LANGUAGE = Language(rules, _ASIDES)


def parse(record: Record) -> Hand:
    text = record.text
    header, table = read_frame(text, _HEADER, _TABLE)
    if (cancelled := text.find("*** HAND CANCELLED")) >= 0:
        raise Incomplete("the room cancelled the hand", text.count("\n", 0, cancelled))
    tournament, table_name = _tournament(record.hand_id, header, table)
    stakes = _stakes(header["game"], header["blinds"], bool(tournament))
    seats, names, stacks, end = read_seats(_SEAT, text, table.end())
    lines = LANGUAGE.read(text, names, end)
    if "cashed out" in text:
        _drop_repeated_cash_outs(lines)
    elif not tournament and _RUN_OUT.search(text):
        _name_unwritten_cash_out(lines)
    return Hand(
        record.site, record.hand_id, _time(header), omaha_as_dealt(stakes, lines), table_name,
        int(table["button"] or 0), seats, names, stacks, lines, int(table["size"] or 0), tournament,
        anonymous=[player for player, name in enumerate(names) if _ALIAS.fullmatch(name)],
        awards_omit_house_money=True,
    )  # fmt: skip


def _tournament(hand_id: str, header: re.Match[str], table: re.Match[str]) -> tuple[Tournament | None, str]:
    """The tournament, and the table's name. The price in a tournament's name does not tell fee from buy-in."""
    if table["name"] is None:
        return Tournament(header["number"], header["name"]) if header["number"] else None, table["table"]
    # The line names no table, but a hand's id is its table's number and then a count of four digits.
    return Tournament(table["table"], table["name"], currency_in(table["name"])), hand_id[:-4]


@lru_cache(maxsize=1024)
def _stakes(name: str, figures: str, in_tournament: bool) -> Stakes:
    game, blinds = game_named(name), _BLINDS.match(figures)
    if not blinds:
        raise Rejected("cannot read the stakes in the hand's first line")
    small, big = (hundredths(blinds[1]), hundredths(blinds[2])) if blinds[2] else (0, hundredths(blinds[1]))
    betting = betting_named(name, "pot_limit" if game.hole_cards > HOLDEM.hole_cards else "no_limit")
    return Stakes(game, betting, CHIPS if in_tournament else currency_in(figures) or "USDT", small, big)


def _time(header: re.Match[str]) -> int:
    """The zone is the user's own: an abbreviation, or an offset such as +08 or +0530."""
    local = unix_time(*header.group("day", "hour", "minute", "second", "zone"))
    if not header["offset"]:
        return local
    sign, digits = header["offset"][0], header["offset"][1:].replace(":", "")
    hours, minutes = divmod(int(digits), 100) if len(digits) > 2 else (int(digits), 0)
    return local - int(f"{sign}1") * (3600 * hours + 60 * minutes)


def _drop_repeated_cash_outs(lines: list[Line]) -> None:
    """One cash-out can be written once for each pot or board."""
    told: list[Line] = []
    for number, line in enumerate(lines):
        if line and line[0].kind == ev.CASH_OUT:
            lines[number] = () if line in told else line
            told.append(line)


def _name_unwritten_cash_out(lines: list[Line]) -> None:
    """Some exports write a winner's cash-out as if it were the pot, which the summary's own figures then exceed."""
    events = [event for line in lines for event in line]
    pot = sum(event.amount for event in events if event.kind == ev.POT)
    paid = sum(event.amount for event in events if event.kind in (ev.COLLECT, ev.RAKE, ev.FEE, ev.HOUSE_MONEY))
    if paid < pot and len({event.player for event in events if event.kind == ev.COLLECT}) == 1:
        for number, line in enumerate(lines):
            if line and line[0].kind == ev.COLLECT:
                lines[number] = (Event(ev.CASH_OUT, line[0].player, line[0].amount),)


FORMATS = (TextFormat("coinpoker", "CoinPoker", (r"CoinPoker Hand #(?P<id>\d+):",), SUMMARY, parse),)
