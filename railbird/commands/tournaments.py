"""Tournament results."""

from functools import partial
from typing import Any

import click

from railbird.options import comma_separated, database, report_options

SHOWN = 40
Row = dict[str, Any]


@click.command()
@click.option("--by", multiple=True, callback=comma_separated, metavar="GROUP,...", help="Such as buy_in, type, month.")
@click.option("--list", "listing", is_flag=True, help="A row for each tournament.")
@click.option("--finishes", is_flag=True, help="How often each place was taken.")
@report_options
def tournaments(by: list[str], listing: bool, finishes: bool, player: str | None, filter: str, format: str) -> None:
    """Show tournament profit, ROI, ITM and chip EV, with 95% intervals.

    A tournament matches the filter if one of its hands does.

    \b
    Example:
      railbird tournaments --by type,buy_in --filter "last 90 days"
    """
    from railbird.output import show
    from warehouse.selection import Report
    from warehouse.tournaments import report

    if bool(by) + listing + finishes > 1:
        raise click.UsageError("choose one of --by, --list and --finishes")
    empty = "No tournaments match."
    if listing:
        found = report.list_tournaments(database(), player, filter, SHOWN if format == "table" else None)
        show(found, format, _print_list, empty)
        return
    results = report.tournaments(database(), player, filter, by)
    if finishes:
        show(Report(results.finishes, results.notes), format, _print_finishes, "No places are known.")
    else:
        show(results, format, _print_groups if by else partial(_print_totals, results.finishes), empty)


def _figure(row: Row, name: str, style: str, unit: str = "%", between: str = "\n") -> str:
    """With its interval."""
    value, low, high = row[name], row[f"{name}_low"], row[f"{name}_high"]
    if value is None:
        return "-"
    return f"{value:{style}}{unit}" + ("" if low is None else f"{between}({low:{style}} to {high:{style}})")


def _print_totals(finishes: list[Row], rows: list[Row]) -> None:
    from railbird.output import amount, print_table

    columns = [
        {
            "Tournaments": f"{row['tournaments']:,}",
            "  with no result": f"{row['no_result']:,}",
            **{name.title(): amount(row, name, signed=False) for name in ("cost", "prizes", "tickets", "bounties")},
            "Profit": amount(row, "profit"),
            "ROI": _figure(row, "roi", "+,.1f", between=" "),
            "ITM": _figure(row, "itm", ".1f", between=" "),
            "Chip EV a tournament": _figure(row, "chip_ev", "+,.0f", "", " "),
            "All-in adjusted profit": amount(row, "ev_profit"),
            "All-in adjusted ROI": _figure(row, "ev_roi", "+,.1f", between=" "),
            "  tournaments adjusted": f"{row['ev_covered']:,}",
        }
        for row in rows
    ]
    headers = ["", *(row["currency"] or "Currency unknown" for row in rows)]
    print_table(headers, [[label, *(column[label] for column in columns)] for label in columns[0]])
    if finishes:
        click.echo()
        _print_finishes(finishes)


def _print_groups(rows: list[Row]) -> None:
    from railbird.output import amount, cell, print_table

    names = list(rows[0])
    keys = names[: names.index("tournaments")]
    if len(keys) > 1 and len({row["currency"] for row in rows}) == 1:
        keys.remove("currency")
    lines = [
        [
            *(amount(row, key, signed=False) if key == "buy_in" else cell(row[key]) for key in keys),
            f"{row['tournaments']:,}" + (f"\n({row['no_result']:,} unknown)" if row["no_result"] else ""),
            amount(row, "profit"),
            _figure(row, "roi", "+,.0f"),
            _figure(row, "itm", ".0f"),
            _figure(row, "chip_ev", "+,.0f", ""),
            _figure(row, "ev_roi", "+,.0f"),
        ]
        for row in rows
    ]
    labels = [key.replace("_", "-").capitalize() for key in keys]
    print_table([*labels, "Played", "Profit", "ROI", "ITM", "Chip EV", "Adj. ROI"], lines, len(keys))


def _print_finishes(rows: list[Row]) -> None:
    from railbird.output import print_table

    lines = [[row["finish"], f"{row['tournaments']:,}", _figure(row, "share", ".1f", between=" ")] for row in rows]
    print_table(["Finish", "Times", "Share"], lines)


def _print_list(rows: list[Row]) -> None:
    from railbird.output import amount, cell, print_table

    lines = [
        [
            *(cell(row[name]) for name in ("tournament_id", "started_at", "type")),
            amount(row, "cost", signed=False),
            cell(row["place"]) + (f"/{row['entrants']}" if row["entrants"] else ""),
            amount(row, "profit"),
        ]
        for row in rows
    ]
    print_table(["Tournament", "Started (UTC)", "Type", "Cost", "Place", "Profit"], lines)


COMMANDS = (tournaments,)
