"""Ranges of two-card hands as players write them: "22+, A2s+, KQo, T9s-65s, AhKh"."""

import re
from itertools import combinations, product

from engine.cards import DECK, RANKS, SUITS, Cards, starting_hand
from engine.errors import RailbirdError

ANY = ("any", "random")

_CELL = "([2-9tjqka])([2-9tjqka])([so]?)"
_SPAN = re.compile(rf"{_CELL}(?:(\+)|-{_CELL})?")
_EXACT = re.compile("([2-9tjqka][cdhs])([2-9tjqka][cdhs])")
_EXAMPLES = "write hands like 22+, A2s+, KQo, T9s-65s or AhKh"


def parse_range(text: str) -> list[Cards]:
    """Every two-card hand in the range, once each, the higher card first."""
    return sorted({combo for part in _parts(text) for combo in _combos(part)})


def starting_hands(text: str) -> set[str]:
    """The range as cells of the 13 x 13 grid: {"AA", "AKs"}. Named suits fit no cell, so they are refused."""
    cells = {starting_hand(*combo) for combo in parse_range(text)}
    for part in filter(_EXACT.fullmatch, _parts(text)):
        cell = starting_hand(*_combos(part)[0])
        raise RailbirdError(f"{text!r} names suits, which can't be told apart here; write {cell} instead")
    return cells


def _parts(text: str) -> list[str]:
    tidy = " ".join(text.lower().split()).replace("10", "t").replace("–", "-")
    parts = re.findall("[^ ,;]+", re.sub(" ?- ?", "-", tidy).replace(" +", "+"))
    if not parts:
        raise RailbirdError(f"the range is empty; {_EXAMPLES}")
    return list(dict.fromkeys(parts))


def _combos(part: str) -> list[Cards]:
    if part in ANY:
        return list(combinations(DECK[::-1], 2))
    if exact := _EXACT.fullmatch(part):
        if exact[1] == exact[2]:
            raise RailbirdError(f"{exact[1].capitalize() * 2} has the same card twice")
        return [tuple(sorted(map(str.capitalize, exact.groups()), key=DECK.index, reverse=True))]
    span = _SPAN.fullmatch(part)
    if not span:
        raise RailbirdError(f"{_shown(part)!r} is not a hand or a range; {_EXAMPLES}")
    return [combo for high, low in _span_ranks(span) for combo in _cell_combos(high, low, span[3])]


def _span_ranks(span: re.Match[str]) -> list[tuple[int, int]]:
    """The higher and the lower rank of each hand in "AK", "A2s+" or "T9s-65s"."""
    high, low = end = _ranks(span[1], span[2])
    if high == low and span[3]:
        raise RailbirdError(f"{_shown(span[0])!r}: a pair is neither suited nor offsuit; write {RANKS[high] * 2}")
    if span[4]:
        end = (len(RANKS) - 1,) * 2 if high == low else (high, high - 1)
    elif span[5]:
        end = _ranks(span[5], span[6])
    (high, low), (last_high, last_low) = sorted([(high, low), end])
    if not span[5] or span[3] == span[7]:
        if high - low == last_high - last_low:
            return [(high + step, low + step) for step in range(last_high - high + 1)]
        if high == last_high != last_low:
            return [(high, kicker) for kicker in range(low, last_low + 1)]
    raise RailbirdError(f"the two ends of {_shown(span[0])!r} don't match; write spans like 77-TT, A2s-A5s or T9s-65s")


def _ranks(first: str, second: str) -> tuple[int, int]:
    ranks = RANKS.index(first.upper()), RANKS.index(second.upper())
    return max(ranks), min(ranks)


def _cell_combos(high: int, low: int, suited: str) -> list[Cards]:
    suits = combinations(SUITS[::-1], 2) if high == low else product(SUITS, SUITS)
    return [(RANKS[high] + a, RANKS[low] + b) for a, b in suits if suited in ("", "s" if a == b else "o")]


def _shown(part: str) -> str:
    """A part as players write it, with capitals for ranks if it looks like cards."""
    return re.sub("[tjqka]", lambda rank: rank[0].upper(), part) if re.fullmatch("[-+0-9tjqkacdhsox]+", part) else part
