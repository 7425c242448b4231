"""Six-max cash sessions: several tables at once, stacks that carry over, and players who come and go."""

from collections.abc import Iterator
from random import Random

from engine.games import HOLDEM
from engine.hand import Hand, Stakes
from engine.replay import Replay, replay
from sample_histories.dealer import HouseRules, blinds, deal
from sample_histories.people import Person, newcomer, pool
from sample_histories.sessions import HANDS, Session

# Each stake, with 4.5% rake up to a cap.
NL10, NL25, NL50 = (
    (Stakes(HOLDEM, "no_limit", "USD", small, big), HouseRules(45, cap))
    for small, big, cap in ((5, 10, 100), (10, 25, 200), (25, 50, 200))
)
SEATS = range(1, 7)
_TABLE_NAMES = "Alcor Bellatrix Capella Deneb Electra Fornax Hadar Izar Kochab Lesath Mirach Nashira Pollux Sadr Vega"


def buy_in(rng: Random, person: Person, big_blind: int) -> int:
    return big_blind * (100 if person.style.tops_up else rng.choice((40, 50, 60, 100, 100, 100)))


class CashTable:
    """Who sits where, with what, and whose button it is."""

    def __init__(self, rng: Random, name: str, stakes: Stakes, rules: HouseRules, clock: int, size: int = 6) -> None:
        self.rng, self.name, self.stakes, self.rules, self.clock, self.size = rng, name, stakes, rules, clock, size
        self.people: dict[int, Person] = {}
        self.stacks: dict[int, int] = {}
        self.button = rng.randint(1, size)

    def sit(self, seat: int, person: Person) -> None:
        self.people[seat], self.stacks[seat] = person, buy_in(self.rng, person, self.stakes.big_blind)

    def play(self, hand_id: str, hero: Person) -> Replay:
        seats = sorted(self.people)
        people = [self.people[seat] for seat in seats]
        self.button = next((seat for seat in seats if seat > self.button), seats[0])
        hand = Hand(
            "PokerStars", hand_id, self.clock, self.stakes, self.name, self.button, seats,
            [person.name for person in people], [self.stacks[seat] for seat in seats], [], self.size,
        )  # fmt: skip
        players = [person.playing(self.rng) for person in people]
        played = replay(deal(self.rng, hand, blinds(hand), players, hand.names.index(hero.name), self.rules))
        for listed, net in zip(played.table.seating.listed, played.net, strict=True):
            self._settle(seats[listed], net)
        self.clock += 8 + 4 * len(played.table.decisions) + int(10 * self.rng.random())
        return played

    def _settle(self, seat: int, net: int) -> None:
        person, big_blind = self.people[seat], self.stakes.big_blind
        self.stacks[seat] += net
        if self.stacks[seat] < big_blind * (100 if person.style.tops_up else 10):
            self.sit(seat, person)


def cash_session(session: Session) -> Iterator[Replay]:
    rng, start, first_id = session.begin("cash")
    hero, people = session.hero, pool(session.seed)
    stakes, rules = rng.choice((NL10, NL25, NL25, NL25, NL50))
    tables = []
    for name in rng.sample(_TABLE_NAMES.split(), rng.randint(3, 4)):
        table = CashTable(rng, name + rng.choice(("", " II", " III", " IV")), stakes, rules, start + rng.randrange(300))
        table.sit(rng.choice(SEATS), hero)
        _fill(table, people, 1)
        tables.append(table)
    for hand_id in range(first_id, first_id + HANDS):
        table = min(tables, key=lambda table: table.clock)
        yield table.play(str(hand_id), hero)
        _fill(table, people, 0.5)
        seat = rng.choice(SEATS)
        if rng.random() < 0.07 and len(table.people) > 4 and table.people.get(seat, hero) is not hero:
            del table.people[seat]


def _fill(table: CashTable, people: list[Person], chance: float) -> None:
    for seat in SEATS:
        if seat not in table.people and table.rng.random() < chance:
            table.sit(seat, newcomer(table.rng, people, list(table.people.values())))
