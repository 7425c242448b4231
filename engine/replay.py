"""Plays a hand's events under the rules, and says what each player made."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from operator import neg

from engine import events as ev
from engine.all_in import last_street
from engine.audit import Ledger, balance, check_printed_pot, check_winners
from engine.audited import Replay
from engine.dealing import Deal
from engine.errors import HandError, Incomplete, Rejected
from engine.events import DECISIONS, NOBODY, POSTS, RIVER, Event
from engine.hand import Hand
from engine.paying import add_house_money, awards_from_cards, awards_from_stacks, take_unprinted_rake, undo_rounding
from engine.pots import Pot, build_pots
from engine.seating import seat_players
from engine.table import Table

__all__ = ["Replay", "replay", "replay_together"]


def replay(hand: Hand) -> Replay:
    """Raises a `HandError` if the hand cannot have happened as written."""
    dealer = _Dealer(hand)
    try:
        return dealer.run()
    except Rejected:
        # A small blind out of position is dead, unless the hand adds up only with it live.
        if any(kind == ev.SMALL_BLIND and dead for _, kind, _, dead in dealer.table.posts):
            dealer = _Dealer(hand)
            dealer.table.late_blinds_live = True
            with suppress(HandError):
                return dealer.run()
        raise


def replay_together(hands: Sequence[Hand]) -> list[Replay]:
    """Quicker than one by one, as each step's code stays in the processor's cache. For a failure, ask `replay` why."""
    dealers = list(map(_Dealer, hands))
    for dealer in dealers:
        dealer.play()
    return list(map(_Dealer.settle, dealers))


class _Dealer:
    """Passes each event to the betting, the cards or the room's figures."""

    __slots__ = ("deal", "dealt_to", "events", "hand", "hero", "ledger", "news", "players", "stacks", "table")

    def __init__(self, hand: Hand) -> None:
        if hand.stakes.big_blind <= 0:
            raise Rejected("the big blind is not given")
        self.hand, self.events = hand, hand.events
        seating = seat_players(hand, self.events)
        names, self.stacks = seating.in_order(hand.names), seating.in_order(hand.stacks)
        self.players = seating.players
        self.table = Table(hand.stakes, seating, names, self.stacks)
        self.deal = Deal(hand.stakes.game, names)
        self.ledger = Ledger()
        self.hero = NOBODY
        self.dealt_to: set[int] = set()
        self.news: list[Event] = []

    def run(self) -> Replay:
        try:
            self.play()
            return self.settle()
        except HandError as error:
            error.line = self.hand.line_of(self.table.at)
            raise

    def play(self) -> None:
        table, players = self.table, self.players
        for table.at, event in enumerate(self.events):
            kind = event.kind
            if kind in DECISIONS:
                table.act(players[event.player], event)
            elif kind in POSTS:
                table.post(players[event.player], kind, event.amount)
            else:
                _HANDLERS[kind](self, players.get(event.player, NOBODY), event)

    def settle(self) -> Replay:
        hand, table, deal, ledger = self.hand, self.table, self.deal, self.ledger
        if not hand.prints_awards:
            self._require_finished_play()
        elif ledger.paid_at < 0:
            raise Incomplete("the hand stops before anyone is paid")
        hand.stakes = table.stakes
        table.at = ledger.paid_at
        table.close_round()
        showdown = len(table.live) > 1
        if showdown and min(map(len, deal.boards)) < 5:
            names = " and ".join(table.names[player] for player in table.live)
            raise Rejected(f"the pot is paid before the river, with {names} still in")
        pots = build_pots(table)
        if not hand.prints_awards:
            self._supply_awards(pots)
        elif hand.awards_omit_house_money and table.house_money:
            add_house_money(table, deal, ledger, pots[0])
        if hand.rounding:
            undo_rounding(table, ledger, hand.rounding, hand.award_holds_uncalled)
        payout = balance(table, ledger, hand.award_holds_uncalled)
        winners = check_winners(table, deal, ledger, payout, pots)
        table.at = ledger.pot_at
        check_printed_pot(table, ledger, payout)

        put_in = table.put_in()
        if hand.next_stacks:
            kept = [stack - put_in[player] + ledger.outside.get(player, 0) for player, stack in enumerate(self.stacks)]
            take_unprinted_rake(table, payout, kept, table.seating.in_order(hand.next_stacks))
        net = list(map(neg, put_in))
        for paid in (payout.awards, ledger.outside):
            for player in paid:
                net[player] += paid[player]
        all_in = showdown and last_street(table) < RIVER
        hero = self.dealt_to.pop() if self.hero == NOBODY and len(self.dealt_to) == 1 else self.hero
        return Replay(
            hand, table, deal, ledger, payout, pots, self.stacks, hero, winners, put_in, net, all_in, self.news
        )

    def _require_finished_play(self) -> None:
        table = self.table
        if len(table.live) > 1 and (table.options() or any(len(board) < 5 for board in self.deal.boards)):
            raise Incomplete("the hand stops before the play is over")
        self.ledger.paid_at = table.at

    def _supply_awards(self, pots: list[Pot]) -> None:
        table, ledger, finishing = self.table, self.ledger, self.hand.finishing_stacks
        if finishing:
            after = [finishing[listed] for listed in table.seating.listed]
            ledger.collected = awards_from_stacks(table, self.stacks, after)
        else:
            ledger.collected = awards_from_cards(table, self.deal, ledger, pots)
        ledger.returned = dict(enumerate(table.uncalled))

    def on_protected(self, player: int, event: Event) -> None:
        self.table.protect(player)

    def on_dealt(self, player: int, event: Event) -> None:
        if event.cards:
            self.dealt_to.add(player)
            self.deal.reveal(player, event.cards)

    def on_hero(self, player: int, event: Event) -> None:
        self.hero = player

    def on_show(self, player: int, event: Event) -> None:
        self.deal.reveal(player, event.cards)

    def on_muck(self, player: int, event: Event) -> None:
        if player != NOBODY:
            self.ledger.mucked += (player,)
            self.deal.reveal(player, event.cards)

    def on_board(self, player: int, event: Event) -> None:
        if event.street > self.table.street and len(self.table.live) > 1:
            self.table.next_street()
        self.deal.lay(event)

    def on_final_board(self, player: int, event: Event) -> None:
        self.deal.confirm(event.cards)

    def on_return(self, player: int, event: Event) -> None:
        _add(self.ledger.returned, player, event.amount)

    def on_collect(self, player: int, event: Event) -> None:
        self.ledger.paid_at = self.table.at
        _add(self.ledger.collected, player, event.amount)

    def on_cash_out(self, player: int, event: Event) -> None:
        table = self.table
        if player not in table.live or event.amount > table.pot:
            raise Rejected(f"{table.names[player]} cashes out {table.money(event.amount)}, which is not theirs to win")
        self.ledger.paid_at = table.at
        self.ledger.cashed_out += (player,)
        _add(self.ledger.outside, player, event.amount)

    def on_side_payment(self, player: int, event: Event) -> None:
        if player == NOBODY:
            raise Rejected("money changes hands with someone who was not dealt in")
        _add(self.ledger.outside, player, event.amount)

    def on_house_money(self, player: int, event: Event) -> None:
        self.table.add_house_money(event.amount)

    def on_pot(self, player: int, event: Event) -> None:
        self.ledger.pot, self.ledger.pot_at = event.amount, self.table.at

    def on_rake(self, player: int, event: Event) -> None:
        self.ledger.rake = (self.ledger.rake or 0) + event.amount

    def on_fee(self, player: int, event: Event) -> None:
        self.ledger.fees += event.amount

    def on_tax(self, player: int, event: Event) -> None:
        self.ledger.tax += event.amount

    def on_news(self, player: int, event: Event) -> None:
        if not 0 <= event.player < len(self.hand.names):
            raise Rejected("a result is given for someone who is not in the seat list")
        self.news.append(event)


def _add(amounts: dict[int, int], player: int, amount: int) -> None:
    amounts[player] = amounts.get(player, 0) + amount


_HANDLERS: dict[str, Callable[[_Dealer, int, Event], None]] = {
    ev.PROTECTED: _Dealer.on_protected,
    ev.DEALT: _Dealer.on_dealt,
    ev.HERO: _Dealer.on_hero,
    ev.SHOW: _Dealer.on_show,
    ev.MUCK: _Dealer.on_muck,
    ev.BOARD: _Dealer.on_board,
    ev.FINAL_BOARD: _Dealer.on_final_board,
    ev.RETURN: _Dealer.on_return,
    ev.COLLECT: _Dealer.on_collect,
    ev.CASH_OUT: _Dealer.on_cash_out,
    ev.SIDE_PAYMENT: _Dealer.on_side_payment,
    ev.HOUSE_MONEY: _Dealer.on_house_money,
    ev.POT: _Dealer.on_pot,
    ev.RAKE: _Dealer.on_rake,
    ev.FEE: _Dealer.on_fee,
    ev.TAX: _Dealer.on_tax,
    **dict.fromkeys(ev.TOURNAMENT_NEWS, _Dealer.on_news),
}
