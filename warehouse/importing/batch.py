"""The work of one worker: decode, split, parse and replay some blocks, and lay the outcome out as Arrow tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np
import pyarrow as pa

from engine.errors import HandError
from engine.events import NOBODY
from engine.hand import Hand
from engine.replay import Replay, replay_together
from parsers.formats import Record, Summary, UnreadableFile
from parsers.reading import parse, play, with_hero
from parsers.splitting import decode, split
from warehouse import arrow
from warehouse.importing.bounds import believable
from warehouse.importing.columns import tables
from warehouse.importing.handover import Batch, Heroes, Value, digest, fault, from_rows
from warehouse.importing.rows import HandRows, known, numbers
from warehouse.importing.sources import Block

Outcome = TypeVar("Outcome")

# Each step is done for up to this many records before the next, so that its code stays in the processor's cache.
STRIDE = 8192
TOGETHER = 48


def read_batch(blocks: Sequence[Block], heroes: Heroes) -> Batch:
    records: list[Record] = []
    read = []
    for block in blocks:
        before, text = len(records), decode(block.data)
        try:
            records.extend(split(text, block.path, block.first_line, decode(block.overlap) if block.overlap else ""))
        except UnreadableFile as error:
            block = block._replace(failure=f"line {error.line}: {error}")
        except Exception as error:  # noqa: BLE001 (a fault of ours in one file must not cost the user the rest)
            block = block._replace(failure=f"Railbird failed to read this file ({error!r})")
        read.append((block._replace(data=b"", overlap=b""), len(records) - before, block.first_line + text.count("\n")))
    batch = audit_batch(records, heroes)
    batch.blocks = read
    return batch


def audit_batch(records: Sequence[Record], heroes: Heroes) -> Batch:
    auditor = _Auditor(records, heroes)
    for start in range(0, len(records), STRIDE):
        auditor.audit(range(len(records))[start : start + STRIDE])
    return auditor.finish()


class _Auditor:
    def __init__(self, records: Sequence[Record], heroes: Heroes) -> None:
        self.records, self.heroes = list(records), heroes
        self.batch, self.hands = Batch(records=len(records)), HandRows()
        self.rows: dict[str, list[dict[str, Value]]] = defaultdict(list)

    def audit(self, keys: range) -> None:
        records, hands = self.records, dict[int, Hand]()
        for key, parsed in self._each(keys, lambda key: believable(parse(records[key]))).items():
            if isinstance(parsed, Summary):
                self._add_summary(key, parsed)
            else:
                hands[key] = parsed
                if parsed.hand_id != records[key].hand_id:  # the text has none, so the parser made one from the play
                    records[key] = records[key]._replace(hand_id=parsed.hand_id)
        replays, parsed_keys = dict[int, Replay](), list(hands)
        for start in range(0, len(parsed_keys), TOGETHER):
            replays |= self._replayed({key: hands[key] for key in parsed_keys[start : start + TOGETHER]})
        for key, replay in replays.items() if self.heroes else ():
            if replay.hero == NOBODY and (identities := self.heroes.get(records[key].site)):
                replays[key] = _with_chosen_hero(records[key], replay, identities)
        all_ins = {key for key, replay in replays.items() if replay.all_in}
        for key in all_ins.difference(self._each(all_ins, lambda key: replays[key].ev_net)):
            del replays[key]
        self._add_hands(replays)

    def _replayed(self, hands: dict[int, Hand]) -> dict[int, Replay]:
        try:
            return dict(zip(hands, replay_together(list(hands.values())), strict=True))
        except Exception:  # noqa: BLE001 (one by one, each hand gets its own verdict)
            return self._each(hands, lambda key: play(self.records[key], hands[key]))

    def _each(self, keys: Iterable[int], step: Callable[[int], Outcome]) -> dict[int, Outcome]:
        """What a step gives for each key. One that fails is left out, and becomes a fault."""
        outcomes, faults = {}, self.batch.faults
        for key in keys:
            try:
                outcomes[key] = step(key)
            except HandError as error:
                faults.append(fault(key, self.records[key], error.kind, str(error), error.line))
            except Exception as error:  # noqa: BLE001 (a fault of ours in one hand must not cost the user the rest)
                message = f"Railbird failed to read this hand ({error!r})"
                faults.append(fault(key, self.records[key], "rejected", message, 0))
        return outcomes

    def _add_summary(self, key: int, summary: Summary) -> None:
        text_digest = digest(self.records[key].text)
        self.batch.summaries.append((key, text_digest))
        self.rows["summaries"].append(_summary(key, summary) | {"digest": text_digest})
        self.rows["placings"] += _placings(key, summary)

    def _add_hands(self, replays: dict[int, Replay]) -> None:
        self.hands.add(replays)
        for key, replay in replays.items():
            if replay.news:
                self.rows["news"] += _news(key, replay)
            if replay.table.irregular:
                line, message = replay.irregularities[0]
                self.batch.faults.append(fault(key, self.records[key], "irregular", message, line))

    def finish(self) -> Batch:
        batch = self.batch
        batch.faults.sort()
        batch.tables = {name: from_rows(found) for name, found in self.rows.items() if found}
        if self.records:
            batch.tables["records"] = _records(self.records)
        if self.hands.hand_text:
            batch.tables |= {name: arrow.table(table) for name, table in tables(self.hands).items()}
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


def _news(key: int, replay: Replay) -> Iterator[dict[str, Value]]:
    hand = replay.hand
    tournament_id = hand.tournament.id if hand.tournament else ""
    of_hand: dict[str, Value] = {"key": key, "site": hand.site, "tournament_id": tournament_id}
    for event in replay.news:
        told: dict[str, Value] = {"kind": event.kind, "amount": event.amount, "place": min(event.place, 1 << 30)}
        yield of_hand | told | {"name": hand.names[event.player], "played_at": known(hand.played_at)}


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
