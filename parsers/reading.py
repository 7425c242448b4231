"""From one record to an audited hand, or to the reason why not."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from engine.errors import HandError, Incomplete, ProblemKind, Rejected
from engine.events import POT, RAKE, Line
from engine.hand import Hand
from engine.replay import Replay, replay
from parsers.formats import DocumentFormat, Record, Summary, SummaryFormat, TextFormat
from parsers.registry import FORMATS
from parsers.splitting import plain, split

MAX_HAND = 100_000  # characters; a long hand with much chat has a few thousand


class Problem(NamedTuple):
    path: str
    line: int
    hand_id: str | None
    kind: ProblemKind
    message: str


def problem(record: Record, kind: ProblemKind, message: str, line: int) -> Problem:
    """`line` counts from 0 within the record."""
    return Problem(record.path, record.line + line, record.hand_id or None, kind, message)


def read(text: str, path: str = "") -> Iterator[Replay | Problem | Summary]:
    """What becomes of each hand and summary in a file's text."""
    for record in split(plain(text), path):
        try:
            yield understand(record)
        except HandError as error:
            yield problem(record, error.kind, str(error), error.line)


def understand(record: Record) -> Replay | Summary:
    parsed = parse(record)
    return parsed if isinstance(parsed, Summary) else play(record, parsed)


def audit(record: Record) -> Replay:
    """Parse a hand and replay it. Raises a `HandError` whose line counts from the start of the record."""
    hand = parse(record)
    assert isinstance(hand, Hand)
    return play(record, hand)


def parse(record: Record) -> Hand | Summary:
    format = FORMATS.get(record.format)
    if format is None:
        raise Incomplete("this looks like a hand, but its first line is missing or in a layout that is not known")
    if isinstance(format, SummaryFormat):
        return format.parse(record)
    if len(record.text) > MAX_HAND:
        raise Rejected(f"the hand is longer than {MAX_HAND:,} characters")
    try:
        return format.parse(record)
    except Rejected as error:
        _require_whole_line(record, error, [])
        raise


def play(record: Record, hand: Hand) -> Replay:
    """Replay the hand that was parsed from `record`."""
    try:
        return replay(hand)
    except Rejected as error:
        _require_whole_line(record, error, hand.lines)
        raise


def _require_whole_line(record: Record, error: Rejected, lines: list[Line]) -> None:
    """A figure that was cut short, such as the 0.1 of 0.15, reads well and then fails to add up."""
    last_line = record.text.count("\n")
    ends_in_totals = any(event.kind in (POT, RAKE) for line in lines[last_line:] for event in line)
    is_open = isinstance(FORMATS[record.format], TextFormat) and record.text[-1] != "\n"
    if is_open and (error.line == last_line or ends_in_totals):
        raise Incomplete("the text stops in the middle of a line", last_line) from None


def with_hero(record: Record, played: Replay, player: int) -> Replay:
    """The hand as it is once the user has said that they are `player`."""
    format = FORMATS[record.format]
    if isinstance(format, DocumentFormat) and format.context_is_hero:
        with suppress(HandError):
            played = audit(record._replace(context=played.table.seating.in_order(played.hand.accounts)[player]))
    played.hero = player
    return played
