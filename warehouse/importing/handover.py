"""What a worker hands over to be stored. The process that stores it has no need to load the parsers."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from engine.errors import ProblemKind
from parsers.formats import Record
from warehouse import arrow
from warehouse.importing.sources import Block

Heroes = Mapping[str, frozenset[str]]  # by site, the identities that the user has called their own
Value = int | str


class Fault(NamedTuple):
    """A row of `store.problems`."""

    key: int
    site: str
    hand_id: str
    path: str
    line: int
    kind: ProblemKind
    message: str
    offending_line: str
    digest: str


@dataclass
class Batch:
    """Keys number the batch's records from 0."""

    blocks: list[tuple[Block, int, int]] = field(default_factory=list)  # emptied, with its records and its last line
    summaries: list[tuple[int, str]] = field(default_factory=list)  # key, digest
    faults: list[Fault] = field(default_factory=list)
    tables: dict[str, pa.Table] = field(default_factory=dict)
    records: int = 0


def digest(text: str) -> str:
    """Alike for texts that differ only in blank space."""
    return hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:32]


def fault(key: int, record: Record, kind: ProblemKind, message: str, line: int) -> Fault:
    lines = record.text.split("\n", line + 1)
    shown = lines[min(line, len(lines) - 1)].strip()[:300]
    return Fault(
        key, record.site, record.hand_id, record.path, record.line + line, kind, message, shown, digest(record.text)
    )


def from_rows(rows: Sequence[Mapping[str, Value]]) -> pa.Table:
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return arrow.table({name: _column(values) for name, values in columns.items()})


def _column(values: list[Value]) -> arrow.Column:
    return [str(value) for value in values] if isinstance(values[0], str) else np.array(values, np.int64)
