"""What a room's module provides: how to find its hands in a file, and how to read one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.errors import RailbirdError
from engine.hand import Hand, Tournament


class Record(NamedTuple):
    """One hand or tournament summary as written, with all that it needs from its file.

    This is what is stored, so parsing must depend on nothing else.
    """

    format: str
    site: str
    hand_id: str  # empty where the text does not tell
    text: str
    line: int  # where the text starts in its file, from 1
    path: str
    context: str = ""  # a file header, for formats whose hands do not stand alone


class UnreadableFile(RailbirdError):
    """A file in a known format that cannot be read any further."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True, slots=True)
class Placing:
    """One player's result in a tournament summary. Amounts are in the tournament's currency; None is unknown."""

    player: str  # empty for a reader whom the summary does not name
    is_hero: bool = False  # the summary says that it was written for this player
    place: int | None = None
    prize: int | None = None  # cash for the placing
    ticket: int | None = None  # the worth of a prize in kind
    bounties: int | None = None
    reentries: int = 0  # each at the full price
    rebuys: int = 0  # spent on rebuys and add-ons
    prize_holds_bounties: bool = False  # the room gives one sum, so `prize` need not mean a paid place


@dataclass(frozen=True, slots=True)
class Summary:
    site: str
    tournament: Tournament
    started_at: int | None
    entrants: int | None
    prize_pool: int | None
    placings: tuple[Placing, ...]


@dataclass(frozen=True)
class TextFormat:
    """Plain text in which each hand begins with a header, so that rooms can share a file.

    `start` matches a header, with a group `id`. All rooms' patterns are searched for at once, which is quick only
    if each begins with a literal character. Only lines with a "#" are searched, unless the text holds one of the
    `signs`, which stand for the headers that have none. `closing` matches within a hand's last section; the hand ends
    at the next blank line.
    """

    name: str
    site: str
    start: tuple[str, ...]
    closing: str
    parse: Callable[[Record], Hand]
    # Given a run of this format's records, adds what each needs to know from its neighbours as its context.
    add_context: Callable[[list[Record]], list[Record]] | None = None
    id_prefix: str = ""  # keeps apart two series of ids in one room
    signs: tuple[str, ...] = ()


@dataclass(frozen=True)
class SummaryFormat:
    """Tournament summaries, found like a `TextFormat`'s hands. One runs up to the next header."""

    name: str
    site: str
    start: tuple[str, ...]
    parse: Callable[[Record], Summary]
    joins: bool = False  # summaries of one tournament that follow each other, one an entry, make one record
    signs: tuple[str, ...] = ()


@dataclass(frozen=True)
class DocumentFormat:
    """A whole file in XML, CSV, JSON or TOML."""

    name: str
    start: str  # how one usually begins, to find it where files have been joined; no groups
    recognise: Callable[[str], bool]  # given the file's first few thousand characters; must be quick
    split: Callable[[str, str], Iterable[Record]]  # (text, path); may raise UnreadableFile after some records
    parse: Callable[[Record], Hand]
    context_is_hero: bool = False  # the hero's account; without it, the user's own cards belong to nobody


Format = TextFormat | SummaryFormat | DocumentFormat
