"""A weekly game among the same friends, with no rake."""

from collections.abc import Iterator

from engine.games import HOLDEM
from engine.hand import Stakes
from engine.replay import Replay
from sample_histories.cash import CashTable
from sample_histories.dealer import HouseRules
from sample_histories.people import Person
from sample_histories.sessions import Session
from sample_histories.styles import CASUAL, LOOSE, MANIAC, SOUND, STATION, TIGHT

CLUB = "Kitchen Table Club"
FRIENDS = (
    Person("Uncle Osric", STATION),
    Person("Marguerite", SOUND),
    Person("Tadhg", MANIAC),
    Person("Zoë", LOOSE),
    Person("Big Ingrid", CASUAL),
    Person("Dr. Pim", TIGHT),
    Person("Joaquín", CASUAL),
    Person("Wendeline", STATION),
)


def home_session(session: Session) -> Iterator[Replay]:
    rng, start, first_id = session.begin("home")
    table = CashTable(rng, "Kitchen Table", Stakes(HOLDEM, "no_limit", "USD", 10, 20), HouseRules(runs=2), start, 9)
    company = [session.hero, *rng.sample(FRIENDS, rng.randint(6, 8))]
    for seat, person in zip(rng.sample(range(1, 10), len(company)), company, strict=True):
        table.sit(seat, person)
    for hand_id in range(first_id, first_id + rng.randint(90, 140)):
        yield table.play(str(hand_id), session.hero)
        table.clock += rng.randint(10, 40)
