"""Hands parsed and replayed with no database."""

from dataclasses import dataclass
from datetime import UTC, datetime

import pandas as pd

from engine.decisions import ACTIONS
from engine.errors import HandError, Incomplete, RailbirdError, Rejected, Unsupported
from engine.events import STREETS
from engine.replay import Replay
from engine.seating import POSITIONS
from parsers import reading
from parsers.reading import Problem

_ERRORS: dict[str, type[HandError]] = {"rejected": Rejected, "incomplete": Incomplete, "unsupported": Unsupported}


@dataclass(frozen=True)
class PlayedHand:
    """An audited hand. Amounts are in its currency or chips."""

    replay: Replay  # the engine's own record, in hundredths

    def __repr__(self) -> str:
        return f"<{self.site} hand {self.hand_id}>"

    @property
    def site(self) -> str:
        return self.replay.hand.site

    @property
    def hand_id(self) -> str:
        return self.replay.hand.hand_id

    @property
    def played_at(self) -> datetime | None:
        time = self.replay.hand.played_at
        return None if time is None else datetime.fromtimestamp(time, UTC)

    @property
    def boards(self) -> list[str]:
        return [" ".join(board) for board in self.replay.deal.boards if board]

    @property
    def irregularities(self) -> list[str]:
        return [message for _, message in self.replay.irregularities]

    @property
    def results(self) -> pd.DataFrame:
        """A row for each player dealt in."""
        replay, table = self.replay, self.replay.table
        return pd.DataFrame({
            "player": table.names,
            "is_hero": [player == replay.hero for player in range(len(table.names))],
            "position": [POSITIONS[position] for position in table.seating.positions],
            "cards": [" ".join(hole) or None for hole in replay.deal.holes],
            "stack": [stack / 100 for stack in replay.stacks],
            "net": [net / 100 for net in replay.net],
            "ev_net": [replay.ev_net.get(player, net) / 100 for player, net in enumerate(replay.net)],
        })  # fmt: skip

    @property
    def decisions(self) -> pd.DataFrame:
        """A row for each decision, with the pot and the call as they stood before it."""
        amounts = ("amount", "pot", "to_call", "stack", "effective_stack")
        context = ("can_raise", "raises", "callers", "players", "in_position")
        rows = [
            (
                *(self.replay.table.names[made.player], STREETS[made.street], ACTIONS[made.action]),
                *(getattr(made, name) / 100 for name in amounts),
                *(getattr(made, name) for name in context),
            )
            for made in self.replay.decisions
        ]
        return pd.DataFrame(rows, columns=["player", "street", "action", *amounts, *context])


def read(text: str, path: str = "") -> list[PlayedHand | Problem]:
    """What becomes of each hand in a file's text. Some rooms keep a tournament's price in the file's name."""
    outcomes = (found for found in reading.read(text, path) if isinstance(found, Replay | Problem))
    return [PlayedHand(found) if isinstance(found, Replay) else found for found in outcomes]


def replay(text: str) -> PlayedHand:
    """The one hand in `text`. Raises a `HandError`, whose `kind` and `line` say what is wrong and where."""
    found = read(text)
    if len(found) != 1:
        raise RailbirdError(f"the text holds {len(found)} hands in a known format, not one")
    if isinstance(found[0], Problem):
        raise _ERRORS[found[0].kind](found[0].message, found[0].line)
    return found[0]
