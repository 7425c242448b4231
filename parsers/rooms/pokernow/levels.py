"""Tells a tournament that the host runs on a cash table, which PokerNow does not mark as one."""

from collections.abc import Iterable, Mapping
from itertools import groupby

FEWEST_LEVELS = 5  # a cash game's blinds may go up once or twice in a night


def is_tournament(big_blinds: Iterable[int], stacks: Iterable[Mapping[str, int]]) -> bool:
    """The blinds climb level by level, and everyone starts with the same stack. Give both by hand, oldest first."""
    levels = [big_blind for big_blind, _ in groupby(filter(None, big_blinds))]
    if len(levels) < FEWEST_LEVELS or levels != sorted(levels):
        return False
    first_stacks: dict[str, int] = {}
    for seated in stacks:
        first_stacks = {**seated, **first_stacks}
    return len(set(first_stacks.values())) == 1
