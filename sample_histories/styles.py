"""How each kind of simulated player plays. Vary one with `dataclasses.replace` or `Style.opening`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.seating import POSITIONS

SOUND_OPENS = {"EP": 0.13, "LJ": 0.175, "HJ": 0.215, "CO": 0.28, "BTN": 0.43, "SB": 0.36, "BB": 0.36}


@dataclass(frozen=True)
class Style:
    """The defaults are a sound regular. Shares are of all starting hands; factors multiply a sound rate."""

    opens: Mapping[str, float] = field(default_factory=SOUND_OPENS.copy)  # the share raised first in, by position
    open_size: float = 2.4  # big blinds
    limps: float = 0.0  # the share limped, beyond those raised
    three_bets: float = 1.0  # factor
    calls: float = 1.0  # factor, on calls of a raise before the flop
    steal_defence: float = 1.0  # factor, on the big blind's calls of a steal
    value_bets: float = 1.0  # factor
    bluffs: float = 1.0  # factor
    stickiness: float = 0.0  # how much weaker a hand calls after the flop, where 1 is the nuts
    pays_off: float = 0.0  # how often a big river bet is called with any pair
    tops_up: bool = True

    def opening(self, position: str, change: float) -> "Style":
        """The same player with one opening rate shifted: `SOUND.opening("CO", -0.10)`."""
        return replace(self, opens={**self.opens, position: self.opens[position] + change})


def _opens(factor: float, flat: float = 0.0) -> dict[str, float]:
    return {position: SOUND_OPENS[position] * factor + flat for position in POSITIONS}


SOUND = Style()
TIGHT = Style(_opens(0.72), 3, three_bets=0.65, calls=0.8, value_bets=0.95, bluffs=0.65, stickiness=-0.04)
LOOSE = Style(_opens(1.25), 2.2, three_bets=1.35, calls=1.2, bluffs=1.25, stickiness=0.04, pays_off=0.25)
STATION = Style(
    _opens(0.1, 0.06), 3, limps=0.36, three_bets=0.35, calls=5, value_bets=0.65, bluffs=0.35, stickiness=0.3,
    pays_off=0.95, tops_up=False,
)  # fmt: skip
MANIAC = Style(
    _opens(0.6, 0.34), 3.5, limps=0.06, three_bets=2.8, calls=3, value_bets=1.2, bluffs=1.9, stickiness=0.24,
    pays_off=0.7, tops_up=False,
)  # fmt: skip
CASUAL = Style(
    _opens(0.4, 0.06), 3, limps=0.16, three_bets=0.55, calls=3, value_bets=0.85, bluffs=0.7, stickiness=0.17,
    pays_off=0.7, tops_up=False,
)  # fmt: skip

# The demo's hero: sound, but for the three leaks that the README states.
LEAKY = replace(SOUND.opening("CO", -0.12), steal_defence=0.35, pays_off=0.8)
