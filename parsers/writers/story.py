"""An audited hand told one step at a time, for people to read or watch."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from engine import events as ev
from engine.cards import Cards
from engine.decisions import ACTIONS, CHECKS, RAISES, Decision
from engine.events import BOARD_SIZE, NOBODY, PREFLOP, STREETS
from engine.hand import BETTING_LABELS
from engine.money import CHIPS, PLAY_MONEY, money
from engine.ranking import describe
from engine.replay import Replay
from engine.seating import POSITIONS
from parsers.writers.steps import Move, moves, mucks, outside_the_pot

Unit = Callable[[int], str]  # writes an amount

SHOWDOWN, RESULT = "showdown", "result"
_VERBS = ("folds", "checks", "calls {}", "bets {}", "raises to {}")


@dataclass(frozen=True, slots=True)
class Step:
    """What happened, and the table just afterwards. `kind` is an event's kind or one of the ACTIONS."""

    stage: str  # a street, SHOWDOWN or RESULT
    kind: str
    player: int
    words: str  # with {} for the amount
    amount: int
    stacks: tuple[int, ...]
    bets: tuple[int, ...]
    gathered: int  # the pot, without `bets`
    live: tuple[int, ...]
    boards: tuple[Cards, ...]
    cards: Cards = ()  # those dealt or shown
    all_in: bool = False
    holding: str = ""  # what cards that are shown make
    price: tuple[int, int] | None = None  # before a decision: what it cost to call, and how much that could win

    @property
    def pot(self) -> int:
        return self.gathered + sum(self.bets)

    @property
    def pot_odds(self) -> float | None:
        """The equity that a call needed."""
        return self.price[0] / sum(self.price) if self.price else None

    def says(self, unit: Unit) -> str:
        """Such as "raises to $6 and is all-in"."""
        return self.words.format(unit(self.amount)) + (" and is all-in" if self.all_in else "")


def story(replay: Replay) -> list[Step]:
    return list(_Teller(replay).steps())


def last_post(steps: list[Step]) -> int:
    return max(0, sum(step.kind in ev.POSTS or step.kind == ev.HOUSE_MONEY for step in steps) - 1)


def last_decision(steps: list[Step]) -> int:
    """Whatever follows this step gives the result away."""
    return max((at for at, step in enumerate(steps) if step.kind in ACTIONS), default=last_post(steps))


def in_money(replay: Replay) -> Unit:
    return partial(money, currency=replay.table.stakes.currency)


def in_big_blinds(replay: Replay) -> Unit:
    def write(amount: int) -> str:
        blinds = amount / replay.table.stakes.big_blind
        return f"{blinds:,.{1 if abs(blinds) >= 10 else 2}f}".rstrip("0").rstrip(".") + " bb"

    return write


def signed(unit: Unit, amount: int) -> str:
    return ("+" if amount > 0 else "") + unit(amount)


def seat_labels(replay: Replay) -> list[str]:
    """Positions, with the early seats of a full ring told apart: EP, EP+1, EP+2."""
    seen: Counter[int] = Counter()
    labels = []
    for position in replay.table.seating.positions:
        labels.append(POSITIONS[position] + (f"+{seen[position]}" if seen[position] else ""))
        seen[position] += 1
    return labels


def player_names(replay: Replay, show_names: bool) -> list[str]:
    if show_names:
        return list(replay.table.names)
    return ["Hero" if player == replay.hero else label for player, label in enumerate(seat_labels(replay))]


def title(replay: Replay, show_money: bool = True) -> str:
    """Such as "$0.25/$0.50 no-limit Hold'em cash game, 6 players". It names nobody and nothing."""
    stakes, unit = replay.table.stakes, in_money(replay)
    blinds = "/".join(unit(blind) for blind in (stakes.small_blind, stakes.big_blind) if blind and show_money)
    kind = {CHIPS: "tournament", PLAY_MONEY: "play-money game"}.get(stakes.currency, "cash game")
    text = f"{blinds} {BETTING_LABELS[stakes.betting]} {stakes.game.label} {kind}, {len(replay.stacks)} players".strip()
    return text[0].upper() + text[1:]


class _Teller:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.table = replay, replay.table
        self.stacks, self.bets = list(replay.stacks), [0] * len(replay.stacks)
        self.live = list(range(len(self.stacks)))
        self.gathered, self.stage = 0, STREETS[PREFLOP]
        size = BOARD_SIZE[self.table.street]  # leaves out cards that were turned over only for curiosity
        self.runs = list(dict.fromkeys(board[:size] for board in replay.deal.boards if len(board) >= size))
        self.boards: list[Cards] = [()] * len(self.runs)

    def step(self, kind: str, player: int, words: str, amount: int = 0, cards: Cards = ()) -> Step:
        table = tuple(self.stacks), tuple(self.bets), self.gathered, tuple(self.live), tuple(self.boards)
        return Step(self.stage, kind, player, words, amount, *table, cards)

    def steps(self) -> Iterator[Step]:
        rounds = moves(self.replay)
        last = max((street for street, made in enumerate(rounds) if made), default=PREFLOP)
        yield from self.posts()
        for street in range(last + 1):
            for run in range(len(self.runs)):
                yield from self.deal(run, street)
            yield from map(self.move, rounds[street])
            yield from self.gather()
        for run in range(len(self.runs)):
            for street in range(last + 1, self.table.street + 1):
                yield from self.deal(run, street)
        yield from self.showdown()
        yield from self.payments()

    def post(self, player: int, live: int, dead: int) -> None:
        self.stacks[player] -= live + dead
        self.bets[player] += live
        self.gathered += dead

    def posts(self) -> Iterator[Step]:
        posts = self.replay.posts
        if self.table.house_money:
            self.gathered += self.table.house_money
            yield self.step(ev.HOUSE_MONEY, NOBODY, "The room adds {}", self.table.house_money)
        antes = self.table.antes
        if min(antes) == max(antes) > 0:
            for player, ante in enumerate(antes):
                self.post(player, 0, ante)
            yield self.step(ev.ANTE, NOBODY, "Everyone antes {}", antes[0])
            posts = [post for post in posts if post.kind != ev.ANTE]
        for player, kind, live, dead in posts:
            self.post(player, live, dead)
            amount = self.bets[player] if kind == ev.STRADDLE else live + dead
            yield replace(self.step(kind, player, f"posts {kind} {{}}", amount), all_in=not self.stacks[player])

    def deal(self, run: int, street: int) -> Iterator[Step]:
        """A card that several boards share goes on them all."""
        board = self.runs[run][: BOARD_SIZE[street]]
        if len(self.boards[run]) >= len(board):
            return
        sharing = [other for other, cards in enumerate(self.runs) if cards[: len(board)] == board]
        for other in sharing:
            self.boards[other] = board
        self.stage = STREETS[street]
        which = "" if len(sharing) == len(self.runs) else f", board {run + 1}"
        yield self.step(ev.BOARD, NOBODY, self.stage.capitalize() + which, cards=board[BOARD_SIZE[street - 1] :])

    def move(self, move: Move) -> Step:
        player, action = move.player, move.action
        if move.all_in and action == CHECKS:
            return self.step(ev.PROTECTED, player, "is disconnected and treated as all-in")
        price = self.price(move.decision) if move.decision else None
        self.post(player, move.added, 0)
        if ACTIONS[action] == ev.FOLD:
            self.live.remove(player)
        amount = self.bets[player] if action == RAISES else move.added
        return replace(self.step(ACTIONS[action], player, _VERBS[action], amount), all_in=move.all_in, price=price)

    def price(self, decision: Decision) -> tuple[int, int] | None:
        """A short stack cannot win the part of a bet that they cannot match."""
        level = min(decision.committed + decision.to_call, decision.effective_stack)
        if level <= decision.committed:
            return None
        return level - decision.committed, self.gathered + sum(min(bet, level) for bet in self.bets)

    def gather(self) -> Iterator[Step]:
        second, top = sorted(self.bets)[-2:]
        if top > second:
            bettor = self.bets.index(top)
            self.post(bettor, second - top, 0)
            yield self.step(ev.RETURN, bettor, "takes back {} uncalled", top - second)
        self.gathered += sum(self.bets)
        self.bets = [0] * len(self.bets)

    def showdown(self) -> Iterator[Step]:
        replay, game = self.replay, self.table.stakes.game
        if not replay.showdown:
            return
        self.stage = SHOWDOWN
        for player in sorted(self.live, key=lambda player: player < self.table.aggressor):
            hole = replay.deal.holes[player]
            made = [describe(game, hole, board) for board in self.runs if len(hole) == game.hole_cards]
            kind = ev.MUCK if mucks(replay, player) else ev.SHOW
            if hole or kind == ev.MUCK:
                yield replace(self.step(kind, player, f"{kind}s", cards=hole), holding="; ".join(dict.fromkeys(made)))

    def payments(self) -> Iterator[Step]:
        payout, self.stage = self.replay.payout, RESULT
        for words, amount in (("Rake {}", payout.rake), ("Fees {}", payout.fees)):
            if amount:
                self.gathered -= amount
                yield self.step(ev.RAKE, NOBODY, words, amount)
        for player, award in sorted(payout.awards.items(), key=lambda paid: -paid[1]):
            if award:
                self.gathered -= award
                self.stacks[player] += award
                yield self.step(ev.COLLECT, player, "wins {}", award)
        self.gathered = 0  # the room keeps what a cashed-out hand would have won
        for event in outside_the_pot(self.replay):
            if event.kind not in ev.TOURNAMENT_NEWS:
                self.stacks[event.player] += event.amount
                outside = f"{'receives' if event.amount > 0 else 'pays'} {{}} outside the pot"
                words = "cashes out for {}" if event.kind == ev.CASH_OUT else outside
                yield self.step(event.kind, event.player, words, abs(event.amount))
