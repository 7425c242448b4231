"""The money at the end of a hand, as PokerStars tells it: pot by pot and board by board."""

from typing import NamedTuple

from engine import events as ev
from engine.pots import Pot, pay, share_out
from engine.replay import Replay


class Award(NamedTuple):
    run: int
    pot: int  # 0 is the main pot
    player: int
    amount: int


def outside_the_pot(replay: Replay) -> tuple[dict[int, int], dict[int, int]]:
    """The cash-outs and the other side payments, by player.

    Some rooms pay a player the pot and then settle an all-in with them. PokerStars calls the sum a cash-out.
    """
    ledger, awards = replay.ledger, replay.payout.awards
    if not ledger.outside:
        return {}, {}
    cash_outs, payments = dict.fromkeys(ledger.cashed_out, 0), dict(ledger.outside)
    for event in replay.hand.events:
        if event.kind == ev.CASH_OUT:
            player = replay.table.seating.players[event.player]
            cash_outs[player] += event.amount
            payments[player] -= event.amount
    if replay.all_in and sum(payments.values()) != 0:  # payments between players come to nothing
        for player in replay.table.live:
            total = awards.get(player, 0) + payments.get(player, 0)
            if payments.get(player) and total >= 0 and player not in cash_outs:
                cash_outs[player], payments[player] = total, 0
    return cash_outs, {player: amount for player, amount in payments.items() if amount}


def awards_by_pot(replay: Replay, cash_outs: dict[int, int]) -> list[Award]:
    """The room's own total for each player, spread over the pots and boards that their cards win."""
    totals = {
        player: amount
        for player, amount in replay.payout.awards.items()
        if amount and (player not in cash_outs or player in replay.ledger.cashed_out)
    }
    dues = _dues(replay) if replay.showdown and len(replay.pots) + len(replay.deal.boards) > 2 else []
    awards = []
    for player, total in totals.items():
        own = [due for due in dues if due.player == player] or [Award(0, 0, player, total)]
        gross = sum(due.amount for due in own)
        parts = [due.amount * total // gross for due in own]
        parts[0] += total - sum(parts)
        awards += [Award(due.run, due.pot, player, part) for due, part in zip(own, parts, strict=True) if part]
    return sorted(awards, key=lambda award: (award.run, -award.pot, award.player))


def _dues(replay: Replay) -> list[Award]:
    deal = replay.deal
    holes = {
        player: deal.holes[player] for player in replay.table.live if len(deal.holes[player]) == deal.game.hole_cards
    }
    return [
        Award(run, index, player, amount)
        for run, board in enumerate(deal.boards)
        for index, pot in enumerate(replay.pots)
        for _, player, amount in pay(share_out(deal.game, [pot], [board], holes))
        if amount
    ]


def after_rake(pots: list[Pot], taken: int) -> list[Pot]:
    """Each pot bears its share of the rake, and the main pot the odd cents."""
    total = sum(pot.amount for pot in pots)
    shares = [taken * pot.amount // (total or 1) for pot in pots]
    shares[0] += taken - sum(shares)
    return [Pot(pot.amount - share, pot.players) for pot, share in zip(pots, shares, strict=True)]
