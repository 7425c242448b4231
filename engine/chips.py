"""Where the chips of one hand are, and which amounts may go in."""

from collections.abc import Sequence
from dataclasses import replace
from operator import add
from typing import NamedTuple

from engine import events as ev
from engine.decisions import BETS, CALLS, CHECKS, RAISES
from engine.errors import Rejected
from engine.events import CALL, CALL_TO, CHECK, CHECK_OR_CALL, PREFLOP, RAISE_TO, Event
from engine.hand import Stakes
from engine.limits import largest_raise
from engine.money import money
from engine.seating import Seating


class Post(NamedTuple):
    player: int
    kind: str
    live: int
    dead: int


class Chips:
    """The money under a `Table`: forced bets, the size of calls and raises, and the pot.

    Impossible money raises `Rejected`. Wrong procedure is only noted in `irregular`, beside the value of `at`.
    """

    # Slots keep attribute access quick; an instance's dictionary slows down past thirty keys.
    __slots__ = (
        *("stakes", "seating", "names", "fixed", "stacks", "antes", "dead", "staked", "uncalled", "pot"),
        *("house_money", "posts", "last_blind", "late_blinds_live", "irregular", "at"),
        *("street", "street_pot", "bets", "reach", "bet", "full_bet", "min_raise", "full_bets"),
    )

    def __init__(self, stakes: Stakes, seating: Seating, names: Sequence[str], stacks: Sequence[int]) -> None:
        count = len(names)
        self.stakes, self.seating, self.names = stakes, seating, names
        self.fixed = stakes.betting == "fixed_limit"
        self.stacks = [min(stack, stakes.cap) for stack in stacks] if stakes.cap else list(stacks)
        self.antes, self.dead, self.uncalled = [0] * count, [0] * count, [0] * count
        self.staked = [0] * count  # live chips, less those returned uncalled
        self.posts: list[tuple[int, str, int, int]] = []
        self.irregular: list[tuple[int, str]] = []
        self.at = self.pot = self.street_pot = self.house_money = 0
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
        """What each player has in the pot, less the bets returned uncalled."""
        if sum(self.staked) == self.pot - self.house_money:  # no antes and no dead blinds
            return self.staked.copy()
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
        self.staked[player] += live
        self.bets[player] = total = self.bets[player] + live
        if total > big_blind and total > self.bet > 0:  # a straddle, whatever the room calls it
            self.min_raise = self.min_raise if self.fixed else max(big_blind, total - self.bet)
            self.last_blind = player
            self.full_bets += 1
        # The others owe a full big blind even if its poster was short.
        owed = total if total > big_blind else big_blind
        self.bet = self.full_bet = owed if owed > self.bet else self.bet
        self.full_bets = self.full_bets or 1

    def _raise_limit(self, player: int) -> int:
        base = self.full_bet if self.fixed else self.bet
        return base + largest_raise(self.stakes, self.street, self.pot + self.bet - self.bets[player])

    def _judge(self, player: int, event: Event, to_call: int, cover: int, can_raise: bool) -> tuple[int, int]:
        """What a check, call, bet or raise really is, and the chips that it adds."""
        kind, committed = event.kind, self.bets[player]
        if kind == CHECK_OR_CALL or (kind == CHECK and not to_call):
            return (CALLS if to_call else CHECKS), to_call
        amount = 0 if kind == CHECK else event.amount - committed if kind in (RAISE_TO, CALL_TO) else event.amount
        if amount > self.stacks[player]:
            verb = "calls" if kind in (CALL, CALL_TO) else "puts in"
            raise Rejected(
                f"{self.names[player]} {verb} {self.money(amount)} with {self.money(self.stacks[player])} left"
            )
        if amount == to_call or (cover <= committed + amount and 0 <= amount < to_call):
            return (CALLS if amount else CHECKS), amount
        if amount < to_call or kind in (CALL, CALL_TO):
            did = f"puts in {self.money(amount)}" if amount else "checks"
            raise Rejected(f"{self.names[player]} {did} when the call is {self.money(to_call)}")
        self._check_raise(player, event, committed + amount, cover, can_raise)
        return (RAISES if self.bet or not self.street else BETS), amount

    def _check_raise(self, player: int, event: Event, total: int, cover: int, can_raise: bool) -> None:
        least, most = self.full_bet + self.min_raise, self._raise_limit(player)
        if (
            total > most and not self.street and not self.fixed
        ):  # rooms size a pot-limit raise as if both blinds were whole
            most += max(0, self.stakes.small_blind + self.stakes.big_blind - self.street_pot)
        # After a short all-in, some fixed-limit rooms raise from the next whole bet.
        if total < least and total < self.reach[player] and total < cover and not event.all_in:
            fault = f"under the minimum of {self.money(least)}"
        elif total > most and not (self.fixed and total <= self.bet + -self.bet % self.min_raise + self.min_raise):
            fault = f"over the limit of {self.money(most)}"
        elif not can_raise and cover > self.bet:
            fault = "though the betting was closed to them"
        elif event.by and event.by not in (total - self.bet, total - self.bets[player], total, total - max(self.bets)):
            fault = f"which is not a raise of {self.money(event.by)}"
        else:
            return
        self.note(f"{self.names[player]} {'raises to' if self.bet else 'bets'} {self.money(total)}, {fault}")

    def _put_in(self, player: int, amount: int, all_in: bool) -> None:
        self.stacks[player] -= amount
        self.bets[player] += amount
        self.staked[player] += amount
        self.pot += amount
        if all_in and self.stacks[player]:
            self.note(f"{self.names[player]} is called all-in with {self.money(self.stacks[player])} left")
            self.stacks[player], self.reach[player] = 0, self.bets[player]

    def _gather_bets(self) -> None:
        """The part that nobody matched goes back to the bettor."""
        bets = self.bets
        if bets.count(self.bet) > 1:
            return
        second, top = sorted(bets)[-2:]
        if top > second:
            bettor = bets.index(top)
            bets[bettor] = second
            self.uncalled[bettor] += top - second
            self.pot -= top - second
            self.staked[bettor] -= top - second
