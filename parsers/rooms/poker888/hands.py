"""An 888poker hand. It prints no rake, no returned bet and no all-in, so the engine works them out."""

import re
from functools import lru_cache, partial

import pyparsing as pp

from engine import events as ev
from engine.errors import Incomplete, Rejected, Unsupported
from engine.events import Event, Line
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers.formats import Record
from parsers.game_names import betting_named, game_named
from parsers.grammar import CARDS, MONEY, PLAYER, Rule, ignore, rule, words
from parsers.language import Language
from parsers.prices import amounts, priced
from parsers.rooms.partypoker import layout
from parsers.rooms.poker888 import cards
from parsers.seats import read_seats
from parsers.stakes import limit_blinds, omaha_as_dealt
from parsers.values import currency_in, unix_time

START = r"\*\*\*\*\* \w[\w. -]{1,60} Hand History for Game (?P<id>\d+) \*"

_HEADER = re.compile(
    r"([^\n]*)\n\s*([^\n]{1,60}) Blinds ([^\n]{1,80}) - \*\*\*(?: (\d+ \d+ \d+) (\d\d?):(\d\d):(\d\d))?[ \t]*\n"
)
_TABLE = re.compile(
    r"\s*(?:Table (?P<name>.{1,120}?)|Tournament #(?P<number>\d+) (?P<price>.{0,80}?)(?: - Table (?P<table>#?\d+))?)"
    rf"(?: (?P<max>\d\d?) Max)? \((?P<money>[^()\n]*)\)[ \t]*\n{layout.BUTTON_AND_SIZE}"
)
_WHOLE_LINE = re.compile(r"[\])]$|^#")
_BEST_CARDS = r"^\s*\((?:Hi|Lo):.*"


def rules() -> list[Rule]:
    run = pp.Opt(words(r"\w+ runout"))  # the word before "runout" is in the player's language
    return [
        *layout.play({"posts dead blind": ev.DEAD_BLIND}),
        rule(PLAYER + "posts dead blind [" + MONEY("dead") + "+" + MONEY("live") + "]", _dead_and_live),
        rule(run + PLAYER + "collected" + layout.CHIPS_PUT_IN, ev.COLLECT),
        rule(run + PLAYER + words("shows|mucks") + CARDS("cards"), ev.SHOW),
        ignore(run + PLAYER + words("did not show (?:his|her|their) hand")),
        ignore(words(r"\*\* \w+ runout \*\*")),
    ]


def _dead_and_live(player: int, dead: int, live: int) -> Line:
    return (Event(ev.BOTH_BLINDS if live else ev.DEAD_BLIND, player, dead + live),)


LANGUAGE = Language(rules, _BEST_CARDS, cards.BRACKETED, partial(cards.translate, cards.SUITS))
SPANISH = Language(rules, _BEST_CARDS, cards.BRACKETED, partial(cards.translate, cards.SPANISH_SUITS))


def parse(record: Record) -> Hand:
    text = record.text
    header = _HEADER.match(text)
    if header:
        _stakes(header[2], header[3], CHIPS)  # another game is named as such, however its text ends
    layout.require_ending(text, " collected [", _WHOLE_LINE)
    if not header:
        raise Rejected("cannot read the game and the stakes in the hand's second line", 1)
    table = _TABLE.match(text, header.end())
    if not table:
        raise Rejected("cannot read the table's line", 2)
    seats, names, stacks, end = read_seats(layout.SEAT, text, table.end())
    language = SPANISH if cards.IN_SPANISH.search(text) else LANGUAGE
    lines = layout.number_runs(text, language.read(text, names, end))
    if "** Dealing" not in text and " posts big blind" not in text:
        raise Incomplete("the hand was cancelled, as nobody posted the big blind", text.rstrip().count("\n"))
    _drop_declined_blinds(lines, text.count("\n", 0, text.rfind(" blind [") + 1))
    tournament = _tournament(table["number"], table["price"]) if table["number"] else None
    currency = CHIPS if tournament else PLAY_MONEY if "Play" in table["money"] else None
    stakes = omaha_as_dealt(limit_blinds(_stakes(header[2], header[3], currency), lines), lines)
    return Hand(
        record.site, record.hand_id, unix_time(*header.group(4, 5, 6, 7)) if header[4] else None, stakes,
        table["name"] or table["table"] or "", int(table["button"] or 0), seats, names, stacks, lines,
        int(table["max"] or 0), tournament, fast_fold="Snap" in header[1],
    )  # fmt: skip


def _drop_declined_blinds(lines: list[Line], last_post: int) -> None:
    """A player who "folds" while the blinds are being posted has turned one down, and is not dealt in."""
    for number, line in enumerate(lines[:last_post]):
        if line and line[0].kind == ev.FOLD:
            lines[number] = ()


@lru_cache(maxsize=4096)
def _stakes(figures: str, words: str, currency: str | None) -> Stakes:
    """Tournament chips can carry a currency's sign, so the table's line outranks it."""
    game, blinds = game_named(words.replace("OmahaHL", "Omaha H/L")), amounts(figures)
    if len(blinds) != 2:
        raise Rejected("cannot read the stakes in the hand's second line", 1)
    if not blinds[1]:
        raise Unsupported("a hand with no blinds, such as the forced all-in that ends a BLAST, is not a supported game")
    return Stakes(game, betting_named(words), currency or currency_in(figures) or PLAY_MONEY, *blinds)


@lru_cache(maxsize=4096)
def _tournament(number: str, price: str) -> Tournament:
    return priced(number, None, price)
