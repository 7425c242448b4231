"""Options that many commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from warehouse.database import Database

Command = TypeVar("Command", bound=Callable[..., Any])


def _remember_path(ctx: click.Context, _: click.Parameter, path: str | None) -> None:
    """--db may come before the command or after it."""
    if path:
        ctx.meta["db"] = path


database_option = click.option(
    "--db",
    metavar="FILE",
    expose_value=False,
    callback=_remember_path,
    help="The database. Default: $RAILBIRD_DB, or one in your data folder.",
)
format_option = click.option(
    "--format", type=click.Choice(["table", "csv", "json"], case_sensitive=False), default="table", help="How to print."
)
player_option = click.option("--player", metavar="NAME", help="Whose hands. Default: yours.")
filter_option = click.option("--filter", default="", metavar="TEXT", help='Which hands, such as "position = BTN".')


def report_options(command: Command) -> Command:
    """--player, --filter, --format and --db."""
    return player_option(filter_option(format_option(database_option(command))))


def comma_separated(_: click.Context, __: click.Parameter, values: tuple[str, ...]) -> list[str]:
    """For an option that may be repeated, or given a list."""
    return [word.strip() for value in values for word in value.split(",") if word.strip()]


def database() -> "Database":
    from railbird.progress import progress_bar
    from warehouse.database import open_database

    with progress_bar() as progress:
        return open_database(click.get_current_context().meta.get("db"), progress)
