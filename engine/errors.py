"""What can go wrong, in words meant for the player."""

from typing import Literal

ProblemKind = Literal["rejected", "incomplete", "unsupported", "irregular"]


class RailbirdError(Exception):
    """A mistake in what was asked for. Its message is shown as it is, with no traceback."""


class HandError(RailbirdError):
    """Why a hand stays out of the figures. `line` counts from 0 within the hand's own text."""

    kind: ProblemKind

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.line = line


class Rejected(HandError):
    """The money or the cards are impossible, the wrong player was paid, or a line is unreadable."""

    kind = "rejected"


class Incomplete(HandError):
    """The text stops early, or the hand was cancelled."""

    kind = "incomplete"


class Unsupported(HandError):
    """A game that the engine does not play."""

    kind = "unsupported"
