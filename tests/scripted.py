"""Hands for the engine, written as a script with no room's text: "A sb 1, B bb 2, C to 6, A fold"."""

from engine import events as ev
from engine.cards import find_cards
from engine.events import Event
from engine.games import HOLDEM
from engine.hand import Hand, Stakes
from engine.replay import replay

NAMES = "ABCDEFGHIJK"
KINDS = {
    **{"sb": ev.SMALL_BLIND, "bb": ev.BIG_BLIND, "both": ev.BOTH_BLINDS, "dead": ev.DEAD_BLIND},
    **{"button": ev.BUTTON_BLIND, "to": ev.RAISE_TO, "wins": ev.COLLECT, "cashes": ev.CASH_OUT},
    **{"side": ev.SIDE_PAYMENT, "house": ev.HOUSE_MONEY, "cc": ev.CHECK_OR_CALL},
}


def _event(step):
    words = step.split()
    player = NAMES.index(words.pop(0)) if len(words[0]) == 1 else ev.NOBODY
    verb, rest = words[0], "".join(words[1:])
    if verb.rstrip("23") in ev.STREETS:  # "turn2" is the second board's turn
        run = int(verb[-1]) - 1 if verb[-1].isdigit() else 0
        return Event(ev.BOARD, cards=find_cards(rest), street=ev.STREETS.index(verb.rstrip("23")), run=run)
    cards = find_cards(rest)
    return Event(KINDS.get(verb, verb), player, 0 if cards else round(float(rest or 0) * 100), cards)


def script(steps, stacks=(100, 100, 100), game=HOLDEM, betting="no_limit", blinds=(1, 2), **details):
    """Players A, B, C... sit in seats 1, 2, 3..., and the last has the button. Each step is one line."""
    limits = {name: details.pop(name, 0) * 100 for name in ("cap", "max_bet")}
    stakes = Stakes(game, betting, details.pop("currency", "USD"), *(round(blind * 100) for blind in blinds), **limits)
    count = len(stacks)
    seats = details.pop("seats", range(1, count + 1))
    lines = [(_event(step),) for step in steps.split(",")]
    button = details.pop("button", seats[-1])
    hundredths = [round(stack * 100) for stack in stacks]
    return Hand("Test", "1", 0, stakes, "Table", button, seats, list(NAMES[:count]), hundredths, lines, **details)


def play(steps, *setting, **details):
    """A hand that must pass with nothing irregular."""
    result = replay(script(steps, *setting, **details))
    assert not result.irregularities
    return result


def breach(steps, *setting, **details):
    """The one breach of procedure in a hand whose money is right."""
    ((_, message),) = replay(script(steps, *setting, **details)).irregularities
    return message
