"""Sessions and variance."""

from typing import Any

import click

from railbird.options import database, report_options

SHOWN_SESSIONS = 40


@click.command()
@report_options
def sessions(player: str | None, filter: str, format: str) -> None:
    """List playing sessions, with their length and hourly rate.

    A gap of more than 30 minutes on all tables starts a new session.

    \b
    Example:
      railbird sessions --filter "last 30 days"
    """
    from railbird.output import show
    from warehouse import sessions as found

    report = found.sessions(database(), player, filter)
    if format == "table" and len(report.rows) > SHOWN_SESSIONS:
        report.notes.append(f"Showing the last {SHOWN_SESSIONS} of {len(report.rows):,} sessions.")
        report.rows = report.rows[:SHOWN_SESSIONS]
    show(report, format, _print_sessions)


def _print_sessions(rows: list[dict[str, Any]]) -> None:
    from railbird.output import amount, cell, print_table

    lines = []
    for row in rows:
        hours, minutes = divmod(round(row["minutes"]), 60)
        pace = "-" if row["hands_an_hour"] is None else f"{row['hands_an_hour']:,.0f}"
        played = [cell(row["started_at"]), f"{hours}:{minutes:02}", f"{row['hands']:,}", pace]
        lines.append([*played, f"{row['net_bb']:+,.0f}", amount(row, "net"), amount(row, "hourly")])
    print_table(["Started (UTC)", "Length", "Hands", "Hands/h", "Net bb", "Net", "Hourly"], lines)


@click.command()
@click.option("--next-hands", default=100_000, show_default=True, metavar="N", help="How far to look ahead.")
@click.option("--risk-of-ruin", default=0.05, show_default=True, metavar="SHARE", help="Such as 0.05 for 5%.")
@report_options
def variance(next_hands: int, risk_of_ruin: float, player: str | None, filter: str, format: str) -> None:
    """Show how sure the win rate is, the swings to expect, and the bankroll needed.

    \b
    Example:
      railbird variance --next-hands 50000 --risk-of-ruin 0.01
    """
    from railbird.output import show
    from warehouse import variance as found

    show(found.variance(database(), player, filter, next_hands, risk_of_ruin), format, _print_outlook, "No outlook.")


def _print_outlook(rows: list[dict[str, Any]]) -> None:
    from railbird.output import print_table

    (row,) = rows
    ahead, risk = f"{row['next_hands']:,} hands", f"{100 * row['risk_of_ruin']:g}% risk of ruin"
    forever = "none is enough" if row["bankroll_bb"] is None else f"{row['bankroll_bb']:,.0f} bb"
    lines = {
        "Hands": "{hands:,}",
        "Win rate": "{bb100:+.1f} bb/100",
        "Win rate, all-in adjusted": "{ev_bb100:+.1f} bb/100",
        "True win rate, 95% interval": "{win_rate_low:+.1f} to {win_rate_high:+.1f} bb/100",
        "Chance that it is above zero": "{chance_winning:.0%}",
        "Standard deviation": "{sd:.0f} bb/100",
        "Worst downswing so far": "{downswing_bb:,.0f} bb over {downswing_hands:,} hands",
        f"Next {ahead}, expected": "{next_expected_bb:+,.0f} bb",
        "  95% of the time": "{next_low_bb:+,.0f} to {next_high_bb:+,.0f} bb",
        "  chance of a loss": "{chance_of_loss:.0%}",
        f"Bankroll at a {risk}": "",
        f"  for {ahead}": "{bankroll_next_bb:,.0f} bb",
        "  for ever": forever,
    }
    print_table(["", "Value"], [[label, text.format(**row)] for label, text in lines.items()])


COMMANDS = (sessions, variance)
