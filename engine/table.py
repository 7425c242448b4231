"""The betting of one hand: stacks, whose turn it is, and what is legal."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.chips import Chips
from engine.decisions import BETS, CHECKS, FOLDS, NOT_YET, write_row
from engine.errors import Rejected
from engine.events import FOLD, NOBODY, RIVER, Event
from engine.hand import Stakes
from engine.limits import BETS_A_ROUND, opening_bet
from engine.seating import Seating


class Options(NamedTuple):
    """What the next player may do. Raises are street totals, and 0 when no raise is legal."""

    player: int
    to_call: int
    min_raise_to: int
    max_raise_to: int


class Table(Chips):
    """Feed it posts, then decisions, with `next_street` between rounds and `close_round` after the last."""

    __slots__ = (
        *("live", "left_on", "waiting", "dealt", "decisions", "opener", "preflop_raises"),
        *("raises", "callers", "aggressor", "raised_over", "check_raised", "own_raise", "previous"),
        *("leader", "cbettor", "passed_cbet"),
    )

    def __init__(self, stakes: Stakes, seating: Seating, names: Sequence[str], stacks: Sequence[int]) -> None:
        super().__init__(stakes, seating, names, stacks)
        self.live = [*range(len(names))]
        self.left_on = [RIVER + 1] * len(names)  # the street of each player's fold
        self.decisions: list[bytes] = []
        self.waiting: list[int] = []
        self.preflop_raises = 0
        self.opener = self.leader = self.cbettor = self.passed_cbet = NOBODY
        self.dealt = False
        self._open_round()

    def _open_round(self) -> None:
        count = len(self.stacks)
        self.street_pot = self.pot
        self.own_raise, self.previous = [0] * count, [NOT_YET] * count
        self.raises = self.callers = self.raised_over = 0
        self.aggressor = NOBODY
        self.check_raised = False

    def deal(self) -> None:
        """The posts are in, and the first round of betting begins."""
        self.dealt = True
        self.street_pot = self.pot
        self._queue_after(self.last_blind)
        if self.stacks[self.last_blind] and self.left_on[self.last_blind] > RIVER:
            self.waiting.append(self.last_blind)
        self._excuse_lone_player()

    def _queue_after(self, player: int) -> None:
        stacks, live = self.stacks, self.live
        at = live.index(player)
        others = (live + live)[at + 1 : at + len(live)]
        self.waiting = others if all(stacks) else list(filter(stacks.__getitem__, others))

    def _excuse_lone_player(self) -> None:
        """With nobody left who could answer a bet, a player who owes nothing has no decision."""
        if len(self.waiting) == 1:
            (player,) = self.waiting
            if self.bets[player] >= self._cover(player):
                self.waiting = []

    def _cover(self, player: int) -> int:
        """As much of the player's reach as some opponent can match."""
        reach, cover = self.reach, 0
        own = reach[player]
        for other in self.live:
            if reach[other] > cover and other != player:
                cover = reach[other]
                if cover >= own:
                    return own
        return cover

    def _may_raise(self, player: int, cover: int) -> bool:
        bet = self.bet
        if cover <= bet or (self.fixed and self.full_bets >= BETS_A_ROUND):
            return False
        if self.previous[player] == NOT_YET:
            return True
        # Short all-ins reopen the betting only once they add up to a raise.
        return bet - self.bets[player] >= (self.min_raise // 2 if self.fixed else self.min_raise)

    def options(self) -> Options | None:
        """None when the round is over."""
        if not self.dealt:
            self.deal()
        if not self.waiting:
            return None
        player, reach = self.waiting[0], self.reach
        cover = self._cover(player)
        to_call = min(self.bet, cover) - self.bets[player]
        if not self._may_raise(player, cover):
            return Options(player, to_call, 0, 0)
        most = min(reach[player], self._raise_limit(player))
        return Options(player, to_call, min(most, self.bet + self.min_raise), most)

    def act(self, player: int, event: Event) -> None:
        """Play one decision and record it with its context."""
        if not self.dealt:
            self.deal()
        waiting = self.waiting
        if waiting and waiting[0] == player:
            del waiting[0]
        elif not self._allow_out_of_turn(player, event):
            return
        live, cover = self.live, self._cover(player)
        committed, stack = self.bets[player], self.stacks[player]
        to_call, out_of_reach = self.bet - committed, 0
        if to_call > stack:
            to_call, out_of_reach = stack, self._bets_above(self.reach[player])
        can_raise = self._may_raise(player, cover)
        if event.kind == FOLD:
            action, amount = FOLDS, 0
        else:
            action, amount = self._judge(player, event, to_call, cover, can_raise)
        self.decisions.append(write_row(
            player, self.street, action, amount, committed, self.pot, to_call, stack,
            cover, self.street_pot, can_raise or action >= BETS,
            len(live), live[-1] == player, self.raises, self.callers, self.own_raise[player], self.previous[player],
            self.aggressor, self.raised_over, self.check_raised, self.leader, self.cbettor, self.passed_cbet,
            out_of_reach,
        ))  # fmt: skip
        if action == FOLDS:
            self._fold(player)
            return
        if amount:
            self._put_in(player, amount, event.all_in)
        if action >= BETS:
            self._raise(player, committed + amount)
        elif amount or not self.street:
            self.callers += 1
        self.previous[player] = action
        if stack == amount:
            self._excuse_lone_player()

    def _bets_above(self, reach: int) -> int:
        return sum(bet - reach for bet in self.bets if bet > reach)

    def _allow_out_of_turn(self, player: int, event: Event) -> bool:
        """Whether an action by someone who is not next still counts as a decision."""
        name, passive = self.names[player], not event.amount
        if self.left_on[player] <= RIVER:
            if event.kind == FOLD:
                return False
            raise Rejected(f"{name} acts after folding")
        if player in self.waiting:
            # Fast-fold tables let a player fold early, and rooms differ on who opens after a straddle.
            straddled = not self.street and self.last_blind != self.seating.big_blind
            if player != self.waiting[0] and event.kind != FOLD and not straddled:
                self.note(f"{name} acts out of turn, before {self.names[self.waiting[0]]}")
            self.waiting.remove(player)
            return True
        if event.kind == FOLD and len(self.live) > 1:
            self._fold(player)
        elif not passive and any(self.stacks[other] for other in self.live if other != player):
            self.note(f"{name} acts out of turn")
        return not passive

    def _raise(self, player: int, total: int) -> None:
        if self.fixed:
            if 2 * (total - self.full_bet) >= self.min_raise:  # half a bet counts as a whole one
                self.full_bet = total
                self.full_bets += 1
        elif total - self.bet >= self.min_raise:
            self.full_bet, self.min_raise = total, total - self.bet
        if not self.street and not self.raises:
            self.opener = player
        self.bet = total
        self.own_raise[player] = self.raises = self.raises + 1
        self.aggressor, self.raised_over, self.callers = player, self.callers, 0
        self.check_raised = self.previous[player] == CHECKS
        self._queue_after(player)

    def _fold(self, player: int) -> None:
        self.live.remove(player)
        self.left_on[player] = self.street
        self.reach[player] = 0
        if len(self.waiting) == 1:
            self._excuse_lone_player()

    def protect(self, player: int) -> None:
        """Treat a disconnected player as all-in for what they have put in."""
        if not self.dealt:
            self.deal()
        self.stacks[player], self.reach[player] = 0, self.bets[player] if player in self.live else 0
        self.waiting = [other for other in self.waiting if other != player]
        self._excuse_lone_player()

    def close_round(self) -> None:
        """Gather the bets, and hand back the part that nobody matched."""
        if not self.dealt and self.bet:
            self.deal()
        self.dealt = True
        while self.waiting:
            player = self.waiting.pop(0)
            self.note(f"{self.names[player]} never acts on their turn")
            if self.bets[player] < max(self.bets):
                self._fold(player)
        if self.bet:
            self._gather_bets()
        if not self.street:
            self.preflop_raises = self.raises

    def next_street(self) -> None:
        self.close_round()
        stacks, aggressor, cbettor = self.stacks, self.aggressor, self.cbettor
        self.bets, self.reach, can_bet = [0] * len(stacks), [0] * len(stacks), []
        for player in self.live:
            if stacks[player]:
                self.reach[player] = stacks[player]
                can_bet.append(player)
        self.leader = aggressor if aggressor in can_bet else NOBODY
        self.passed_cbet = NOBODY if self.raises else cbettor
        keeps_initiative = not self.street or (self.raises == 1 and aggressor == cbettor)
        self.cbettor = self.leader if keeps_initiative else NOBODY
        self.street += 1
        self.bet = self.full_bet = self.full_bets = 0
        self.min_raise = opening_bet(self.stakes, self.street)
        self.waiting = can_bet if len(can_bet) > 1 else []
        self._open_round()
