"""Where a leak comes from, and how it has moved. These describe a finding; they are not tested themselves."""

from collections.abc import Callable
from datetime import UTC, datetime
from itertools import pairwise

import numpy as np

from warehouse.connection import Row
from warehouse.leaks.holdings import CODES, HOLDINGS, MADE, STARTING_FAMILIES, UNKNOWN, Family, alone
from warehouse.leaks.judging import Frequency, Price
from warehouse.leaks.sample import DEPTH_BANDS, DEPTHS, Column, Sample
from warehouse.leaks.wording import listed
from warehouse.selection import plural

STRETCHES = 8
_DEPTH_WORDS = (
    f"under {DEPTHS[0]} bb",
    *(f"at {low} to {high} bb" for low, high in pairwise(DEPTHS)),
    f"over {DEPTHS[-1]} bb",
)


def frequency_gap(sample: Sample, judged: Frequency, sign: int) -> tuple[str, list[str]]:
    """What makes up the gap, and the holdings to review. `sign` is 1 for a rate that is too high, and else -1."""
    comparison = judged.comparison
    if comparison.pool_rates is not None:
        depths = sample.hands["setting"][comparison.rows] % DEPTH_BANDS
        return _by_depth(depths, judged.took, comparison.pool_rates, sign), []
    if not sample.cards_known:
        return "", []
    held = sample.hands[comparison.check.street][comparison.rows]
    known = held != UNKNOWN
    chances, taken = (np.bincount(held[known], each, len(HOLDINGS)) for each in (None, judged.took[known]))
    families = STARTING_FAMILIES if comparison.check.street == "preflop" else alone(*MADE)
    if not comparison.by_holding:
        return _own_rates(families, chances, taken), []
    expected = np.full(len(HOLDINGS), np.nan)
    for holding, percent in comparison.by_holding.items():
        expected[CODES[holding]] = percent / 100 * chances[CODES[holding]]
    return _by_holding(families, chances, taken, expected, sign)


def _by_holding(
    families: tuple[Family, ...], chances: Column, taken: Column, expected: Column, sign: int
) -> tuple[str, list[str]]:
    excess = sign * (taken - expected)
    # One starting hand has few chances on either side, so it must be played quite differently to be named.
    apart = (chances > 0) & (excess >= (0.35 if families is STARTING_FAMILIES else 0.1) * chances)
    parts = []
    for family in families:
        codes = [code for code in family.codes if apart[code]]
        if codes:
            named = [
                HOLDINGS[code]
                for code in sorted(sorted(codes, key=lambda code: -round(excess[code] / chances[code], 1))[:5])
            ]
            which = f"{family.name} such as {', '.join(named)}" if len(family.holdings) > 1 else family.name
            mine, theirs = (each[codes].sum() / chances[codes].sum() for each in (taken, expected))
            parts.append((excess[codes].sum(), f"{which} (you {mine:.0%}, the Pluribus set {theirs:.0%})"))
    texts = [text for _, text in sorted(parts, reverse=True)[:3]]
    return f"Mostly {'; '.join(texts)}." if texts else "", [HOLDINGS[code] for code in np.flatnonzero(apart)]


def _own_rates(families: tuple[Family, ...], chances: Column, taken: Column) -> str:
    counts = [(family.name, taken[family.codes].sum(), chances[family.codes].sum()) for family in families]
    rates = [f"{name} {took / count:.0%}" for name, took, count in counts if count >= 5]
    return f"Your rate by hand: {', '.join(rates)}." if rates else ""


def _by_depth(depths: Column, took: Column, pool_rates: Column, sign: int) -> str:
    chances, taken, expected = (np.bincount(depths, each) for each in (None, took, pool_rates))
    excess = sign * (taken - expected)
    if np.count_nonzero(chances >= 20) < 2:
        return ""
    parts = [
        f"{_DEPTH_WORDS[at]} (you {taken[at] / chances[at]:.0%}, your pool {expected[at] / chances[at]:.0%})"
        for at in np.argsort(-excess)[:3]
        if excess[at] >= 0.15 * excess.sum()
    ]
    return f"Mostly {'; '.join(parts)}."


def price_gap(sample: Sample, judged: Price) -> str:
    parts = alone(*judged.family.holdings) or (STARTING_FAMILIES if judged.call.street == "preflop" else ())
    if len(parts) < 2 or not sample.cards_known:
        return ""
    held, gains = sample.calls["holding"][judged.rows], sample.calls["gain"][judged.rows]
    results = sorted(
        (gains[mine].sum(), part.name, mine.sum()) for part in parts for mine in [np.isin(held, part.codes)]
    )
    losing = [f"{name} ({-gain:,.0f} bb in {plural(calls, 'call')})" for gain, name, calls in results if gain < 0]
    return f"Lost with {listed(losing, 4)}." if losing else ""


def trend(times: Column, measure: Callable[[Column], tuple[float, float, float]]) -> list[Row]:
    """Stretches of equal count, so that each is as sure as the next. `measure` gives a value and its interval."""
    stretches = np.array_split(np.argsort(times, kind="stable"), min(STRETCHES, max(1, len(times) // 25)))
    return [
        {"start": _moment(times[rows[0]]), "end": _moment(times[rows[-1]]), "count": len(rows)}
        | dict(zip(("value", "low", "high"), measure(rows), strict=True))
        for rows in stretches
    ]


def _moment(seconds: int) -> datetime:
    return datetime.fromtimestamp(max(0, int(seconds)), UTC).replace(tzinfo=None)
