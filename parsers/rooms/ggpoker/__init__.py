"""GGPoker: cash games, Rush & Cash and tournaments."""

import re
from functools import lru_cache

import pyparsing as pp

from engine import events as ev
from engine.errors import Rejected, Unsupported
from engine.hand import Hand, Stakes
from engine.money import CHIPS, PLAY_MONEY
from parsers import phrases
from parsers.formats import Record, SummaryFormat, TextFormat
from parsers.game_names import betting_named, game_named
from parsers.grammar import AMOUNT, CARDS, MONEY, PLAYER, REST, Rule, ignore, rule, words
from parsers.language import Language
from parsers.phrases import ACTOR, ALL_IN, SEAT_SUMMARY
from parsers.rooms.ggpoker import summary, unprinted_rake
from parsers.seats import STACK as FIGURE
from parsers.stars_layout import SUMMARY, Title, read_hand
from parsers.values import currency_in, hundredths

POSTS = {
    "posts (?:the )?ante": ev.ANTE,
    "posts (?:the )?bomb pot(?: ante)?": ev.ANTE,
    "posts small blind": ev.SMALL_BLIND,
    "posts big blind": ev.BIG_BLIND,
    "posts button blind": ev.BUTTON_BLIND,
    "posts (?:missed|dead) blind": ev.DEAD_BLIND,
    "(?:posts )?straddles?": ev.STRADDLE,
}

# A tournament's name may hold a game's name too, so the last one counts.
_GAME = re.compile(
    r"(?:(.*) )?((?:Hold'em|Omaha|PLO|NLO|NLH|Short ?Deck|6\+)[^,]*?)\s*(?:- Level ?\d+ ?)?\(([^A-Za-z].*)\)", re.I
)
_CASH = re.compile(r"()(.*?)\s*\(([^A-Za-z].*)\)")
_BLINDS = re.compile(rf"{FIGURE}(?:/{FIGURE})?")


def rules() -> list[Rule]:
    fee = words(r"\| (?:jackpot|bingo|fortune|[a-z ]+ fee)") + MONEY("fees*") | "| tax" + MONEY("tax")
    return [
        *phrases.betting(),
        ignore("dealt to" + PLAYER),
        # Time bank cards are bought from the cashier's balance, and do not touch the stack.
        rule(SEAT_SUMMARY + words(r"[^\x03]*time bank card[^\x03]*") + CARDS("cards") + REST, ev.SHOW),
        ignore(SEAT_SUMMARY + words(r".*time bank card.*")),
        *phrases.summary(),
        *phrases.posts(POSTS),
        *phrases.dealing(),
        phrases.COLLECTS,
        phrases.CANCELLED,
        rule("total pot" + MONEY("pot") + pp.Opt("| rake" + MONEY("rake")) + pp.ZeroOrMore(fee), phrases.totals),
        rule(ACTOR + "bet & muck" + MONEY("by") + "to" + AMOUNT + ALL_IN, ev.RAISE_TO),
        rule(ACTOR + "bet & muck" + AMOUNT + ALL_IN, ev.BET),
        rule(words("cash drop to pot ?: total") + AMOUNT, ev.HOUSE_MONEY),
        rule(ACTOR + "receives cashout (" + AMOUNT + ")", ev.SIDE_PAYMENT),
        rule(ACTOR + words(r"(?:get|receive)s? (?:[a-z]+ )?compensation[a-z -]*\(") + AMOUNT + ")", ev.SIDE_PAYMENT),
        rule(ACTOR + words(r"pays cashout risk \(|pays? premium of all-in insurance \(") + AMOUNT + ")", phrases.pays),
        ignore(ACTOR + words(r"chooses to ev cashout|get an all-in insurance .*")),
        ignore(words(r"first|second|third|\*\*\* (?:bomb pot|pre-?flop) \*\*\*")),
        *phrases.table_talk(),
    ]


LANGUAGE = Language(rules, phrases.ASIDES)


@lru_cache(maxsize=4096)
def read_title(words: str, in_tournament: bool) -> Title:
    """The price in a tournament's name is a total at best, so it is left to the summary."""
    title = (_GAME if in_tournament else _CASH).match(words)
    blinds = title and _BLINDS.match(title[3])
    if not title or not blinds:
        game_named(words)
        raise Rejected("cannot read the stakes in the hand's first line")
    small, big = (hundredths(blinds[1]), hundredths(blinds[2])) if blinds[2] else (0, hundredths(blinds[1]))
    currency = CHIPS if in_tournament else currency_in(title[3]) or PLAY_MONEY
    return Title(Stakes(game_named(title[2]), betting_named(title[2]), currency, small, big), title[1] or None)


def _is_flip(hand: Hand) -> bool:
    if not hand.tournament or "flip" not in (hand.tournament.name or "").lower():
        return False
    return any(event.kind in (ev.DEALT, ev.SHOW) and len(event.cards) == 3 for event in hand.events)


def parse(record: Record) -> Hand:
    hand = read_hand(record, read_title, LANGUAGE)
    if _is_flip(hand):
        raise Unsupported("the flip stage of Flip & Go, with three hole cards, is not a supported game")
    if record.hand_id.startswith("RC") or hand.table.startswith("RushAndCash"):
        hand.fast_fold = True
        hand.anonymous = range(len(hand.names))
    if record.context:
        hand.next_stacks = unprinted_rake.next_stacks(record.context, hand.names)
    return hand


STARTS = (r"Poker Hand #(?P<id>[A-Z]*\d+):", r"POKER HAND #(?P<id>[A-Z]*\d+):")
SUMMARY_START = r"Tournament #(?P<id>\d+), [^\n]{1,300}\n\s{0,40}Buy-in:"

FORMATS = (
    TextFormat("ggpoker", "GGPoker", STARTS, SUMMARY, parse, unprinted_rake.add_next_stacks),
    SummaryFormat("ggpoker summary", "GGPoker", (SUMMARY_START,), summary.parse),
)
