"""PokerStars, and the rooms and converters that copy its text."""

from dataclasses import replace

from engine import events as ev
from engine.hand import Hand
from parsers.formats import Record, SummaryFormat, TextFormat
from parsers.language import Language
from parsers.phrases import ASIDES, table_talk
from parsers.rooms.pokerstars import english, portuguese, spanish, summary
from parsers.rooms.pokerstars.title import read_title
from parsers.stars_layout import SUMMARY, name_hero, read_hand
from parsers.values import holds

SITE = "PokerStars"
IMITATORS = ("Full Tilt", "PokerBros", "PokerMaster", "PPPoker", "Run It Once")

# One grammar for both languages, since a file can switch between them.
LANGUAGE = Language(lambda: [*english.rules(), *spanish.rules(), *table_talk()], f"{ASIDES}|{spanish.ASIDES}")
PORTUGUESE = Language(portuguese.rules, portuguese.ASIDES)


def parse(record: Record) -> Hand:
    hand = read_hand(record, read_title, PORTUGUESE if record.text.startswith("Mão") else LANGUAGE)
    kind = record.text[: record.text.find(":")].lower()
    hand.fast_fold = "zoom" in kind or "rush" in kind
    if holds(record.text, "] []"):
        _supply_missing_card(hand)
    if record.site == "Run It Once":  # deals everyone's cards face up, under names that change
        hand.anonymous = range(len(hand.names))
        seat_line = record.text[: record.text.find(") [hero]") + 1].rpartition("\n")[2]
        tagged = (name for name in hand.names if f"{name} (" in seat_line)
        name_hero(hand, next(tagged, "Hero"))
    return hand


def _supply_missing_card(hand: Hand) -> None:
    """The client has been known to print an empty turn card, which only the summary then has."""
    boards = [event.cards for event in hand.events if event.kind == ev.FINAL_BOARD]
    if len(boards) != 1:
        return
    for number, line in enumerate(hand.lines):
        if line and line[0].kind == ev.BOARD:
            due = boards[0][: ev.BOARD_SIZE[line[0].street]]
            if set(line[0].cards) < set(due):
                hand.lines[number] = (replace(line[0], cards=due),)


STARTS = (
    r"PokerStars (?:Zoom |Home Game |Tempest )?(?:Hand|Game) #(?P<id>\d+):",
    r"POKERSTARS (?:ZOOM |HOME GAME )?(?:HAND|GAME) #(?P<id>\d+):",
    r"Mano n\.?º ?(?P<id>\d+) de (?:[\w ]+ de )?PokerStars:",
    r"Mão PokerStars (?:Zoom )?#(?P<id>\d+):",
)

FORMATS = (
    TextFormat("pokerstars", SITE, STARTS, SUMMARY, parse, signs=("PokerStars:",)),
    *(
        TextFormat(site.lower(), site, (rf"{site} (?:Poker |Rush )?Hand #(?P<id>\d+):",), SUMMARY, parse)
        for site in IMITATORS
    ),
    *(
        SummaryFormat(f"{site.lower()} summary", site, (rf"{site} (?:Poker )?Tournament #(?P<id>\d+),",), summary.parse)
        for site in (SITE, "Full Tilt", "Run It Once")
    ),
)
