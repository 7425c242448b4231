"""pokerkit plays seeded random hands, and the engine must agree with it at every turn and catch every forgery."""

import random
from dataclasses import replace
from functools import cache

import pokerkit
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pokerkit import Automation

from engine import events as ev
from engine.errors import Rejected
from engine.events import Event
from engine.games import HOLDEM, OMAHA, OMAHA_HI_LO, SHORT_DECK
from engine.hand import Hand, Stakes
from engine.limits import BETS_A_ROUND
from engine.money import CHIPS
from engine.replay import replay
from engine.seating import seat_players
from engine.table import Table

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

SEEDS = 25
SMALL, BIG = 100, 200
BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(step for step in Automation if step not in BY_HAND)
VARIANTS = {
    "no-limit hold'em": (pokerkit.NoLimitTexasHoldem, HOLDEM, "no_limit"),
    "fixed-limit hold'em": (pokerkit.FixedLimitTexasHoldem, HOLDEM, "fixed_limit"),
    "short deck": (pokerkit.NoLimitShortDeckHoldem, SHORT_DECK, "no_limit"),
    "pot-limit Omaha": (pokerkit.PotLimitOmahaHoldem, OMAHA, "pot_limit"),
    "fixed-limit Omaha hi-lo": (pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter, OMAHA_HI_LO, "fixed_limit"),
}


class Match:
    """One random hand, played on pokerkit's state and on the engine's table side by side."""

    def __init__(self, variant, seed):
        rules, game, betting = VARIANTS[variant]
        self.random = chance = random.Random(seed)
        count, ante, fixed = chance.randint(2, 6), chance.choice((0, 0, 25)), betting == "fixed_limit"
        stacks = [ante + (BIG * chance.randint(2, 24) if fixed else 25 * chance.randint(9, 240)) for _ in range(count)]
        bets = (BIG, 2 * BIG) if fixed else (BIG,)
        self.state = rules.create_state(AUTOMATIONS, True, ante, (SMALL, BIG), *bets, stacks, count)
        self.deck = chance.sample(sorted(game.deck), len(game.deck))
        small, big = (1, 0) if count == 2 else (0, 1)
        posts = [Event(ev.ANTE, player, ante) for player in range(count) if ante]
        posts += [Event(ev.SMALL_BLIND, small, SMALL), Event(ev.BIG_BLIND, big, BIG)]
        names, stakes = list("ABCDEF"[:count]), Stakes(game, betting, CHIPS, SMALL, BIG)
        self.hand = Hand(
            "Test", "1", 0, stakes, "", count - 1, range(count), names, stacks, [(post,) for post in posts]
        )
        for player in range(count):
            cards = self.draw(game.hole_cards)
            self.state.deal_hole("".join(cards), player)
            self.hand.lines.append((Event(ev.DEALT, player, cards=cards),))
        self.table = Table(stakes, seat_players(self.hand, self.hand.events), names, stacks)
        for post in posts:
            self.table.post(post.player, post.kind, post.amount)
        while self.state.status:
            self.deal() if self.state.actor_index is None else self.act()
        self.pay()

    def draw(self, count):
        return tuple(self.deck.pop() for _ in range(count))

    def deal(self):
        assert self.table.options() is None
        self.table.next_street()
        cards = self.draw(3 if self.table.street == ev.FLOP else 1)
        self.state.burn_card("??")
        self.state.deal_board("".join(cards))
        self.hand.lines.append((Event(ev.BOARD, cards=cards, street=self.table.street),))

    def act(self):
        state, options, roll = self.state, self.table.options(), self.random.random()
        if options is None:  # pokerkit asks for a check from a player whom nobody can bet against
            assert not state.checking_or_calling_amount
            state.check_or_call()
            return
        player = state.actor_index
        assert (options.player, options.to_call) == (player, state.checking_or_calling_amount)
        if self.compare_raises(options) and roll < 0.35:
            least, most = options.min_raise_to, options.max_raise_to
            total = self.random.choice((least, least, most, self.random.randint(least, most)))
            event = Event(ev.RAISE_TO, player, total)
            state.complete_bet_or_raise_to(total)
        elif roll > 0.8 and options.to_call:
            event = Event(ev.FOLD, player)
            state.fold()
        else:
            event = Event(ev.CALL if options.to_call else ev.CHECK, player, options.to_call)
            state.check_or_call()
        self.table.act(player, event)
        self.hand.lines.append((event,))

    def compare_raises(self, options):
        """Whether both allow a raise; if so, within the same bounds."""
        state, table = self.state, self.table
        if self.rules_differ():
            return bool(options.max_raise_to) and state.can_complete_bet_or_raise_to(options.min_raise_to)
        assert bool(options.max_raise_to) == state.can_complete_bet_or_raise_to()
        if not options.max_raise_to:
            return False
        # pokerkit cuts a raise down to what an opponent can call.
        cover = max(reach for player, reach in enumerate(table.reach) if player != options.player)
        assert min(options.min_raise_to, cover) == min(state.min_completion_betting_or_raising_to_amount, cover)
        if not table.fixed:  # pokerkit lets its fixed-limit Omaha be raised by the pot
            assert min(options.max_raise_to, cover) == min(state.max_completion_betting_or_raising_to_amount, cover)
        return True

    def rules_differ(self):
        """pokerkit caps fixed bets in its own way, has no half bets, and lets a short first raise reopen."""
        table = self.table
        if table.fixed:
            return bool(table.bet % table.min_raise) or table.full_bets >= BETS_A_ROUND
        return table.raises > 0 and table.full_bet == (0 if table.street else BIG)

    def pay(self):
        assert self.table.options() is None
        self.table.close_round()
        for player, put_in in enumerate(self.table.put_in()):
            if award := self.state.payoffs[player] + put_in:
                self.hand.lines.append((Event(ev.COLLECT, player, award),))


match_of = cache(Match)


@pytest.mark.parametrize("variant", VARIANTS)
def test_turns_bounds_and_payoffs_agree_with_pokerkit(variant):
    for seed in range(SEEDS):
        match = match_of(variant, seed)
        audited = replay(match.hand)
        assert (audited.net, audited.irregularities) == (match.state.payoffs, [])
        unpaid = [line for line in match.hand.lines if line[0].kind != ev.COLLECT]
        paid = replay(replace(match.hand, lines=unpaid, prints_awards=False))
        assert paid.net == pytest.approx(match.state.payoffs, abs=100 * len(paid.pots) * (len(paid.winners) - 1))


deals = st.tuples(st.sampled_from(list(VARIANTS)), st.integers(0, SEEDS - 1))
quick = settings(max_examples=40)


def forged(hand, data, kinds, change):
    """The hand with one event of those kinds changed."""
    at = data.draw(st.sampled_from([at for at, (event,) in enumerate(hand.lines) if event.kind in kinds]))
    return replace(hand, lines=[*hand.lines[:at], (change(hand.lines[at][0]),), *hand.lines[at + 1 :]])


@quick
@given(deals)
def test_chips_are_conserved(deal):
    result = replay(match_of(*deal).hand)
    assert sum(result.net) == 0
    assert sum(pot.amount for pot in result.pots) == sum(result.put_in)
    assert sum(result.ev_net.get(player, net) for player, net in enumerate(result.net)) == pytest.approx(0, abs=1e-6)
    assert all(stack + net >= 0 for stack, net in zip(result.stacks, result.net, strict=True))


@quick
@given(deals, st.data())
def test_a_wrong_winner_is_caught(deal, data):
    hand = match_of(*deal).hand

    def pay_another(award):
        return replace(award, player=(award.player + data.draw(st.integers(1, len(hand.names) - 1))) % len(hand.names))

    with pytest.raises(Rejected):
        replay(forged(hand, data, {ev.COLLECT}, pay_another))


@quick
@given(deals, st.data(), st.sampled_from((-24, -1, 1, 37)))
def test_a_wrong_amount_is_caught(deal, data, error):
    hand = match_of(*deal).hand
    wrong = forged(hand, data, {ev.COLLECT, ev.ANTE}, lambda event: replace(event, amount=event.amount + error))
    assume(error not in replay(hand).table.uncalled)  # some rooms count the uncalled bet into the award
    with pytest.raises(Rejected):
        replay(wrong)


@quick
@given(deals, st.data())
def test_a_repeated_card_is_caught(deal, data):
    hand = match_of(*deal).hand

    def repeat(event):
        others = [card for other in hand.events if other is not event for card in other.cards]
        return replace(event, cards=(data.draw(st.sampled_from(others)), *event.cards[1:]))

    with pytest.raises(Rejected, match="dealt twice"):
        replay(forged(hand, data, {ev.DEALT, ev.BOARD}, repeat))
