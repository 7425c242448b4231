"""What the entries of one hand in a PokerNow log mean."""

import json
import re
from pathlib import PureWindowsPath
from typing import NamedTuple

import pyparsing as pp

from engine import events as ev
from engine.cards import Cards, find_cards
from engine.errors import Incomplete, Rejected
from engine.events import Event, Line
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers import grammar, phrases
from parsers.fields import PlacedHand
from parsers.formats import Record
from parsers.game_names import betting_named, game_named
from parsers.grammar import AMOUNT, CARDS, PLAYERS, Rule, ignore, rule, words
from parsers.language import Language
from parsers.stakes import omaha_as_dealt, posted
from parsers.values import NUMBER, hundredths

SUITS = "♣♦♥♠"
PLAYER = r'"(.{0,60}?) [@#] ([\w-]{1,40})"'
YOUR_HAND = re.compile(r"\nYour hand is (.*)")
ID_CHANGE = re.compile(r" changed the ID from ([\w-]+) to ([\w-]+)")
NO_RAKE: Line = (Event(ev.RAKE),)

POSTS = {
    "posts an? (?:big blind )?ante of": ev.ANTE,
    "posts a small blind of": ev.SMALL_BLIND,
    "posts a (?:miss(?:ed|ing) )?big blind of": ev.BIG_BLIND,
    "posts a miss(?:ed|ing) small blind of": ev.DEAD_BLIND,
    "posts a straddle of": ev.STRADDLE,
}

_PLAYER = re.compile(PLAYER)
_SEAT = re.compile(rf"(?:#(\d\d?) )?{PLAYER} \(({NUMBER})\)")
_STACKS = re.compile(r"\nPlayers? stacks: (.*)")
_START = re.compile(r"-- starting hand #\d+(?: +\(id: \w+\))?(.*?)(?:\(dealer: (.*)\)|\(dead button\)|--|$)", re.M)
_LETTERS = str.maketrans(SUITS, "cdhs")
_CARD = rf"(?:10|[2-9TJQKA])[{SUITS}]\ufe0f?"
# The host's business, rabbit cards and the names of hands. Stacks changed by the host show in the next seat list.
_ASIDES = (
    r"^(?:-- (?:start|end)ing hand|Players? stacks:|Your hand is|Undealt cards|The |WARNING"
    r"|Game |Asking |Nit Game).*|(?<=from pot) (?:with|on the) .*| with [A-Za-z].*\(hand: .*"
)


class Seats(NamedTuple):
    numbers: list[int]
    names: list[str]
    accounts: list[str]
    stacks: list[int]


def read_cards(text: str) -> Cards:
    return find_cards(text.translate(_LETTERS))


def read_seats(text: str) -> Seats:
    listed = _STACKS.search(text)
    found = _SEAT.findall(listed[1]) if listed else []
    if len(found) < 2:
        raise Rejected("cannot read the players' stacks", text.count("\n", 0, listed.end()) if listed else 0)
    numbers, names, accounts, stacks = map(list, zip(*found, strict=True))
    seats = [int(number or place) for place, number in enumerate(numbers, 1)]
    return Seats(seats, names, accounts, list(map(hundredths, stacks)))


def _nit_penalty(player: int, amount: int, payees: tuple[int, ...]) -> Line:
    return phrases.pays(player, amount * len(payees)) + tuple(Event(ev.SIDE_PAYMENT, to, amount) for to in payees)


def rules() -> list[Rule]:
    player = grammar.PLAYER
    all_in = pp.Opt(words("and (?:go )?all in"))  # older logs say so too of a bet that puts the others all-in
    bomb_pot = words(r"(?:and go all in )?\(bomb pot bet\)(?: and go all in)?")
    run = pp.Opt(words(r"\(") + phrases.RUN + words(r"(?:run|board)\)"))
    return [
        rule(player + "folds", ev.FOLD),
        rule(player + "checks", ev.CHECK),
        rule(player + words("calls(?: with)?") + AMOUNT + all_in, ev.CALL_TO),
        rule(player + words("bets|raises (?:to|with)") + AMOUNT + all_in, ev.RAISE_TO),
        *phrases.posts(POSTS, all_in),
        rule(player + words("posts a bet of|calls|bets") + AMOUNT + bomb_pot, ev.ANTE),
        rule(phrases.STREET + run + ":" + phrases.BOARD_CARDS, ev.BOARD),
        rule("uncalled bet of" + AMOUNT + "returned to" + player, ev.RETURN),
        rule(player + words("collected|gained|wins") + AMOUNT + pp.Opt("from pot"), ev.COLLECT),
        rule(player + "shows a" + CARDS("cards") + pp.Opt("."), ev.SHOW),
        rule(player + "paid" + AMOUNT + words("for the .* bounty.*"), phrases.pays),
        rule(player + "collected" + AMOUNT + words(r"from the .* bounty\.?"), ev.SIDE_PAYMENT),
        rule(
            player + "paid" + AMOUNT + "each to" + pp.DelimitedList(PLAYERS("payees*")) + words("as the nit penalty.?"),
            _nit_penalty,
        ),
        ignore(words(r".* (?:run it twice|will be playing on table|the nit\b).*")),
    ]


LANGUAGE = Language(rules, _ASIDES, rf"[ \[]{_CARD}(?:, *{_CARD})*\]?", read_cards)


def parse(record: Record) -> Hand:
    text, _, notes_line = record.text.rpartition("\n")
    start = _START.match(text)
    if not start:
        raise Incomplete("the log begins in the middle of this hand")
    notes = json.loads(notes_line)
    places = tuple(notes["rows"])
    if "\n-- ending hand" not in text:
        raise Incomplete("the log stops before the hand ends", places[-1])
    try:
        seats = read_seats(text)
        lines = _read_lines(text, seats)
    except Rejected as error:
        raise Rejected(str(error), places[error.line]) from None
    lines[0] = NO_RAKE + _hero(record.context, seats, text, lines)
    title = start[1].strip(" ()") or "Hold'em"
    big_blind = notes.get("big blind") or max(posted(lines, kind) for kind in (ev.BIG_BLIND, ev.SMALL_BLIND, ev.ANTE))
    tournament = Tournament(notes["tournament"]) if notes["tournament"] else None
    currency = CHIPS if tournament else PLAY_MONEY
    stakes = Stakes(game_named(title), betting_named(title), currency, notes.get("small blind", 0), big_blind)
    return PlacedHand(
        record.site, record.hand_id, notes["time"], omaha_as_dealt(stakes, lines), _game_id(record.path),
        _button(start[2] or "", seats, lines), seats.numbers, seats.names, seats.stacks, lines,
        tournament=tournament, accounts=seats.accounts, places=places,
    )  # fmt: skip


def _read_lines(text: str, seats: Seats) -> list[Line]:
    """Nicknames can change in mid-hand, and so can the id of a player who logs in."""
    names = [f'"{name} @ {account}"' for name, account in zip(seats.names, seats.accounts, strict=True)]
    listed = dict(zip(seats.accounts, names, strict=True))
    listed |= {new: listed[old] for old, new in ID_CHANGE.findall(text) if old in listed and new not in listed}
    lines = LANGUAGE.read(_PLAYER.sub(lambda player: listed.get(player[2], player[0]), text), names)
    if " paid " in text or " bounty" in text:
        paid = [(at, event) for at, line in enumerate(lines) for event in line if event.kind == ev.SIDE_PAYMENT]
        if sum(event.amount for _, event in paid):
            raise Rejected("the bounty that is collected is not what the others paid", paid[-1][0])
    return lines


def _hero(account: str, seats: Seats, text: str, lines: list[Line]) -> Line:
    """The log owner's cards go to the hero, unless the cards that are shown prove them to be someone else's."""
    if account not in seats.accounts:
        return ()
    hero = seats.accounts.index(account)
    yours = YOUR_HAND.search(text)
    held = read_cards(yours[1]) if yours else ()
    shows = (event for line in lines for event in line if event.kind == ev.SHOW)
    if any((show.player == hero) != set(show.cards).issubset(held) for show in shows):
        held = ()
    return Event(ev.HERO, hero), Event(ev.DEALT, hero, cards=held)


def _button(dealer: str, seats: Seats, lines: list[Line]) -> int:
    found = _PLAYER.match(dealer)
    if found and found[2] in seats.accounts:
        return seats.numbers[seats.accounts.index(found[2])]
    blinds = (event.player for line in lines for event in line if event.kind in (ev.SMALL_BLIND, ev.BIG_BLIND))
    return max(0, seats.numbers[next(blinds, 0)] - 1)  # a dead button is just before the first blind


def _game_id(path: str) -> str:
    """Only the file's name tells it; a browser numbers repeated downloads."""
    return re.sub(r"^poker_now_log_| ?\(\d+\)$", "", PureWindowsPath(path).stem)
