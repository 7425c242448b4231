"""The record of one hand, as a parser hands it to the engine."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import accumulate
from typing import Literal

from engine.events import Event, Line
from engine.games import Game

Betting = Literal["no_limit", "pot_limit", "fixed_limit", "spread_limit", "pot_limit_preflop"]
BETTING_LABELS: dict[Betting, str] = {
    "no_limit": "no-limit",
    "pot_limit": "pot-limit",
    "fixed_limit": "fixed-limit",
    "spread_limit": "spread-limit",
    "pot_limit_preflop": "pot-limit preflop",
}


@dataclass(frozen=True, slots=True)
class Stakes:
    """What is played, and for how much. In fixed-limit games the big blind is the small bet."""

    game: Game
    betting: Betting
    currency: str  # an ISO code, `money.CHIPS` or `money.PLAY_MONEY`
    small_blind: int
    big_blind: int
    cap: int = 0  # the most that a player can put into one hand
    max_bet: int = 0  # spread-limit: a bet or raise is between the big blind and this


@dataclass(frozen=True, slots=True)
class Tournament:
    """What is known of one entry's price. None is unknown; `buy_in` is the part that goes to the prizes."""

    id: str
    name: str | None = None
    currency: str | None = None
    buy_in: int | None = None
    fee: int | None = None
    bounty: int | None = None


@dataclass(slots=True)
class Hand:
    site: str
    hand_id: str
    played_at: int | None  # Unix time
    stakes: Stakes
    table: str
    button: int  # a seat number, perhaps of an empty seat; the blinds outrank it
    # The seat list, in any order. Someone who never posts, acts or shows was not dealt in.
    seats: Sequence[int]
    names: Sequence[str]
    stacks: Sequence[int]
    lines: list[Line]  # the events on each line of the hand's text, so an event's line is its place here
    max_seats: int = 0
    tournament: Tournament | None = None
    fast_fold: bool = False
    _: KW_ONLY
    anonymous: Collection[int] = ()  # players whose name means nothing beyond this hand; never true of the hero
    next_stacks: Sequence[int | None] = ()  # at the next deal, from a room that prints awards before rake
    accounts: Sequence[str] = ()  # lasting ids, where a room lets players change their names
    printed_seats: Sequence[int] = ()  # the room's own numbers, where they are not places round the table
    # Consulted only when the room prints neither the uncalled bet nor the rake, and both readings are possible.
    award_holds_uncalled: bool = False
    awards_omit_house_money: bool = False  # it goes to the main pot's winners on top of their printed awards
    rounding: int = 0  # the most by which a room that rounds its chip counts can miss
    # For formats that print no awards. The engine then takes them from the finishing stacks (by seat list) and audits
    # them like any others or, with no finishing stacks, pays the pots itself.
    prints_awards: bool = True
    finishing_stacks: Sequence[int] = ()

    @property
    def events(self) -> list[Event]:
        events: list[Event] = []
        for line in self.lines:
            if line:
                events += line
        return events

    def line_of(self, event: int) -> int:
        """The line, from 0, of the event at that index."""
        ends = accumulate(map(len, self.lines))
        return next((line for line, end in enumerate(ends) if end > event), 0)
