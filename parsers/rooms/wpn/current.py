"""WPN's layout since 2019."""

import re
from functools import lru_cache

import pyparsing as pp

from engine import events as ev
from engine.cards import Cards
from engine.errors import Rejected
from engine.events import Event, Line
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers import phrases
from parsers.formats import Record
from parsers.game_names import betting_named
from parsers.grammar import AMOUNT, ANY_NUMBER, CARDS, INTEGER, MONEY, PLAYER, REST, Rule, ignore, rule, words
from parsers.language import Language
from parsers.phrases import ALL_IN, BOARD_CARDS, SEAT_SUMMARY, STREET
from parsers.rooms.frame import read_frame
from parsers.rooms.wpn.games import read_game, with_cap
from parsers.seats import STACK, read_seats
from parsers.stakes import limit_blinds, omaha_as_dealt
from parsers.values import currency_in, hundredths, unix_time

POSTS = {
    "posts (?:the )?(?:ante|bomb pot(?: ante)?)": ev.ANTE,
    "posts (?:the )?small blind": ev.SMALL_BLIND,
    "posts(?: (?:the )?big blind)?": ev.BIG_BLIND,
    "posts (?:the )?button blind": ev.BUTTON_BLIND,
    "posts dead": ev.BOTH_BLINDS,
    "(?:posts (?:the )?)?straddles?": ev.STRADDLE,
}

_HEADER = re.compile(
    r"[^#]*#\d+ - (?:(?P<name>.{0,200}?) ?Tournament #(?P<number>\d+) - )?(?P<title>.{1,120}?) ?- "
    r"(\d{4}/\d\d?/\d\d?) (\d\d?):(\d\d):(\d\d)(?: ([A-Z]+))?[ \t]*\n"
)
_TITLE = re.compile(rf"(.*)\((.*Limit)\) - (?:Level \d+ \()?{STACK}/{STACK}")
_TABLE = re.compile(r"\s*+(?:Table '(.{0,200})'|(.{0,200}?)) ?(\d\d?)-max(?: Seat #(\d\d?) is the button)?[ \t]*\n")
# Someone who is waiting for the button has a seat line with no stack.
_SEAT = re.compile(
    r"(?:\s*+Seat \d\d?: [^\n]* (?:will be allowed to play after the button|waits for big blind)[ \t]*\n)*+"
    rf"\s*Seat (\d\d?): (.+) \({STACK}(?:, [^()\n]*)?\)[a-z \t]*\n"
)
_FILED_NAME = re.compile(r" TN-([^/\\]{1,200}) GAMETYPE")
_FILE_ESCAPES = {"{FULLSTOP}": ".", "{BACKSLASH}": "/", "{COLON}": ":"}
# The names of hands, the running totals of the pots, and chat.
_ASIDES = r'(?<=\]) \(.*|(?<=[\dt]) with .*|(?<=Main pot) .*|(?<=Side pot)[ (].*|(?<= said, )".*'
_CARDS = r"\[ *(?:(?:(?:10|[2-9TJQKA])[cdhs]|-) *)*\]"  # a dash is a card that is kept hidden


def rules() -> list[Rule]:
    run = pp.Opt(INTEGER("run"))
    shown = pp.Opt(words("showed|mucked") + CARDS("cards"))
    fee = words(r"\| [a-z ]*fee") + MONEY("fees*")
    return [
        *phrases.betting(),
        ignore(words(r"(?:main|side) pot|\*\*\* (?:run it \w+|show down \x02|bomb pot) \*\*\*")),
        rule(SEAT_SUMMARY + shown + words("(?:did not show )?and won") + AMOUNT + REST, _won),
        *phrases.summary(),
        *phrases.posts(POSTS),
        rule("dealt to" + PLAYER + CARDS("cards"), _dealt),
        *phrases.dealing(),
        rule("***" + STREET + run + "***" + BOARD_CARDS, _board),
        rule("board" + ANY_NUMBER + BOARD_CARDS, ev.FINAL_BOARD),
        rule(PLAYER + "collected" + AMOUNT + words(r"from (?:main |side )?pot[-() \x02]*"), ev.COLLECT),
        rule("total pot" + MONEY("pot") + pp.Opt("| rake" + MONEY("rake")) + pp.ZeroOrMore(fee), _totals),
        rule(PLAYER + "caps" + AMOUNT + pp.Suppress(ALL_IN), ev.BET, all_in=True),
        rule(PLAYER + words("cashed out (?:the )?hand for") + AMOUNT + words(r"(?:\| cash out fee.*)?"), ev.CASH_OUT),
        ignore(SEAT_SUMMARY + "cashed out" + REST | words(".+ waits for (?:the )?big blind")),
        *phrases.table_talk(),
    ]


def _dealt(player: int, cards: Cards) -> Line:
    """Single cards are the draw for the button."""
    return (Event(ev.DEALT, player, cards=cards),) if len(cards) > 1 else ()


def _board(street: int, cards: Cards, run: int = 1) -> Line:
    return (Event(ev.BOARD, cards=cards, street=street, run=max(run - 1, 0)),)


def _won(player: int, amount: int, cards: Cards = ()) -> Line:
    return Event(ev.SHOW, player, cards=cards), Event(ev.COLLECT, player, amount)


def _totals(pot: int, rake: int = 0, fees: int = 0) -> Line:
    """A rake of nothing is left out."""
    return phrases.totals(pot, rake, fees)


LANGUAGE = Language(rules, _ASIDES, _CARDS)


def parse(record: Record) -> Hand:
    text = record.text
    header, table = read_frame(text, _HEADER, _TABLE)
    stakes = _stakes(header["title"], bool(header["number"]))
    seats, names, stacks, end = read_seats(_SEAT, text, table.end())
    lines = LANGUAGE.read(text, names, end)
    if " collected " in text or " cashed out " in text:
        if "Uncalled" in text:
            _drop_muddled_pot(lines)
        _drop_summary_awards(lines)
    table_name = table[1] or table[2] or ""
    return Hand(
        record.site, record.hand_id, unix_time(*header.group(4, 5, 6, 7, 8)),
        with_cap(omaha_as_dealt(limit_blinds(stakes, lines), lines), text, lines), table_name, int(table[4] or 0),
        seats, names, stacks, lines, int(table[3]),
        _tournament(header["number"], header["name"], record.path) if header["number"] else None,
        fast_fold="Blitz" in table_name or "RUSHID" in record.path,
    )  # fmt: skip


@lru_cache(maxsize=1024)
def _stakes(words: str, in_tournament: bool) -> Stakes:
    title = _TITLE.match(words)
    game = read_game(title[1] if title else words)
    if not title:
        raise Rejected("cannot read the stakes in the hand's first line")
    currency = CHIPS if in_tournament else currency_in(words) or PLAY_MONEY
    return Stakes(game, betting_named(title[2]), currency, hundredths(title[3]), hundredths(title[4]))


@lru_cache(maxsize=1024)
def _tournament(number: str, name: str, path: str) -> Tournament:
    """A figure in the name may be the guarantee, so the price stays unknown."""
    if filed := None if name else _FILED_NAME.search(path):
        name = filed[1]
        for escape, character in _FILE_ESCAPES.items():
            name = name.replace(escape, character)
    return Tournament(number, name or None)


def _drop_muddled_pot(lines: list[Line]) -> None:
    """A side pot that nobody contests can come back with the uncalled bet. The total pot then holds only part of it."""
    returned = {line[0].player for line in lines if line and line[0].kind == ev.RETURN}
    collectors = {line[0].player for line in lines if line and line[0].kind == ev.COLLECT}
    won = [line[1] for line in lines if len(line) == 2 and line[1].kind == ev.COLLECT]
    if collectors and any(award.player in returned - collectors for award in won):
        total = Event(ev.POT, amount=sum(award.amount for award in won))
        lines[:] = [line[1:] if line[:1] == (total,) else line for line in lines]


def _drop_summary_awards(lines: list[Line]) -> None:
    """The summary's awards count only where no line of the play pays the pot; after two runs they can be wrong."""
    payments = (ev.COLLECT, ev.CASH_OUT)
    paid = [line[0] for line in lines if line and line[0].kind in payments]
    collected = any(event.kind == ev.COLLECT for event in paid)
    for number, line in enumerate(lines):
        if len(line) == 2 and line[1].kind == ev.COLLECT:
            repeated = collected or any(event.player == line[1].player for event in paid)
            lines[number] = line[:1] if repeated else line
