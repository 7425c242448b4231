"""Writing filters, and pointing at a mistake in one."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from unicodedata import east_asian_width

from engine.errors import RailbirdError

MAX_LENGTH = 100_000  # characters, with those of the saved filters and stats that it uses
MAX_DEPTH = 20  # brackets within brackets
MAX_CONDITIONS = 200
MAX_LISTED = 5_000  # ids in lists; any other value in a list is a condition of its own

_AROUND = 36  # characters shown on either side of a mistake


class FilterError(RailbirdError):
    """Its message has three lines, for a fixed-width font: the `cause`, the filter, and a caret under place `at`."""

    def __init__(self, cause: str, text: str, at: int) -> None:
        self.cause, self.text, self.at = _printable(cause), text, at
        before = _printable("..." * (at > _AROUND) + text[max(0, at - _AROUND) : at])
        after = _printable(text[at : at + _AROUND] + "..." * (len(text) > at + _AROUND))
        indent = sum(2 if east_asian_width(letter) in "WF" else 1 for letter in before)
        super().__init__(f"{self.cause}\n  {before}{after}\n  {' ' * indent}^")


def quote(text: object) -> str:
    """Any name, tag or id as one value of a filter."""
    return '"' + str(text).replace('"', '""') + '"'


def combine(*texts: str) -> str:
    """A filter for the hands that match all of these. Empty ones match every hand."""
    parts = list(dict.fromkeys(text.strip() for text in texts if text.strip()))
    return " and ".join(f"({part})" if len(parts) > 1 and re.search(r"(?i)\bor\b", part) else part for part in parts)


def squashed(word: str) -> str:
    """One spelling for "Top pair", "top-pair" and "top_pair"."""
    return re.sub(r"[\s_'’()-]", "", word.lower())


def nearest(word: str, known: Iterable[str]) -> str:
    """Advice to end a message with."""
    spellings = {squashed(each): each for each in reversed(list(known))}
    if near := get_close_matches(squashed(word)[:50], spellings, 1, 0.55):
        return f"did you mean {spellings[near[0]]}?"
    return f"try {', '.join(reversed(spellings.values()))}" if len(spellings) < 16 else "`railbird glossary` lists them"


def not_saved(name: str, saved: Collection[str]) -> RailbirdError:
    return RailbirdError(f"no filter is saved as {name}" + (f"; {nearest(name, saved)}" if saved else ""))


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " if letter.isspace() else "?" for letter in text)
