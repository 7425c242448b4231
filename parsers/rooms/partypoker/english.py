"""The lines of a partypoker hand, in both layouts."""

import re
from collections.abc import Sequence

import pyparsing as pp

from engine import events as ev
from engine.errors import HandError
from engine.events import Event, Line
from parsers import phrases
from parsers.grammar import AMOUNT, ANY_NUMBER, CARDS, INTEGER, MONEY, PLAYER, REST, Rule, ignore, rule, words
from parsers.language import SEAT_MARKS, Language
from parsers.rooms.partypoker import layout
from parsers.rooms.partypoker.layout import STOP

_NO_NAME = rf"[^{SEAT_MARKS}]*$"
ASIDES = "|".join((
    rf"(?:(?<=[cdhs]\])|(?<=[cdhs] \])){_NO_NAME}",  # the name of a hand, after its cards
    rf"(?<=pot|..\d) {{1,3}}with {_NO_NAME}",  # and after its award
    r"^\s*(?:Creating (?:Main|Side) Pot |Trny:).*",
    r"^\s*(?!Board|Main Pot|Side Pot|[Ss]eat ?\d)[^\s:*\[][^:\[]{0,40}: .*",  # chat, from onlookers too
))  # fmt: skip

_RUN_ON = re.compile(r"( not show cards\.| is sitting out| pot [^.\n]{0,80}\.|\][^.\n]{1,80}\.)(?=[^\s.])")


def rules() -> list[Rule]:
    which_pot = pp.Opt(words(r"from (?:the )?(?:main |side )?pot(?: ?#?\x02)?")) + STOP
    won = AMOUNT + pp.Opt("chips")
    return [
        *layout.play({"is all-in": ev.BET, r"posts big blind \+ dead": ev.BOTH_BLINDS}),
        rule(PLAYER + "raises" + MONEY("by") + "to" + AMOUNT, ev.RAISE_TO),
        rule(PLAYER + "wins" + (won | words(r"(?:lo|hi) ?\(") + won + ")") + which_pot, ev.COLLECT),
        *_summary(),
        *_tournament_news(),
        *_table_talk(),
    ]


def _summary() -> list[Rule]:
    """Downloaded hands have no "wins" line: the awards are in the summary."""
    balance = PLAYER + pp.Opt("cashed out") + "balance" + ANY_NUMBER + ","
    paid = "bet" + ANY_NUMBER + ", collected" + AMOUNT + pp.Opt(words(r", (?:net|lost) ?[+-]?") + ANY_NUMBER)
    unpaid = words("lost -?") + ANY_NUMBER | words("didn['’]t bet|sits out")
    pots = pp.OneOrMore(words(r"\|? ?(?:main pot|side pot ?\x02?) ?:") + MONEY("pot*"))
    fee = words(r"\|? ?jackpot[a-z ]*:") + MONEY("fees")
    return [
        rule(balance + (paid | unpaid) + pp.Opt("(folded)") + pp.Opt(CARDS("cards")), _result),
        rule(pots + pp.Opt(words(r"\|? ?rake ?:") + MONEY("rake")) + pp.Opt(fee), phrases.totals),
        rule("board:" + CARDS("cards"), ev.FINAL_BOARD),
        rule(PLAYER + "cashout amount is" + AMOUNT, ev.CASH_OUT),
        ignore(PLAYER + words(r"opted for cash-out|(?:cash-out premium %|probabili?ty) is .*")),
    ]


def _result(player: int, amount: int = 0, cards: tuple[str, ...] = ()) -> Line:
    shown = (Event(ev.SHOW, player, cards=cards),) if cards else ()
    return (*shown, Event(ev.COLLECT, player, amount)) if amount else shown


def _tournament_news() -> list[Rule]:
    finished = pp.Opt("player") + PLAYER + "finished in" + INTEGER("place") + pp.Opt("place")
    received = finished + words("and (?:received|won)")
    return [
        rule(finished + STOP, ev.FINISH),
        rule(received + AMOUNT + STOP, ev.FINISH),
        rule(received + pp.Opt(words("an? ")) + AMOUNT + words(r"[a-z ]*ticket[^\x02]*"), _ticket),
        rule(received + words(r".*(?:ticket|entry|seat).*"), _ticket),
        rule(PLAYER + words("has knocked out .+ and won an?") + AMOUNT + words("bounty(?: prize)?") + STOP, ev.BOUNTY),
    ]


def _ticket(player: int, place: int, amount: int = 0) -> Line:
    return Event(ev.FINISH, player, place=place), Event(ev.TICKET, player, amount)


def _table_talk() -> list[Rule]:
    """These may name someone who has no seat in the hand, so they go last."""
    comings_and_goings = (
        r"has (?:joined|left) the table|is sitting out|has been moved (?:from|to) .*"
        r"|(?:did|could) not respond in time.*|will be using (?:his|her|their) time bank.*"
        r"|(?:is|has been) (?:dis|re)connected.*"
    )
    announcements = (
        r"game #\x02 starts|(?:blinds|stakes)(?:-antes)? ?\(|your time bank|>?you have options at|congratulations to"
        r"|there is no small blind|we will wait for|the hand history for this hand|table closed|connection lost"
        r"|player [^\x01]+ finished in \x02[^\x01]*$"
    )
    return [
        ignore(PLAYER + words(r"does not show cards|is all-in|shows[^\x03]* for low") + STOP),
        ignore(words(rf".+? (?:{comings_and_goings})") + STOP),
        ignore(words(announcements) + REST),
    ]


LANGUAGE = Language(rules, ASIDES)


def mark_run_ons(text: str) -> str:
    """The Mac client leaves out some line ends. A carriage return stands for each, so that no line's number changes."""
    return _RUN_ON.sub("\\1\r", text)


def read_run_ons(text: str, names: Sequence[str], start: int) -> list[Line]:
    lines: list[Line] = [()] * text.count("\n", 0, start)
    for line in text[start:].split("\n"):
        try:
            parts = LANGUAGE.read(line.replace("\r", "\n"), names)
        except HandError as error:
            error.line = len(lines)
            raise
        lines.append(tuple(event for part in parts for event in part))
    return lines
