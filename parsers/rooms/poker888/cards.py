"""888poker translates the letters of cards, even where the rest of the hand is in English."""

import re

from engine.cards import Cards

RANKS = {
    "10": "T",
    **{"E": "A", "D": "Q", "Kn": "J"},  # Swedish and Danish
    **{"H": "K", "V": "Q", "B": "J"},  # Dutch
    **{"Т": "A", "К": "K", "Д": "Q", "В": "J"},  # Russian
    **{"Ò": "A", "Ê": "K", "Ä": "Q", "Â": "J"},  # the same, where too few letters show that a file is Russian
}
SUITS = {"Pik": "s", "Herz": "h", "Karo": "d", "Kreuz": "c", "p": "s", "t": "c"}
SPANISH_SUITS = SUITS | {"c": "h"}

_RANK, _SUIT = "|".join([*RANKS, "[2-9TJQKA]"]), "|".join([*SUITS, "[cdhs]"])
BRACKETED = rf"\[ *(?:(?:{_RANK})(?:{_SUIT})[, ]*)+\]"
IN_SPANISH = re.compile(r"\[ (?:\w\w, )*\w[pt]\b")  # picas or tréboles, so a "c" is corazones

_CARD = re.compile(f"({_RANK})({_SUIT})")


def translate(suits: dict[str, str], text: str) -> Cards:
    return tuple(RANKS.get(rank, rank) + suits.get(suit, suit) for rank, suit in _CARD.findall(text))
