"""Where the chips of one hand are: in the stacks, in front of the players, or in the pot."""

from collections.abc import Sequence
from dataclasses import replace
from operator import add
from typing import NamedTuple

from engine import events as ev
from engine.errors import Rejected
from engine.events import PREFLOP
from engine.hand import Stakes
from engine.money import money
from engine.seating import Seating


class Post(NamedTuple):
    player: int
    kind: str
    live: int
    dead: int


class Chips:
    """The forced bets and the bookkeeping under a `Table`.

    Impossible money raises `Rejected`. Wrong procedure is only noted in `irregular`, beside the value of `at`.
    """

    # Slots keep attribute access quick; an instance's dictionary slows down past thirty keys.
    __slots__ = (
        *("stakes", "seating", "names", "fixed", "stacks", "antes", "dead", "staked", "uncalled", "pot"),
        *("house_money", "posts", "last_blind", "late_blinds_live", "irregular", "at"),
        *("street", "bets", "reach", "bet", "full_bet", "min_raise", "full_bets"),
    )

    def __init__(self, stakes: Stakes, seating: Seating, names: Sequence[str], stacks: Sequence[int]) -> None:
        count = len(names)
        self.stakes, self.seating, self.names = stakes, seating, names
        self.fixed = stakes.betting == "fixed_limit"
        self.stacks = [min(stack, stakes.cap) for stack in stacks] if stakes.cap else list(stacks)
        self.antes, self.dead, self.uncalled = [0] * count, [0] * count, [0] * count
        self.staked = [0] * count  # live chips of the finished rounds, less uncalled bets
        self.posts: list[tuple[int, str, int, int]] = []
        self.irregular: list[tuple[int, str]] = []
        self.at = self.pot = self.house_money = 0
        self.last_blind = seating.big_blind
        self.late_blinds_live = False  # whether a small blind posted out of position counts towards the call
        self.street = PREFLOP
        self.bets = [0] * count
        self.reach = self.stacks[:]  # the most that each can have in front of them on this street; 0 once folded
        self.bet = self.full_bet = self.full_bets = 0  # a short all-in raises `bet`, but is no full bet
        self.min_raise = stakes.big_blind

    def money(self, amount: float) -> str:
        return money(amount, self.stakes.currency)

    def note(self, message: str) -> None:
        self.irregular.append((self.at, message))

    def put_in(self) -> list[int]:
        """What each player has in the pot from the finished rounds, less uncalled bets."""
        return list(map(add, self.staked, map(add, self.antes, self.dead)))

    def add_house_money(self, amount: int) -> None:
        self.house_money += amount
        self.pot += amount

    def _adopt_big_blind(self, amount: int) -> None:
        """A header can name the next level's blinds; what was posted outranks it."""
        self.stakes = replace(self.stakes, small_blind=self.bets[self.seating.small_blind], big_blind=amount)
        self.bet = self.full_bet = max(self.bets)
        self.min_raise = amount

    def post(self, player: int, kind: str, amount: int) -> None:
        is_big_blind = kind == ev.BIG_BLIND and player == self.seating.big_blind and not self.bets[player]
        if is_big_blind and amount != self.stakes.big_blind and 0 < amount < self.stacks[player]:
            self._adopt_big_blind(amount)
        big_blind = self.stakes.big_blind
        if kind == ev.STRADDLE:
            amount -= self.bets[player]
        if not 0 <= amount <= self.stacks[player] or self.street:
            left = "after the flop" if self.street else f"with {self.money(self.stacks[player])} left"
            raise Rejected(f"{self.names[player]} posts {self.money(amount)} {left}")
        if kind == ev.ANTE:
            live = 0
            self.antes[player] += amount
        else:
            is_late = kind == ev.SMALL_BLIND and player != self.seating.small_blind
            is_dead = kind == ev.DEAD_BLIND or (is_late and not self.late_blinds_live)
            live = 0 if is_dead else min(amount, big_blind) if kind == ev.BOTH_BLINDS else amount
            self.dead[player] += amount - live
        self.stacks[player] -= amount
        self.reach[player] -= amount - live
        self.pot += amount
        self.posts.append((player, kind, live, amount - live))
        if not live:
            return
        self.bets[player] = total = self.bets[player] + live
        if total > big_blind and total > self.bet > 0:  # a straddle, whatever the room calls it
            self.min_raise = self.min_raise if self.fixed else max(big_blind, total - self.bet)
            self.last_blind = player
            self.full_bets += 1
        # The others owe a full big blind even if its poster was short.
        self.bet = self.full_bet = max(self.bet, total, big_blind)
        self.full_bets = self.full_bets or 1

    def _put_in(self, player: int, amount: int, all_in: bool) -> None:
        self.stacks[player] -= amount
        self.bets[player] += amount
        self.pot += amount
        if all_in and self.stacks[player]:
            self.note(f"{self.names[player]} is called all-in with {self.money(self.stacks[player])} left")
            self.stacks[player], self.reach[player] = 0, self.bets[player]

    def _gather_bets(self) -> None:
        """The part that nobody matched goes back to the bettor."""
        bets = self.bets
        second, top = sorted(bets)[-2:]
        if top > second:
            bettor = bets.index(top)
            bets[bettor] = second
            self.uncalled[bettor] += top - second
            self.pot -= top - second
        self.staked = list(map(add, self.staked, bets))
