"""How PokerStars spells amounts, names, headers, hands and tournament news."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, lru_cache
from hashlib import blake2b
from zoneinfo import ZoneInfo

from engine import events as ev
from engine import games
from engine.cards import Cards
from engine.events import Event
from engine.hand import Hand, Stakes, Tournament
from engine.money import CHIPS, PLAY_MONEY, SIGNS
from engine.ranking import LOW_RANKS, describe, low_strength

RUNS = ("FIRST", "SECOND", "THIRD", "FOURTH", "FIFTH", "SIXTH")

_GAMES = {
    games.HOLDEM: "Hold'em",
    games.SHORT_DECK: "6+ Hold'em",
    games.SHORT_DECK_TRIPS: "6+ Hold'em Trips Beat Straight",
    games.OMAHA: "Omaha",
    games.OMAHA5: "5 Card Omaha",
    games.OMAHA6: "6 Card Omaha",
    games.OMAHA_HI_LO: "Omaha Hi/Lo",
    games.OMAHA5_HI_LO: "5 Card Omaha Hi/Lo",
    games.OMAHA6_HI_LO: "6 Card Omaha Hi/Lo",
    games.ROYAL: "Royal Hold'em",
    games.GREEK: "Greek Hold'em",
    games.MANILA: "Manila Hold'em",
}
_BETTING = {
    "no_limit": "No Limit",
    "pot_limit": "Pot Limit",
    "fixed_limit": "Limit",
    "spread_limit": "No Limit",  # PokerStars has no spread-limit, and every such bet is legal in no-limit
    "pot_limit_preflop": "Pot Limit Pre-Flop, No Limit Post-Flop",
}
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_RANK_WORD = re.compile(r"\b(?:two(?! pair)|(?:three|four)(?! of)|five|six|seven|eight|nine|ten|jack|queen|king|ace)")
_UNWRITABLE = re.compile(r"[\s\x00-\x1f\ufeff]+")
_HEADER_ID = re.compile(r"#(?=\w+[:,])")


@cache
def money_writer(currency: str | None) -> Callable[[int], str]:
    """Amounts without separators, and with cents only where there are some."""
    sign = SIGNS.get(currency or "", "")

    @lru_cache(maxsize=1 << 14)
    def figure(amount: int) -> str:
        whole, cents = divmod(amount, 100)
        return f"{sign}{whole}.{cents:02}" if cents else f"{sign}{whole}"

    return figure


def stable_number(site: str, label: str) -> str:
    """Eighteen digits that stand for an id, the same on every machine."""
    digest = blake2b(f"{site} {label}".encode(), digest_size=8).digest()
    return str(10**17 + int.from_bytes(digest) % (9 * 10**17))


def number(site: str, label: str) -> str:
    return label if label.isascii() and label.isdigit() else stable_number(site, label)


@lru_cache(maxsize=4096)
def one_line(text: str) -> str:
    """Users' text that can neither break a line nor pass for the start of a hand."""
    spaced = _UNWRITABLE.sub(lambda gap: gap[0] if not gap[0].strip(" ") else " ", text)
    return _HEADER_ID.sub("# ", spaced).strip()


def seat_names(hand: Hand, dealt_in: Sequence[int]) -> list[str]:
    """The format has only names to tell players apart, so a blank or repeated one gains the seat's number."""
    names = [""] * len(hand.seats)
    for listed in dict.fromkeys([*dealt_in, *range(len(names))]):
        name = one_line(hand.names[listed]) or f"Player{hand.seats[listed]}"
        while name in names:
            name += f"_{hand.seats[listed]}"
        names[listed] = name
    return names


def eastern_time(played_at: int | None) -> str:
    """The format needs a time, so an unknown one is the start of 1970."""
    moment = datetime.fromtimestamp(played_at or 0, ZoneInfo("America/New_York"))
    if moment.fold:  # this hour comes twice in the autumn, and ET cannot say which
        return f"{datetime.fromtimestamp(played_at or 0, ZoneInfo('UTC')):%Y/%m/%d %H:%M:%S} UTC"
    return f"{moment.year}/{moment.month:02}/{moment.day:02} {moment.hour}:{moment.minute:02}:{moment.second:02} ET"


def header(hand: Hand, hand_id: str, level: int, club: str) -> str:
    kind = "Home Game " if club else "Zoom " if hand.fast_fold else ""
    start = f"PokerStars {kind}Hand #{hand_id}: " + (f"{{{one_line(club)}}} " if club else "")
    game, blinds = _game_and_blinds(hand.stakes, bool(hand.tournament))
    when = eastern_time(hand.played_at)
    if not hand.tournament:
        return f"{start} {game} ({blinds}) - {when}"
    event = f"Tournament #{number(hand.site, hand.tournament.id)}, {_price(hand.tournament)}"
    return f"{start}{event}{game} - Level {'X' * (level // 10)}{_UNITS[level % 10]} ({blinds}) - {when}"


@lru_cache(maxsize=1024)
def _game_and_blinds(stakes: Stakes, in_tournament: bool) -> tuple[str, str]:
    currency = CHIPS if in_tournament else stakes.currency
    money, big_blind = money_writer(currency), stakes.big_blind
    low, high = (big_blind, 2 * big_blind) if stakes.betting == "fixed_limit" else (stakes.small_blind, big_blind)
    blinds = f"{money(low)}/{money(high)}"
    if not low and stakes.game.lowest_rank == "6":
        blinds = f"Button Blind {money(high)}"
    cap = f" - {money(stakes.cap)} Cap - " if stakes.cap else ""
    return f"{_GAMES[stakes.game]} {_BETTING[stakes.betting]}", blinds + cap + _code(currency)


def _code(currency: str | None) -> str:
    return "" if currency in (None, CHIPS, PLAY_MONEY) else f" {currency}"


def prize_money(amount: int, currency: str | None) -> str:
    """Buy-ins and prizes in real money always have their cents."""
    figure = money_writer(currency)(amount)
    return figure + ".00" if currency in SIGNS and not amount % 100 else figure


def _price(tournament: Tournament) -> str:
    if tournament.buy_in is None:
        return ""
    parts = [tournament.buy_in, *([tournament.bounty] if tournament.bounty else []), tournament.fee or 0]
    if not any(parts):
        return "Freeroll  "
    return "+".join(prize_money(part, tournament.currency) for part in parts) + _code(tournament.currency) + " "


def hand_name(game: games.Game, hole: Cards, board: Cards) -> str:
    """As in "two pair, Kings and Deuces", or "HI: a pair of Sevens; LO: 6,5,4,2,A"."""
    high = _capitalised(describe(game, hole, board))
    if not game.hi_lo:
        return high
    low = low_strength(hole, board)
    ranks = ["A2345678"[place] for place in reversed(range(len(LOW_RANKS))) if not low >> place & 1]
    return f"HI: {high}; LO: {','.join(ranks)}" if low else f"HI: {high}"


@cache
def _capitalised(description: str) -> str:
    named = _RANK_WORD.sub(lambda word: word[0].title(), description)
    return named.replace("Two", "Deuce").replace("royal flush", "Royal Flush")


def ordinal(place: int) -> str:
    return f"{place}{'th' if place % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(place % 10, 'th')}"


def news_line(event: Event, name: str, currency: str | None, eliminated: Sequence[str]) -> str:
    amount = prize_money(event.amount, currency)
    if event.kind == ev.BOUNTY:
        return f"{name} wins the {amount} bounty for eliminating {' and '.join(eliminated) or 'a player'}"
    if event.kind == ev.TICKET:
        return f"{name} wins a '{amount if event.amount else 'Tournament'}' ticket"
    if event.kind == ev.REBUY:
        return f"{name} re-buys" + (f" for {amount}" if event.amount else "")
    if event.place == 1:
        return f"{name} wins the tournament{f' and receives {amount}' if event.amount else ''} - congratulations!"
    place = f" in {ordinal(event.place)} place" if event.place else ""
    return f"{name} finished the tournament{place}" + (f" and received {amount}." if event.amount else "")
