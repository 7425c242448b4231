"""The lines that open a partypoker hand: the game, its time and its table."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.errors import Rejected, Unsupported
from engine.games import Game
from engine.hand import Betting, Tournament
from parsers.game_names import betting_named, game_named
from parsers.prices import priced
from parsers.rooms.partypoker.layout import BUTTON_AND_SIZE
from parsers.values import NUMBER, currency_in, hundredths, unix_time

# "- Monday, January 16, 17:12:18 CET 2023" or "- Mon Jan 16 17:12:18 EST 2023"
GAME_LINE = re.compile(
    r"[^\n]*\n\s*(?P<title>\S.{0,200})- {0,3}[^\W\d]+[,. ]+(?P<month>[^\W\d]+)\.? (?P<day>\d\d?),? "
    r"(?P<hour>\d\d?):(?P<minute>\d\d):(?P<second>\d\d) (?P<zone>[A-Za-z]*)(?P<offset>[+-]\d\d(?::\d\d)?)? ?"
    r"(?P<year>\d{4})[ \t]*\n"
)
TABLE = re.compile(rf"\s*Table (?P<name>.{{0,200}})\( ?(?P<money>Real|Play) Money ?\){BUTTON_AND_SIZE}")

_MONTHS = (
    *("jan|ene", "f[eé][bv]", "m[aä]r", "a[pvb]r", "ma[yi]", "jun|juin"),
    *("jul|juil", "aug|ao|ago", "sep", "o[ck]t", "nov", "d[eéi][cz]"),
)
_FIGURE = rf"[$€£]? ?({NUMBER})([KM]?)"
_LEVEL = re.compile(rf"(?:Blinds|Stakes)(?:-Antes)? ?\({_FIGURE}/{_FIGURE}(?: ?- ?{_FIGURE})?\)")
_STAKES = re.compile(rf"{_FIGURE}(?:/{_FIGURE})?")
_IN_TOURNAMENT = re.compile(r"Buy-?in|Trny|Tourney")
_NUMBER = re.compile(r"(?:Trny: ?|Tournament #)(\d+)")
_PRICE = re.compile(rf"Buyin ([^)]*)\)|([$€£]? ?{NUMBER} ?(?:[A-Z]{{3}} )?Buy-in(?: *\+ *[$€£]?{NUMBER})?)")
_TOURNAMENT_TABLE = re.compile(r"(.*?) ?(?:\((\d+)\) Table #\d+|#\d+)")
_MULTIPLES = {"": 1, "K": 1_000, "M": 1_000_000}


class Title(NamedTuple):
    game: Game
    betting: Betting
    currency: str | None
    in_tournament: bool
    figures: tuple[int, ...]  # the blinds and any ante; alone, a cash table's largest buy-in


@lru_cache(maxsize=4096)
def read_title(words: str) -> Title:
    if "Double Hold" in words:
        raise Unsupported("Double Hold'em is not a supported game")
    named = " ".join(re.sub(r"[$€£] ?\d\S*|\d\S*/\S+|(?:Trny|Level): ?\d+|#\d+", " ", words).split())
    found = _LEVEL.search(words) or _STAKES.match(words)
    return Title(
        game_named(named), betting_named(named, "fixed_limit"), currency_in(words),
        bool(_IN_TOURNAMENT.search(words)), _figures(found) if found else (),
    )  # fmt: skip


def level_line(text: str, start: int) -> tuple[int, ...]:
    """The blinds after the seat list, which are newer and less rounded than the header's."""
    found = _LEVEL.search(text, start, start + 100)
    return _figures(found) if found else ()


def _figures(found: re.Match[str]) -> tuple[int, ...]:
    parts = found.groups()
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return tuple(hundredths(figure) * _MULTIPLES[multiple] for figure, multiple in pairs if figure)


def played_at(line: re.Match[str]) -> int:
    day = f"{line['year']}/{_month(line['month'])}/{line['day']}"
    time = unix_time(day, line["hour"], line["minute"], line["second"], line["zone"])
    if offset := line["offset"]:  # as in "GMT+05:30"
        return time - 3600 * int(offset[:3]) - 60 * int(offset[0] + (offset[4:] or "0"))
    return time


@lru_cache(maxsize=256)
def _month(name: str) -> int:
    for number, pattern in enumerate(_MONTHS, 1):
        if re.match(pattern, name.lower()):
            return number
    raise Rejected(f"cannot read {name[:30]!r} as a month", 1)


def tournament(text: str, title: str, table: str) -> Tournament:
    """The number can be in the header, after the seats, or only in the table's name."""
    found = _NUMBER.search(text) or re.search(r"(\d{5,})", table)
    if not found:
        raise Rejected("cannot read the tournament's number", 1)
    return _tournament(found[1], title, table)


@lru_cache(maxsize=4096)
def _tournament(number: str, title: str, table: str) -> Tournament:
    """A lone buy-in is the whole price, fee and bounty included."""
    price, named = _PRICE.search(title), _TOURNAMENT_TABLE.fullmatch(table)
    name = (named[1].strip() or None) if named else None
    if price:
        return priced(number, name, price[0])
    return priced(number, name, "free" if "freeroll" in table.lower() else "")
