"""Three-handed, winner-takes-all tournaments with short stacks and a prize drawn by lot."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random

from engine import events as ev
from engine.events import Event
from engine.games import HOLDEM
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS
from engine.replay import Replay, replay
from parsers.writers.pokerstars import hand_text
from parsers.writers.stars_wording import eastern_time, ordinal, prize_money
from sample_histories import HERO
from sample_histories.dealer import HouseRules, blinds, deal
from sample_histories.people import Person, newcomer, pool
from sample_histories.sessions import HANDS, Session

BIG_BLINDS = (20, 30, 40, 60, 80, 100, 120, 150, 200, 300)
LEVEL_SECONDS = 120
STARTING_CHIPS = 500
# Prizes as multiples of the price, and how often each is drawn: on average 2.79 of the three entries.
_MULTIPLES, _WEIGHTS = (2, 3, 5, 10, 25), (555, 355, 68, 18, 4)
_COUNTRIES = ("Canada", "Brazil", "Germany", "Ireland", "Finland", "Poland")


@dataclass
class Spin:
    tournament: Tournament
    started_at: int
    prize: int
    names: list[str]
    hands: list[Replay] = field(default_factory=list)
    places: dict[str, int] = field(default_factory=dict)

    def texts(self) -> list[str]:
        return [hand_text(hand, BIG_BLINDS.index(hand.hand.stakes.big_blind // 100) + 1) for hand in self.hands]

    def summary(self) -> str:
        """As the room sends it when the hero is out, so others may still be playing."""
        event, prize = self.tournament, prize_money(self.prize, "USD")
        lines = [
            f"PokerStars Tournament #{event.id}, No Limit Hold'em",
            f"Buy-In: {prize_money(event.buy_in or 0, 'USD')}/{prize_money(event.fee or 0, 'USD')} USD",
            f"{len(self.names)} players",
            f"Total Prize Pool: {prize} USD",
            f"Tournament started {eastern_time(self.started_at)}",
            "",
        ]
        for rank, name in enumerate(sorted(self.names, key=lambda name: self.places.get(name, 0)), 1):
            result = "still playing" if name not in self.places else f"{prize} (100%)" if rank == 1 else ""
            lines.append(f"  {rank}: {name} ({_COUNTRIES[len(name) % len(_COUNTRIES)]}), {result}")
        return "\n".join([*lines, "", f"You finished in {ordinal(self.places[HERO])} place.", ""])


def spin_session(session: Session) -> Iterator[Spin]:
    """The session's last spin is usually cut short, and then has no place for the hero."""
    rng, clock, first_id = session.begin("spins")
    price, hand_id = rng.choice((300, 500, 500)), first_id
    while hand_id < first_id + HANDS:
        people = [session.hero]
        for _ in range(2):
            people.insert(rng.randint(0, len(people)), newcomer(rng, pool(session.seed), people))
        fee = price * 7 // 100
        tournament = Tournament(str(hand_id - 200 * 10**9), None, "USD", price - fee, fee, 0)
        spin = Spin(tournament, clock, price * rng.choices(_MULTIPLES, _WEIGHTS)[0], [person.name for person in people])
        clock = _play(rng, spin, people, range(hand_id, first_id + HANDS)) + rng.randint(5, 40)
        hand_id += len(spin.hands)
        yield spin


def _play(rng: Random, spin: Spin, people: list[Person], ids: range) -> int:
    """Play until the hero has a place or the ids run out, and give the time by then."""
    stacks = dict.fromkeys((1, 2, 3), 100 * STARTING_CHIPS)
    clock, button = spin.started_at, 0
    for hand_id in ids:
        seats = [seat for seat, stack in stacks.items() if stack]
        button = next((seat for seat in seats if seat > button), seats[0])
        big_blind = 100 * BIG_BLINDS[min((clock - spin.started_at) // LEVEL_SECONDS, len(BIG_BLINDS) - 1)]
        hand = Hand(
            "PokerStars", str(hand_id), clock, Stakes(HOLDEM, "no_limit", CHIPS, big_blind // 2, big_blind),
            f"{spin.tournament.id} 1", button, seats, [spin.names[seat - 1] for seat in seats],
            [stacks[seat] for seat in seats], [], 3, spin.tournament,
        )  # fmt: skip
        players = [people[seat - 1].playing(rng) for seat in seats]
        played = replay(deal(rng, hand, blinds(hand), players, hand.names.index(HERO), HouseRules()))
        for listed, net in zip(played.table.seating.listed, played.net, strict=True):
            stacks[seats[listed]] += net
        _announce_places(spin, played, [stacks[seat] for seat in seats])
        spin.hands.append(played)
        clock += 5 + 3 * len(played.table.decisions)
        if HERO in spin.places:
            break
    return clock


def _announce_places(spin: Spin, played: Replay, stacks: list[int]) -> None:
    """Of two who bust together, the one who began with fewer chips finishes lower."""
    hand = played.hand
    worst_first = sorted(range(len(stacks)), key=lambda listed: (stacks[listed], hand.stacks[listed]))
    for listed, place in zip(worst_first, range(len(stacks), 0, -1), strict=True):
        if stacks[listed] and place > 1:
            return
        spin.places[hand.names[listed]] = place
        event = Event(ev.FINISH, listed, spin.prize if place == 1 else 0, place=place)
        hand.lines.append((event,))
        played.news.append(event)
