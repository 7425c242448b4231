"""A Winamax hand. No line returns an uncalled bet: it is inside the award."""

import re
from dataclasses import replace
from functools import lru_cache

import pyparsing as pp

from engine import events as ev
from engine.errors import Incomplete, Rejected
from engine.events import Event, Line
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers import phrases
from parsers.formats import Record
from parsers.game_names import betting_named, game_named
from parsers.grammar import AMOUNT, ANY_NUMBER, MONEY, PLAYER, Rule, flag, ignore, rule, words
from parsers.language import Language
from parsers.phrases import ALL_IN, BOARD_CARDS, RUN, STREET
from parsers.prices import amounts, priced
from parsers.rooms.winamax.late_posts import mend_late_posts
from parsers.seats import STACK, read_seats
from parsers.stakes import limit_blinds, omaha_as_dealt
from parsers.values import currency_in, unix_time

START = r"Winamax Poker - [^\n]{1,300}? - HandId: #(?P<id>\d+-\d+-\d+) "
HALF_A_CHIP = 50  # early tournaments let players bet one, but rounded the awards
FRENCH_CLOCK_LEAD = 2 * 3600 + 60  # the most that Paris is ahead of UTC, and a minute's grace

POSTS = {
    "posts ante": ev.ANTE,
    "posts small blind": ev.SMALL_BLIND,
    "posts big blind": ev.BIG_BLIND,
    "posts button blind": ev.BUTTON_BLIND,
    "(?:posts )?straddles?": ev.STRADDLE,
}

_HEADER = re.compile(
    r"Winamax Poker - (.{1,300}?) - HandId: #\d+-\d+-(\d{1,12}) - ([^(\n]{1,80})\(([^)\n]{1,80})\) - "
    r"(\d+/\d+/\d+) (\d\d?):(\d\d):(\d\d)[^\n]*\n"
)
_TABLE = re.compile(r"\s*Table:? '(.{0,300})' (\d\d?)-max \(([^)\n]*)\)(?: Seat #?(\d{1,9}) is the button)?[^\n]*\n")
_SEAT = re.compile(rf"\s*Seat (\d\d?): (.{{1,80}}) \({STACK}(?:, [^()\n]*)?\)[ \t]*\n")
_TOURNAMENT = re.compile(r'Tournament "(.*)"(?: buyIn: (.*?))?(?: level: .*)?')
_TOURNAMENT_TABLE = re.compile(r"\((\d+)\)#\d+$")
_TOTAL = re.compile(r"Total pot [^\n]*\n")
_FAST_FOLD = ("go fast", "hold-up", "escape")


def rules() -> list[Rule]:
    late = ALL_IN + "out of position" + ALL_IN
    rake = words(r"\| no rake") + flag(pp.Empty(), 0)("rake") | "| rake" + MONEY("rake")
    which_pot = words(r"from (?:main |side )?pot") + pp.Opt(ANY_NUMBER) + pp.Opt(words(r"\((?:hi|lo)\)"))
    return [
        # The first figure counts from the last post, even a short or dead one, so it is no check on the total.
        rule(PLAYER + "raises" + ANY_NUMBER + "to" + AMOUNT + ALL_IN, ev.RAISE_TO),
        *phrases.betting(),
        *phrases.posts(POSTS),
        rule(PLAYER + "posts small blind" + AMOUNT + late, ev.DEAD_BLIND),
        rule(PLAYER + "posts big blind" + AMOUNT + late, _late_big_blind),
        *phrases.dealing(),
        rule("***" + RUN + STREET + "***:" + BOARD_CARDS, ev.BOARD),
        rule(PLAYER + "collected" + AMOUNT + which_pot, ev.COLLECT),
        rule("total pot" + MONEY("pot") + rake, phrases.totals),
        rule("total pot" + ANY_NUMBER + words("[km]") + rake, _rake_alone),
        rule("board:" + BOARD_CARDS, ev.FINAL_BOARD),
        *phrases.summary(),
        rule(words(r"(?:hold-up|escape) to pot ?: total") + AMOUNT, ev.HOUSE_MONEY),
        ignore(words(r"\*\*\* (?:ante/blinds|pre-flop) \*\*\*:?")),
        ignore(PLAYER + words("denies (?:small|big) blind")),
        *phrases.table_talk(),
    ]


def _late_big_blind(player: int, amount: int, all_in: bool = False) -> Line:
    return (Event(ev.BIG_BLIND, player, amount, all_in=all_in),) if amount else ()


def _rake_alone(rake: int) -> Line:
    """A pot written as "6.02k" is too rough to check."""
    return (Event(ev.RAKE, amount=rake),)


LANGUAGE = Language(rules, phrases.ASIDES)


def parse(record: Record) -> Hand:
    text = record.text
    header = _HEADER.match(text)
    stakes = _stakes(header[3], header[4], header[1].startswith("Tournament")) if header else None
    if not _TOTAL.search(text):
        raise Incomplete("the text stops before the hand's summary", text.rstrip().count("\n"))
    if not header or not stakes:
        raise Rejected("cannot read the game and the time in the hand's first line")
    kind, stamp = header.group(1, 2)
    table = _TABLE.match(text, header.end())
    if not table:
        raise Rejected("cannot read the table's line", 1)
    seats, names, stacks, end = read_seats(_SEAT, text, table.end())
    lines = LANGUAGE.read(text, names, end)
    stakes = omaha_as_dealt(limit_blinds(stakes, lines), lines)
    hand = Hand(
        record.site, record.hand_id, _time(unix_time(*header.group(5, 6, 7, 8)), int(stamp)), stakes, table[1],
        int(table[4] or 0), seats, names, stacks, lines, int(table[2]),
        _tournament(kind, table[1], table[3]) if stakes.currency == CHIPS else None,
        fast_fold=kind.lower().startswith(_FAST_FOLD),
        anonymous=_incognito(names) if "Incognito" in text else (),
        award_holds_uncalled=True, rounding=HALF_A_CHIP if stakes.currency == CHIPS else 0,
    )  # fmt: skip
    mend_late_posts(hand, text)
    return hand


@lru_cache(maxsize=4096)
def _stakes(words: str, figures: str, in_tournament: bool) -> Stakes:
    """An ante, if there is one, comes before the blinds."""
    game, blinds = game_named(words), amounts(figures)[-2:]
    if len(blinds) < 2:
        raise Rejected("cannot read the stakes in the hand's first line")
    return Stakes(game, betting_named(words), CHIPS if in_tournament else currency_in(figures) or PLAY_MONEY, *blinds)


@lru_cache(maxsize=4096)
def _tournament(kind: str, table: str, money: str) -> Tournament:
    """A knockout's bounty is hidden in the first part of the price; only the summary tells it apart."""
    title, number = _TOURNAMENT.fullmatch(kind), _TOURNAMENT_TABLE.search(table)
    if not title or not number:
        raise Rejected("cannot read the tournament's name and number")
    tournament = priced(number[1], title[1], title[2] or "")
    unsigned = tournament.currency == PLAY_MONEY and money == "real money"
    return replace(tournament, currency="EUR") if unsigned else tournament


def _time(printed: int, in_id: int) -> int:
    """Until 2012 the time labelled UTC was French time, but the id ends with the true Unix time."""
    return in_id if 0 <= printed - in_id <= FRENCH_CLOCK_LEAD else printed


def _incognito(names: list[str]) -> list[int]:
    return [player for player, name in enumerate(names) if re.fullmatch(r"Incognito[ -]?\d*", name)]
