"""The rows of a PokerNow log in the order of play, whatever a spreadsheet has done to the file."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import NamedTuple

from parsers.formats import UnreadableFile

START = r'"entry"[,;\t|]|entry[,;\t|]'
DOWNLOAD_AGAIN = "download the log again, and import it without saving it from a spreadsheet"

_HEADER = re.compile(
    r"""^(?=.*\bentry\b)(?=.*\bat\b).{0,80}?(?<![^\n"' ,;\t|])(?:entry|at|order)["']? *([,;\t|]) *["']?"""
    r"(?:entry|at|order)\b.*$",
    re.IGNORECASE | re.MULTILINE,
)
_MARKER = re.compile(r"-- (starting|ending) hand #(\d{1,9})")
_STACKS = re.compile(r"Players? stacks:")
# Some copies lack a quote where an entry begins with a player, and some of those have been saved again since.
_SHORT_OF_A_QUOTE = re.compile(r'\n""(?=[^"\n,;\t|][^"\n]* @ )')
_SAVED_SHORT_OF_A_QUOTE = re.compile(r'([^"]+ @ [\w-]+"" .*)"')
_IN_ONE_CELL = re.compile(r"(.*),(\d{4}-\d\d-\d\dT[\d:.]+Z),(\d+)", re.DOTALL)


class Row(NamedTuple):
    entry: str
    at: str
    order: str
    line: int


def recognise(opening: str) -> bool:
    return "entry" in opening.lower() and bool(_HEADER.search(opening))


def read_rows(text: str) -> list[Row]:
    """Oldest first. `order` decides, unless a spreadsheet has rounded it."""
    rows = [row for row in _rows(text) if row.at.lower() != "at"]
    if len(rows) > 1 and text[-1] != "\n" and rows[-2].order.isdecimal() and len(rows[-1].order) < len(rows[-2].order):
        rows.pop()  # the download broke off in this row
    ordered = {int(row.order): row for row in rows if row.order.isdecimal() and len(row.order) < 20}
    if len(ordered) == len(rows) or len(ordered) == len({row[:3] for row in rows}):  # joined logs repeat rows
        return [ordered[order] for order in sorted(ordered)]
    return _by_hand_numbers(rows)


def _rows(text: str) -> Iterator[Row]:
    header = _HEADER.search(text)
    if not header:
        raise UnreadableFile("the log has no columns called entry and at")
    above = text.count("\n", 0, header.start())
    body = _SHORT_OF_A_QUOTE.sub('\n"""', text[header.start() :])
    reader = csv.reader(io.StringIO(body), delimiter=header[1], skipinitialspace=True)
    try:
        titles = [title.strip().lower() for title in next(reader)]
        if "entry" not in titles or "at" not in titles:
            raise UnreadableFile(f"cannot find the columns entry and at; {DOWNLOAD_AGAIN}", above + 1)
        pick = itemgetter(*(titles.index(title) if title in titles else -1 for title in ("entry", "at", "order")))
        line, blanks = above + 2, [""] * (len(titles) + 1)
        for cells in reader:
            if len(cells) == 1 or len(cells) > len(titles) or (cells and '"" ' in cells[0]):
                cells = _mended(cells)
            entry, at, order = pick(cells + blanks)
            if entry := entry.strip():
                yield Row(entry.replace("\n", " "), at.strip(), order.strip(), line)
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise UnreadableFile(f"the CSV is damaged: {error}", above + reader.line_num) from None


def _mended(cells: list[str]) -> list[str]:
    # A spreadsheet that expects semicolons puts a whole row into its first cell.
    if whole := _IN_ONE_CELL.fullmatch(cells[0]):
        return list(whole.groups())
    end = 1 + max((at for at, cell in enumerate(cells) if cell.endswith('"')), default=0)
    if unquoted := _SAVED_SHORT_OF_A_QUOTE.fullmatch(", ".join(cells[:end])):
        return ['"' + unquoted[1].replace('""', '"'), *cells[end:]]
    return cells


def _markers(rows: list[Row]) -> list[tuple[int, bool, int]]:
    """The (hand number, whether it ends, line) of each start and end."""
    return [(int(found[2]), found[1] == "ending", row.line) for row in rows if (found := _MARKER.match(row.entry))]


def _by_hand_numbers(rows: list[Row]) -> list[Row]:
    markers = _markers(rows)
    if len(markers) < 2 or markers[0] > markers[-1]:
        rows = rows[::-1]
    if _ties_are_reversed(rows):
        rows = [row for _, tied in groupby(rows, lambda row: row.at) for row in reversed(list(tied))]
    for before, after in pairwise(_markers(rows)):
        if after[:2] < before[:2]:
            cause = "the rows are out of order, and the order column has been rounded or removed"
            raise UnreadableFile(f"{cause}; {DOWNLOAD_AGAIN}", after[2])
    return rows


def _ties_are_reversed(rows: list[Row]) -> bool:
    """Sorting by time leaves rows of one instant newest first, so that a hand's stacks come before its start."""
    openings = [row for row in rows if row.entry.startswith("-- starting") or _STACKS.match(row.entry)]
    tied = [first for first, second in pairwise(openings) if first.at == second.at]
    return 2 * sum(not row.entry.startswith("--") for row in tied) > len(tied)
