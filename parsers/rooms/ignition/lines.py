"""The lines of an Ignition hand, once the hero's mark is taken out."""

import pyparsing as pp

from engine import events as ev
from engine.events import Event, Line
from parsers import phrases
from parsers.grammar import AMOUNT, ANY_NUMBER, CARDS, INTEGER, MONEY, PLAYER, REST, Rule, ignore, rule, words
from parsers.language import Language
from parsers.phrases import ACTOR

POSTS = {
    "ante chip": ev.ANTE,
    "(?:ante/)?small blind": ev.SMALL_BLIND,
    "big blind(?:/bring in)?|posts chip": ev.BIG_BLIND,
    "posts dead chip": ev.BOTH_BLINDS,
    "(?:posts )?straddle": ev.STRADDLE,
}
COMINGS_AND_GOINGS = (
    r"(?:enter|leave) ?\(auto\)|(?:seat )?(?:re-join|sit down|sit out|stand)|sitout[a-z ()]*|table (?:enter|leave) user"
    r"|table deposit.*|set dealer.*|draw for dealer.*"
)

# The best five cards, which follow "Showdown" and the summary's hole cards, and what the summary repeats.
_ASIDES = r"(?<=Showdown).*|(?<=[2-9TJQKA][cdhs]) ?-.*|(?<=\]) \(.*|(?<=Folded).*|(?<= Info:).*"
_CARDS = r"\[ *(?:(?:10|[2-9TJQKA])[cdhs] *)+(?:\]|$)"
_REASON = r"(?: ?\([a-z -]+\))?"  # such as (timeout)


def rules() -> list[Rule]:
    raised = pp.Opt(MONEY("by") + "to") + AMOUNT  # early files give only the total
    seat = words(r"seat[+ ]\x02 ?:") + PLAYER
    return [
        rule(ACTOR + "card dealt to a spot" + CARDS("cards"), ev.DEALT),
        rule(ACTOR + words(rf"folds?{_REASON} & shows") + CARDS("cards") + REST, phrases.fold_face_up),
        rule(ACTOR + words(f"folds?{_REASON}"), ev.FOLD),
        rule(ACTOR + words(f"checks?{_REASON}"), ev.CHECK),
        rule(ACTOR + words(f"calls?{_REASON}") + AMOUNT, ev.CALL),
        rule(ACTOR + words(f"bets(?: chip info)?{_REASON}") + AMOUNT, ev.BET),
        rule(ACTOR + words(f"raises{_REASON}") + raised, ev.RAISE_TO),
        rule(ACTOR + words(r"all-in ?\(raise[a-z -]*\)") + raised, ev.RAISE_TO, all_in=True),
        rule(ACTOR + words(f"all-in{_REASON}") + AMOUNT, ev.BET, all_in=True),
        rule(seat + words(r"[^\x03]*") + CARDS("cards") + REST, ev.SHOW),
        ignore(seat + REST),
        ignore(pp.Opt(ACTOR | "dealer :") + words(COMINGS_AND_GOINGS)),  # the dealer's seat may be empty
        *phrases.posts(POSTS),
        rule(ACTOR + "return uncalled portion of bet" + AMOUNT, ev.RETURN),
        rule(ACTOR + words("hand result(?:-side pot)?") + AMOUNT, ev.COLLECT),
        rule(ACTOR + "does not show" + CARDS("cards") + REST, ev.SHOW),
        rule(ACTOR + "mucks" + CARDS("cards") + REST, ev.MUCK),
        rule("total pot" + _within("(", MONEY("pot"), ")") + pp.Opt("| rake (" + MONEY("rake") + ")"), phrases.totals),
        rule("board" + CARDS("cards"), ev.FINAL_BOARD),
        rule(words("card (?:dealt to|to the) table") + CARDS("cards"), ev.BOARD),  # the street is not told
        *phrases.dealing(),
        *_tournament_news(),
        ignore(ACTOR + "showdown" | words("(?:table|player|seating) info:")),
    ]


def _tournament_news() -> list[Rule]:
    return [
        rule(ACTOR + "ranking" + INTEGER("place"), ev.FINISH),
        rule(ACTOR + "prize cash" + _within("[", AMOUNT, "]"), ev.FINISH),
        rule(ACTOR + words(r"prize [a-z ]+") + _within("[", AMOUNT, "]"), ev.TICKET),
        rule(ACTOR + words(r"prize [a-z ]*ticket.*"), ev.TICKET),  # a figure in a ticket's name is not its worth
        rule(ACTOR + "bounty prize" + _within("[", AMOUNT, "]"), ev.BOUNTY),
        rule(ACTOR + words("rebuyin|addon") + ANY_NUMBER, ev.REBUY),
        rule(ACTOR + "double rebuys" + ANY_NUMBER, _two_rebuys),
    ]


def _within(opening: str, figure: pp.ParserElement, closing: str) -> pp.ParserElement:
    return pp.Suppress(opening) + figure + pp.Suppress(closing)


def _two_rebuys(player: int) -> Line:
    return (Event(ev.REBUY, player),) * 2


LANGUAGE = Language(rules, _ASIDES, _CARDS)
