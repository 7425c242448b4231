"""Judged checks as rows, the findings first."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

import numpy as np

from warehouse.connection import Row
from warehouse.filters import combine
from warehouse.leaks import evidence, gaps, wording
from warehouse.leaks.evidence import FEWEST, FINE, TOO_FEW, TOO_HIGH, TOO_LOW
from warehouse.leaks.holdings import ANY_HAND, holdings_filter
from warehouse.leaks.judging import Frequency, Price, gains_of, judge_calls, judge_frequencies
from warehouse.leaks.references import Reference
from warehouse.leaks.sample import Column, Sample
from warehouse.stats.catalogue import STATS
from warehouse.stats.intervals import Z, wilson

Key = TypeVar("Key")

FOLDING = "folding"
COLUMNS = (
    *("rank", "kind", "stat", "position", "label", "verdict", "reference", "more_hands"),
    *("taken", "chances", "rate", "low", "high", "band_low", "band_high", "pool_rate", "off_per_100"),
    *("calls", "bb_per_call", "cost_bb100", "cost_low", "cost_high"),
    *("headline", "evidence", "gap", "advice", "filter", "trend"),
)


def leak_rows(sample: Sample, reference: Reference | None, within: str = "") -> list[Row]:
    """Findings have a `rank`: priced ones by what they surely cost, then the rest by how often they come up.

    `within` is the filter for the sample's hands.
    """
    prices = {(each.call, each.family): _price_row(sample, each, within) for each in judge_calls(sample)}
    findings = sorted(_told_once(prices, lambda key: (key[0], ANY_HAND)), key=lambda row: -row["cost_low"])
    rates = {}
    if reference:
        judged = judge_frequencies(sample, reference)
        rates = {each.comparison.check: _frequency_row(sample, each, reference.name, within) for each in judged}
        findings += sorted(_told_once(rates, lambda check: check.whole), key=_importance)
    for rank, row in enumerate(findings, 1):
        row["rank"] = rank
    return findings + [row for row in (*rates.values(), *prices.values()) if not row["rank"]]


def _importance(row: Row) -> tuple[bool, float]:
    """Limping less than others do is hardly news."""
    return (row["stat"], row["verdict"]) == ("open_limp", TOO_LOW), -row["off_per_100"]


def _told_once(rows: dict[Key, Row], whole_of: Callable[[Key], Key]) -> Iterator[Row]:
    """The findings, but for those that are part of a wider one."""
    for key, row in rows.items():
        whole = rows.get(whole_of(key), row)
        if row["headline"] and (whole is row or whole["verdict"] != row["verdict"]):
            yield row
        elif row["headline"] and row["rate"] is not None:
            whole["gap"] = f"{whole['gap']} {row['position']}: {row['rate']:.0f}%, {_against(row)}.".strip()


def _frequency_row(sample: Sample, judged: Frequency, reference: str, within: str) -> Row:
    comparison, verdict, (taken, chances) = judged.comparison, judged.verdict, judged.counts
    check, band, pool = comparison.check, comparison.band, comparison.pool_rates is not None
    shares = (*_rate(judged.took), 100 * band.low, 100 * band.high)
    row: Row = dict.fromkeys(COLUMNS)
    row |= {"kind": "difference" if pool else "frequency", "stat": check.stat, "position": str(check.spot)}
    row |= {"label": STATS[check.stat].label, "verdict": verdict, "reference": reference}
    row |= {"taken": taken, "chances": chances}
    row |= zip(("rate", "low", "high", "band_low", "band_high"), shares, strict=True)
    if comparison.pool_rates is not None:
        row["pool_rate"] = 100 * float(comparison.pool_rates.mean())
    row["filter"] = combine(within, *check.spot.filters, f"chance({check.stat})", comparison.filter)
    row["evidence"] = f"{row['rate']:.1f}% of {chances:,} chances (95% interval {row['low']:.1f} to {row['high']:.1f})"
    row["evidence"] += f", {_against(row)}" + (" in the same spots." if pool else f" ({reference}).")
    if verdict == TOO_FEW:
        row["more_hands"] = _more_hands(
            len(sample), evidence.rate_growth(taken, chances, band, judged.z, comparison.doubt)
        )
    elif verdict != FINE:
        too_low = verdict == TOO_LOW
        row["off_per_100"] = 100 * abs(taken - chances * band[not too_low]) / len(sample)
        row["headline"], row["advice"] = wording.headline(check, too_low, pool), wording.advice(check, too_low, pool)
        row["gap"], holdings = gaps.frequency_gap(sample, judged, -1 if too_low else 1)
        choice = f"chance({check.stat}) and not {check.stat}" if too_low else check.stat
        held = holdings_filter(holdings, check.street)
        row["filter"] = combine(within, *check.spot.filters, choice, held, comparison.filter)
        row["trend"] = gaps.trend(sample.hands["time"][comparison.rows], lambda rows: _rate(judged.took[rows]))
    return row


def _price_row(sample: Sample, judged: Price, within: str) -> Row:
    call, family, gains, verdict = judged.call, judged.family, judged.gains, judged.verdict
    doing = call.doing if family is ANY_HAND else f"{call.doing} with {family.name}"
    name = call.name if family is ANY_HAND else re.sub(r"\W+", "_", f"{call.name} with {family.name}")
    row: Row = dict.fromkeys(COLUMNS)
    row |= {"kind": "money", "stat": name, "position": call.position, "label": doing[0].upper() + doing[1:]}
    row |= {"verdict": verdict, "reference": FOLDING, "calls": len(judged.rows), "bb_per_call": gains.mean}
    row["filter"] = combine(within, call.filter, holdings_filter(family.holdings, call.street))
    row["evidence"] = f"Only {gains.count} so far; it takes {FEWEST} to put a price on them."
    if gains.count >= FEWEST:
        costs = (-100 * gains.count / len(sample) * gain for gain in (gains.mean, gains.bound(Z), gains.bound(-Z)))
        row |= zip(("cost_bb100", "cost_low", "cost_high"), (cost + 0.0 for cost in costs), strict=True)
        row["evidence"] = (
            f"{gains.count:,} calls did {abs(gains.mean):.1f} bb {'worse' if gains.mean < 0 else 'better'} each than "
            f"folding, with all-ins at their equity: a cost of {row['cost_bb100']:.1f} bb/100 "
            f"(95% interval {row['cost_low']:.1f} to {row['cost_high']:.1f})."
        )
    if verdict == TOO_FEW:
        row["more_hands"] = _more_hands(len(sample), evidence.price_growth(gains, len(sample), judged.z))
    elif verdict == TOO_HIGH:
        row["headline"], row["gap"] = f"You lose money {doing}", gaps.price_gap(sample, judged)
        row["advice"] = "Folding them all would have done better. Fold by default, and call only with a reason."
        row["trend"] = gaps.trend(sample.calls["time"][judged.rows], lambda rows: _gain(sample, judged.rows[rows]))
    return row


def _rate(took: Column) -> tuple[float, float, float]:
    taken = int(np.count_nonzero(took))
    low, high = wilson(taken, len(took))
    return 100 * taken / len(took), 100 * low, 100 * high


def _gain(sample: Sample, rows: Column) -> tuple[float, float, float]:
    gains = gains_of(sample.calls, rows)
    return gains.mean, gains.bound(-Z), gains.bound(Z)


def _against(row: Row) -> str:
    if row["pool_rate"] is not None:
        return f"against {row['pool_rate']:.1f}% for {row['reference']}"
    return f"against a band of {row['band_low']:.1f} to {row['band_high']:.1f}%"


def _more_hands(hands: int, growth: float | None) -> int | None:
    return None if growth is None else wording.about(hands * (growth - 1))
