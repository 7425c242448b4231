"""The work of one worker: decode, split, parse and replay some blocks, and lay the outcome out as Arrow tables."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from engine.errors import HandError, ProblemKind
from engine.events import NOBODY
from engine.replay import Replay
from parsers.formats import Record, Summary, UnreadableFile
from parsers.reading import understand, with_hero
from parsers.splitting import decode, split
from warehouse import arrow
from warehouse.importing.columns import numbers, tables
from warehouse.importing.rows import HandRows, known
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
    hands: list[tuple[int, str, str, int]] = field(default_factory=list)  # key, site, id, play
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


def read_batch(blocks: Sequence[Block], heroes: Heroes) -> Batch:
    records: list[Record] = []
    read = []
    for block in blocks:
        before, text = len(records), decode(block.data)
        try:
            records.extend(split(text, block.path, block.first_line, decode(block.overlap) if block.overlap else ""))
        except UnreadableFile as error:
            block = block._replace(failure=f"line {error.line}: {error}")
        read.append((block._replace(data=b"", overlap=b""), len(records) - before, block.first_line + text.count("\n")))
    batch = audit_batch(records, heroes)
    batch.blocks = read
    return batch


def audit_batch(records: Sequence[Record], heroes: Heroes) -> Batch:
    batch, hands = Batch(records=len(records)), HandRows()
    rows: dict[str, list[dict[str, Value]]] = {"news": [], "summaries": [], "placings": []}
    for key, record in enumerate(records):
        try:
            outcome = understand(record)
        except HandError as error:
            batch.faults.append(fault(key, record, error.kind, str(error), error.line))
            continue
        except Exception as error:  # noqa: BLE001 (a fault of ours in one hand must not cost the user the rest)
            batch.faults.append(fault(key, record, "rejected", f"Railbird failed to read this hand ({error!r})", 0))
            continue
        if isinstance(outcome, Summary):
            batch.summaries.append((key, digest(record.text)))
            rows["summaries"].append(_summary(key, outcome) | {"digest": batch.summaries[-1][1]})
            rows["placings"] += _placings(key, outcome)
            continue
        if outcome.hero == NOBODY and record.site in heroes:
            outcome = _with_chosen_hero(record, outcome, heroes[record.site])
        hands.add(key, outcome)
        if outcome.news:
            rows["news"] += _news(key, outcome)
        if outcome.table.irregular:
            line, message = outcome.irregularities[0]
            batch.faults.append(fault(key, record, "irregular", message, line))
    batch.tables = {name: from_rows(found) for name, found in rows.items() if found}
    if records:
        batch.tables["records"] = _records(records)
    if hands.hand_text:
        columns = tables(hands)
        batch.tables |= {name: arrow.table(table) for name, table in columns.items()}
        keys, sites, ids, plays = (columns["hands"][name] for name in ("key", "site", "hand_id", "play"))
        batch.hands = list(zip(np.asarray(keys).tolist(), sites, ids, np.asarray(plays).tolist(), strict=True))
    return batch


def _with_chosen_hero(record: Record, replay: Replay, identities: frozenset[str]) -> Replay:
    hand = replay.hand
    for player, listed in enumerate(replay.table.seating.listed):
        if (hand.accounts or hand.names)[listed] in identities and listed not in hand.anonymous:
            return with_hero(record, replay, player)
    return replay


def _records(records: Sequence[Record]) -> pa.Table:
    columns = dict(zip(Record._fields, zip(*records, strict=True), strict=True))
    return arrow.table({**columns, "key": np.arange(len(records)), "line": numbers(columns["line"])})


def from_rows(rows: Sequence[Mapping[str, Value]]) -> pa.Table:
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    return arrow.table({name: _column(values) for name, values in columns.items()})


def _column(values: list[Value]) -> arrow.Column:
    return [str(value) for value in values] if isinstance(values[0], str) else np.array(values, np.int64)


def _news(key: int, replay: Replay) -> Iterator[dict[str, Value]]:
    for event in replay.news:
        name = replay.hand.names[event.player]
        yield {"key": key, "name": name, "kind": event.kind, "amount": event.amount, "place": min(event.place, 1 << 30)}


def _summary(key: int, summary: Summary) -> dict[str, Value]:
    event = summary.tournament
    text = {"site": summary.site, "tournament_id": event.id, "tournament_name": event.name, "currency": event.currency}
    figures = {"buy_in": event.buy_in, "fee": event.fee, "bounty": event.bounty, "started_at": summary.started_at}
    figures |= {"entrants": summary.entrants, "prize_pool": summary.prize_pool}
    return {
        "key": key,
        **{name: value or "" for name, value in text.items()},
        **{n: known(v) for n, v in figures.items()},
    }


def _placings(key: int, summary: Summary) -> Iterable[dict[str, Value]]:
    figures = ("is_hero", "place", "prize", "ticket", "bounties", "reentries", "rebuys", "prize_holds_bounties")
    for placing in summary.placings:
        yield {"key": key, "name": placing.player, **{name: known(getattr(placing, name)) for name in figures}}
