"""Amounts, currencies and times, however a room spells them."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

from engine.errors import Rejected
from engine.memo import memo
from engine.money import SIGNS

# A space or an apostrophe joins digits only before a group of three, so "wins 5 20" stays two numbers.
# A repeated group is slow to enter, so the plain "12.50" is matched before it.
NUMBER = r"\d+(?:\.\d+|)(?:(?=[., '’\u202f]\d)(?:[.,]\d+|[ '’\u202f]\d{3}(?!\d))*|)"
CURRENCY_SIGNS = "".join(SIGNS.values())
MAX_DIGITS = 14  # sums of such amounts stay within 64 bits

_CURRENCY_CODE = re.compile(r"\b(USDT|USD|EUR|GBP|CAD|AUD|INR|CNY|BRL|SEK|DKK|NOK|CHF|PLN|RUB|MXN|JPY|PHP|RON)\b")
_SEPARATOR = re.compile(r"\D")
_FIGURE = re.compile(r"([1-9]\d{0,2}(?:\D\d{2,3})*\D\d{3}|\d+)(?:[.,](\d\d?)(?:00+)?)?")


@memo(1 << 16)
def hundredths(figure: str) -> int:
    """The value of "1,200.50", "1.200,5" or "1 200". Three digits after a separator are always thousands."""
    match = _FIGURE.fullmatch(figure.strip())
    whole = _SEPARATOR.sub("", match[1]) if match else ""
    if not match or len(whole) > MAX_DIGITS:
        raise Rejected(f"cannot read {figure[:30]!r} as an amount of money")
    return int(whole) * 100 + int((match[2] or "").ljust(2, "0"))


@memo(4096)
def small_number(digits: str) -> int:
    """A seat, a minute or the like. Looking it up is quicker than `int`."""
    return int(digits)


def holds(text: str, sign: str) -> bool:
    return text.rfind(sign) >= 0  # twice as quick as `in`, on a long text


def currency_in(text: str) -> str | None:
    """The currency that `text` names by its code or, failing that, by its sign."""
    if code := _CURRENCY_CODE.search(text):
        return code[1]
    return next((currency for currency, sign in SIGNS.items() if sign in text), None)


# Hours ahead of UTC. Where a label has several meanings, this is the one that poker rooms use.
_OFFSETS = {
    **{"UTC": 0, "GMT": 0, "WEST": 1, "BST": 1, "CEST": 2, "MESZ": 2, "MEZ": 1, "EEST": 3, "MSK": 3, "MSD": 4},
    **{"MSKS": 4, "TRT": 3, "YEKT": 5, "YEKST": 6, "IST": 5.5, "ICT": 7, "WIB": 7, "CCT": 8, "SGT": 8, "HKT": 8},
    **{"PHT": 8, "AWST": 8, "JST": 9, "KST": 9, "ACST": 9.5, "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13},
    **{"BRT": -3, "BRST": -2, "ART": -3, "ADT": -3, "AST": -4, "EDT": -4, "EST": -5, "COT": -5, "CDT": -5},
    **{"CST": -6, "MDT": -6, "MST": -7, "PDT": -7, "PST": -8},
}
# Rooms keep these labels all year, summer time included.
_REGIONS = {
    "ET": "America/New_York",
    "CT": "America/Chicago",
    "MT": "America/Denver",
    "PT": "America/Los_Angeles",
    "WET": "Europe/Lisbon",
    "CET": "Europe/Paris",
    "EET": "Europe/Helsinki",
    "AET": "Australia/Sydney",
}


def _zone(label: str) -> tzinfo:
    if label in _REGIONS:
        return ZoneInfo(_REGIONS[label])
    return timezone(timedelta(hours=_OFFSETS[label])) if label in _OFFSETS else UTC


@lru_cache(maxsize=4096)
def _hour_start(day: str, hour: str, zone: str) -> int:
    parts = re.findall(r"\d+", day)
    try:
        year, month, date = map(int, parts if len(parts[0]) == 4 else parts[::-1])
        year += 2000 * (year < 100)
        return int(datetime(year, month, date, int(hour), tzinfo=_zone(zone.upper())).timestamp())
    except (ValueError, IndexError, OverflowError):
        raise Rejected(f"cannot read the date {day} at hour {hour}") from None


def unix_time(day: str, hour: str, minute: str, second: str | None = None, zone: str | None = None) -> int:
    """`day` is year, month, day or day, month, year, with any separators. A time with no known zone counts as UTC."""
    return _hour_start(day, hour, zone or "") + 60 * small_number(minute) + small_number(second or "0")
