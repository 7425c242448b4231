"""The simulated players: invented names, each with a style."""

from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

from engine.cards import Cards
from engine.table import Options, Table
from sample_histories import postflop, preflop
from sample_histories.dealer import Holes, Player
from sample_histories.styles import CASUAL, LOOSE, MANIAC, SOUND, STATION, TIGHT, Style

_FIRST = (
    "Amber Brisk Cobalt Dusty Foggy Gentle Hasty Icy Jolly Lunar Misty Nordic Olive Plucky Quiet Rusty Salty Velvet"
)
_SECOND = "Otter Heron Badger Kicker Walrus Gutshot Pelican Lynx Turnip Comet Donkey Marmot Anchor Biscuit Falcon Yeti"
_SPELLINGS = ("{0}{1}", "{0}{1}{2}", "{0}_{1}", "{0} {1}", "{1}.{2}", "{0}{2}")
_MIX = (
    SOUND,
    TIGHT,
    LOOSE,
    STATION,
    SOUND,
    CASUAL,
    TIGHT,
    STATION,
    MANIAC,
    LOOSE,
    SOUND,
    CASUAL,
    TIGHT,
    STATION,
    SOUND,
)
POOL_SIZE = 600


class Person(NamedTuple):
    name: str
    style: Style

    def playing(self, rng: Random) -> Player:
        return partial(_decide, rng, self.style)


def _decide(rng: Random, style: Style, table: Table, options: Options, holes: Holes, board: Cards) -> int:
    if board:
        return postflop.decide(rng, style, table, options, holes, board)
    return preflop.decide(rng, style, table, options, holes[options.player])


def any_style(rng: Random) -> Style:
    return rng.choice(_MIX)


@lru_cache(maxsize=8)
def pool(seed: int) -> list[Person]:
    rng, people = Random(f"pool {seed}"), dict[str, Person]()
    while len(people) < POOL_SIZE:
        name = rng.choice(_SPELLINGS).format(
            rng.choice(_FIRST.split()), rng.choice(_SECOND.split()), rng.randint(2, 99)
        )
        name = name.lower() if rng.random() < 0.3 else name
        people.setdefault(name.lower(), Person(name, _MIX[len(people) % len(_MIX)]))
    return list(people.values())


def newcomer(rng: Random, people: list[Person], seated: list[Person]) -> Person:
    """The first in the pool play far more than the last, so some opponents have long histories."""
    while True:
        luck = rng.random()
        person = people[int(luck * luck * luck * len(people))]
        if all(person.name != other.name for other in seated):
            return person
