"""One sitting of the hero's. Each depends on its seed and number alone, so sittings can be dealt in any order."""

from dataclasses import dataclass
from random import Random

from sample_histories import HERO
from sample_histories.people import Person
from sample_histories.styles import SOUND, Style

HANDS = 500  # in one session
HOUR = 3600
FIRST_EVENING = 1_767_636_000  # 5 January 2026, 18:00 UTC
_ID_SERIES = ("cash", "fast-fold", "spins", "home")


@dataclass(frozen=True)
class Session:
    seed: int
    number: int
    style: Style = SOUND  # the hero's
    hours_apart: int = 4  # fits a million hands into 2026

    @property
    def hero(self) -> Person:
        return Person(HERO, self.style)

    def begin(self, kind: str) -> tuple[Random, int, int]:
        """The session's dice, its start time, and the first of a thousand ids that are its own."""
        rng = Random(f"{kind} {self.seed} {self.number}")
        start = FIRST_EVENING + self.number * self.hours_apart * HOUR + rng.randrange(HOUR)
        return rng, start, (260 + len(_ID_SERIES) * self.seed + _ID_SERIES.index(kind)) * 10**9 + self.number * 1000
