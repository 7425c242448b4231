"""Lines that many rooms write alike, in the layout that PokerStars made common."""

from collections.abc import Mapping

import pyparsing as pp

from engine import events as ev
from engine.errors import Incomplete
from engine.events import Event, Line
from parsers.grammar import (
    AMOUNT,
    ANY_NUMBER,
    CARDS,
    MONEY,
    PLAYER,
    REST,
    Rule,
    flag,
    ignore,
    rule,
    words,
)

ACTOR = PLAYER + pp.Opt(":").suppress()
ALL_IN = pp.Opt(flag(words(r"(?:and )?is all[- ]?in|and (?:goes )?all[- ]?in"))("all_in"))
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
RUN = pp.Opt(pp.MatchFirst(flag(word, run) for run, word in enumerate(ORDINALS))("run"))
STREET = pp.MatchFirst(flag(ev.STREETS[street], street) for street in (ev.FLOP, ev.TURN, ev.RIVER))("street")
BOARD_CARDS = pp.OneOrMore(CARDS("cards*"))
SEAT_SUMMARY = words(r"seat \x02 ?:") + PLAYER + words(r"(?: ?\([a-z &/]+\))*")

# The name of a hand after its cards, the rest of a summary's seat line, and whatever is said in chat.
ASIDES = r' (?<=[\]),] )(?i:(?<=\] )\(|(?<!, )(?:and (?:won|lost)|with) |(?<= said, )").*'


def posts(kinds: Mapping[str, str], all_in: pp.ParserElement = ALL_IN) -> list[Rule]:
    """A rule for each pattern of words that comes between a player and a forced bet."""
    return [rule(ACTOR + words(verb) + AMOUNT + all_in, kind) for verb, kind in kinds.items()]


def betting(all_in: pp.ParserElement = ALL_IN) -> list[Rule]:
    return [
        rule(ACTOR + "folds" + CARDS("cards"), fold_face_up),
        rule(ACTOR + words(r"folds(?: ?\([a-z -]+\))?"), ev.FOLD),
        rule(ACTOR + "checks", ev.CHECK),
        rule(ACTOR + "calls" + AMOUNT + all_in, ev.CALL),
        rule(ACTOR + "bets" + AMOUNT + all_in, ev.BET),
        rule(ACTOR + "raises" + pp.Opt(MONEY("by")) + "to" + AMOUNT + all_in, ev.RAISE_TO),
        rule("uncalled bet (" + AMOUNT + ") returned to" + PLAYER, ev.RETURN),
    ]


def dealing() -> list[Rule]:
    return [
        rule("dealt to" + PLAYER + CARDS("cards"), ev.DEALT),
        rule("***" + RUN + STREET + "***" + BOARD_CARDS, ev.BOARD),
        rule(ACTOR + "shows" + CARDS("cards") + REST, ev.SHOW),
        rule(ACTOR + words("mucks(?: hand)?") + pp.Opt(CARDS("cards")), ev.MUCK),
        ignore(ACTOR + words(r"(?:doesn['’]t|does not) show(?: hand)?")),
        ignore("***" + RUN + words(r"(?:hole cards|show ?down|summary) \*\*\*")),
    ]


def summary() -> list[Rule]:
    """The summary repeats the awards, so only its cards are news."""
    return [
        rule(pp.Suppress(RUN) + "board" + BOARD_CARDS, ev.FINAL_BOARD),
        rule(SEAT_SUMMARY + words("showed|mucked") + CARDS("cards") + REST, ev.SHOW),
        ignore(SEAT_SUMMARY + pp.Opt(words(r"(?:folded|collected|won|mucked|lost|did|is sitting out|left)\b.*"))),
        ignore(words(r"seat \x02: [^\x03]*\(didn't bet\)")),
        ignore(words(r"hand was run (?:twice|\w+ times)")),
    ]


def table_talk() -> list[Rule]:
    """These may name someone who has no seat in the hand, so they go last."""
    comings_and_goings = (
        r"leaves the table|joins the table at seat #\x02|sits out|is sitting out|has returned"
        r"|is (?:dis|re)?connected|has (?:dis|re)connected|has timed out(?: while (?:being )?disconnected)?"
        r"|will be allowed to play after the button|was removed from the table(?: for [a-z ]+)?"
    )
    return [ignore(words(r".+? said,")), ignore(words(rf".+? (?:{comings_and_goings})$"))]


COLLECTS = rule(
    PLAYER + "collected" + AMOUNT + words(r"from (?:the )?(?:main |side )?pot") + pp.Opt(pp.Opt("-") + ANY_NUMBER),
    ev.COLLECT,
)


def _cancel() -> Line:
    raise Incomplete("the room cancelled the hand")


CANCELLED = rule(words("(?:hand cancell?ed|mano cancelada).*"), _cancel)


def fold_face_up(player: int, cards: tuple[str, ...]) -> Line:
    return Event(ev.FOLD, player), Event(ev.SHOW, player, cards=cards)


def totals(pot: int, rake: int | None = None, fees: int = 0, tax: int = 0) -> Line:
    """The summary's line of figures."""
    figures = ((ev.POT, pot), (ev.RAKE, rake), (ev.FEE, fees or None), (ev.TAX, tax or None))
    return tuple(Event(kind, amount=amount) for kind, amount in figures if amount is not None)


def pays(player: int, amount: int) -> Line:
    """A payment outside the pot."""
    return (Event(ev.SIDE_PAYMENT, player, -amount),)
