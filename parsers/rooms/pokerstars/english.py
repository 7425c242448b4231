"""The lines of a PokerStars hand in English."""

import pyparsing as pp

from engine import events as ev
from engine.events import Event, Line
from parsers import phrases
from parsers.grammar import AMOUNT, ANY_NUMBER, INTEGER, MONEY, PLAYER, PLAYERS, REST, Rule, flag, ignore, rule, words
from parsers.phrases import ACTOR, ALL_IN

POSTS = {
    "posts (?:the )?ante": ev.ANTE,
    "posts (?:the )?bomb pot(?: ante)?": ev.ANTE,
    "posts small blind": ev.SMALL_BLIND,
    "posts big blind": ev.BIG_BLIND,
    "posts button blind": ev.BUTTON_BLIND,
    "posts small (?:&|and) big blinds": ev.BOTH_BLINDS,
    "posts dead(?: small)? blind": ev.DEAD_BLIND,
    "posts (?:the )?straddle|straddles?": ev.STRADDLE,
}
_BOUNTY = "(?:(?:mystery )?bounty )?"


def rules() -> list[Rule]:
    all_in = flag("and has reached the" + ANY_NUMBER + "cap")("all_in") | ALL_IN
    cash_out_fee = pp.Opt("| cash out fee" + ANY_NUMBER)  # the amount paid is already less the fee
    return [
        *phrases.betting(all_in),
        *phrases.summary(),
        *phrases.posts(POSTS, all_in),
        *phrases.dealing(),
        phrases.COLLECTS,
        rule("total pot" + MONEY("pot") + words(r".*?\| rake") + MONEY("rake"), phrases.totals),
        rule(PLAYER + "cashed out the hand for" + AMOUNT + cash_out_fee, ev.CASH_OUT),
        rule(PLAYER + "receives" + AMOUNT + "outside the pot", ev.SIDE_PAYMENT),  # these two are in our own exports
        rule(PLAYER + "pays" + AMOUNT + "outside the pot", phrases.pays),
        rule("stp added:" + AMOUNT, ev.HOUSE_MONEY),
        *_tournament_news(),
        phrases.CANCELLED,
        ignore(words(r"\*\*\* bomb pot \*\*\*|betting is capped|no low hand qualified|table leave user")),
        ignore(ACTOR + "table deposit" + ANY_NUMBER),  # for the next hand
        ignore(words(r"\*{5,} ?# ?\x02 ?\*{5,}|# \{.*")),  # an e-mail's banner, and a converter's note
    ]


def _tournament_news() -> list[Rule]:
    prize = pp.Opt(words("and receive[sd]") + AMOUNT) + words(r"[^\x02]*")
    place = pp.Opt("in" + INTEGER("place") + words(r"(?:st|nd|rd|th) place"))
    finishes = PLAYER + ("finished the tournament" + place | flag("wins the tournament", 1)("place"))
    # A sum in a ticket's name is its worth, unless it is a guarantee such as $1M.
    ticket = pp.Opt(words(r".*?(?=[$€£]\x02(?![km]\b| g))") + AMOUNT) + REST
    splitters = pp.DelimitedList(PLAYERS("players*"), words(",|and"), min=2)
    return [
        rule(finishes + words("and (?:receive[sd]|wins|won) (?=.*(?:ticket|entry))") + ticket, _finish_with_ticket),
        rule(finishes + prize, ev.FINISH),
        rule(finishes + words("and receive[sd]") + AMOUNT + "." + INTEGER("cents") + ".", _finish_with_stray_cents),
        rule(PLAYER + words("finished the tournament in") + INTEGER("place") + REST, ev.FINISH),
        rule(PLAYER + words("wins(?: the| an?)?") + AMOUNT + words(f"{_BOUNTY}for (?:elim|splitting).*"), ev.BOUNTY),
        rule(PLAYER + words(f"wins (?:the |an? )?{_BOUNTY}of") + AMOUNT + REST, ev.BOUNTY),
        rule(PLAYER + words("wins (?=an? .*(?:ticket|entry))") + ticket, ev.TICKET),
        rule(splitters + "split the" + AMOUNT + "bounty" + REST, _split_bounty),
        rule(PLAYER + words("(?:re-buys|takes the add-on) and receives") + ANY_NUMBER + "chips for" + AMOUNT, ev.REBUY),
        rule(PLAYER + words("(?:re-buys|takes the add-on) and receives") + REST, ev.REBUY),
        rule(PLAYER + "re-buys" + pp.Opt("for" + AMOUNT), ev.REBUY),
    ]


def _finish_with_ticket(player: int, place: int = 0, amount: int = 0) -> Line:
    return Event(ev.FINISH, player, place=place), Event(ev.TICKET, player, amount)


def _finish_with_stray_cents(player: int, amount: int, cents: int, place: int = 0) -> Line:
    """A space can part a prize from its decimals: "₹2400 .75"."""
    return (Event(ev.FINISH, player, amount + cents, place=place),)


def _split_bounty(players: tuple[int, ...], amount: int) -> Line:
    each, odd = divmod(amount, len(players))
    return tuple(Event(ev.BOUNTY, player, each + (place < odd)) for place, player in enumerate(players))
