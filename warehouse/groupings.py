"""What a report can be grouped by."""

from dataclasses import dataclass

from engine.seating import POSITIONS
from warehouse.sql import name_of


@dataclass(frozen=True)
class Grouping:
    """`key` is SQL on a result `r` in a hand `h`, and sorts the groups; `shown` turns `{key}` into what is shown."""

    name: str
    label: str
    key: str
    shown: str = "{key}"


# Heads-up, the small blind is the button and plays nothing like it does at a fuller table.
HEADS_UP = ("SB heads-up", "BB heads-up")

GROUPINGS = {
    grouping.name: grouping
    for grouping in (
        Grouping(
            "position", "Position", "r.position + 2 * (h.players = 2 AND r.position >= 5)::TINYINT",
            name_of("{key}", (*POSITIONS, *HEADS_UP)),
        ),
        Grouping("site", "Room", "h.site"),
        Grouping("kind", "Kind", "h.kind"),
        Grouping("game", "Game", "h.game"),
        Grouping("betting", "Betting", "h.betting"),
        Grouping("currency", "Currency", "h.currency"),
    )
}  # fmt: skip
