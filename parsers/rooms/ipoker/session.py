"""The header of an iPoker file: the game, the hero, and a tournament's price and result."""

import re
from dataclasses import dataclass
from functools import lru_cache

from engine.errors import Rejected
from engine.games import SHORT_DECK_TRIPS, Game, omaha
from engine.hand import Betting, Tournament
from engine.money import CHIPS, PLAY_MONEY
from parsers.formats import Placing, Record, Summary
from parsers.game_names import betting_named, game_named
from parsers.rooms.ipoker.elements import amount_in, read_elements
from parsers.values import NUMBER, currency_in, unix_time

MAX_HEADER = 20_000  # characters; a real one has about a thousand
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_BLINDS = re.compile(rf"({NUMBER})[^\d/]{{0,4}}/[^\d/]{{0,4}}({NUMBER})")
# The client abbreviates the betting structure in the user's language.
_STRUCTURES: dict[str, Betting] = {
    **dict.fromkeys(("SL", "БЛ"), "no_limit"),
    **dict.fromkeys(("LP", "ПЛ"), "pot_limit"),
    **dict.fromkeys(("L", "LZ", "Л"), "fixed_limit"),
}
_TABLE_NUMBER = re.compile(r"(?:, |#)(\d{6,})")
_TIME = re.compile(r"(\d{1,4})[./-](\d\d?|[A-Za-z]{3})[./-](\d{1,4})[ T]+(\d\d?):(\d\d)(?::(\d\d))?(?: ?([AP])M)?")


@dataclass(frozen=True, slots=True)
class Session:
    game_type: str
    currency: str
    blinds: tuple[int, int]  # 0 where the header does not tell
    table: str
    max_seats: int
    hero: str
    tournament: Tournament | None
    uncalled_apart: bool  # a player's "win" leaves out the uncalled bet, as in clients new enough to give their version


def _fields(header: str) -> dict[str, str]:
    if len(header) > MAX_HEADER:
        raise Rejected(f"the file's header is longer than {MAX_HEADER:,} characters")
    session, *elements = read_elements(header + "</session>")
    return session.attributes | {element.tag: element.text.strip() for element in elements}


@lru_cache(maxsize=256)
def read_session(header: str) -> Session:
    try:
        fields = _fields(header)
    except Rejected as error:
        raise Rejected(f"in the file's header, {error}") from None
    game_type, size, tournament = fields.get("gametype", ""), fields.get("tablesize", ""), _tournament(fields)
    currency = fields.get("tablecurrency") or currency_in(game_type) or fields.get("currency")
    small, big = ([("0", "0"), *_BLINDS.findall(game_type[:200])])[-1]
    return Session(
        game_type,
        CHIPS if tournament else currency if currency and fields.get("mode", "real") == "real" else PLAY_MONEY,
        (amount_in(small) or 0, amount_in(big) or 0),
        fields.get("tablename", ""),
        _count(size) or 0,
        fields.get("nickname", ""),
        tournament,
        fields.get("uncalled_bet_enabled", "true" if "client_version" in fields else "") == "true",
    )


@lru_cache(maxsize=256)
def read_game(game_type: str, hole_cards: int) -> tuple[Game, Betting]:
    """Some headers name only the betting structure, and leave the game to the number of cards dealt."""
    first_words = game_type.split()
    structure = next((_STRUCTURES[word] for word in first_words if word in _STRUCTURES), None)
    unnamed = not first_words or first_words[0] in ("NL", "PL", "L", "LH")
    game = game_named(("Omaha" if hole_cards > 2 else "Holdem") if unnamed else game_type, SHORT_DECK_TRIPS)
    if game.two_must_play and hole_cards > game.hole_cards:
        game = omaha(hole_cards, game.hi_lo)
    return game, structure or betting_named(game_type, "pot_limit" if game.two_must_play else "no_limit")


def read_time(words: str) -> int:
    """No zone is told. Where a date could be read either way, the day comes before the month."""
    found = _TIME.match(words.strip())
    if not found:
        raise Rejected(f"cannot read the date {words.strip()[:40]!r}")
    first, month, last, hour, minute, second, half = found.groups()
    if month.lower() in MONTHS:
        month = str(MONTHS.index(month.lower()) + 1)
    if half:
        hour = str(int(hour) % 12 + 12 * (half == "P"))
    return unix_time(f"{first}-{month}-{last}", hour, minute, second)


def _count(digits: str) -> int | None:
    return int(digits) or None if digits.isdecimal() and len(digits) < 8 else None


def _tournament(fields: dict[str, str]) -> Tournament | None:
    if not any(fields.get(tag) for tag in ("tournamentcode", "tournamentname", "buyin")):
        return None
    at_table = _TABLE_NUMBER.search(fields.get("tablename", ""))
    number = fields.get("tournamentcode") or (at_table[1] if at_table else fields.get("sessioncode", ""))
    prices = f"{fields.get('buyin')} {fields.get('totalbuyin')}"
    currency = fields.get("tournamentcurrency") or currency_in(prices) or fields.get("currency") or None
    return Tournament(number, fields.get("tournamentname") or None, currency, *_price(fields))


def _price(fields: dict[str, str]) -> tuple[int | None, int | None, int | None]:
    """Buy-in, fee and bounty. An entry by token or points is worth the total, whose parts are unknown."""
    words = fields.get("buyin", "")
    parts = [amount_in(part) for part in words.split("+")]
    match [] if "Pts" in words else parts:
        case [int(buy_in), int(fee)]:
            return buy_in, fee, 0
        case [int(buy_in), int(fee), int(jackpot)] if fee < jackpot:  # Twister: the last part funds the drawn prize
            return buy_in + jackpot, fee, 0
        case [int(buy_in), int(bounty), int(fee)]:
            return buy_in, fee, bounty
        case [int(total)]:
            return total, None, None
    return amount_in(fields.get("totalbuyin", "")), None, None


def parse_result(record: Record) -> Summary:
    """The total paid includes rebuys and add-ons. Bounties are not in the prize; they come with the hands."""
    fields = _fields(record.text)
    tournament = _tournament(fields)
    if not tournament:
        raise Rejected("the file's header gives a place, but no tournament")
    price = sum(part or 0 for part in (tournament.buy_in, tournament.fee, tournament.bounty))
    rebuys = max(0, (amount_in(fields.get("totalbuyin", "")) or 0) - price)
    place, prize = _count(fields.get("place", "")), amount_in(fields.get("win", ""))
    placing = Placing(fields.get("nickname", ""), True, place, prize, rebuys=rebuys)
    drawn = amount_in(fields.get("rewarddrawn", "")) or None  # a Twister's prize pool
    entrants = _count(fields.get("tablesize", "")) if drawn else None
    return Summary(record.site, tournament, read_time(fields.get("startdate", "")), entrants, drawn, (placing,))
