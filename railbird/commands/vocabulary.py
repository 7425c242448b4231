"""The user's own stats and saved filters, and the glossary."""

from itertools import groupby
from typing import Any

import click

from railbird.options import database, database_option, format_option


@click.command()
@click.argument("name")
@click.option("--chance", default="", metavar="TEXT", help="The decisions at which the play is possible.")
@click.option("--taken", default="", metavar="TEXT", help="Which of those count as making it.")
@click.option("--label", default="", metavar="TEXT", help="Its heading in tables.")
@click.option("--meaning", default="", metavar="TEXT", help="Its line in the glossary.")
@click.option("--remove", is_flag=True, help="Forget the stat.")
@database_option
def define(name: str, chance: str, taken: str, label: str, meaning: str, remove: bool) -> None:
    """Define a stat of your own. It works at once on all your hands.

    \b
    Example:
      railbird define overbet --chance "street = river and action = bet" --taken "bet_size > 100%"
    """
    from railbird.output import say
    from warehouse.stats.custom import define_stat, remove_stat

    if remove:
        remove_stat(database(), name)
        say(f"Removed {name}.")
    else:
        stat = define_stat(database(), name, chance, taken, label, meaning)
        say(f"Defined {stat.name}. To see it: railbird stats --stats {stat.name}")


@click.command()
@click.argument("name", required=False)
@click.argument("text", required=False)
@click.option("--remove", is_flag=True, help="Forget the filter.")
@format_option
@database_option
def filters(name: str | None, text: str | None, remove: bool, format: str) -> None:
    """Save a filter under a name, or list those saved.

    \b
    Example:
      railbird filters blinds "position in (SB, BB)"
      railbird stats --filter "saved blinds and last 30 days"
    """
    from railbird.output import say, show
    from warehouse.filters.saved import forget_filter, save_filter, saved_filters
    from warehouse.selection import Report

    if name is None:
        if remove:
            raise click.UsageError("say which filter to remove")
        rows = [{"name": each, "filter": saved} for each, saved in saved_filters(database()).items()]
        show(Report(rows), format, empty="No filters are saved.")
    elif remove:
        forget_filter(database(), name)
        say(f"Removed {name}.")
    elif text is None:
        raise click.UsageError(f"give the filter to save as {name}; `railbird filters` alone lists those saved")
    else:
        save_filter(database(), name, text)
        say(f"Saved {name}.")


@click.command()
@click.argument("search", default="")
@format_option
@database_option
def glossary(search: str, format: str) -> None:
    """Explain every stat, filter word and group, or those that mention SEARCH.

    \b
    Example:
      railbird glossary c-bet
    """
    from railbird.output import show
    from warehouse.glossary import glossary

    show(glossary(database(), search), format, _print_glossary, empty="Nothing in the glossary mentions that.")


def _print_glossary(rows: list[dict[str, Any]]) -> None:
    from railbird.output import harmless
    from warehouse.glossary import SECTIONS

    page = click.HelpFormatter()
    for section, entries in groupby(rows, lambda row: row["section"]):
        title, usage = SECTIONS[section]
        lines = [
            (row["usage"], row["meaning"])
            if usage == "Example"
            else (row["name"], ": ".join(filter(None, (row["usage"], row["meaning"]))))
            for row in entries
        ]
        with page.section(title):
            page.write_dl(lines, col_max=26)
    click.echo(harmless(page.getvalue()), nl=False)


COMMANDS = (define, filters, glossary)
