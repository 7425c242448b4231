"""What is played and for how much, which Ignition spreads over the header, the posts and the file's name."""

import re
from functools import lru_cache
from pathlib import PureWindowsPath

from engine import events as ev
from engine.errors import Unsupported
from engine.events import Line
from engine.games import HOLDEM, Game
from engine.hand import Betting, Tournament
from parsers.game_names import betting_named, game_named
from parsers.stakes import posted
from parsers.values import hundredths

_PRICE = r"\$?(\d[\d,]{0,9}(?:\.\d\d?)?)"
_FILE_STAKES = re.compile(rf" - {_PRICE}-{_PRICE} - ")
_FILE_ENTRY = re.compile(rf"(?:[SM]TT|SNG|MSG)(?: - )?(.*?) - (?:TT)?{_PRICE}-{_PRICE} - (?:.*Tourney No\.([\w-]+))?")
_FILE_BETTING = re.compile(r" - ([NPF]L) -")
_STAKES = re.compile(rf"Stakes: {_PRICE}-{_PRICE}")
_BUY_IN = re.compile(rf"Buyin: (?:TT)?{_PRICE}\+{_PRICE}")
_KNOCKOUT = re.compile(rf"\({_PRICE} Knockout\)")
_UNEVEN_BLINDS = {2: 5, 10: 25}  # elsewhere the big blind is twice the small


@lru_cache(maxsize=1024)
def read_game(name: str, structure: str, path: str) -> tuple[Game, Betting]:
    """Newer tournament headers give the speed where the betting structure used to be."""
    if "7CARD" in name:
        raise Unsupported(f"7 Card Stud{' Hi/Lo' * ('HiLo' in name)} is not a supported game")
    game = game_named(name.replace("ZonePoker", ""))
    usual: Betting = "no_limit" if game is HOLDEM else "pot_limit"
    filed = _FILE_BETTING.search(_file_name(path))
    return game, betting_named(structure, betting_named(filed[1], usual) if filed else usual)


def cash_blinds(lines: list[Line], table_info: str, path: str, betting: Betting) -> tuple[int, int]:
    """Call it before all-in posts are named, so that only whole blinds count."""
    small, big = posted(lines, ev.SMALL_BLIND), posted(lines, ev.BIG_BLIND)
    if small and big:
        return small, big
    if not big and (told := _STAKES.search(table_info) or _FILE_STAKES.search(_file_name(path))):
        big = hundredths(told[1 if betting == "fixed_limit" else 2])
    big = big or _UNEVEN_BLINDS.get(small, 2 * small)
    return small or next((low for low, high in _UNEVEN_BLINDS.items() if high == big), big // 2), big


@lru_cache(maxsize=1024)
def read_tournament(number: str, table_info: str, path: str) -> Tournament:
    entry = _FILE_ENTRY.search(_file_name(path))
    if entry and entry[4] not in (None, number):  # other tournaments were pasted into the file
        entry = None
    name = entry[1].strip() or None if entry else None
    told = _BUY_IN.search(table_info)
    price = told.groups() if told else entry.group(2, 3) if entry else None
    if not price:
        return Tournament(number, currency="USD")
    buy_in, fee = map(hundredths, price)
    knockout = _KNOCKOUT.search(name or "")
    bounty = min(buy_in, hundredths(knockout[1])) if knockout else None
    return Tournament(number, name, "USD", buy_in - (bounty or 0), fee, bounty)


def _file_name(path: str) -> str:
    return PureWindowsPath(path).name  # takes either kind of slash
