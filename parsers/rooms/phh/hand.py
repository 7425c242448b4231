"""One PHH hand. Players are listed from the left of the button, and no award need be written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from zoneinfo import ZoneInfo

from engine import events as ev
from engine.errors import Incomplete, Rejected
from engine.events import Event, Line
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers.extras import read_events, read_extras, read_stakes
from parsers.fields import Fields, PlacedHand, amount, as_money, as_number, as_text, checked, field, label, number
from parsers.formats import Record
from parsers.rooms.phh.document import load
from parsers.rooms.phh.notation import blind_kinds, forced_bets, read_action, read_variant
from parsers.values import currency_in


def parse(record: Record) -> Hand:
    fields = load(record.text)
    if "actions" not in fields:
        raise Incomplete("the hand has no actions")
    if not record.hand_id:
        raise Rejected("the hand's venue and number should be text or whole numbers")
    exact = read_stakes(fields)
    game, betting = (exact.game, exact.betting) if exact else read_variant(field(fields, "variant", str))
    count = len(field(fields, "starting_stacks", list))
    stacks, blinds = _amounts(fields, "starting_stacks", count), _amounts(fields, "blinds_or_straddles", count)
    tournament = _tournament(fields)
    stakes = exact or Stakes(game, betting, CHIPS if tournament else _currency(fields), *_blinds(fields, blinds))
    places = _places(record.text, field(fields, "actions", list))
    awards = _awards(fields, count)
    lines = [_opening(fields, blinds, stacks), *_play(fields, places), read_events(fields, "_events", count) + awards]
    seats = [as_number(seat, "each of seats") for seat in _each(fields, "seats", count)] or range(1, count + 1)
    given = [as_text(name, "each of players") for name in _each(fields, "players", count)] or [""] * count
    names = given if exact else [name or f"Player {at}" for at, name in enumerate(given, 1)]
    hand = PlacedHand(
        record.site, record.hand_id, _time(fields), stakes, label(fields, "table"), seats[-1] if seats else 0, seats,
        names, stacks, lines, number(fields, "seat_count"), tournament,
        anonymous=[at for at, name in enumerate(given) if not name], prints_awards=bool(awards),
        finishing_stacks=() if awards else _amounts(fields, "finishing_stacks", count), places=(0, *places),
    )  # fmt: skip
    return read_extras(fields, hand)


def _each(fields: Fields, key: str, count: int) -> list[object]:
    """A list with an entry for each player, or none at all."""
    values = field(fields, key, list, [])
    if values and len(values) != count:
        raise Rejected(f"{key} has {len(values)} entries, for {count} players")
    return values


def _amounts(fields: Fields, key: str, count: int) -> tuple[int, ...]:
    what = f"an entry of {key}"
    amounts = tuple([as_money(value, what) for value in _each(fields, key, count)])
    if key != "blinds_or_straddles" and min(amounts, default=0) < 0:
        raise Rejected(f"{what} is negative")
    return amounts


def _currency(fields: Fields) -> str:
    return label(fields, "currency").upper() or currency_in(label(fields, "currency_symbol")) or PLAY_MONEY


def _tournament(fields: Fields) -> Tournament | None:
    """PHH has no mark for a tournament: take a blind level, or an event played for no currency, as one."""
    event = label(fields, "event")
    if "level" in fields or (event and _currency(fields) == PLAY_MONEY):
        return Tournament(event or label(fields, "table") or "PHH", event or None)
    return None


def _blinds(fields: Fields, blinds: tuple[int, ...]) -> tuple[int, int]:
    sizes = {kind: blind for kind, blind in zip(blind_kinds(blinds)[::-1], blinds[::-1], strict=True) if blind > 0}
    big = sizes.get(ev.BIG_BLIND) or sizes.get(ev.BUTTON_BLIND)
    return sizes.get(ev.SMALL_BLIND, 0), big or amount(fields, "min_bet") or amount(fields, "small_bet")


def _opening(fields: Fields, blinds: tuple[int, ...], stacks: Sequence[int]) -> Line:
    count, hero = len(stacks), number(fields, "_hero")
    nothing = (0,) * count
    if "_posts" in fields:
        posts = read_events(fields, "_posts", count)
    else:
        posts = forced_bets(_amounts(fields, "antes", count) or nothing, blinds or nothing, stacks)
    return (*posts, Event(ev.HERO, hero - 1)) if hero else posts


def _places(text: str, actions: list[object]) -> list[int]:
    """The line of each action."""
    at = max(0, text.find("\nactions") + 1)
    line, places = text.count("\n", 0, at), []
    for action in actions:
        found = text.find(checked(action, str, "each of actions"), at)
        if found > at:
            line, at = line + text.count("\n", at, found), found + 1
        places.append(line)
    return places


def _play(fields: Fields, places: list[int]) -> Iterator[Line]:
    """Streets that follow the river belong to another run, which shares the first one's earlier cards."""
    boards: list[Event] = []
    names_hero = "_hero" in fields
    for action, place in zip(fields["actions"], places, strict=True):
        try:
            event = read_action(action)
        except Rejected as error:
            raise Rejected(str(error), place) from None
        if event and event.kind == ev.BOARD:
            event = _next_board(event, boards, fields["actions"])
            boards.append(event)
        elif event and event.kind == ev.DEALT and names_hero:
            event = replace(event, kind=ev.SHOW)
        yield (event,) if event else ()


def _next_board(dealt: Event, boards: list[Event], actions: list[str]) -> Event:
    street, run = (boards[-1].street + 1, boards[-1].run) if boards else (ev.FLOP, 0)
    if street > ev.RIVER:
        # A run that has no flop of its own begins on the turn if an even number of cards is left.
        left = sum(action.split()[:2] == ["d", "db"] for action in actions) - len(boards)
        street, run = ev.FLOP if len(dealt.cards) == 3 else ev.RIVER - (left + 1) % 2, run + 1
    return Event(ev.BOARD, cards=dealt.cards, street=street, run=run)


def _awards(fields: Fields, count: int) -> Line:
    """`winnings` are used where there are no finishing stacks, or where the rake is told."""
    told = "_rake" in fields
    winnings = _amounts(fields, "winnings", count) if told or "finishing_stacks" not in fields else ()
    awards = tuple(Event(ev.COLLECT, player, won) for player, won in enumerate(winnings) if won or told)
    if told:
        return *awards, Event(ev.RAKE, amount=amount(fields, "_rake")), Event(ev.FEE, amount=amount(fields, "_fees"))
    return awards


def _time(fields: Fields) -> int | None:
    if not {"year", "month", "day"} <= fields.keys():
        return None
    try:
        day = date(number(fields, "year"), number(fields, "month"), number(fields, "day"))
        clock, zone = fields.get("time", time()), label(fields, "time_zone")
        clock = clock if isinstance(clock, time) else time.fromisoformat(str(clock))
        return int(datetime.combine(day, clock, ZoneInfo(zone) if zone else UTC).timestamp())
    except (ValueError, KeyError, OSError):
        raise Rejected("cannot read the hand's date, time or time zone") from None
