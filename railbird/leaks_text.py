"""The leak list, for reading in a terminal."""

import textwrap
from collections import Counter

import click

from railbird.output import harmless, print_table, say
from warehouse.connection import Row
from warehouse.leaks.evidence import FINE, TOO_FEW
from warehouse.leaks.wording import FIRST_FEW, no_findings, shown_verdict

WIDTH = 79


def print_leaks(rows: list[Row], everything: bool) -> None:
    findings = [row for row in rows if row["rank"]]
    for row in findings if everything else findings[:FIRST_FEW]:
        _print_finding(row, everything)
    if not findings:
        say(no_findings(rows))
    if everything:
        _print_checks(rows)
    verdicts = Counter(row["verdict"] for row in rows)
    unshown = 0 if everything else max(0, len(findings) - FIRST_FEW)
    say(
        f"Of {len(rows)} checks, {verdicts[FINE]} are fine and {verdicts[TOO_FEW]} need more hands."
        + (f" Findings not shown: {unshown}." if unshown else "")
        + ("" if everything else " See them all with --all.")
    )


def _print_finding(row: Row, with_filter: bool) -> None:
    click.secho(textwrap.fill(f"{row['rank']}. {row['headline']}", WIDTH, subsequent_indent="   "), bold=True)
    review = row["filter"] if with_filter else f"Add --review {row['rank']} to list these hands, with their filter."
    parts = {"Evidence": row["evidence"], "Where": row["gap"], "Change": row["advice"], "Review": review}
    for title, text in parts.items():
        for at, line in enumerate(textwrap.wrap(harmless(text), WIDTH - 13, break_on_hyphens=False)):
            click.echo(f"   {'' if at else title:<10}{line}")
    click.echo()


def _print_checks(rows: list[Row]) -> None:
    rates = [
        [
            textwrap.fill(f"{row['label']}, {row['position']}", 27),
            f"{row['rate']:.1f}%",
            f"{row['chances']:,}",
            f"{row['band_low']:.0f} to {row['band_high']:.0f}",
            _verdict(row),
        ]
        for row in rows
        if row["kind"] != "money"
    ]
    prices = [
        [textwrap.fill(row["label"], 34), f"{row['calls']:,}", _cost(row), _verdict(row)]
        for row in rows
        if row["cost_bb100"] is not None
    ]
    for headers, lines in ((["You", "Chances", "Band"], rates), (["Calls", "Cost, bb/100"], prices)):
        if lines:
            print_table(["Check", *headers, "Verdict"], lines)
            click.echo()


def _cost(row: Row) -> str:
    return f"{row['cost_low']:.1f} to {row['cost_high']:.1f}"


def _verdict(row: Row) -> str:
    return f"~{row['more_hands']:,} more hands" if row["more_hands"] else shown_verdict(row)
