"""One hand on the command line: as rows, and street by street."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import click

from engine.events import NOBODY
from engine.replay import Replay
from parsers.writers.forum import pips, preflop_order, rounds, sentence
from parsers.writers.story import RESULT, in_big_blinds, in_money, seat_labels, signed, story, title
from railbird.output import cell, harmless, print_table, say
from warehouse.connection import Row


def hand_rows(replay: Replay) -> Iterator[Row]:
    """A `dealt` row for each player, a row for each step, and a `net` row for each player."""
    names, labels = replay.table.names, seat_labels(replay)

    def row(street: str, player: int, action: str, amount: int, stacks: Sequence[int], cards: tuple[str, ...]) -> Row:
        seated = player != NOBODY
        return {
            **{"site": replay.hand.site, "hand_id": replay.hand.hand_id, "street": street},
            **{"player": names[player] if seated else None, "position": labels[player] if seated else None},
            **{"action": action, "amount": amount / 100, "cards": " ".join(cards) or None},
            **{"stack": stacks[player] / 100 if seated else None, "all_in": False, "pot": 0, "pot_odds": None},
        }

    steps = story(replay)
    for player in preflop_order(replay):
        yield row("preflop", player, "dealt", 0, replay.stacks, replay.deal.holes[player])
    for step in steps:
        context = {"all_in": step.all_in, "pot": step.pot / 100, "pot_odds": step.pot_odds}
        yield row(step.stage, step.player, step.kind, step.amount, step.stacks, step.cards) | context
    for player in preflop_order(replay):
        yield row(RESULT, player, "net", replay.net[player], steps[-1].stacks, ())


def print_hand(replay: Replay, big_blinds: bool) -> None:
    hand, names, labels = replay.hand, list(replay.table.names), seat_labels(replay)
    unit = in_big_blinds(replay) if big_blinds else in_money(replay)
    when = "" if hand.played_at is None else f"{cell(datetime.fromtimestamp(hand.played_at, UTC))} UTC"
    where = f"tournament {hand.tournament.id}" if hand.tournament else "", hand.table and f"table {hand.table}"
    say(", ".join(filter(None, (f"{hand.site} hand {hand.hand_id}", when, *where))))
    say(title(replay))
    click.echo()
    seats = [
        [
            *(labels[player], names[player] + " (you)" * (player == replay.hero), pips(replay.deal.holes[player])),
            *(in_money(replay)(replay.stacks[player]), in_big_blinds(replay)(replay.stacks[player]).split()[0]),
            signed(unit, replay.net[player]),
        ]
        for player in preflop_order(replay)
    ]
    print_table(["Seat", "Player", "Cards", "Stack", "In bb", "Net"], seats)
    for heading, steps in rounds(story(replay), unit):
        click.secho(f"\n{heading}", bold=True)
        for step in steps:
            line = click.wrap_text(harmless(sentence(step, names, unit)), 79, "  ", "    ")
            mine = step.pot_odds and replay.hero in (step.player, NOBODY)
            click.echo(line + click.style(f"  (pot odds {step.pot_odds:.0%})", dim=True) if mine else line)
    if expected := [f"{names[player]} {signed(unit, round(net))}" for player, net in replay.ev_net.items()]:
        click.echo()
        say(f"All-in EV: {', '.join(expected)}")
    for _, message in replay.irregularities:
        say(f"Irregular: {message}")
