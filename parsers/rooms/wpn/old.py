"""WPN's layout until 2019, which leaves the betting structure and the currency unsaid."""

import re
from pathlib import PureWindowsPath

import pyparsing as pp

from engine import events as ev
from engine.cards import Cards
from engine.errors import Incomplete, Rejected
from engine.events import Event, Line
from engine.games import Game
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers import phrases
from parsers.formats import Record
from parsers.game_names import betting_named
from parsers.grammar import AMOUNT, CARDS, MONEY, PLAYER, REST, Rule, ignore, rule, words
from parsers.language import Language
from parsers.phrases import BOARD_CARDS, STREET
from parsers.rooms.wpn.games import read_game, with_cap
from parsers.seats import STACK, read_seats
from parsers.stakes import omaha_as_dealt, posted
from parsers.values import hundredths, unix_time

ENDING = "Game ended at"
CHIPS_ADDED = {
    "calls": ev.CALL,
    "bets|raises": ev.BET,
    "(?:posts )?ante": ev.ANTE,
    "has small blind": ev.SMALL_BLIND,
    "has big blind|posts": ev.BIG_BLIND,
    "posts dead": ev.BOTH_BLINDS,
    "(?:posts )?straddles?": ev.STRADDLE,
}

_HEADER = re.compile(
    r"Game started at: (?P<day>[\d/]{8,10}) (\d\d?):(\d\d?):(\d\d?)\s+"
    r"Game ID: \d+ (?P<small>[\d.,]+)/(?P<big>[\d.,]+) (?P<table>.{0,200}?) ?\((?P<game>[^()\n]+)\)"
    r"(?: \d\d?-max)?[ \t]*\n(?:\s*Seat (?P<button>\d\d?) is the button[ \t]*\n)?"
)
_SEAT = re.compile(rf"\s*Seat (\d\d?): (.*) \({STACK}\)\.?[ \t]*\n")
_BLANK_NAME = re.compile(r"(Player) (?= )|(returned to) *$", re.MULTILINE)
_SIZE = re.compile(r"\b(\d\d?)-max", re.IGNORECASE)
_LIMIT = re.compile(r"\b(?:[NPF]L[OH]?8?|(?:No|Pot|Fixed) Limit)\b")
_FILED_NUMBER = re.compile(r" T(\d+)-G\d")
_TOURNAMENT_TABLE = re.compile(r"(.*), Table (\d+)")
# The names of hands, and the results of those who staked nothing, who need not be seated.
_ASIDES = (
    r"(?<=shows:)[^\[\n]*?(?= \[| ?Bets:)| Low hand \([^)]*\)|(?<=ended at).*"
    r"|Player .* cards\. ?Bets: 0\. Collects: 0\. .*"
)


def rules() -> list[Rule]:
    actor = "player" + PLAYER
    figure = pp.Suppress("(") + AMOUNT + pp.Suppress(")")
    result = pp.Opt("*") + actor + words(r"(?:shows|mucks|does)[^\x03]*?(?=\x03|bets:)") + pp.Opt(CARDS("cards"))
    fee = words(r"\. [a-z ]*fee") + MONEY("fees*")
    return [
        rule(actor + "received a card.", ev.DEALT),
        rule(actor + "received card:" + CARDS("cards"), ev.DEALT),
        rule(actor + "folds", ev.FOLD),
        rule(actor + "checks", ev.CHECK),
        *(rule(actor + words(verb) + figure, kind) for verb, kind in CHIPS_ADDED.items()),
        rule(actor + "posts" + figure + "as a dead bet", ev.DEAD_BLIND),
        rule(actor + words("allin|caps") + figure, ev.BET, all_in=True),
        rule(actor + "allin", ev.PROTECTED),  # disconnected, and playing for the pot so far
        rule(actor + "mucks cards", ev.MUCK),
        rule(result + words(".*?collects:") + AMOUNT + REST, _result),
        rule("uncalled bet (" + AMOUNT + ") returned to" + PLAYER, ev.RETURN),
        rule("***" + STREET + "***:" + BOARD_CARDS, ev.BOARD),
        rule("board:" + BOARD_CARDS, ev.FINAL_BOARD),
        rule(
            "pot:" + MONEY("pot") + pp.Opt(". rake" + MONEY("rake")) + pp.ZeroOrMore(fee) + pp.Opt("."), phrases.totals
        ),
        ignore(words(r"-+ summary -+|game ended at|\*\*\* \w+ \*\*\*:")),
        ignore(words(r"player .* (?:is timed out|sitting out|wait bb|is disconnected[a-z ]*)\.?")),
    ]


def _result(player: int, amount: int, cards: Cards = ()) -> Line:
    """Players who sat out are listed too, so a line with no cards and no award says nothing."""
    shown = (Event(ev.SHOW, player, cards=cards),) if cards else ()
    return (*shown, Event(ev.COLLECT, player, amount)) if amount else shown


LANGUAGE = Language(rules, _ASIDES)


def parse(record: Record) -> Hand:
    text = record.text
    if ENDING not in text:
        raise Incomplete("the text stops before the hand's end", text.rstrip().count("\n"))
    header = _HEADER.match(text)
    if not header:
        raise Rejected("cannot read the game and the time in the hand's first lines")
    game = read_game(header["game"])
    seats, names, stacks, end = read_seats(_SEAT, text, header.end())
    if "Player  " in text:
        text = _name_the_nameless(text, names, end)
    lines = LANGUAGE.read(text, names, end)
    tournament, table = _tournament(header, record.path)
    currency = CHIPS if tournament else PLAY_MONEY if table.startswith("PM ") else "USD"
    size = _SIZE.search(header[0])
    return Hand(
        record.site, record.hand_id, unix_time(*header.group(1, 2, 3, 4)),
        with_cap(omaha_as_dealt(_stakes(header, game, currency, lines), lines), text, lines), table,
        int(header["button"] or 0), seats, names, stacks, lines, int(size[1]) if size else 0, tournament,
    )  # fmt: skip


def _name_the_nameless(text: str, names: list[str], start: int) -> str:
    """The client can leave a name blank throughout the play. It is the one seated player who is never mentioned."""
    play = text[start:]
    silent = [name for name in names if f"Player {name} " not in play or not name]
    if len(silent) != 1:
        raise Rejected("a player with no name and no seat takes part", text.count("\n", 0, text.find("Player  ")))
    return text[:start] + _BLANK_NAME.sub(lambda blank: f"{blank[1] or blank[2]} {silent[0]}", play)


def _tournament(header: re.Match[str], path: str) -> tuple[Tournament | None, str]:
    """The tournament and the table. Only the file's name has its number; failing that, its name and day serve."""
    filed, titled = _FILED_NUMBER.search(PureWindowsPath(path).name), _TOURNAMENT_TABLE.fullmatch(header["table"])
    name, table = titled.groups() if titled else (None, header["table"])
    if not filed and not titled:
        return None, table
    return Tournament(filed[1] if filed else f"{name} {header['day']}", name), table


def _stakes(header: re.Match[str], game: Game, currency: str, lines: list[Line]) -> Stakes:
    """A fixed-limit header gives the two bet sizes, of which the big blind is the smaller."""
    small, big = hundredths(header["small"]), hundredths(header["big"])
    small_posted = posted(lines, ev.SMALL_BLIND)
    if posted(lines, ev.BIG_BLIND) == small < big and small_posted < small:
        return Stakes(game, "fixed_limit", currency, small_posted or small // 2, small)
    told = _LIMIT.search(header["table"])
    betting = betting_named(told[0]) if told else "pot_limit" if game.two_must_play else "no_limit"
    return Stakes(game, betting, currency, small, big)
