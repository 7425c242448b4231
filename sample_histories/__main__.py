"""`python -m sample_histories`: rewrite the demo's files, or write an archive for a benchmark."""

from pathlib import Path

import click

from sample_histories import DEMO
from sample_histories.archives import KINDS, write_archive
from sample_histories.demo_files import write_demo


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    """Deal simulated hands. With no command, rewrite the demo's files."""
    if not context.invoked_subcommand:
        write_demo(DEMO)
        click.echo(f"Wrote the demo's files in {DEMO}")


@main.command()
@click.argument("kind", type=click.Choice(KINDS))
@click.argument("count", type=click.IntRange(min=1))
@click.argument("folder", type=click.Path(file_okay=False, writable=True, path_type=Path))
@click.option("--seed", type=click.IntRange(min=0), default=0, help="The same seed gives the same hands.")
def archive(kind: str, count: int, folder: Path, seed: int) -> None:
    """Write COUNT simulated hands into FOLDER."""
    files = write_archive(kind, count, folder, seed)
    click.echo(f"Wrote {count:,} simulated hands as {len(files):,} files in {folder}")


if __name__ == "__main__":
    main()
