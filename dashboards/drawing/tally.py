"""The summary of an import."""

from collections.abc import Iterator
from pathlib import PurePath

from dashboards.drawing.markup import Html
from dashboards.drawing.tables import Cell, tiles
from warehouse.importing.ledger import Tally
from warehouse.selection import plural

NAMED_FILES = 10


def tally_tiles(tally: Tally) -> Html:
    """The first figure is the sum of the rest."""
    return tiles(
        {
            "Hands found": Cell(f"{tally.found:,}", f"in {plural(tally.files, 'file')}"),
            "Imported": Cell(f"{tally.imported:,}", "new, and audited", style="win" * bool(tally.imported)),
            "Duplicate": Cell(f"{tally.duplicate:,}", "already stored"),
            "Unsupported": Cell(f"{tally.unsupported:,}", "another game"),
            "Incomplete": Cell(f"{tally.incomplete:,}", "cut short or cancelled"),
            "Rejected": Cell(f"{tally.rejected:,}", "failed the audit", style="loss" * bool(tally.rejected)),
        }
    )


def tally_notes(tally: Tally) -> Iterator[str]:
    if tally.summaries:
        yield f"Tournament summaries read: {tally.summaries:,}."
    if tally.irregular:
        yield f"{plural(tally.irregular, 'imported hand')} broke a rule of procedure, though the money is right."
    for path, reason in list(tally.unreadable.items())[:NAMED_FILES]:
        yield f"Could not read {path}: {reason}."
    if len(tally.unreadable) > NAMED_FILES:
        yield f"Could not read {plural(len(tally.unreadable) - NAMED_FILES, 'more file')}."
    if passed := [PurePath(path).name for path in tally.passed_over]:
        names = ", ".join(passed[:NAMED_FILES]) + (" and more" if len(passed) > NAMED_FILES else "")
        yield f"No hands in a known format in {plural(len(passed), 'file')}: {names}."
