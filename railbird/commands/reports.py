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
@click.option("--pool", is_flag=True, help="Everyone but the player, taken together.")
@click.option("--limit", type=click.IntRange(1), default=100, help="By player, how many of the most played.")
@report_options
def stats(
    by: list[str], names: list[str], pool: bool, limit: int, player: str | None, filter: str, format: str
) -> None:
    """Show results and stats, each with its 95% interval.

    `railbird glossary` lists the stats, the groups and the words of filters.

    \b
    Example:
      railbird stats --by position --filter "cash and last 30 days"
    """
    from railbird.output import show
    from railbird.stats_table import USUAL_BY_GROUP, USUAL_OVERALL, print_stats
    from warehouse.stats import report
    from warehouse.stats.custom import CustomStat, all_stats

    db = database()
    with db.reading():
        declared = all_stats(db)
        if format == "table" and not names:
            own = [name for name, stat in declared.items() if isinstance(stat, CustomStat)]
            names = [*(USUAL_BY_GROUP if by else USUAL_OVERALL), *own]
        found = report.stats(db, player, filter, report.with_every_game(by), names, pool, limit)
    show(found, format, partial(print_stats, declared=declared))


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
    from railbird.output import amount, cell, print_table

    lines = [
        [
            *(cell(row[name]) for name in ("hand_id", "played_at", "position", "cards", "board")),
            amount(row, "net"),
        ]
        for row in rows
    ]
    print_table(["Hand", "Played (UTC)", "Seat", "Cards", "Board", "Net"], lines)


@click.command(context_settings={"ignore_unknown_options": True})  # a query may begin with a -- comment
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

    show(run_sql(database(), query), format, empty="No rows.", exact=True)


COMMANDS = (stats, hands, sql)
