import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pokerkit import HandHistory
from support import CASES, SAMPLES, case, played

from engine import events as ev
from engine.events import Event
from engine.games import HOLDEM, OMAHA5_HI_LO, SHORT_DECK_TRIPS
from engine.hand import Hand, Stakes, Tournament
from engine.replay import Replay, replay
from parsers.reading import read
from parsers.splitting import decode
from parsers.writers import ohh, phh

either = pytest.mark.parametrize("writer", [ohh, phh])
BLINDS = [Event(ev.SMALL_BLIND, 0, 50), Event(ev.BIG_BLIND, 1, 100)]
FOLDS = [Event(ev.FOLD, 2), Event(ev.FOLD, 0)]
WALK = [*BLINDS, *FOLDS, Event(ev.COLLECT, 1, 100)]
BOARD = [
    Event(ev.BOARD, cards=cards, street=street)
    for street, cards in enumerate([("2s", "7h", "9s"), ("3h",), ("Jd",)], ev.FLOP)
]
SHOWS = [Event(ev.SHOW, 0, cards=("Ac", "Ad")), Event(ev.SHOW, 1, cards=("Kc", "Kd"))]


def built(events, stacks=(1000, 2000, 3000), names=("Ann", "Bo", "Cy"), game=HOLDEM, **fields):
    stakes = Stakes(game, "no_limit", "EUR", 50, 100)
    lines = [(event,) for event in events]
    return replay(Hand("Lantern", "7", 1741118400, stakes, "Heron", 6, (2, 3, 6), names, stacks, lines, **fields))


ODD_HANDS = [
    built([Event(ev.HOUSE_MONEY, amount=500), *BLINDS, *FOLDS, Event(ev.COLLECT, 1, 590), Event(ev.FEE, amount=10)]),
    built([*WALK, Event(ev.SIDE_PAYMENT, 1, 30), Event(ev.SIDE_PAYMENT, 2, -30), Event(ev.SHOW, 2, cards=("7c",))]),
    built([*BLINDS, Event(ev.BOTH_BLINDS, 2, 150), *FOLDS, Event(ev.COLLECT, 1, 300)]),
    built([BLINDS[1], Event(ev.FOLD, 2), Event(ev.FOLD, 0), Event(ev.COLLECT, 1, 0)]),
    built([Event(ev.BUTTON_BLIND, 2, 100), Event(ev.FOLD, 0), Event(ev.FOLD, 1), Event(ev.COLLECT, 2, 0)]),
    built([*WALK, Event(ev.FINISH, 2, 900, place=3), Event(ev.BOUNTY, 1, 125)], tournament=Tournament("9", fee=0)),
    built(WALK, game=OMAHA5_HI_LO, fast_fold=True, anonymous={0}, accounts=("a", "b", "c")),
    built(WALK, game=SHORT_DECK_TRIPS),
    built(
        [*BLINDS, FOLDS[0], Event(ev.CALL, 0, 50), Event(ev.PROTECTED, 1), *BOARD, *SHOWS, Event(ev.COLLECT, 0, 200)]
    ),
]


def hands_in(*paths):
    return [each for path in paths for each in read(decode(path.read_bytes()), path.name) if isinstance(each, Replay)]


def essence(replay):
    hand, listed = replay.hand, replay.table.seating.listed
    return (
        (hand.site, hand.hand_id, hand.played_at, hand.table, hand.stakes, hand.tournament, hand.fast_fold),
        [(hand.names[at], hand.seats[at], (hand.accounts and hand.accounts[at]) or "") for at in listed],
        [at in hand.anonymous for at in listed],
        (replay.stacks, replay.net, replay.ev_net, replay.hero, replay.payout.rake, replay.payout.fees),
        (replay.deal.holes, replay.deal.boards, replay.table.seating.positions),
        sorted((event.kind, hand.names[event.player], event.amount, event.place) for event in replay.news),
    )


def back(writer, replays):
    return list(read("".join(writer.write(replays))))


@either
def test_hands_come_back_the_same(writer):
    hands = hands_in(*sorted(CASES.glob("*.txt")), *sorted((SAMPLES / "rooms").glob("*.*"))) + ODD_HANDS
    assert list(map(essence, back(writer, hands))) == list(map(essence, hands))


@either
@settings(max_examples=30, derandomize=True, deadline=None)
@given(names=st.lists(st.text(min_size=1) | st.sampled_from(['{"ohh":', "\n[2]\n", "'#\\"]), min_size=3, max_size=3))
def test_any_name_stays_text(writer, names):
    hand = built(WALK, names=names)
    assert essence(*back(writer, [hand])) == essence(hand)


def test_the_standard_fields_alone_tell_an_ordinary_hand():
    hands = [*hands_in(SAMPLES / "rooms/ohh.ohh"), played(case("side-pot"))]
    plain_phh = re.sub(r"(?m)^_.*\n", "", "".join(phh.write(hands)))
    objects = [json.loads(piece)["ohh"] for piece in ohh.write(hands)]
    plain_ohh = "\n\n".join(json.dumps({"ohh": {k: v for k, v in each.items() if k[0] != "_"}}) for each in objects)
    for text in (plain_phh, plain_ohh):
        assert [(each.net, each.decisions) for each in read(text)] == [(each.net, each.decisions) for each in hands]


def test_pokerkit_plays_the_phh_to_the_same_result():
    def all_in(*play):
        return built([*BLINDS, FOLDS[0], *play, *SHOWS, *BOARD, Event(ev.COLLECT, 0, 2000)])

    hands = [
        all_in(Event(ev.RAISE_TO, 0, 1000), Event(ev.RAISE_TO, 1, 2000)),  # a raise that nobody can answer
        all_in(Event(ev.RAISE_TO, 0, 900), Event(ev.RAISE_TO, 1, 1000), Event(ev.CALL, 0, 100)),  # a short raise
        built([*BLINDS, FOLDS[1], Event(ev.RAISE_TO, 2, 300), Event(ev.FOLD, 1), Event(ev.COLLECT, 2, 250)]),
        built([*BLINDS, Event(ev.STRADDLE, 2, 200), FOLDS[1], Event(ev.FOLD, 1), Event(ev.COLLECT, 2, 250)]),
        *(played(case(name)) for name in ("side-pot", "fixed-limit", "dead-small-blind", "exactly-the-pot-limit")),
    ]
    for hand, history in zip(hands, HandHistory.loads_all("".join(phh.write(hands))), strict=True):
        *_, final = history
        short = [round(100 * payoff) - net for payoff, net in zip(final.payoffs, hand.net, strict=True)]
        assert min(short) >= 0
        assert sum(short) == hand.payout.rake
    assert [each.decisions for each in back(phh, hands[:2])] == [each.decisions for each in hands[:2]]
