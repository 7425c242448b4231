"""The frequencies that are checked: a stat in a spot, such as `fold_to_steal` in "BB v CO"."""

import re
from dataclasses import dataclass, replace

from engine.errors import RailbirdError
from engine.events import STREETS
from engine.seating import POSITIONS
from warehouse.groupings import GROUPINGS, HEADS_UP
from warehouse.stats.catalogue import SHOWDOWN_STATS, STATS
from warehouse.views import POT_TYPES

SEATS = (*POSITIONS, *HEADS_UP)
SIDES = ("OOP", "IP")  # heads-up on the flop
POTS = ("limped pot", "single-raised pot", "3-bet pot", "4-bet pot")
EVERYWHERE = "all"

_SEAT_NAMES = (
    *("early position", "the lojack", "the hijack", "the cutoff", "the button", "the small blind", "the big blind"),
    *("the small blind heads-up", "the big blind heads-up"),
)
_SPOT = re.compile(
    rf"(?:({'|'.join(reversed(SEATS))}) )?(?:vs? ({'|'.join(POSITIONS)}) )?(?:({'|'.join(SIDES)}) )?"
    rf"(?:({'|'.join(POTS)}) )?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Spot:
    """Each field is an index into its names, or None for any."""

    seat: int | None = None
    opener: int | None = None
    side: int | None = None
    pot: int | None = None

    @classmethod
    def parse(cls, text: str) -> "Spot":
        words = " ".join(text.split())
        if words.lower() == EVERYWHERE:
            return cls()
        match = _SPOT.fullmatch(words + " ")
        if not match:
            raise RailbirdError(
                f'"{text}" is not a spot; write all, a position ({", ".join(POSITIONS)}), "BB v CO" or "IP 3-bet pot"'
            )
        found = zip(match.groups(), (SEATS, POSITIONS, SIDES, POTS), strict=True)
        return cls(*([name.lower() for name in names].index(word.lower()) if word else None for word, names in found))

    def _parts(self, *wordings: tuple[str, ...]) -> list[str]:
        fields = (self.seat, self.opener, self.side, self.pot)
        return [names[field] for field, names in zip(fields, wordings, strict=True) if field is not None]

    def __str__(self) -> str:
        return " ".join(self._parts(SEATS, tuple(f"v {seat}" for seat in POSITIONS), SIDES, POTS)) or EVERYWHERE

    @property
    def words(self) -> list[str]:
        return self._parts(
            tuple(f"from {seat}" for seat in _SEAT_NAMES),
            tuple(f"against {seat}" for seat in _SEAT_NAMES),
            ("out of position", "in position"),
            tuple(f"in {pot}s" for pot in POTS),
        )

    @property
    def filters(self) -> list[str]:
        return self._parts(
            tuple(map(GROUPINGS["position"].narrow, SEATS)),
            tuple(f"opener = {seat}" for seat in POSITIONS),
            ("out_of_position and not multiway", "in_position and not multiway"),
            tuple(f"pot_type = {pot}" for pot in POT_TYPES),
        )


@dataclass(frozen=True)
class Check:
    stat: str
    spot: Spot

    @property
    def whole(self) -> "Check":
        """The same check against any opener."""
        return Check(self.stat, replace(self.spot, opener=None))

    @property
    def street(self) -> str:
        """Where the holding matters most."""
        if self.stat == "delayed_cbet":
            return "turn"
        if STATS[self.stat] in SHOWDOWN_STATS[1:]:
            return "flop"
        return next((street for street in STREETS[1:] if self.stat.endswith(f"_{street}")), "preflop")

    @property
    def is_open(self) -> bool:
        """Opens outside the blinds: the commonest decisions, and those on which the sources agree."""
        return self.stat == "rfi" and self.spot.seat is not None and self.spot.seat < POSITIONS.index("SB")


def _checks(spots: dict[str, str]) -> tuple[Check, ...]:
    return tuple(Check(stat, Spot.parse(spot)) for stat, texts in spots.items() for spot in texts.split(", "))


_HEADS_UP_POTS = "IP single-raised pot, OOP single-raised pot, IP 3-bet pot, OOP 3-bet pot"

# Choices only: VPIP and showdown rates also move with how the opponents play, so no band holds for them everywhere.
SIX_MAX_CHECKS = _checks(
    {
        "rfi": "LJ, HJ, CO, BTN, SB",
        "open_limp": "LJ, HJ, CO, BTN, SB",
        "cold_call": "HJ, CO, BTN",
        "three_bet": "HJ, CO, BTN, SB, BB",
        "fold_to_steal": "SB, BB, BB v CO, BB v BTN, BB v SB",
        "fold_to_open": "BB v LJ, BB v HJ",
        "fold_to_three_bet": "LJ, HJ, CO, BTN, SB",
        "four_bet": "all",
        "cbet_flop": _HEADS_UP_POTS,
        "fold_to_cbet_flop": _HEADS_UP_POTS,
        "check_raise_flop": "OOP single-raised pot",
        "cbet_turn": "IP, OOP",
        "fold_to_cbet_turn": "IP, OOP",
    }
)
POOL_CHECKS = SIX_MAX_CHECKS + _checks(
    {
        "rfi": "EP, SB heads-up",
        "open_limp": "EP, SB heads-up",
        "cold_call": "EP, LJ",
        "three_bet": "EP, LJ, BB heads-up",
        "fold_to_steal": "BB heads-up",
        "fold_to_three_bet": "EP, SB heads-up",
        "isolate": "all",
        "wtsd": "all",
    }
)
