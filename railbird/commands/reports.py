"""Stats, hands and SQL."""

from functools import partial
from typing import Any

import click

from railbird.options import comma_separated, database, database_option, format_option, report_options


@click.command()
@click.option(
    "--by", multiple=True, callback=comma_separated, metavar="GROUP,...", help="Such as position, stakes, month."
)
@click.option("--stats", "names", multiple=True, callback=comma_separated, metavar="STAT,...", help="Which to show.")
@report_options
def stats(by: list[str], names: list[str], player: str | None, filter: str, format: str) -> None:
    """Show results and stats, each with its 95% interval.

    \b
    Example:
      railbird stats --by position --filter "cash and last 30 days"
    """
    from railbird.output import show
    from railbird.stats_table import print_stats
    from warehouse.stats import report

    show(report.stats(database(), player, filter, by, names), format, partial(print_stats, asked=bool(names)))


@click.command()
@click.option("--sort", default="newest", help="newest, oldest, biggest-pot, biggest-win or biggest-loss.")
@click.option("--limit", type=click.IntRange(1), help="At most this many. Default: 50 in a table, otherwise all.")
@report_options
def hands(sort: str, limit: int | None, player: str | None, filter: str, format: str) -> None:
    """List the hands that match a filter.

    \b
    Example:
      railbird hands --filter "net < -50bb" --sort biggest-loss
    """
    from railbird.output import show
    from warehouse.hands import list_hands

    show(
        list_hands(database(), player, filter, sort, limit or (50 if format == "table" else None)), format, _print_hands
    )


def _print_hands(rows: list[dict[str, Any]]) -> None:
    from engine.money import money
    from railbird.output import cell, print_table

    lines = [
        [
            *(cell(row[name]) for name in ("hand_id", "played_at", "position", "cards", "board")),
            money(100 * row["net"], row["currency"], signed=True),
        ]
        for row in rows
    ]
    print_table(["Hand", "Played (UTC)", "Seat", "Cards", "Board", "Net"], lines)


@click.command()
@click.argument("query")
@format_option
@database_option
def sql(query: str, format: str) -> None:
    """Run a read-only query on hands, results, decisions and tournaments.

    \b
    Example:
      railbird sql "select position, sum(net) from results where is_hero group by 1"
    """
    from railbird.output import show
    from warehouse.user_sql import run_sql

    show(run_sql(database(), query), format, empty="No rows.")


COMMANDS = (stats, hands, sql)
