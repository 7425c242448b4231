"""Equity as a player asks for it: hands or ranges, a board and dead cards, all as typed."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import Cards, find_cards, parse_cards
from engine.equity.fields import Field, exact_equities, sampled_equities
from engine.errors import RailbirdError
from engine.games import GAMES, Game
from engine.ranges import ANY, parse_range

MAX_HANDS = 10

_CARD = "(?:10|[2-9tjqka])[cdhs]"
_ONE_HAND = re.compile(rf"{_CARD}(?:[ ,]*{_CARD})*", re.IGNORECASE)


@dataclass(frozen=True)
class Equity:
    hand: str
    equity: float  # the expected share of the pot, from 0 to 1
    error: float  # half the width of the 95% interval; 0 when exact
    exact: bool


def equities(hands: Sequence[str], board: str = "", dead: str = "", game: str = "holdem") -> list[Equity]:
    """A row for each hand or range. Exact if that takes no more than a few seconds, and otherwise sampled."""
    field = _field(_game(game), hands, parse_cards(board), parse_cards(dead))
    found = exact_equities(field)
    shares, errors = sampled_equities(field) if found is None else (found, 0 * found)
    return [
        Equity(hand.strip(), share, error, exact=found is not None)
        for hand, share, error in zip(hands, shares.tolist(), errors.tolist(), strict=True)
    ]


def _game(name: str) -> Game:
    by_letters = {_letters(known): game for game in GAMES.values() for known in (game.name, game.label)}
    if _letters(name) not in by_letters:
        raise RailbirdError(f"unknown game {name!r}; choose from {', '.join(GAMES)}")
    return by_letters[_letters(name)]


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _field(game: Game, hands: Sequence[str], board: Cards, dead: Cards) -> Field:
    if not 2 <= len(hands) <= MAX_HANDS:
        raise RailbirdError(f"equity needs 2 to {MAX_HANDS} hands, not {len(hands)}")
    if len(board) not in (0, 3, 4, 5):
        raise RailbirdError(f"a board has 3, 4 or 5 cards, not {len(board)}")
    known = [_known_cards(game, hand) for hand in hands]
    seen = [card for cards in (*known, board, dead) for card in cards]
    for card, count in Counter(seen).items():
        if card not in game.deck:
            raise RailbirdError(f"{card} is not in the deck: {game.label} has no card below {game.lowest_rank}")
        if count > 1:
            raise RailbirdError(f"{card} is given more than once")
    needed = len(hands) * game.hole_cards + 5 + len(dead)
    if needed > len(game.deck):
        raise RailbirdError(f"this deal needs {needed} cards, and {game.label} has only {len(game.deck)}")
    free = game.deck.difference(seen)
    ranges = [[cards] if cards else _range(game, hand, free) for hand, cards in zip(hands, known, strict=True)]
    return Field(game, ranges, board, dead)


def _known_cards(game: Game, hand: str) -> Cards:
    """The cards of an exact hand, and none for a range. "AhKh, QsQd" is a range of two hands."""
    if not _ONE_HAND.fullmatch(hand.strip()):
        return ()
    cards = find_cards(hand)
    if len(cards) == game.hole_cards:
        return cards
    if game.hole_cards == 2 and all(len(find_cards(part)) == 2 for part in hand.replace(",", " ").split()):
        return ()
    raise RailbirdError(f"{game.label} hands have {game.hole_cards} cards, and {hand!r} has {len(cards)}")


def _range(game: Game, hand: str, free: frozenset[str]) -> list[Cards] | None:
    if hand.strip().lower() in ANY:
        return None
    if game.hole_cards > 2:
        raise RailbirdError(f"{hand!r} is not a hand of {game.label}: give {game.hole_cards} cards, or the word any")
    combos = [combo for combo in parse_range(hand) if free.issuperset(combo)]
    if not combos:
        raise RailbirdError(f"no hand in {hand!r} can be dealt: its cards are in use or not in the deck")
    return combos
