"""A hand as the JSON that the replayer draws. All the poker is done here, and none in the browser."""

from functools import cache
from typing import Any

from dashboards.replayer.faces import high_first
from engine import events as ev
from engine.cards import Cards
from engine.equity import pot_shares
from engine.events import STREETS
from engine.money import CHIPS, PLAY_MONEY
from engine.replay import Replay
from parsers.writers.story import (
    SHOWDOWN,
    Step,
    in_big_blinds,
    in_money,
    last_decision,
    last_post,
    player_names,
    seat_labels,
    story,
    title,
)

Json = dict[str, Any]


def hand_data(replay: Replay, show_names: bool = True, big_blinds: bool = False, hide_results: bool = False) -> Json:
    """An amount is an index into `amounts`, which spells it in each of `units`. What is hidden is left out."""
    return _Frames(replay, not big_blinds, not hide_results).hand(show_names)


class _Frames:
    def __init__(self, replay: Replay, show_money: bool, show_results: bool) -> None:
        self.replay, self.show_money, self.show_results = replay, show_money, show_results
        in_chips = replay.table.stakes.currency in (CHIPS, PLAY_MONEY)
        self.units = {"Chips" if in_chips else "Money": in_money(replay)} if show_money else {}
        self.units["Big blinds"] = in_big_blinds(replay)
        self.amounts = {0: 0}
        self.equities = cache(self._equities)

    def amount(self, amount: int) -> int:
        return self.amounts.setdefault(amount, len(self.amounts))

    def hand(self, show_names: bool) -> Json:
        replay, steps = self.replay, story(self.replay)
        decided = last_decision(steps)
        steps = steps if self.show_results else steps[: decided + 1]
        return {
            "title": title(replay, self.show_money),
            "units": list(self.units),
            "hero": replay.hero,
            "holeCards": replay.table.stakes.game.hole_cards,
            "seats": self.seats(show_names),
            "start": last_post(steps),
            "decided": decided,
            "hasResults": self.show_results,
            "steps": [self.frame(step, betting_over=at > decided) for at, step in enumerate(steps)],
            "amounts": [[unit(amount) for unit in self.units.values()] for amount in self.amounts],
        }

    def seats(self, show_names: bool) -> list[Json]:
        replay, seats = self.replay, []
        for player, (name, label) in enumerate(zip(player_names(replay, show_names), seat_labels(replay), strict=True)):
            cards = high_first(replay.deal.holes[player]) if self.show_results or player == replay.hero else []
            net = replay.net[player] * self.show_results
            seats.append({"name": name, "position": label, "cards": cards, "net": self.amount(abs(net)), "up": net > 0})
        return seats

    def frame(self, step: Step, betting_over: bool) -> Json:
        parted = betting_over and step.kind != ev.RETURN  # until then, a second run-out is not known of
        frame = {
            "stage": step.stage,
            "kind": step.kind,
            "player": step.player,
            "says": [step.says(unit) for unit in self.units.values()],
            "cards": step.cards if step.kind == ev.BOARD else high_first(step.cards),
            "holding": step.holding,
            "stacks": list(map(self.amount, step.stacks)),
            "bets": list(map(self.amount, step.bets)),
            "pot": self.amount(step.pot),
            "pots": list(map(self.amount, self.side_pots(step))),
            "live": step.live,
            "boards": step.boards if parted else list(dict.fromkeys(step.boards)),
            "equity": self.equities(step.live, step.boards) if self.show_results and step.stage in STREETS else {},
            "price": None,
        }
        if step.price:
            cost, prize = step.price
            odds = f"{prize / cost:.1f} to 1, needs {step.pot_odds:.0%} equity"
            frame["price"] = {"call": self.amount(cost), "win": self.amount(prize), "odds": odds}
        return frame

    def side_pots(self, step: Step) -> list[int]:
        """The final pots fill up in order. Nothing, if there is only one so far."""
        pots, left = [], step.gathered
        for pot in self.replay.pots:
            pots.append(min(left, pot.amount))
            left -= pots[-1]
        pots = [amount for amount in pots if amount]
        return pots if len(pots) > 1 and step.stage in (*STREETS[1:], SHOWDOWN) else []

    def _equities(self, live: tuple[int, ...], boards: tuple[Cards, ...]) -> dict[str, str]:
        """Each player's share of the main pot, over all the boards; only if every hand still in is known."""
        game, holes = self.replay.table.stakes.game, [self.replay.deal.holes[player] for player in live]
        if len(live) < 2 or any(len(hole) < game.hole_cards for hole in holes):
            return {}
        dealt = dict.fromkeys(card for board in boards for card in board)
        shares = [
            pot_shares(game, holes, board, [tuple(range(len(live)))], tuple(c for c in dealt if c not in board))[0]
            for board in boards
        ]
        return {str(player): _percent(sum(each) / len(each)) for player, *each in zip(live, *shares, strict=True)}


def _percent(share: float) -> str:
    """A hand that can still win is never rounded to nothing."""
    return "<1%" if 1e-9 < share < 0.01 else ">99%" if 0.99 < share < 1 - 1e-9 else f"{share:.0%}"
