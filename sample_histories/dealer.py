"""Deals one hand through the engine's table, asking the players what they do."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from engine import events as ev
from engine.cards import DECK, Cards
from engine.events import BOARD_SIZE, NOBODY, RIVER, Event
from engine.games import Game
from engine.hand import Hand
from engine.money import CHIPS
from engine.pots import build_pots, pay, share_out
from engine.seating import arrange
from engine.table import Options, Table
from parsers.writers.stars_awards import after_rake

Holes = tuple[Cards, ...]  # everyone's, so that all can be read in one go; a player goes by their own
# Given the table, the options, the hole cards and the board, the chips to add: 0 checks or folds, and
# anything between the call and a legal raise is made legal.
Player = Callable[[Table, Options, Holes, Cards], int]
Post = tuple[str, int, int]  # kind, index in the seat list, amount


@dataclass(frozen=True)
class HouseRules:
    rake_per_mille: int = 0  # of pots that see a flop
    rake_cap: int = 0
    runs: int = 1  # boards dealt after an all-in


def ring(hand: Hand) -> list[int]:
    """The seat list's indexes, from the left of the button round to it."""
    return sorted(range(len(hand.seats)), key=lambda listed: (hand.seats[listed] <= hand.button, hand.seats[listed]))


def blinds(hand: Hand) -> list[Post]:
    order = ring(hand)
    small, big = order[:2] if len(order) > 2 else order[::-1]
    return [(ev.SMALL_BLIND, small, hand.stakes.small_blind), (ev.BIG_BLIND, big, hand.stakes.big_blind)]


def chip(table: Table) -> int:
    return 100 if table.stakes.currency == CHIPS else 1


@cache
def _deck(game: Game) -> Cards:
    return tuple(card for card in DECK if card in game.deck)


def deal(
    rng: Random, hand: Hand, posts: Sequence[Post], players: Sequence[Player], hero: int, rules: HouseRules
) -> Hand:
    """Fill in the lines of `hand`, whose seat list `players` and `hero` follow. It tells what a room would tell."""
    dealer = _Dealer(rng, hand, posts, rules)
    if hero != NOBODY:
        dealer.events.append(Event(ev.DEALT, hero, cards=dealer.holes[dealer.table.seating.players[hero]]))
    dealer.play(players)
    dealer.settle()
    hand.lines = [(event,) for event in dealer.events]
    return hand


class _Dealer:
    def __init__(self, rng: Random, hand: Hand, posts: Sequence[Post], rules: HouseRules) -> None:
        posted = tuple([(kind, listed) for kind, listed, _ in posts if kind not in (ev.ANTE, ev.STRADDLE)])
        seating = arrange(tuple(hand.seats), hand.button, frozenset(range(len(hand.seats))), posted)
        self.rng, self.rules, self.listed, self.game = rng, rules, seating.listed, hand.stakes.game
        names, stacks = [hand.names[at] for at in self.listed], [hand.stacks[at] for at in self.listed]
        self.table = table = Table(hand.stakes, seating, names, stacks)
        self.deck = list(_deck(self.game))
        self.holes = tuple([self.draw(self.game.hole_cards) for _ in names])
        self.boards: list[Cards] = [()]
        self.events: list[Event] = []
        for kind, listed, amount in posts:
            player = seating.players[listed]
            amount = min(amount, table.stacks[player])
            table.post(player, kind, amount)
            self.events.append(Event(kind, listed, amount))

    def draw(self, count: int) -> Cards:
        deck, random = self.deck, self.rng.random
        return tuple([deck.pop(int(random() * len(deck))) for _ in range(count)])

    def play(self, players: Sequence[Player]) -> None:
        table, last = self.table, ev.PREFLOP
        while True:
            while len(table.live) > 1 and (options := table.options()):
                player, last = options.player, table.street
                chips = players[self.listed[player]](table, options, self.holes, self.boards[0])
                self.events.append(event := self.legal(options, chips))
                table.act(player, event)
            if len(table.live) == 1 or table.street == RIVER:
                break
            table.next_street()
            self.lay(0, table.street)
        table.close_round()
        while len(table.live) > 1 and len(self.boards) < self.rules.runs and 0 < 5 - BOARD_SIZE[last] <= len(self.deck):
            self.boards.append(self.boards[0][: BOARD_SIZE[last]])
            for street in range(last + 1, RIVER + 1):
                self.lay(len(self.boards) - 1, street)

    def legal(self, options: Options, chips: int) -> Event:
        player, to_call, least, most = options
        listed = self.listed[player]
        if chips > to_call and most:
            total = self.table.bets[player] + chips
            return Event(ev.RAISE_TO, listed, min(most, max(least, total - total % chip(self.table))))
        if to_call <= 0:
            return Event(ev.CHECK, listed)
        return Event(ev.CALL, listed, to_call) if chips else Event(ev.FOLD, listed)

    def lay(self, run: int, street: int) -> None:
        self.boards[run] += self.draw(BOARD_SIZE[street] - BOARD_SIZE[street - 1])
        self.events.append(Event(ev.BOARD, cards=self.boards[run], street=street, run=run))

    def settle(self) -> None:
        table, rules = self.table, self.rules
        rake = min(rules.rake_cap, (table.pot * rules.rake_per_mille + 500) // 1000) if table.street else 0
        awards = self.showdown(rake) if len(table.live) > 1 else [(table.live[0], table.pot - rake)]
        self.events += [
            Event(ev.RETURN, at, back) for at, back in zip(self.listed, table.uncalled, strict=True) if back
        ]
        self.events += [Event(ev.COLLECT, self.listed[player], amount) for player, amount in awards]
        self.events += (Event(ev.POT, amount=table.pot), Event(ev.RAKE, amount=rake))

    def showdown(self, rake: int) -> list[tuple[int, int]]:
        table = self.table
        holes = {player: self.holes[player] for player in table.live}
        payments = pay(share_out(self.game, after_rake(build_pots(table), rake), self.boards, holes), chip(table))
        awards = [(player, amount) for _, player, amount in payments]
        all_in = not all(table.stacks[player] for player in holes)
        showing = {table.aggressor if table.aggressor in holes else table.live[0], *dict(awards)}
        for player, hole in holes.items():
            self.events.append(
                Event(ev.SHOW if all_in or player in showing else ev.MUCK, self.listed[player], cards=hole)
            )
        return awards
