import shutil
import tempfile
from pathlib import Path

import click

from benchmarks.speed import archives, imports, pages, reports
from benchmarks.speed.running import imported, row

KINDS = ("cash", "fast-fold", "spins")
PARTS = (*KINDS, "commands", "reports", "pages", "shapes")


@click.command()
@click.argument("folders", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--hands", default=1_000_000, show_default=True, help="In each simulated archive.")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="Time just these parts.")
@click.option("--copies", default=1, help="Renumbered copies of the cash archive in the zip; 10 makes ten million.")
@click.option("--work", type=click.Path(path_type=Path), help="Keep the archives here, for the next run.")
def main(folders: tuple[Path, ...], hands: int, only: tuple[str, ...], copies: int, work: Path | None) -> None:
    """Print the speed table, for simulated archives or for the FOLDERS given."""
    print("| What | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        work = work or Path(scratch)
        work.mkdir(parents=True, exist_ok=True)
        for folder in folders:
            imports.full_import(folder.name, folder, work / "folder.duckdb")
            reports.hero_reports(work / "folder.duckdb")
        if not folders:
            _simulated(work, hands, only or PARTS, copies)


def _simulated(work: Path, hands: int, parts: tuple[str, ...], copies: int) -> None:
    cash, db = archives.dealt(work, "cash", hands), work / f"cash-{hands}.duckdb"
    for kind in KINDS:
        if kind in parts:
            imports.full_import(kind, archives.dealt(work, kind, hands), work / f"{kind}-{hands}.duckdb")
    imported(cash, db)
    if "spins" in parts:
        reports.tournaments(work / f"spins-{hands}.duckdb")
    if "commands" in parts:
        imports.everyday(work, cash, Path(shutil.copy(db, work / "copy.duckdb")))
    if "reports" in parts:
        reports.hero_reports(db)
        imported(archives.crowd(work), crowded := Path(shutil.copy(db, work / "copy.duckdb")))
        reports.player_list(crowded)
    if "pages" in parts:
        for kind in KINDS:  # cash leaves the Tournaments page empty, and each kind has leaks of its own
            imported(archives.dealt(work, kind, hands), shown := work / f"{kind}-{hands}.duckdb")
            row("Pages of", kind)
            pages.pages(shown)
    if "shapes" in parts:
        imports.shapes(work, cash, copies)


if __name__ == "__main__":
    main()
