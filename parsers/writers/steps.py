"""An audited hand as plain steps for the open formats, with players numbered in the order of play after the flop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine import events as ev
from engine.decisions import CHECKS, FOLDS
from engine.events import BOARD_SIZE, Event
from engine.replay import Replay


class Move(NamedTuple):
    player: int
    action: int
    added: int = 0
    total: int = 0  # on this street
    all_in: bool = False
    chips_left: bool = True


def moves(replay: Replay) -> list[list[Move]]:
    """The betting on each street, with the folds that the room left out or wrote after the round was over."""
    table, decisions = replay.table, replay.decisions
    last_chips = {decision.player: decision for decision in decisions if decision.action > CHECKS}
    streets: list[list[Move]] = [[] for _ in ev.STREETS]
    for decision in decisions:
        player, added = decision.player, decision.amount
        all_in = not table.stacks[player] and decision is last_chips.get(player)
        move = Move(player, decision.action, added, decision.committed + added, all_in, decision.stack > added)
        streets[decision.street].append(move)
    folded = {decision.player for decision in decisions if decision.action == FOLDS}
    for player, street in enumerate(table.left_on):
        if street <= ev.RIVER and player not in folded:
            streets[street].append(Move(player, FOLDS))
    return streets


def boards(replay: Replay) -> Iterator[Event]:
    """Each street of each board, leaving out what a later board shares with the first."""
    first = replay.deal.boards[0]
    for run, board in enumerate(replay.deal.boards):
        for street in (ev.FLOP, ev.TURN, ev.RIVER):
            size = BOARD_SIZE[street]
            if len(board) >= size and (not run or board[:size] != first[:size]):
                yield Event(ev.BOARD, cards=board[BOARD_SIZE[street - 1] : size], street=street, run=run)


def outside_the_pot(replay: Replay) -> list[Event]:
    """Cash-outs, side payments and tournament news."""
    players = replay.table.seating.players
    kinds = ev.TOURNAMENT_NEWS | {ev.CASH_OUT, ev.SIDE_PAYMENT}
    events = (event for event in replay.hand.events if event.kind in kinds and event.player in players)
    return [
        replace(event, player=players[event.player])
        for event in events
        if event.amount or event.kind != ev.SIDE_PAYMENT
    ]


def mucks(replay: Replay, player: int) -> bool:
    return player in replay.ledger.mucked and not replay.payout.awards.get(player)
