"""Keeps names, ids and private words out of a report. What is not known to be harmless is hidden."""

import re

from warehouse.filters import kinds, poker_kinds
from warehouse.filters.compiler import RESERVED
from warehouse.filters.fields import DECISION_FIELDS, FIELDS, SYNONYMS
from warehouse.filters.grammar import parse
from warehouse.filters.periods import DATE
from warehouse.filters.syntax import Call, Joined, Node, Not, Period, Test

HIDDEN = "[hidden]"

_PLAIN = (kinds.FLAG, kinds.COUNT, kinds.SHARE, DATE, poker_kinds.HOLE_CARDS, poker_kinds.BOARD)
_MONEY = (kinds.AMOUNT, kinds.PRICE, poker_kinds.STAKES, poker_kinds.OPEN_SIZE)
_NAMES = (poker_kinds.PLAYER, poker_kinds.OPPONENT)
_LINK = re.compile(r' data-open="[^"]*"| tabindex="0"(?![^<>]* data-pick=)')


def without_links(markup: str) -> str:
    """On a page a figure opens its hands, through a filter that may hold their ids."""
    return _LINK.sub("", markup)


def public_filter(filter: str, show_names: bool, big_blinds: bool) -> str:
    """A valid filter written out again, such as "position = BTN and against = [hidden]"."""

    def write(node: Node, bracketed: bool = False) -> str:
        match node:
            case Joined(by, parts):
                text = f" {by.lower()} ".join(write(part, bracketed=True) for part in parts)
                return f"({text})" if bracketed else text
            case Not(inside):
                return f"not {write(inside, bracketed=True)}"
            case Call(word, inside):
                return f"{word.text}({write(inside)})"
            case Period(which, number, unit):
                return " ".join(str(part) for part in (which.text, number, unit.text) if part)
            case Test(word, operator, values):
                if word.text not in RESERVED:  # the user's own name for a stat
                    return HIDDEN
                shown = [
                    each.text if _is_public(word.text, each.text, show_names, big_blinds) else HIDDEN for each in values
                ]
                listed = ", ".join(dict.fromkeys(shown))
                listed = f"({listed})" if len(set(shown)) > 1 else listed
                return f"{word.text} {operator.text} {listed}" if operator else word.text

    return write(parse(filter)) if filter.strip() else ""


def _is_public(word: str, value: str, show_names: bool, big_blinds: bool) -> bool:
    field = (FIELDS | DECISION_FIELDS).get(SYNONYMS.get(word, word))
    if field is None:
        return False
    if field.kind in _MONEY:
        return not big_blinds or value.lower().endswith("bb")
    return bool(field.kind.words) or field.kind in _PLAIN or (show_names and field.kind in _NAMES)
