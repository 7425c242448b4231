"""Opponents and home games."""

from typing import Any

import click

from railbird.options import database, database_option, filter_option, format_option


@click.command()
@click.argument("search", default="")
@click.option("--sort", default="most-hands", help="most-hands or last-seen.")
@click.option("--limit", type=click.IntRange(1, 10_000), default=50, show_default=True, help="At most this many.")
@filter_option
@format_option
@database_option
def players(search: str, sort: str, limit: int, filter: str, format: str) -> None:
    """List players with their type and main stats, or search by part of a name.

    \b
    Example:
      railbird players osric --filter "cash"
    """
    from railbird.output import show
    from warehouse.players import roster

    show(roster.players(database(), search, filter, sort, limit), format, _print_players, "No players match.")


def _print_players(rows: list[dict[str, Any]]) -> None:
    from railbird.output import INTERVALS_NOTE, amount, print_table, say

    lines = [
        [
            row["player"], f"{row['hands']:,}", row["type"],
            *(_with_interval(row, name, ".0f", "-") for name in ("vpip", "pfr", "three_bet")), amount(row, "net"),
        ]
        for row in rows
    ]  # fmt: skip
    print_table(["Player", "Hands", "Type", "VPIP %", "PFR %", "3-bet %", "Net"], lines)
    say(INTERVALS_NOTE)


def _with_interval(row: dict[str, Any], name: str, style: str, between: str) -> str:
    if row[f"{name}_low"] is None:
        return "-" if row[name] is None else f"{row[name]:{style}}"
    return f"{row[name]:{style}}\n{row[f'{name}_low']:{style}}{between}{row[f'{name}_high']:{style}}"


@click.command()
@click.option(
    "--show",
    "part",
    type=click.Choice(["leaderboard", "transfers", "flows"], case_sensitive=False),
    help="One part alone; flows are who lost how much to whom. Default: transfers, after the leaderboard in a table.",
)
@filter_option
@format_option
@database_option
def settle(part: str | None, filter: str, format: str) -> None:
    """Show a home game's leaderboard, and the fewest transfers that settle it.

    \b
    Example:
      railbird settle --filter "site = PokerNow and session = 2026-05-01"
    """
    from railbird.output import show
    from warehouse.players import home_game
    from warehouse.selection import Report

    settled = home_game.settle(database(), filter)
    if part is None and format == "table" and settled.leaderboard:
        _print_leaderboard(settled.leaderboard)
        click.echo()
    report = Report(getattr(settled, part or "transfers"), settled.notes)
    table = _print_leaderboard if part == "leaderboard" else _print_payments
    show(report, format, table, "Nobody owes anything." if settled.hands else "No hands match.")


def _print_leaderboard(rows: list[dict[str, Any]]) -> None:
    from railbird.output import amount, print_table

    lines = [
        [
            row["player"], f"{row['hands']:,}", amount(row, "net"), amount(row, "ev_net"),
            _with_interval(row, "bb100", "+,.0f", " to "),
        ]
        for row in rows
    ]  # fmt: skip
    print_table(["Player", "Hands", "Net", "All-in EV", "bb/100"], lines)


def _print_payments(rows: list[dict[str, Any]]) -> None:
    from railbird.output import amount, print_table

    print_table(
        ["From", "To", "Amount"], [[row["from"], row["to"], amount(row, "amount", signed=False)] for row in rows], 2
    )


COMMANDS = (players, settle)
