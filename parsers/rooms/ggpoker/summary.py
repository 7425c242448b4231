"""A GGPoker tournament summary, which tells only the reader's own result."""

import re

from engine.errors import Incomplete
from engine.hand import Tournament
from parsers.formats import Placing, Record, Summary
from parsers.summary_layout import entrants, field, price, prize_pool, started_at, worth

HERO = "Hero"


def parse(record: Record) -> Summary:
    text = record.text
    currency, parts = price(text)
    buy_in, fee, bounty = [*parts, 0, 0][:3]
    title = text.partition("\n")[0].partition(", ")[2]
    tournament = Tournament(record.hand_id, title.rpartition(", ")[0] or None, currency, buy_in, fee, bounty)
    result = _result(text, currency, knockout=bounty > 0)
    return Summary(record.site, tournament, started_at(text), entrants(text), prize_pool(text, currency), (result,))


def _result(text: str, currency: str, knockout: bool) -> Placing:
    again = re.search(r"You (?:made|have re-entered) (\d{1,4})", text, re.IGNORECASE)
    reentries = int(again[1]) if again else 0
    if field(r"You .*advanced to", text):  # the result comes with a later day's summary
        return Placing(HERO, True, reentries=reentries)
    row = field(r"(\d{1,7})(?:st|nd|rd|th) ?: .*?, (.*)\n", text)
    total = field(r"You .*received a total of (.*)\.[ \t]*$", text)
    if not row or not total:
        raise Incomplete("the tournament summary stops before its result", text.rstrip().count("\n"))
    # The total can exceed the placing's figure, but is less only if the text was cut at its decimal point.
    amounts = [amount for words in (row[2], total[1]) if (amount := worth(words, currency)) is not None]
    place, won = int(row[1]), max(amounts, default=None)
    if re.search("entry|ticket", total[1], re.IGNORECASE):
        return Placing(HERO, True, place, None if won is None else 0, won, reentries=reentries)
    mixed = knockout and won != 0
    return Placing(HERO, True, place, won, 0, None if mixed else 0, reentries, prize_holds_bounties=mixed)
