"""The game and betting structure that a header's words name."""

import re

from engine.errors import Unsupported
from engine.games import GREEK, HOLDEM, MANILA, ROYAL, SHORT_DECK, SHORT_DECK_TRIPS, Game, omaha
from engine.hand import Betting

_OTHER_GAMES = re.compile(
    r"(?:[57][ -]?card )?stud(?: hi[/ -]?lo(?:w)?| h/l)?|razz|(?:(?:single|triple) draw [2a]-[57] lowball)"
    r"|[57][ -]?card draw|(?:2-7 )?(?:single|triple) draw|badugi|badeuc[ey]+|courchevel"
    r"|pineapple|fusion|swap hold'?em|irish|\bdraw\b"
)
_OMAHA = re.compile(r"(?:([456])[ -]?(?:cards?|cartas) )?(?:omaha|\b[pnf]lo(?![a-z]))(?:[ -]?([456])(?![\d.,/]))?")
_HI_LO = re.compile(r"hi(?:gh)?[/ -]?lo|\bh/?l\b|lo8|omaha ?8|o8\b|8 or better")
_SHORT_DECK = re.compile(r"6\+|six[ -]?plus|short[ -]?deck")
_HOLDEM = re.compile(r"hold ?['’]?em|\b[npf]lhe?\b")
_BETTING: tuple[tuple[Betting, str], ...] = (
    ("pot_limit_preflop", r"pot limit pre-?flop|nl postflop"),
    ("no_limit", r"no[ -]?limit|sin límite|\bnl"),
    ("pot_limit", r"pot[ -]?limit|límite del? bote|\bpl(?:\b|[oh])"),
    ("spread_limit", r"spread"),
    ("fixed_limit", r"l[ií]mit|\bfl"),
)


def game_named(words: str, short_deck: Game = SHORT_DECK) -> Game:
    """Raises `Unsupported`, by name, for any other game. Give only the words for the game, not a table's name."""
    lower = words.lower()
    if other := _OTHER_GAMES.search(lower):
        raise Unsupported(f"{words[other.start() : other.end()]} is not a supported game")
    if found := _OMAHA.search(lower):
        return omaha(int(found[1] or found[2] or 4), hi_lo=bool(_HI_LO.search(lower)))
    if _SHORT_DECK.search(lower):
        return SHORT_DECK_TRIPS if "trips beat" in lower else short_deck
    if _HOLDEM.search(lower):
        return next((game for game in (ROYAL, GREEK, MANILA) if f"{game.name} hold" in lower), HOLDEM)
    raise Unsupported(f"{words.strip()[:60]} is not a supported game")


def betting_named(words: str, default: Betting = "no_limit") -> Betting:
    return next((betting for betting, pattern in _BETTING if re.search(pattern, words.lower())), default)
