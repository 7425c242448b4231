"""One hand, exports, and the one-file report."""

from typing import Any

import click

from railbird.options import comma_separated, database, database_option, filter_option, format_option, player_option

names_option = click.option("--show-names", is_flag=True, help="Keep the screen names, which are hidden by default.")
big_blinds_option = click.option("--big-blinds", is_flag=True, help="Give amounts in big blinds, and hide the money.")


@click.command()
@click.argument("hand_id", metavar="ID")
@click.option("--site", metavar="ROOM", help="Needed only if two rooms use the same id.")
@click.option("--forum", is_flag=True, help="Print text to paste into a forum or a chat.")
@click.option("--page", metavar="FILE.html", help="Write a small page that replays the hand.")
@click.option("--original", is_flag=True, help="Print the room's own text, names and all.")
@names_option
@big_blinds_option
@click.option("--hide-results", is_flag=True, help="End the forum text or the page at the last decision.")
@format_option
@database_option
def hand(
    hand_id: str, site: str | None, forum: bool, page: str | None, original: bool, format: str, **sharing: bool
) -> None:
    """Show one hand street by street, or share it.

    \b
    Examples:
      railbird hand 245678901234
      railbird hand 245678901234 --forum --big-blinds --hide-results
    """
    from parsers.writers.forum import forum_text
    from railbird.hand_table import hand_rows, print_hand
    from railbird.output import harmless, say, show
    from warehouse.hands import find_hand
    from warehouse.selection import Report

    if forum + bool(page) + original + (format != "table") > 1:
        raise click.UsageError("choose one of --forum, --page, --original and --format")
    if sharing["hide_results"] and not (forum or page):
        raise click.UsageError("--hide-results goes with --forum or --page")
    db = database()
    found = find_hand(db, hand_id, site)
    if page:
        from dashboards.replayer.page import replayer_page
        from warehouse.saving import save_text

        save_text(db, page, replayer_page(found.replay, **sharing))
        say(f"Wrote {page}")
    elif forum or original:
        text = forum_text(found.replay, **sharing) if forum else found.text
        click.echo(harmless("\n".join(text.expandtabs().strip().splitlines())))
    else:
        show(Report(list(hand_rows(found.replay))), format, lambda _: print_hand(found.replay, sharing["big_blinds"]))


@click.command()
@click.argument("file")
@click.option("--to", metavar="FORMAT", help="pokerstars, ohh, phh, csv or parquet. Default: by the file's ending.")
@filter_option
@click.option("--player", metavar="NAME", help="Only this player's hands; the filter then speaks of them.")
@database_option
def export(file: str, to: str | None, filter: str, player: str | None) -> None:
    """Write hands to a file for a solver, another tracker or a spreadsheet.

    Exports keep the players' names. With no filter, every hand is written.

    \b
    Example:
      railbird export button.txt --to pokerstars --filter "position = BTN"
    """
    from railbird.output import say
    from railbird.progress import progress_bar
    from warehouse.export import export
    from warehouse.selection import plural

    db = database()
    with progress_bar() as progress:
        written = export(db, file, to, player, filter, progress)
    for line in (f"Wrote {plural(written.hands, 'hand')} to {file}", *written.notes):
        say(line)


@click.command()
@click.argument("file", metavar="FILE.html")
@filter_option
@player_option
@names_option
@big_blinds_option
@click.option("--hand", "hands", multiple=True, callback=comma_separated, metavar="ID,...", help="Hands to replay.")
@click.option("--tag", "tags", multiple=True, metavar="TAG", help="Replay the matching hands that have this tag.")
@database_option
def report(file: str, **options: Any) -> None:
    """Write one file for a coach or a friend: results, leaks, ranges and hands.

    It opens offline, and names nobody unless you ask. Without --hand or --tag it
    replays your tagged hands and your biggest wins and losses.

    \b
    Example:
      railbird report coach.html --filter "last 90 days" --tag review
    """
    from dashboards.report.build import report_html
    from railbird.output import say
    from warehouse.saving import save_text

    db = database()
    save_text(db, file, report_html(db, **options))
    say(f"Wrote {file}")


COMMANDS = (hand, export, report)
