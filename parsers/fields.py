"""Reads JSON and TOML, in which any field may be missing or hold the wrong kind of value."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, TypeVar

from engine.cards import DECK, Cards, find_cards
from engine.errors import HandError, Incomplete, Rejected
from engine.hand import Hand
from parsers.values import MAX_DIGITS

MAX_NESTING = 200  # a hand has under ten levels
MAX_NUMBER = 30_000  # seats, places and the like
TOO_DEEP = f"the hand is nested more than {MAX_NESTING} levels deep"

Fields = dict[str, Any]
T = TypeVar("T")

_KINDS = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "a group of fields"}
_BRACKETS = re.compile(r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*|([\[\]{}])""")
_DECODER = json.JSONDecoder()
_DECK = frozenset(DECK)


@dataclass(slots=True)
class PlacedHand(Hand):
    """A hand whose text is not one step a line, in the order of play."""

    places: tuple[int, ...] = ()  # the line of the file's text that each of `lines` stands on

    def line_of(self, event: int) -> int:
        return self.places[min(Hand.line_of(self, event), len(self.places) - 1)]


def lines_with(key: str, text: str) -> list[int]:
    """The line of each occurrence of `key`."""
    return list(accumulate(part.count("\n") for part in text.split(key)[:-1]))


def check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") > MAX_NESTING:
        steps = (1 if bracket in "[{" else -1 for bracket in _BRACKETS.findall(text) if bracket)
        if max(accumulate(steps), default=0) > MAX_NESTING:
            raise Rejected(TOO_DEEP)


def json_object(text: str, start: int = 0) -> tuple[Fields, int]:
    """The object that begins at `start`, and where it ends."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise _broken_json(error) from None
    except RecursionError:
        raise Rejected(TOO_DEEP) from None
    except ValueError:
        raise Rejected("a number in the hand is too long") from None
    return checked(value, dict, "a hand"), end


def _broken_json(error: json.JSONDecodeError) -> HandError:
    if "}" not in error.doc[error.pos :]:
        return Incomplete("the text stops before the hand ends", error.doc.rstrip().count("\n"))
    return Rejected(f"the JSON is damaged at column {error.colno}: {error.msg.lower()}", error.lineno - 1)


def checked(value: object, kind: type[T], what: str) -> T:
    if type(value) is not kind:
        raise Rejected(f"{what} is missing" if value is None else f"{what} should be {_KINDS[kind]}")
    return value


def field(fields: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    """Required, unless there is a default."""
    value = fields.get(key)
    return default if value is None and default is not None else checked(value, kind, key)


def groups(fields: Fields, key: str) -> list[Fields]:
    """A list of objects, which may be left out."""
    return [checked(each, dict, f"each of {key}") for each in field(fields, key, list, [])]


def as_text(value: object, what: str) -> str:
    """Ids and names are sometimes written as numbers."""
    text = str(value) if type(value) is int and abs(value) < 10**40 else checked(value, str, what)
    return text if text.isascii() else text.encode(errors="replace").decode()


def label(fields: Fields, key: str) -> str:
    """Text that may be left out."""
    return "" if fields.get(key) is None else as_text(fields[key], key)


def as_number(value: object, what: str, most: int = MAX_NUMBER) -> int:
    is_digits = isinstance(value, str) and len(value) < 16 and value.isdecimal()
    is_whole = isinstance(value, float) and value.is_integer()
    number = int(float(str(value))) if is_digits or is_whole else checked(value, int, what)
    if not 0 <= number <= most:
        raise Rejected(f"{what} should be between 0 and {most:,}")
    return number


def number(fields: Fields, key: str) -> int:
    """A seat, a place or a count; 0 if left out."""
    return as_number(fields.get(key) or 0, key)


def as_money(value: object, what: str, scale: int = 100) -> int:
    """In hundredths. Writers add up in floating point, so 0.30000000000000004 is thirty."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise Rejected(f"{what} is missing" if value is None else f"{what} should be a number")
    if not abs(value) < 10**MAX_DIGITS:
        raise Rejected(f"{what} is unknown or too large")
    hundredths = round(value * scale)
    if abs(value * scale - hundredths) > 0.001 + abs(hundredths) * 1e-15:
        raise Rejected(f"{what} is {value}, which is finer than a hundredth")
    return hundredths


def amount(fields: Fields, key: str, scale: int = 100) -> int:
    """Money that cannot be negative; 0 if left out."""
    hundredths = as_money(fields.get(key) or 0, key, scale)
    if hundredths < 0:
        raise Rejected(f"{key} is negative")
    return hundredths


def known_amount(fields: Fields, key: str) -> int | None:
    return None if fields.get(key) is None else amount(fields, key)


def cards(fields: Fields, key: str) -> Cards:
    """Hidden cards are passed over."""
    listed: Iterable[object] = field(fields, key, list, []) if fields.get(key) else ()
    written = tuple([card for card in listed if isinstance(card, str)])
    return written if _DECK.issuperset(written) else find_cards(" ".join(written))


def figure(hundredths: int) -> int | float:
    """An amount as JSON and TOML write it."""
    return hundredths / 100 if hundredths % 100 else hundredths // 100
