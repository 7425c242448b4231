"""A card is two letters, rank then suit: "Ah", "Tc"."""

import re

from engine.errors import RailbirdError

RANKS = "23456789TJQKA"
SUITS = "cdhs"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)

Cards = tuple[str, ...]

_CARD = re.compile(r"(?:10|[2-9tjqka])[cdhs]")
_SPELLED = {spelling: card for card in DECK for spelling in (card.lower(), card.lower().replace("t", "10"))}


def find_cards(text: str) -> Cards:
    """The cards in `text`, passing over anything else, such as the XX of a hidden card."""
    return tuple(map(_SPELLED.__getitem__, _CARD.findall(text.lower())))


def parse_cards(text: str) -> Cards:
    """Cards as a person types them: "AhKh", "ah kh", "10s,9s"."""
    if _CARD.sub("", text.lower()).strip(" ,"):
        raise RailbirdError(f"{text!r} is not a list of cards; write them like AhKh or Ts9s")
    return find_cards(text)


def starting_hand(first: str, second: str) -> str:
    """The cell of the 13 x 13 grid: "AA", "AKs", "72o"."""
    high, low = sorted((first[0], second[0]), key=RANKS.index, reverse=True)
    if high == low:
        return high + low
    return high + low + ("s" if first[1] == second[1] else "o")
