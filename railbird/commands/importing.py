"""Getting hands in, and seeing what was wrong with them."""

import sys
from collections.abc import Iterator
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

import click

from railbird.options import database, database_option, format_option

if TYPE_CHECKING:
    from warehouse.importing.ledger import Tally

SHOWN_PROBLEMS = 200


@click.command("import")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--watch", is_flag=True, help="Keep running, and import new hands as they are written.")
@format_option
@database_option
def import_(paths: tuple[str, ...], watch: bool, format: str) -> None:
    """Import hand histories from files, folders and zips.

    Importing again is safe: hands that are already stored are counted as duplicates.

    \b
    Example:
      railbird import "C:\\Users\\me\\Downloads\\hands"
    """
    from railbird.progress import progress_bar
    from warehouse.importing.pipeline import import_paths
    from warehouse.importing.sources import check_paths

    if not all(paths):  # as from a shell variable that was never set; it would mean the current folder
        raise click.UsageError("a PATH is empty")
    found = check_paths(paths)
    db = database()
    with progress_bar() as progress:
        tally = import_paths(db, found, progress)
    _show_tally(tally, format)
    if watch:
        from warehouse.importing.watcher import watch_paths

        click.echo("Watching for new hands. Press Ctrl-C to stop.", err=True)
        try:
            for news in watch_paths(db, lambda: found):
                click.echo(news, err=format != "table")
        except KeyboardInterrupt:
            return


def _show_tally(tally: "Tally", format: str) -> None:
    from railbird.output import harmless
    from warehouse.plain_text import as_json, write_rows

    counts = tally.as_dict()
    if format == "json":
        click.echo(as_json(counts))
    elif format == "csv":
        write_rows(sys.stdout, [{name: n if isinstance(n, int) else len(n) for name, n in counts.items()}])
    for line in _summary(tally) if format == "table" else _files_left(tally):
        click.echo(harmless(line), err=format != "table")


def _summary(tally: "Tally") -> Iterator[str]:
    from warehouse.selection import plural

    yield f"Found {plural(tally.found, 'hand')} in {plural(tally.files, 'file')}."
    outcomes = {
        "imported": tally.imported,
        "duplicate (already stored)": tally.duplicate,
        "unsupported (another game)": tally.unsupported,
        "incomplete (cut short or cancelled)": tally.incomplete,
        "rejected (failed the audit)": tally.rejected,
    }
    yield from (f"{count:>12,} {outcome}" for outcome, count in outcomes.items() if count or outcome == "imported")
    if tally.summaries:
        yield f"Read {tally.summaries:,} tournament {'summary' if tally.summaries == 1 else 'summaries'}."
    yield from _files_left(tally)
    if tally.irregular:
        yield f"Of those imported, {tally.irregular:,} had the money right but broke a rule of procedure."
    if tally.unsupported + tally.incomplete + tally.rejected + tally.irregular:
        yield "To see each problem with its file and line, run: railbird problems"
    if tally.without_hero:
        yield f"{plural(tally.without_hero, 'hand')} did not say which player is you. To choose, run: railbird hero"


def _files_left(tally: "Tally") -> Iterator[str]:
    from warehouse.selection import plural

    for path, reason in tally.unreadable.items():
        yield f"Could not read {path}: {reason}"
    if passed := tally.passed_over:
        names = ", ".join(PurePath(path).name for path in passed[:3]) + (", ..." if len(passed) > 3 else "")
        yield f"Passed over {plural(len(passed), 'file')} with no hands in a known format: {names}"


@click.command()
@format_option
@database_option
def problems(format: str) -> None:
    """List the hands that were left out or broke a rule, and why."""
    from railbird.output import show
    from warehouse import hands

    show(
        hands.problems(database(), SHOWN_PROBLEMS if format == "table" else None),
        format,
        _print_problems,
        "No problems.",
    )


def _print_problems(rows: list[dict[str, Any]]) -> None:
    from railbird.output import harmless

    for row in rows:
        hand = f"hand {row['hand_id']}" if row["hand_id"] else "a hand"
        click.secho(harmless(f"{row['path']}:{row['line']}"), bold=True)
        message = harmless(f"{hand} is {row['kind']}: {row['message']}")
        click.echo(click.wrap_text(message, initial_indent="  ", subsequent_indent="  "))
        click.secho(harmless(f"  > {row['offending_line']}"), dim=True)


@click.command()
@click.argument("name", required=False)
@click.option("--forget", is_flag=True, help="Undo the choice of NAME.")
@database_option
def hero(name: str | None, forget: bool) -> None:
    """Say which player is you, in hands that do not tell.

    The answer is remembered for later imports. With no NAME, lists the players to choose from.
    """
    from railbird.output import harmless, say
    from railbird.progress import progress_bar
    from warehouse.heroes import candidates, choose_hero
    from warehouse.selection import plural

    db = database()
    if name is not None:
        with progress_bar() as progress:
            changed = choose_hero(db, name, not forget, progress)
        say(f"{name} is {'no longer' if forget else 'now'} you in {plural(changed, 'hand')}.")
    elif forget:
        raise click.UsageError("say which player to forget")
    elif names := candidates(db):
        say("Run `railbird hero NAME` with one of these, in quotes if it has a space:")
        click.echo(harmless("\n".join(f"  {each}" for each in names)))
    else:
        say("No hand leaves it in doubt which player is you.")


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="NAME...")
@click.option("--as", "person", metavar="NAME", help="What to call them. Default: the first name.")
@click.option("--undo", is_flag=True, help="Part the players who were joined as NAME.")
@database_option
def join(names: tuple[str, ...], person: str | None, undo: bool) -> None:
    """Count several screen names as one player.

    \b
    Example:
      railbird join "Ann @ PokerStars" "Ann @ Winamax" --as Ann
    """
    from railbird.output import say
    from warehouse.people import join_players, part_players, screen_name

    if len(names) < 2 and not (person or undo):
        raise click.UsageError("give two or more names, or one and what to call it with --as")
    db, person = database(), person or screen_name(names[0])
    if undo:
        for name in names:
            part_players(db, name)
    else:
        join_players(db, names, person)
    say("Parted." if undo else f"Joined as {person}.")


@click.command()
@click.argument("file")
@database_option
def backup(file: str) -> None:
    """Write a consistent copy of the database to a new FILE, even while it is in use."""
    from warehouse.saving import back_up

    click.echo(f"Wrote {back_up(database(), file)}")


COMMANDS = (import_, problems, hero, join, backup)
