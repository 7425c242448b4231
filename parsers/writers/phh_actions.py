"""The `actions` of a PHH hand, put so that a strict reader can play them."""

from collections.abc import Iterator

from engine import events as ev
from engine.all_in import last_street
from engine.decisions import BETS, FOLDS, Decision
from engine.limits import opening_bet
from engine.replay import Replay
from parsers.fields import figure
from parsers.rooms.phh.notation import AS_PLAYED
from parsers.writers import steps


def _hole(replay: Replay, player: int) -> str:
    return "".join(replay.deal.holes[player]).ljust(2 * replay.deal.game.hole_cards, "?")


def actions(replay: Replay) -> Iterator[str]:
    """Cards are shown when the betting ends, which in an all-in is before the river."""
    table = replay.table
    yield from (f"d dh p{player + 1} {_hole(replay, player)}" for player in range(len(replay.stacks)))
    board = {event.street: event.cards for event in steps.boards(replay) if not event.run}
    shown_on = last_street(table) if replay.all_in else ev.RIVER
    for street, moves in enumerate(steps.moves(replay)):
        if street in board:
            yield f"d db {''.join(board[street])}"
        yield from _betting(replay, street, moves)
        if street == shown_on and replay.showdown:
            for player in table.live:
                mucks = steps.mucks(replay, player) and not replay.all_in
                yield f"p{player + 1} sm" if mucks else f"p{player + 1} sm {_hole(replay, player)}"
        if street == shown_on:  # a room may fold an absent player whose blind was all-in
            yield from (f"p{out + 1} sm" for out, left in enumerate(table.stacks) if not left and out not in table.live)


def _folds_in_turn(moves: list[steps.Move], last_blind: int) -> list[steps.Move]:
    """Fast-fold tables let a player fold early, but PHH wants each first move in its turn."""
    firsts = list({move.player: move for move in reversed(moves)}.values())
    in_turn = sorted(firsts, key=lambda move: (move.player <= last_blind, move.player))
    queue = iter(in_turn)
    reordered = [next(queue) if any(move is first for first in firsts) else move for move in moves]
    only_folds_moved = [move for move in reordered if move.action] == [move for move in moves if move.action]
    return reordered if only_folds_moved else moves


def _betting(replay: Replay, street: int, moves: list[steps.Move]) -> Iterator[str]:
    table = replay.table
    full_raise = opening_bet(table.stakes, street)
    for move in moves if street else _folds_in_turn(moves, table.last_blind):
        actor, made = f"p{move.player + 1}", move.decision
        if move.action == FOLDS:
            yield f"{actor} f" if table.stacks[move.player] else f"{AS_PLAYED} {actor} f"
        elif not made:
            yield f"{AS_PLAYED} {actor} protected"
        else:
            full_raise = max(full_raise, made.amount - made.to_call)
            played = "cc" if made.amount == made.to_call else f"cbr {figure(made.committed + made.amount)}"
            played += " all-in" * (move.all_in and made.stack > made.amount)
            standard = _standard_move(made, full_raise)
            yield f"{actor} {standard}" + (f" {AS_PLAYED} {actor} {played}" if played != standard else "")


def _standard_move(made: Decision, full_raise: int) -> str:
    """To PHH a raise that nobody can answer is a call, and one that puts the others all-in must still be whole."""
    called, total = made.committed + made.to_call, made.committed + made.amount
    if made.action < BETS or made.effective_stack <= called:
        return "cc"
    if total >= made.effective_stack:
        total = min(called + full_raise, made.committed + made.stack)
    return f"cbr {figure(total)}"
