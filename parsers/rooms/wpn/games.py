"""What both layouts say alike about the game."""

from dataclasses import replace

from engine import events as ev
from engine.events import Line
from engine.games import SHORT_DECK_TRIPS, Game
from engine.hand import Stakes
from parsers.game_names import game_named

_SPENDING = ev.POSTS | ev.DECISIONS


def read_game(words: str) -> Game:
    return game_named(words, SHORT_DECK_TRIPS)


def with_cap(stakes: Stakes, text: str, lines: list[Line]) -> Stakes:
    """A table's cap is written nowhere: it is all that a player has put in once they "cap"."""
    if " caps " not in text:
        return stakes
    for words, line in zip(text.split("\n"), lines, strict=True):
        if " caps " in words and line and line[0].kind == ev.BET and line[0].all_in:
            own = (event for each in lines for event in each if event.player == line[0].player)
            return replace(stakes, cap=sum(event.by or event.amount for event in own if event.kind in _SPENDING))
    return stakes
