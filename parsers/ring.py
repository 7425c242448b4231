"""The order of the seats, for rooms that leave a blind unwritten."""

from collections.abc import Iterable

from engine.hand import Hand


def clockwise(hand: Hand, players: Iterable[int]) -> list[int]:
    """Starting left of the button."""
    return sorted(players, key=lambda player: (hand.seats[player] <= hand.button, hand.seats[player]))
