"""An audited hand as plain steps for the open formats, with players numbered in the order of play after the flop."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine import events as ev
from engine.decisions import CHECKS, FOLDS, Decision
from engine.events import BOARD_SIZE, Event
from engine.replay import Replay


class Move(NamedTuple):
    """A check that is all-in stands for disconnect protection."""

    player: int
    action: int
    added: int = 0
    all_in: bool = False
    decision: Decision | None = None


def moves(replay: Replay) -> list[list[Move]]:
    """The betting on each street, with the folds that the room left out or wrote after the round was over."""
    table, decisions, protections = replay.table, replay.decisions, list(_protections(replay))
    last_chips = {decision.player: decision for decision in decisions if decision.action > CHECKS}
    all_in = {player for player, stack in enumerate(table.stacks) if not stack} - {each[0] for each in protections}
    streets: list[list[Move]] = [[] for _ in ev.STREETS]
    for decision in decisions:
        is_last = decision.player in all_in and decision is last_chips.get(decision.player)
        streets[decision.street].append(Move(decision.player, decision.action, decision.amount, is_last, decision))
    for player, street, after in protections:
        streets[street].insert(after, Move(player, CHECKS, all_in=True))
    folded = {decision.player for decision in decisions if decision.action == FOLDS}
    for player, street in enumerate(table.left_on):
        if street <= ev.RIVER and player not in folded:
            streets[street].append(Move(player, FOLDS))
    return streets


def _protections(replay: Replay) -> Iterator[tuple[int, int, int]]:
    """The player, the street, and how many moves came before on it."""
    street = count = 0
    for event in replay.hand.events:
        if event.kind == ev.BOARD and event.street > street:
            street, count = event.street, 0
        elif event.kind == ev.PROTECTED:
            yield replay.table.seating.players[event.player], street, count
        count += event.kind in ev.DECISIONS or event.kind == ev.PROTECTED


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
