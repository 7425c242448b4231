"""The pieces that a room's grammar is made of.

A grammar reads a line's *shape*: the line in lower case, with single spaces, and with each player, number and group
of cards replaced by a mark. So write its words in lower case, and name the values that the line's meaning needs.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pyparsing as pp

from engine.events import Event, Line
from parsers.values import CURRENCY_SIGNS

PLAYER_MARK, NUMBER_MARK, CARDS_MARK = "\x01", "\x02", "\x03"


@dataclass(frozen=True)
class Slot:
    """Stands for the value that was cut out at this place in a line. Cards are counted apart from the rest."""

    place: int
    reading: str


def _slot(mark: str, reading: str) -> pp.ParserElement:
    def locate(shape: str, at: int, _: pp.ParseResults) -> list[Slot]:
        alike = (CARDS_MARK,) if mark == CARDS_MARK else (PLAYER_MARK, NUMBER_MARK)
        return [Slot(sum(shape.count(each, 0, at) for each in alike), reading)]

    return pp.Literal(mark).set_parse_action(locate)


def words(pattern: str) -> pp.ParserElement:
    """Text that matches a regular expression and carries no value."""
    return pp.Regex(pattern).suppress()


def flag(expression: pp.ParserElement | str, value: object = True) -> pp.ParserElement:
    """Gives `value` where the expression matches, as in `flag("first", 0)("run")`."""
    return pp.And([expression]).set_parse_action(pp.replace_with(value))


_CURRENCY = pp.Opt(words(rf"(?:us|ca?|r)?[{CURRENCY_SIGNS}]|usdt?\b|eur\b|gbp\b")).suppress()

PLAYER = _slot(PLAYER_MARK, "player")("player")
PLAYERS = _slot(PLAYER_MARK, "players")  # several under one name, as `PLAYERS("players*")`, make a tuple
CARDS = _slot(CARDS_MARK, "cards")  # always named "cards"; several in a row are joined
INTEGER = _slot(NUMBER_MARK, "integer")
MONEY = pp.ungroup(_CURRENCY + _slot(NUMBER_MARK, "money") + _CURRENCY)  # several under one name are added up
AMOUNT = MONEY("amount")
ANY_NUMBER = (_CURRENCY + NUMBER_MARK + _CURRENCY).suppress()
REST = words(".*")


Meaning = Callable[..., Line | Event]


class Rule(NamedTuple):
    expression: pp.ParserElement
    meaning: Meaning


def rule(expression: pp.ParserElement, meaning: str | Meaning, **fixed: object) -> Rule:
    """`meaning` is an event kind, whose fields are the named values, or a function from those values to events."""
    build = partial(Event, meaning) if isinstance(meaning, str) else meaning
    return Rule(expression, partial(build, **fixed) if fixed else build)


def ignore(expression: pp.ParserElement) -> Rule:
    """A line that is known, and changes nothing."""
    return Rule(expression, lambda **_: ())
