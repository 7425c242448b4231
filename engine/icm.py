"""What tournament chips are worth in prize money, by the Malmuth-Harville model."""

from collections import defaultdict
from collections.abc import Sequence
from math import isfinite

from engine.errors import RailbirdError

MAX_PLAYERS = 10


def icm(stacks: Sequence[float], prizes: Sequence[float]) -> list[float]:
    """Each player's expected prize. `prizes` starts with first place; those past the last player are already paid.

    Players with no chips have just been knocked out, and share the last places equally.
    """
    _check(stacks, prizes)
    alive = [player for player, stack in enumerate(stacks) if stack]
    knocked_out = len(stacks) - len(alive)
    worth = [0.0 if stack else sum(prizes[len(alive) : len(stacks)]) / knocked_out for stack in stacks]
    unplaced = {tuple(alive): 1.0}  # the chance that just these players are left for the places still to give
    for prize in prizes[: len(alive)]:
        following: dict[tuple[int, ...], float] = defaultdict(float)
        for players, chance in unplaced.items():
            chips = sum([stacks[player] for player in players])
            for index, player in enumerate(players):
                takes_it = chance * (stacks[player] / chips)
                worth[player] += takes_it * prize
                following[players[:index] + players[index + 1 :]] += takes_it
        unplaced = following
    return worth


def _check(stacks: Sequence[float], prizes: Sequence[float]) -> None:
    if not 2 <= len(stacks) <= MAX_PLAYERS:
        raise RailbirdError(f"ICM needs the stacks of 2 to {MAX_PLAYERS} players, not {len(stacks)}")
    if not prizes:
        raise RailbirdError("ICM needs at least one prize")
    for name, amounts in (("stack", stacks), ("prize", prizes)):
        for amount in amounts:
            if not isfinite(amount) or amount < 0:
                raise RailbirdError(f"a {name} must be a number, zero or more, not {amount:g}")
    if not any(stacks):
        raise RailbirdError("at least one player must have chips")
