"""The leak finder."""

from functools import partial

import click

from railbird.commands.reports import hands
from railbird.options import database, report_options


@click.command()
@click.option("--bands", metavar="FILE", help="Compare with a coach's bands, from a TOML file.")
@click.option("--pool", is_flag=True, help="Compare with your own pool, even where built-in bands apply.")
@click.option("--all", "everything", is_flag=True, help="Show every finding and every check.")
@click.option("--review", type=click.IntRange(1), metavar="N", help="List the hands behind finding N.")
@report_options
def leaks(
    bands: str | None, pool: bool, everything: bool, review: int | None, player: str | None, filter: str, format: str
) -> None:
    """Find the leaks that your hands support, the biggest first.

    \b
    Example:
      railbird leaks --filter "cash and last 90 days"
    """
    from railbird.leaks_text import print_leaks
    from railbird.output import show
    from warehouse.leaks import leaks as find_leaks

    report = find_leaks(database(), player, filter, bands, pool)
    if review:
        _review([row["filter"] for row in report.rows if row["rank"]], review, player, format)
        return
    if format == "csv":
        report.rows = [{name: value for name, value in row.items() if name != "trend"} for row in report.rows]
    show(report, format, partial(print_leaks, everything=everything), empty="No checks to show.")


def _review(filters: list[str], rank: int, player: str | None, format: str) -> None:
    from railbird.output import say

    if rank > len(filters):
        raise click.ClickException(f"there is no finding {rank}: these hands give {len(filters)}")
    say(f"Filter: {filters[rank - 1]}", err=format != "table")
    click.get_current_context().invoke(hands, player=player, filter=filters[rank - 1], format=format)


COMMANDS = (leaks,)
