"""The `railbird` command."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from engine.errors import RailbirdError
from railbird.options import database_option

COMMAND_MODULES = (
    "dashboard",
    "importing",
    "reports",
    "vocabulary",
    "leaks",
    "results",
    "players",
    "tournaments",
    "sharing",
    "calculators",
)


class Railbird(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RailbirdError as error:
            raise click.ClickException(_with_remedy(error)) from error


def _with_remedy(error: RailbirdError) -> str:
    from warehouse.people import NoHero

    remedy = ". Add --player NAME, or say so once: railbird hero NAME"
    return f"{error}{remedy if isinstance(error, NoHero) else ''}"


@click.group(cls=Railbird, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="railbird", message="Railbird %(version)s")
@database_option
@click.pass_context
def cli(ctx: click.Context) -> None:
    """Import poker hand histories, audit every hand, and see where the money goes.

    With no command, opens the dashboard. To look around first: railbird demo
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(cli.commands["dashboard"])


for name in COMMAND_MODULES:
    for command in import_module(f"railbird.commands.{name}").COMMANDS:
        command.short_help = command.get_short_help_str(limit=200)  # wrapped in the list, not cut off
        cli.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a redirected stream in a code page that lacks most players' names.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    cli(prog_name="railbird")
