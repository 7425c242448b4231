"""A game is data: its deck, its hole cards, how many must play, and which hand beats which."""

from dataclasses import dataclass
from functools import cached_property

from engine.cards import DECK, RANKS

STANDARD = (
    "high card",
    "pair",
    "two pair",
    "three of a kind",
    "straight",
    "flush",
    "full house",
    "four of a kind",
    "straight flush",
)


def _swapped(order: tuple[str, ...], one: str, other: str) -> tuple[str, ...]:
    return tuple({one: other, other: one}.get(category, category) for category in order)


FLUSH_OVER_FULL_HOUSE = _swapped(STANDARD, "flush", "full house")
TRIPS_OVER_STRAIGHT = _swapped(FLUSH_OVER_FULL_HOUSE, "three of a kind", "straight")


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    label: str
    hole_cards: int = 2
    two_must_play: bool = False  # exactly two hole cards and three of the board
    lowest_rank: str = "2"  # the ace also plays just below it in a straight
    categories: tuple[str, ...] = STANDARD  # worst first
    hi_lo: bool = False  # half the pot goes to the best eight-or-better low

    @cached_property
    def deck(self) -> frozenset[str]:
        return frozenset(DECK[4 * RANKS.index(self.lowest_rank) :])


HOLDEM = Game("holdem", "Hold'em")
SHORT_DECK = Game("short_deck", "Short deck", lowest_rank="6", categories=FLUSH_OVER_FULL_HOUSE)
SHORT_DECK_TRIPS = Game(
    "short_deck_trips", "Short deck (trips beat a straight)", lowest_rank="6", categories=TRIPS_OVER_STRAIGHT
)
OMAHA = Game("omaha", "Omaha", 4, two_must_play=True)
OMAHA5 = Game("omaha5", "Five-card Omaha", 5, two_must_play=True)
OMAHA6 = Game("omaha6", "Six-card Omaha", 6, two_must_play=True)
OMAHA_HI_LO = Game("omaha_hi_lo", "Omaha hi-lo", 4, two_must_play=True, hi_lo=True)
OMAHA5_HI_LO = Game("omaha5_hi_lo", "Five-card Omaha hi-lo", 5, two_must_play=True, hi_lo=True)
OMAHA6_HI_LO = Game("omaha6_hi_lo", "Six-card Omaha hi-lo", 6, two_must_play=True, hi_lo=True)
ROYAL = Game("royal", "Royal hold'em", lowest_rank="T")
GREEK = Game("greek", "Greek hold'em", two_must_play=True)
MANILA = Game("manila", "Manila", two_must_play=True, lowest_rank="7", categories=FLUSH_OVER_FULL_HOUSE)

OMAHAS = (OMAHA, OMAHA5, OMAHA6, OMAHA_HI_LO, OMAHA5_HI_LO, OMAHA6_HI_LO)
GAMES = {game.name: game for game in (HOLDEM, SHORT_DECK, SHORT_DECK_TRIPS, *OMAHAS, ROYAL, GREEK, MANILA)}


def omaha(hole_cards: int, hi_lo: bool = False) -> Game:
    """The Omaha with that many hole cards; four if no Omaha has that many."""
    family = {game.hole_cards: game for game in OMAHAS if game.hi_lo == hi_lo}
    return family.get(hole_cards, family[4])
