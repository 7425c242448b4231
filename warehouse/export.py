"""Hands written to a file, in a form that other programs read."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from engine.errors import RailbirdError
from warehouse.connection import Connection
from warehouse.database import Database, Progress, no_progress
from warehouse.hands import matching_keys, replays
from warehouse.people import NoHero
from warehouse.plain_text import write_csv
from warehouse.saving import File, replacing
from warehouse.selection import Selection, select

# Each format's usual ending. The first three are modules of parsers.writers.
SUFFIXES = {"pokerstars": ".txt", "ohh": ".ohh", "phh": ".phhs", "csv": ".csv", "parquet": ".parquet"}
HANDS_A_TABLE = 50_000

_ROWS = """
    SELECT played_at, site, hand_id, table_name, tournament_id, kind, game, betting, currency, small_blind, big_blind,
        ante, players, pot_type, board, pot, rake, fees, seat, player, is_hero, position, cards, starting_hand, stack,
        put_in, award, net, ev_net, saw_flop, showdown, won
    FROM (SELECT site, hand_id, key FROM store.hands WHERE key IN (SELECT unnest($keys::BIGINT[])))
    JOIN hands USING (site, hand_id) JOIN results USING (site, hand_id)
    ORDER BY played_at, key, seat"""


class Written(NamedTuple):
    path: Path
    hands: int
    notes: list[str]


def export(
    db: Database,
    file: File,
    to: str | None = None,
    player: str | None = None,
    filter: str = "",
    progress: Progress = no_progress,
) -> Written:
    """Every matching hand of every game, oldest first. With no `to`, the file's ending gives the format."""
    to = _format(Path(file), to)
    with db.reading() as con:
        selection = _select(con, player, filter)
        keys = matching_keys(con, selection)
    if not keys:
        raise RailbirdError("no hands match, so nothing was written")
    with replacing(db, file) as draft:
        if to in ("csv", "parquet"):
            (_write_csv if to == "csv" else _write_parquet)(draft, _tables(db, keys, progress))
        else:
            with draft.open("w", encoding="utf-8", errors="replace") as text:
                for done, piece in enumerate(import_module(f"parsers.writers.{to}").write(replays(db, keys))):
                    text.write(piece)
                    progress("Exporting", done / len(keys), done)
    if to == "phh" and Path(file).suffix.lower() == ".phh":
        selection.notes.append("Other programs expect the ending .phhs for a list of hands, which this is.")
    return Written(Path(file), len(keys), selection.notes)


def _format(file: Path, to: str | None) -> str:
    endings = {suffix: name for name, suffix in SUFFIXES.items()} | {".phh": "phh"}
    to = to.lower() if to else endings.get(file.suffix.lower())
    if to is None or to not in SUFFIXES:
        raise RailbirdError(f"say which format to write {file.name} in: {', '.join(SUFFIXES)}")
    return to


def _select(con: Connection, player: str | None, filter: str) -> Selection:
    """A filter speaks of the hero. Where there is none, a hand matches if it does for any of its players."""
    try:
        return select(con, player, filter, everyone=not filter.strip())
    except NoHero:
        return select(con, player, filter, everyone=True)


def _tables(db: Database, keys: Sequence[int], progress: Progress) -> Iterator[pa.Table]:
    """A row for each player dealt in. The database is free between one table and the next."""
    for start in range(0, len(keys), HANDS_A_TABLE):
        progress("Exporting", start / len(keys), start)
        with db.reading() as con:
            table = con.duck.sql(_ROWS, params={"keys": keys[start : start + HANDS_A_TABLE]}).to_arrow_table()
        yield table


def _write_csv(path: Path, tables: Iterator[pa.Table]) -> None:
    first = next(tables)
    batches = (batch for table in chain([first], tables) for batch in table.to_batches(10_000))
    rows = chain.from_iterable(zip(*batch.to_pydict().values(), strict=True) for batch in batches)
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # without the mark, Excel garbles accented names
        write_csv(file, first.column_names, rows)


def _write_parquet(path: Path, tables: Iterator[pa.Table]) -> None:
    from pyarrow.parquet import ParquetWriter

    first = next(tables)
    with path.open("wb") as file, ParquetWriter(file, first.schema, compression="zstd") as writer:
        for table in chain([first], tables):
            writer.write_table(table)
