"""Mutates our own samples, and sends them through the real import and the filter language.

python -m benchmarks.fuzz [COUNT] [SEED]
"""

import random
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from engine.errors import RailbirdError
from parsers.documents import document_format
from parsers.splitting import decode, split
from sample_histories import DEMO
from warehouse.database import Database, open_database
from warehouse.hands import list_hands
from warehouse.importing.batch import read_batch
from warehouse.importing.sources import Block
from warehouse.importing.storing import store

NASTY = (
    *("", "0", "-1", "0.001", "9" * 12, "9" * 40, "1e308", "NaN", "null", "true", "[]", "{}", "[" * 300, "(" * 60),
    *("\n", "\n\n", " " * 1500, "\x0e", "\x03", "\x00", "é", "٣", '"', "'", "\\ud800", "$", ":", "[Ah]", "<a>", "&x;"),
)
FILTERS = (
    'position in (SB, BB) and not (cards in "22+, A2s+, KQo" or net < -50bb)',
    "pot_type = 3bet and not in_position and flop.hand >= top_pair",
    'date >= 2026-01-01 or last 30 days and against "Ann" and tag = review',
    "chance(cbet_flop) and decision(street = river and action = call and bet_faced > 75%)",
)
SLOW = 1.0  # seconds of CPU for one input
# Hands whose nets differ from the rake and fees. Only money from outside the pot can explain that.
UNBALANCED = """
    SELECT hand_id, text FROM (SELECT key, sum(net) AS net, sum(put_in) AS put_in FROM store.results GROUP BY key)
    JOIN store.hands USING (key) JOIN store.records USING (key, hand_id)
    WHERE net + rake + fees <> 0 OR put_in <> pot"""
OUTSIDE_MONEY = re.compile(r"cash.?out|cashed|drop|splash|insurance|added|house|outside the pot", re.IGNORECASE)


def mutate(rng: random.Random, text: str) -> str:
    for _ in range(rng.choice((1, 1, 2, 5))):
        pieces = re.split(rng.choice((r"(\n)", r"(\d+)", r"(\W+)")), text)
        at, other = rng.randrange(len(pieces)), rng.randrange(len(pieces))
        changes: tuple[list[str], ...] = (
            [],
            [pieces[at]] * 2,
            [pieces[other]],
            [rng.choice(NASTY)],
            [str(rng.randrange(1000))],
        )
        pieces[at : len(pieces) if rng.random() < 0.05 else at + 1] = rng.choice(changes)
        text = "".join(pieces)
    return text


def samples() -> list[str]:
    """Each hand of the text samples, and each document whole."""
    found = []
    for path in sorted([*(DEMO.parent / "rooms").iterdir(), *DEMO.glob("spin*.txt")]):
        text = decode(path.read_bytes())
        found += [text] if document_format(text) else [record.text for record in split(text, "")]
    return found


def fuzz_import(db: Database, count: int, seed: int) -> Iterator[str]:
    """Describes each crash, each slow input and each stored hand that does not balance."""
    rng, texts = random.Random(seed), samples()
    for start in range(0, count, 100):
        blocks = [Block("", "", data=mutate(rng, rng.choice(texts)).encode()) for _ in range(min(100, count - start))]
        batches = []
        for block in blocks:
            started = time.process_time()
            batches.append(read_batch([block], {}))
            if time.process_time() - started > SLOW:
                yield f"slow: {block.data[:3000]!r}"
            yield from (
                f"{f.message}: {block.data[:3000]!r}" for f in batches[-1].faults if "Railbird failed" in f.message
            )
            yield from (
                f"{b.failure}: {block.data[:3000]!r}"
                for b, _, _ in batches[-1].blocks
                if "Railbird failed" in b.failure
            )
        with db.writing() as con:
            store(con, batches)
            yield from (f"unbalanced: {text}" for _, text in con.tuples(UNBALANCED) if not OUTSIDE_MONEY.search(text))
            con.run("ROLLBACK; BEGIN")  # or the next mutants would be turned away for their ids


def fuzz_filters(db: Database, count: int, seed: int) -> int:
    """How many mutated filters ran. The others must be refused with a message."""
    rng, ran = random.Random(seed), 0
    with db.reading():
        for _ in range(count):
            try:
                list_hands(db, filter=mutate(rng, rng.choice(FILTERS)), limit=1)
                ran += 1
            except RailbirdError:
                continue
    return ran


def main(count: int = 100_000, seed: int = 1) -> None:
    with tempfile.TemporaryDirectory() as folder:
        db = open_database(Path(folder) / "fuzz.duckdb")
        faults = 0
        for faults, fault in enumerate(fuzz_import(db, count, seed), 1):  # noqa: B007
            print(fault, flush=True)
        print(f"{count:,} mutated files: {faults} faults")
        print(f"{count:,} mutated filters: {fuzz_filters(db, count, seed):,} ran, and the rest were refused")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
