"""One <game> element of an iPoker file."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine import events as ev
from engine.cards import DECK, Cards
from engine.errors import Incomplete, Rejected
from engine.events import Event
from engine.hand import Hand, Stakes
from parsers.formats import Record
from parsers.rooms.ipoker.elements import Element, amount_in, amount_of, number_of, read_elements
from parsers.rooms.ipoker.session import Session, read_game, read_session, read_time
from parsers.stakes import limit_blinds, posted

ALL_IN = "7"
SITS_OUT = ("8", "9")
ACTIONS = {
    **{"0": ev.FOLD, "1": ev.SMALL_BLIND, "2": ev.BIG_BLIND, "3": ev.CALL, "4": ev.CHECK, "5": ev.BET, "6": ev.BET},
    **{ALL_IN: ev.BET, "15": ev.ANTE, "23": ev.RAISE_TO},
}
STREETS = {"Flop": ev.FLOP, "Turn": ev.TURN, "River": ev.RIVER}

_CARDS = {card[1].upper() + rank: card for card in DECK for rank in (card[0], card[0].replace("T", "10"))}
_KNOWN_TAGS = frozenset({"game", "general", "players", "player", "knockout", "round", "cards", "action"})
_SEAT_NAME = re.compile(r"Player \d+")

Placed = tuple[int, Event]  # with its line


@dataclass(slots=True)
class XmlHand(Hand):
    """The order of play is not the order of the file, so each event's line is kept beside it."""

    event_lines: Sequence[int] = ()

    def line_of(self, event: int) -> int:
        return self.event_lines[event] if event < len(self.event_lines) else 0


def parse(record: Record) -> Hand:
    if not record.text.rstrip().endswith("</game>"):
        raise Incomplete("the text stops before the hand's end", record.text.rstrip().count("\n"))
    session, elements = read_session(record.context), read_elements(record.text)
    pockets = (len(element.text.split()) for element in elements if element.attributes.get("type") == "Pocket")
    game, betting = read_game(session.game_type, next(pockets, 0))
    if not record.hand_id:
        raise Rejected("the hand has no number")
    fields = {element.tag: element.text for element in elements}
    seated = [element for element in elements if element.tag == "player" and element.attributes.get("name")]
    names = [player.attributes["name"] for player in seated]
    players = {name: player for player, name in enumerate(names)}
    if len(players) < len(names):
        raise Rejected("the seat list names a player twice", seated[0].line)
    placed = [*_play(elements, players), *_results(elements, players)]
    if session.hero in players:
        placed.append((0, Event(ev.HERO, players[session.hero])))
    events = [event for _, event in placed]
    stakes = _with_blinds(Stakes(game, betting, session.currency, *session.blinds), fields, events)
    played_at = read_time(fields["startdate"]) if "startdate" in fields else None
    return XmlHand(
        record.site, record.hand_id, played_at, stakes, session.table,
        next((number_of(seat, "seat") for seat in elements if seat.attributes.get("dealer") == "1"), 0),
        [number_of(player, "seat") for player in seated], names, [amount_of(player, "chips") for player in seated],
        [tuple(events if session.tournament else _with_dead_blinds(events, stakes))], session.max_seats,
        session.tournament, fast_fold=_is_fast(session),
        anonymous=[player for name, player in players.items() if name != session.hero and _SEAT_NAME.fullmatch(name)],
        award_holds_uncalled=not session.uncalled_apart, event_lines=[line for line, _ in placed],
    )  # fmt: skip


def _is_fast(session: Session) -> bool:
    return not session.tournament and "speed" in session.table.lower().split()


def _play(elements: list[Element], players: dict[str, int]) -> Iterator[Placed]:
    """Each round's cards, then its actions by number."""
    steps: list[tuple[int, int, Element]] = []
    round_number = -1
    for element in elements:
        if element.tag == "action":
            steps.append((round_number, number_of(element, "no"), element))
        elif element.tag == "cards":
            steps.append((round_number, -1, element))
        elif element.tag == "round" and element.attributes:
            round_number = number_of(element, "no")
        elif element.tag not in _KNOWN_TAGS and (round_number >= 0 or "sum" in element.attributes):
            raise Rejected(f"cannot read <{element.tag[:30]}>, and it may move money", element.line)
    staked: set[int] = set()
    for _, _, element in sorted(steps, key=lambda step: step[:2]):
        if element.tag == "cards":
            yield element.line, _dealing(element, players)
        elif element.attributes.get("type") not in SITS_OUT:
            action = _action(element, _player(element, players))
            staked.add(action.player)
            yield element.line, action
        elif (player := players.get(element.attributes.get("player", ""), -1)) in staked:
            yield element.line, Event(ev.FOLD, player)  # gives up an ante


def _player(element: Element, players: dict[str, int]) -> int:
    name = element.attributes.get("player", "")
    if name not in players:
        raise Rejected(f"{name[:40] or 'someone'} takes part, but is not in the seat list", element.line)
    return players[name]


def _action(element: Element, player: int) -> Event:
    code = element.attributes.get("type", "")
    if code not in ACTIONS:
        raise Rejected(f"cannot read an action of type {code[:10]!r}, and it may move money", element.line)
    if code == ALL_IN and element.attributes.get("sum") == "DP":  # disconnected, and playing for the pot so far
        return Event(ev.PROTECTED, player)
    return Event(ACTIONS[code], player, amount_of(element, "sum"), all_in=code == ALL_IN)


def _dealing(element: Element, players: dict[str, int]) -> Event:
    kind, cards = element.attributes.get("type", ""), _cards(element.text)
    if cards is None or (kind != "Pocket" and kind not in STREETS):
        raise Rejected(f"cannot read the cards {kind[:20]} {element.text.strip()[:30]}", element.line)
    if kind == "Pocket":
        return Event(ev.SHOW, _player(element, players), cards=cards)
    run = max(0, number_of(element, "board") - 1) if "board" in element.attributes else 0
    return Event(ev.BOARD, cards=cards, street=STREETS[kind], run=run)


@lru_cache(maxsize=1 << 14)
def _cards(words: str) -> Cards | None:
    """Suit first, and X for a card that is not known."""
    known = [word for word in words.upper().split() if word != "X"]
    return tuple(_CARDS[word] for word in known) if all(word in _CARDS for word in known) else None


def _results(elements: list[Element], players: dict[str, int]) -> Iterator[Placed]:
    player = ev.NOBODY
    for element in elements:
        attributes = element.attributes
        if element.tag == "player" and attributes.get("name"):  # an empty seat has none
            player = players[attributes["name"]]
            if "win" in attributes and (won := amount_of(element, "win")):
                yield element.line, Event(ev.CASH_OUT if attributes.get("cashout") == "1" else ev.COLLECT, player, won)
            if attributes.get("rakeamount"):
                yield element.line, Event(ev.RAKE, amount=amount_of(element, "rakeamount"))
        elif element.tag == "knockout" and player != ev.NOBODY:
            yield element.line, Event(ev.BOUNTY, player, amount_of(element, "tobalance"))


def _with_blinds(stakes: Stakes, fields: dict[str, str], events: list[Event]) -> Stakes:
    """From the hand's own figures, the header, or what was posted, in that order."""
    lines = [tuple(events)]
    small = amount_in(fields.get("smallblind", "")) or stakes.small_blind
    big = amount_in(fields.get("bigblind", "")) or stakes.big_blind
    if big:
        return limit_blinds(replace(stakes, small_blind=small, big_blind=big), lines)
    small, big = posted(lines, ev.SMALL_BLIND), posted(lines, ev.BIG_BLIND)
    return replace(stakes, small_blind=small or big // 2, big_blind=max(big, 2 * small))


def _with_dead_blinds(events: list[Event], stakes: Stakes) -> Iterator[Event]:
    """A returning player's big blind and dead small blind are written as one big blind."""
    both = stakes.small_blind + stakes.big_blind
    for event in events:
        yield replace(event, kind=ev.BOTH_BLINDS) if event.kind == ev.BIG_BLIND and event.amount == both else event
