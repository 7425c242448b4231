"""A hand that has been replayed and has passed the audit."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.all_in import expected_nets
from engine.audit import Ledger, Payout
from engine.chips import Post
from engine.dealing import Deal
from engine.decisions import Decision, read_row
from engine.events import Event
from engine.hand import Hand
from engine.pots import Pot
from engine.table import Table


@dataclass(slots=True)
class Replay:
    """Lists are by player, in the order of play after the flop."""

    hand: Hand
    table: Table
    deal: Deal
    ledger: Ledger
    payout: Payout
    pots: list[Pot]
    stacks: Sequence[int]  # as the hand began
    hero: int
    winners: set[int]  # won part of a pot, cashed out or not
    put_in: list[int]  # without uncalled bets
    net: list[int]
    all_in: bool  # the betting ended before the river, with two or more left
    news: list[Event]  # placings, bounties and rebuys; their players index the seat list
    _ev_net: dict[int, float] | None = field(default=None, compare=False)

    @property
    def ev_net(self) -> dict[int, float]:
        """For the players in such an all-in, if all their cards are known. Worked out on first use."""
        if self._ev_net is None:
            taken = self.payout.rake + self.payout.fees
            self._ev_net = expected_nets(self.table, self.deal, self.pots, taken) if self.all_in else {}
        return self._ev_net

    @property
    def showdown(self) -> bool:
        return len(self.table.live) > 1

    @property
    def posts(self) -> list[Post]:
        return list(map(Post._make, self.table.posts))

    @property
    def decisions(self) -> list[Decision]:
        return list(map(read_row, self.table.decisions))

    @property
    def irregularities(self) -> list[tuple[int, str]]:
        """The (line, message) of each breach of procedure."""
        return [(self.hand.line_of(at), message) for at, message in self.table.irregular]
