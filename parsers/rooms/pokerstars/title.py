"""The middle of a PokerStars header: "$4.60+$0.40 USD Hold'em No Limit - Level IV (50/100)"."""

import re
from functools import lru_cache

from engine.errors import Rejected
from engine.hand import Stakes
from engine.money import CHIPS, PLAY_MONEY
from parsers.game_names import betting_named, game_named
from parsers.seats import STACK as FIGURE
from parsers.stars_layout import Title
from parsers.values import currency_in, hundredths

_CLUB = re.compile(r"^\{.*\} *")
_BLINDS = re.compile(rf"{FIGURE} ?/ ?{FIGURE}")
_BUTTON_BLIND = re.compile(rf"(?:Button Blind|Ciega del bot.n) {FIGURE}", re.IGNORECASE)
_CODE = re.compile(r"\d (?!CAP)([A-Z]{3})\)")
_CAP = re.compile(rf"{FIGURE} Cap", re.IGNORECASE)
_BUY_IN = re.compile(rf"{FIGURE}(?: ?\+ ?{FIGURE})?(?: ?\+ ?{FIGURE})?(?![\d+]| Card) ?(FPP|SC\b|[A-Z]{{3}}\b)?")
_FREE = re.compile(r"Freeroll|Gratis", re.IGNORECASE)


@lru_cache(maxsize=4096)
def read_title(words: str, in_tournament: bool) -> Title:
    words = _CLUB.sub("", words)
    price = _BUY_IN.match(words) if in_tournament else None
    described = words[price.end() :] if price else words
    opening = described.rfind("(")
    # A mixed game has the present one in brackets: "8-Game (Razz Limit, $1/$2 USD)".
    mixed = re.search(r"\(([^(]*Limit)", described, re.IGNORECASE)
    named = mixed[1] if mixed else described[:opening].partition(" - Level")[0]
    game, betting, figures = game_named(named), betting_named(named), described[opening:]
    code = _CODE.search(figures)
    currency = CHIPS if in_tournament else code[1] if code else currency_in(figures) or PLAY_MONEY
    cap = _CAP.search(figures)
    stakes = Stakes(game, betting, currency, *_blinds(figures), hundredths(cap[1]) if cap else 0)
    if price:
        return _priced(stakes, price)
    return Title(stakes, buy_in=0, fee=0, bounty=0) if in_tournament and _FREE.match(words) else Title(stakes)


def _blinds(figures: str) -> tuple[int, int]:
    if blinds := _BLINDS.search(figures):
        return hundredths(blinds[1]), hundredths(blinds[2])
    if button := _BUTTON_BLIND.search(figures):
        return 0, hundredths(button[1])
    raise Rejected("cannot read the stakes in the hand's first line")


def _priced(stakes: Stakes, price: re.Match[str]) -> Title:
    """Two parts are prize money and fee; three have the bounty in the middle."""
    parts = [hundredths(part) for part in price.group(1, 2, 3) if part]
    currency = price[4] if price[4] in ("FPP", "SC") else currency_in(price[0]) or PLAY_MONEY
    fee = parts[-1] if len(parts) > 1 else 0
    return Title(stakes, None, currency, parts[0], fee, parts[1] if len(parts) == 3 else 0)
