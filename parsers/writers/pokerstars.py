"""Any audited hand as PokerStars text, which solvers and other trackers read.

PokerStars has one figure for all that the house takes, so jackpot drops and other fees are written as rake.
"""

from collections.abc import Iterable, Iterator

from engine import events as ev
from engine.all_in import last_street
from engine.cards import Cards
from engine.decisions import BETS, CALLS, CHECKS, FOLDS
from engine.events import BOARD_SIZE, FLOP, NOBODY, PREFLOP, RIVER, STREETS
from engine.money import CHIPS
from engine.replay import Replay
from parsers.writers import stars_wording as wording
from parsers.writers.stars_awards import after_rake, awards_by_pot, outside_the_pot
from parsers.writers.stars_wording import RUNS

GAP = "\n\n\n"  # between hands

_POSTS = {
    ev.ANTE: "the ante",
    ev.SMALL_BLIND: "small blind",
    ev.BIG_BLIND: "big blind",
    ev.BUTTON_BLIND: "button blind",
    ev.BOTH_BLINDS: "small & big blinds",
    ev.DEAD_BLIND: "dead blind",
    ev.STRADDLE: "straddle",
}
_FOLDED = ("before Flop", "on the Flop", "on the Turn", "on the River")
_TIMES = ("twice", "three times", "four times", "five times", "six times")


def write(replays: Iterable[Replay]) -> Iterator[str]:
    """The pieces of one file. Where two rooms use the same number, the later hand gets another."""
    used: set[str] = set()
    for replay in replays:
        hand = replay.hand
        hand_id = wording.number(hand.site, hand.hand_id)
        if hand_id in used:
            hand_id = wording.stable_number(hand.site, hand.hand_id)
        used.add(hand_id)
        yield _Writer(replay).text(wording.header(hand, hand_id, 1, "")) + GAP


def hand_text(replay: Replay, level: int = 1, club: str = "") -> str:
    """A hand's record holds neither its tournament level nor its Home Game club; give them if they are known."""
    hand = replay.hand
    return _Writer(replay).text(wording.header(hand, wording.number(hand.site, hand.hand_id), level, club))


def _cards(cards: Cards) -> str:
    return f"[{' '.join(cards)}]"


def _stacks_in_play(replay: Replay) -> list[int]:
    """The format cannot say that a room treated someone with chips left as all-in, so those chips are left out."""
    table = replay.table
    return [
        stack if left or table.stakes.cap else put_in + uncalled or stack
        for stack, left, put_in, uncalled in zip(
            replay.stacks, table.stacks, replay.put_in, table.uncalled, strict=True
        )
    ]


class _Writer:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.hand, self.table, self.holes = replay, replay.hand, replay.table, replay.deal.holes
        self.money = wording.money_writer(CHIPS if self.hand.tournament else self.table.stakes.currency)
        self.listed_names = wording.seat_names(self.hand, self.table.seating.listed)
        self.names = [self.listed_names[listed] for listed in self.table.seating.listed]
        self.seats = [self.hand.seats[listed] for listed in self.table.seating.listed]
        self.stacks, self.decisions = _stacks_in_play(replay), replay.decisions
        self.cash_outs, self.side_payments = outside_the_pot(replay)
        self.awards = awards_by_pot(replay, self.cash_outs)
        size = BOARD_SIZE[self.table.street]
        self.boards = list(dict.fromkeys(board[:size] for board in replay.deal.boards if len(board) >= size))
        self.lines: list[str] = []

    def text(self, header: str) -> str:
        self.lines.append(header)
        self.seat_list()
        self.posts()
        self.streets()
        if self.replay.showdown:
            self.showdown()
        else:
            self.uncontested()
        self.afterwards()
        self.summary()
        return "\n".join(self.lines) + "\n"

    def seat_list(self) -> None:
        hand, players = self.hand, self.table.seating.players
        size = hand.max_seats or next((size for size in (2, 6, 9) if size >= max(hand.seats)), max(hand.seats))
        name = wording.one_line(hand.table) or "Table"
        self.lines.append(f"Table '{name}' {size}-max Seat #{self.seats[-1]} is the button")
        # Other programs deal in everyone who is listed, so onlookers are left out unless there is news of them.
        in_the_news = [event.player for event in self.replay.news]
        for seat, listed in sorted(zip(hand.seats, range(len(hand.seats)), strict=True)):
            if listed in players or listed in in_the_news:
                stack = self.stacks[players[listed]] if listed in players else hand.stacks[listed]
                line = f"Seat {seat}: {self.listed_names[listed]} ({self.money(stack)} in chips)"
                self.lines.append(line if listed in players else f"{line} out of hand")

    def posts(self) -> None:
        table, replay = self.table, self.replay
        if table.house_money:
            self.lines.append(f"STP added: {self.money(table.house_money)}")
        stacks, blinds = self.stacks[:], [0] * len(self.names)
        for player, kind, live, dead in table.posts:
            stacks[player] -= live + dead
            blinds[player] += live
            amount = self.money(blinds[player] if kind == ev.STRADDLE else live + dead)
            all_in = "" if stacks[player] else " and is all-in"
            self.lines.append(f"{self.names[player]}: posts {_POSTS[kind]} {amount}{all_in}")
        self.lines.append("*** HOLE CARDS ***")
        if replay.hero != NOBODY and self.holes[replay.hero]:
            self.lines.append(f"Dealt to {self.names[replay.hero]} {_cards(self.holes[replay.hero])}")

    def streets(self) -> None:
        """Boards are dealt side by side while there is betting, and then each is run out in turn."""
        last, runs = last_street(self.table), range(len(self.boards))
        for street in range(last + 1):
            for run in runs if street else ():
                self.board(run, street)
            self.betting(street)
        for name, amount in zip(self.names, self.table.uncalled, strict=True):
            if amount:
                self.lines.append(f"Uncalled bet ({self.money(amount)}) returned to {name}")
        for street in range(last + 1, self.table.street + 1):
            self.board(0, street)
            self.betting(street)
        for run in runs[1:]:
            for street in range(last + 1, self.table.street + 1):
                self.board(run, street)

    def board(self, run: int, street: int) -> None:
        before, size = BOARD_SIZE[street - 1], BOARD_SIZE[street]
        board, first = self.boards[run], self.boards[0][:size]
        if run and board[:size] == first:
            return
        label = f"{RUNS[run]} " if any(other[:size] != first for other in self.boards) else ""
        earlier = f"{_cards(board[:before])} " if street > FLOP else ""
        self.lines.append(f"*** {label}{STREETS[street].upper()} *** {earlier}{_cards(board[before:size])}")

    def betting(self, street: int) -> None:
        table, money, lines = self.table, self.money, self.lines
        folding = [player for player, left_on in enumerate(table.left_on) if left_on == street]
        bet = self.largest_blind() if street == PREFLOP else 0
        for at, row in enumerate(self.decisions):
            if row.street != street:
                continue
            player, _, action, amount, committed = row[:5]
            name, total = self.names[player], committed + amount
            if action == FOLDS:
                folding.remove(player)
                self.fold(player)
            elif action == CHECKS:
                lines.append(f"{name}: checks")
            elif action == CALLS:
                lines.append(f"{name}: calls {money(amount)}{self.all_in(player, at)}")
            else:
                does = "bets" if action == BETS else f"raises {money(total - bet)} to"
                lines.append(f"{name}: {does} {money(total)}{self.all_in(player, at)}")
                bet = total
        for player in folding:  # those who left with no decision to make
            self.fold(player)

    def largest_blind(self) -> int:
        """What there is to call as the betting starts; a short big blind still sets a full one."""
        blinds = [0] * len(self.names)
        for player, _, live, _ in self.table.posts:
            blinds[player] += live
        return max(*blinds, self.table.stakes.big_blind) if any(blinds) else 0

    def all_in(self, player: int, at: int) -> str:
        table = self.table
        if table.stacks[player] or any(row.player == player and row.amount for row in self.decisions[at + 1 :]):
            return ""
        cap = table.stakes.cap
        return (
            f" and has reached the {self.money(cap)} cap" if 0 < cap < self.replay.stacks[player] else " and is all-in"
        )

    def is_seen(self, player: int) -> bool:
        """Whether there are cards to tell of a player who reached no showdown; the hero's are told already."""
        return bool(self.holes[player]) and player != self.replay.hero

    def fold(self, player: int) -> None:
        face_up = f" {_cards(self.holes[player])}" if self.is_seen(player) else ""
        self.lines.append(f"{self.names[player]}: folds{face_up}")

    def uncontested(self) -> None:
        (winner,) = self.table.live
        name = self.names[winner]
        self.lines.append(f"{name} collected {self.money(self.won(winner))} from pot")
        self.lines.append(
            f"{name}: shows {_cards(self.holes[winner])}" if self.is_seen(winner) else f"{name}: doesn't show hand"
        )

    def won(self, player: int) -> int:
        return sum([award.amount for award in self.awards if award.player == player])

    def mucks(self, player: int) -> bool:
        claims = self.won(player) or player in self.cash_outs
        return not claims and (player in self.replay.ledger.mucked or not self.holes[player])

    def hand_name(self, player: int, board: Cards) -> str:
        game, hole = self.table.stakes.game, self.holes[player]
        return wording.hand_name(game, hole, board) if len(hole) == game.hole_cards else "part of a hand"

    def showdown(self) -> None:
        order = sorted(self.table.live, key=lambda player: player < self.table.aggressor)
        for run, board in enumerate(self.boards):
            self.lines.append(f"*** {RUNS[run]} SHOW DOWN ***" if len(self.boards) > 1 else "*** SHOW DOWN ***")
            for player in order:
                name = self.names[player]
                if self.mucks(player):
                    self.lines.append(f"{name}: mucks hand")
                elif self.holes[player]:
                    self.lines.append(f"{name}: shows {_cards(self.holes[player])} ({self.hand_name(player, board)})")
            self.lines += [
                f"{self.names[award.player]} collected {self.money(award.amount)} from {self.pot_name(award.pot)}"
                for award in self.awards
                if award.run == run
            ]

    def pot_name(self, pot: int) -> str:
        count = len(self.replay.pots)
        return "pot" if count == 1 else "main pot" if not pot else "side pot" if count == 2 else f"side pot-{pot}"

    def afterwards(self) -> None:
        for player, amount in self.cash_outs.items():
            self.lines.append(f"{self.names[player]} cashed out the hand for {self.money(amount)}")
        for player, amount in self.side_payments.items():
            verb = "receives" if amount > 0 else "pays"
            self.lines.append(f"{self.names[player]} {verb} {self.money(abs(amount))} outside the pot")
        replay, tournament = self.replay, self.hand.tournament
        for event in replay.news:
            if event.player != NOBODY:
                busted = [
                    name for name, *chips in zip(self.names, replay.stacks, replay.net, strict=True) if not sum(chips)
                ]
                currency = tournament.currency if tournament else None
                self.lines.append(wording.news_line(event, self.listed_names[event.player], currency, busted))

    def summary(self) -> None:
        replay, money, lines = self.replay, self.money, self.lines
        taken = replay.payout.rake + replay.payout.fees
        pots = enumerate(after_rake(replay.pots, taken) if len(replay.pots) > 1 else ())
        parts = "".join([f" {self.pot_name(index).capitalize()} {money(pot.amount)}." for index, pot in pots])
        lines += ("*** SUMMARY ***", f"Total pot {money(self.table.pot)}{parts} | Rake {money(taken)}")
        if len(self.boards) > 1:
            lines.append(f"Hand was run {_TIMES[len(self.boards) - 2]}")
            lines += [f"{run} Board {_cards(board)}" for run, board in zip(RUNS, self.boards, strict=False)]
        elif self.table.street:
            lines.append(f"Board {_cards(self.boards[0])}")
        roles = [""] * (len(self.names) - 1) + [" (button)"]
        seating = self.table.seating
        if seating.small_blind != NOBODY:
            roles[seating.small_blind] += " (small blind)"
        if seating.big_blind != len(roles) - 1:
            roles[seating.big_blind] += " (big blind)"
        for seat, player in sorted(zip(self.seats, range(len(roles)), strict=True)):
            lines.append(f"Seat {seat}: {self.names[player]}{roles[player]} {self.outcome(player)}")

    def outcome(self, player: int) -> str:
        replay, hole, left_on = self.replay, self.holes[player], self.table.left_on[player]
        if left_on <= RIVER:
            bet = left_on or self.table.staked[player] or self.table.dead[player]
            return f"folded {_FOLDED[left_on]}" if bet else "folded before Flop (didn't bet)"
        if replay.showdown and self.mucks(player):
            return f"mucked {_cards(hole)}" if hole else "mucked"
        if not replay.showdown or not hole:
            return f"collected ({self.money(self.won(player))})"
        results = []
        for run, board in enumerate(self.boards):
            won = sum([award.amount for award in self.awards if award.player == player and award.run == run])
            withheld = player in self.cash_outs and player in replay.winners
            result = f"won ({self.money(won)})" if won else "won" if withheld else "lost"
            results.append(f"and {result} with {self.hand_name(player, board)}")
        cashed_out = " (cashed out)" if player in self.cash_outs else ""
        return f"showed {_cards(hole)} {', '.join(results)}{cashed_out}"
