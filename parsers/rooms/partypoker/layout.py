"""What partypoker's layout has in common with 888poker's, which grew out of it."""

import re
from collections.abc import Mapping
from dataclasses import replace

import pyparsing as pp

from engine import events as ev
from engine.errors import Incomplete
from engine.events import Event, Line
from parsers.grammar import AMOUNT, CARDS, PLAYER, Rule, ignore, rule, words
from parsers.phrases import STREET
from parsers.seats import STACK

STOP = pp.Opt(".").suppress()
CHIPS_PUT_IN = words(r"[\[(]") + AMOUNT + words(r"[\])]") + STOP

# The lines between the table's name and the seats: the button's seat, and how many seats there are.
BUTTON_AND_SIZE = (
    r"(?:[\s-]*Seat (?P<button>\d{1,4}) is the button)?\s*"
    r"(?:Total number of players ?: *\d+(?: ?/ ?(?P<size>\d\d?))?[ \t]*\n)?"
)
# A tracker's export has the player's statistics after the stack.
SEAT = re.compile(rf"\s*[Ss]eat ?(\d\d?): (.{{0,80}}?) \( ?{STACK}(?: +[A-Z]{{3}})? ?\)(?: - [^\n]*)?[ \t]*\n")

POSTS = {
    "posts ante(?: of)?": ev.ANTE,
    "posts small blind": ev.SMALL_BLIND,
    "posts big blind": ev.BIG_BLIND,
    "posts button blind": ev.BUTTON_BLIND,
    "(?:posts )?straddles?": ev.STRADDLE,
}


def play(own_verbs: Mapping[str, str]) -> list[Rule]:
    """A figure in brackets is the chips added, even for a raise."""
    verbs = {"calls": ev.CALL, "bets|raises": ev.BET, **POSTS, **own_verbs}
    return [
        rule(PLAYER + words("(?:forward )?folds") + STOP, ev.FOLD),
        rule(PLAYER + "checks" + STOP, ev.CHECK),
        *(rule(PLAYER + words(verb) + CHIPS_PUT_IN, kind) for verb, kind in verbs.items()),
        rule("dealt to" + PLAYER + CARDS("cards"), ev.DEALT),
        rule("** dealing" + STREET + words(r"\*\*(?: ?:)?") + CARDS("cards"), ev.BOARD),
        rule(PLAYER + words("shows|doesn['’]t show") + CARDS("cards"), ev.SHOW),
        rule(PLAYER + "mucks" + CARDS("cards"), ev.MUCK),
        ignore(words(r"\*\* (?:dealing down cards|summary) \*\*")),
        ignore(words(r"#game no ?: ?\x02")),  # belongs to the next hand
    ]


def number_runs(text: str, lines: list[Line]) -> list[Line]:
    """A street that is dealt again, with other cards, starts another board."""
    if text.count("iver **") < 2:
        return lines
    numbered: list[Line] = []
    dealt: list[Event] = []
    run = 0
    for line in lines:
        if not line or line[0].kind != ev.BOARD:
            numbered.append(line)
        elif line[0] in dealt:
            numbered.append(())
        else:
            run += bool(dealt) and line[0].street <= dealt[-1].street
            dealt.append(line[0])
            numbered.append((replace(line[0], run=run),))
    return numbered


def require_ending(text: str, award: str, whole_line: re.Pattern[str]) -> None:
    """Nothing closes a hand, so a last line with no line end must be seen to be whole."""
    last_line = text.rpartition("\n")[2].strip()
    if award not in text:
        raise Incomplete("the hand stops before anyone is paid", text.rstrip().count("\n"))
    if last_line and not whole_line.search(last_line[-200:]):
        raise Incomplete("the text stops in the middle of a line", text.count("\n"))
