"""Anonymous fast-fold sessions, in the layout of GGPoker's Rush & Cash: five strangers every hand."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from engine.replay import Replay
from parsers.writers.pokerstars import hand_text
from parsers.writers.stars_wording import money_writer
from sample_histories.cash import NL10, NL25, SEATS, CashTable
from sample_histories.people import Person, any_style
from sample_histories.sessions import HANDS, Session

_STARS_ONLY = re.compile(
    r"^Dealt to .*\n|^.*: doesn't show hand\n| Main pot .*\.(?= \|)|^\*\*\* SHOW DOWN.*\n", re.MULTILINE
)
_POT_NAME = re.compile(r"from (?:main|side) pot.*")


def fast_fold_session(session: Session) -> Iterator[Replay]:
    rng, start, first_id = session.begin("fast-fold")
    hero = Person("Hero", session.style)
    stakes, rules = rng.choice((NL10, NL25))
    table = CashTable(rng, "", stakes, rules, start)
    stack = 100 * stakes.big_blind
    for count in range(HANDS):
        for seat in SEATS:
            table.sit(seat, Person(f"{rng.getrandbits(32):08x}", any_style(rng)))
            table.stacks[seat] += int(rng.random() * rng.random() * table.stacks[seat])
        seat = rng.choice(SEATS)
        table.people[seat], table.stacks[seat] = hero, stack
        table.name, table.button = f"RushAndCash{rng.randrange(10**7, 10**8)}", SEATS[-1]
        table.clock = start + 14 * count + rng.randrange(10)
        played = table.play(f"RC{first_id + count}", hero)
        played.hand.site, played.hand.fast_fold, played.hand.anonymous = "GGPoker", True, range(len(SEATS))
        stack = table.stacks[seat]
        yield played


def rush_text(played: Replay) -> str:
    """GGPoker's layout is PokerStars' with another header, a dealt line for everyone, and more kinds of fee."""
    hand, money = played.hand, money_writer(played.hand.stakes.currency)
    blinds = f"{money(hand.stakes.small_blind)}/{money(hand.stakes.big_blind)}"
    when = datetime.fromtimestamp(hand.played_at or 0, UTC)
    hole = f"[{' '.join(played.deal.holes[played.hero])}]"
    dealt = "".join(f"Dealt to {name} {hole if name == 'Hero' else ''}\n" for name in hand.names)
    lines = _STARS_ONLY.sub("", hand_text(played).replace("CARDS ***\n", "CARDS ***\n\0\n")).split("\n")
    lines[0] = f"Poker Hand #{hand.hand_id}: Hold'em No Limit ({blinds}) - {when:%Y/%m/%d %H:%M:%S}"
    lines[lines.index("\0")] = dealt.rstrip("\n")
    lines[lines.index("*** SUMMARY ***") + 1] += " | Jackpot $0 | Bingo $0 | Fortune $0 | Tax $0"
    lines.insert(next(at for at, line in enumerate(lines) if " collected $" in line), "*** SHOWDOWN ***")
    return _POT_NAME.sub("from pot", "\n".join(lines)).replace("collected (", "won (")
