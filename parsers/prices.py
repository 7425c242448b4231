"""The price of a tournament, written as a sum: "4.50€ + 4.50€ + 1€"."""

import re

from engine.hand import Tournament
from engine.money import PLAY_MONEY
from parsers.values import NUMBER, currency_in, hundredths

_FREE = re.compile(r"free|gr[aá]t(?:is|uit)|kostenlos|бесплатно", re.IGNORECASE)


def amounts(text: str) -> list[int]:
    return [hundredths(figure) for figure in re.findall(NUMBER, text)]


def priced(tournament_id: str, name: str | None, price: str) -> Tournament:
    """The fee comes last, and a bounty in the middle. A part that is not named may be hidden in the first."""
    parts = [] if "ticket" in price.lower() else amounts(price)
    currency = currency_in(price)
    if _FREE.search(price) or (parts and not any(parts)):
        return Tournament(tournament_id, name, currency, 0, 0, 0)
    if not 1 <= len(parts) <= 3:
        return Tournament(tournament_id, name)
    fee = parts[-1] if len(parts) > 1 else None
    bounty = parts[1] if len(parts) == 3 else None
    return Tournament(tournament_id, name, currency or PLAY_MONEY, parts[0], fee, bounty)
