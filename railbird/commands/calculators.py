"""Equity and ICM, which need no database."""

from dataclasses import asdict
from typing import Any

import click

from railbird.options import comma_separated, database_option, format_option


@click.command()
@click.argument("hands", nargs=-1, required=True, metavar="HAND...")
@click.option("--board", default="", metavar="CARDS", help="The cards dealt so far.")
@click.option("--dead", default="", metavar="CARDS", help="Cards known to be out of the deck.")
@click.option("--game", default="holdem", help="holdem, omaha, omaha5, omaha_hi_lo, short_deck, royal, manila, ...")
@format_option
@database_option
def equity(hands: tuple[str, ...], board: str, dead: str, game: str, format: str) -> None:
    """Work out each hand's or range's share of the pot.

    \b
    Example:
      railbird equity AhKh "QQ+, AKs" --board Jh8h2c
    """
    from engine.matchups import equities
    from railbird.output import show
    from warehouse.selection import Report

    rows = equities(hands, board, dead, game)
    notes = [] if all(row.exact for row in rows) else ["Too many deals to count them all: sampled, with a 95% error."]
    show(Report([asdict(row) for row in rows], notes), format, _print_equities, exact=True)


def _print_equities(rows: list[dict[str, Any]]) -> None:
    from railbird.output import print_table

    lines = [[row["hand"], f"{row['equity']:.2%}", "exact" if row["exact"] else f"±{row['error']:.2%}"] for row in rows]
    print_table(["Hand", "Equity", "Error"], lines)


def _numbers(ctx: click.Context, option: click.Parameter, values: tuple[str, ...]) -> list[float]:
    return [
        click.FLOAT.convert(word, option, ctx)  # type: ignore[arg-type]
        for word in comma_separated(ctx, option, values)
    ]


@click.command()
@click.option("--stacks", multiple=True, required=True, callback=_numbers, metavar="N,N,...", help="Up to ten.")
@click.option("--prizes", multiple=True, required=True, callback=_numbers, metavar="N,N,...", help="First place first.")
@format_option
@database_option
def icm(stacks: list[float], prizes: list[float], format: str) -> None:
    """Work out what each stack is worth in prize money.

    \b
    Example:
      railbird icm --stacks 5000,3000,2000 --prizes 50,30,20
    """
    from engine.icm import icm as values
    from railbird.output import show
    from warehouse.selection import Report

    worth = enumerate(zip(stacks, values(stacks, prizes), strict=True), 1)
    rows = [{"player": number, "stack": stack, "value": value} for number, (stack, value) in worth]
    show(Report(rows), format, _print_values, exact=True)


def _print_values(rows: list[dict[str, Any]]) -> None:
    from railbird.output import print_table

    lines = [[str(row["player"]), f"{row['stack']:,.12g}", f"{row['value']:,.2f}"] for row in rows]
    print_table(["Player", "Stack", "Expected prize"], lines)


COMMANDS = (equity, icm)
