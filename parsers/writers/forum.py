"""One hand as plain text to paste into a forum or a chat. It holds no id, table name or date."""

from collections.abc import Iterator
from itertools import pairwise

from engine.cards import Cards
from engine.events import BOARD, NOBODY
from engine.replay import Replay
from parsers.writers.story import (
    Step,
    Unit,
    in_big_blinds,
    in_money,
    last_decision,
    player_names,
    seat_labels,
    signed,
    story,
    title,
)

_PIPS = str.maketrans("cdhs", "♣♦♥♠")


def forum_text(
    replay: Replay,
    show_names: bool = False,
    big_blinds: bool = False,
    hide_results: bool = False,
    compact: bool = False,
) -> str:
    """With `hide_results` it stops after the last decision, and shows nobody's cards but the hero's.

    It has a line for each action or, if `compact`, for each street.
    """
    unit = in_big_blinds(replay) if big_blinds else in_money(replay)
    names, steps = player_names(replay, show_names), story(replay)
    blocks = [[title(replay, show_money=not big_blinds)], list(_seats(replay, names, big_blinds, hide_results))]
    for heading, told in rounds(steps[: last_decision(steps) + 1] if hide_results else steps, unit):
        blocks.append([heading, *(sentence(step, names, unit) for step in told)])
    if not hide_results:
        nets = (f"{name} {signed(unit, net)}" for name, net in zip(names, replay.net, strict=True) if net)
        blocks[-1].append(f"Net: {', '.join(nets) or 'nobody wins or loses'}")
    within, between = (" · ", "\n") if compact else ("\n", "\n\n")
    return between.join(map(within.join, blocks)) + "\n"


def _seats(replay: Replay, names: list[str], big_blinds: bool, hide_results: bool) -> Iterator[str]:
    labels = seat_labels(replay)
    for player in preflop_order(replay):
        name, label, stack = names[player], labels[player], replay.stacks[player]
        depth = in_big_blinds(replay)(stack)
        is_seen = player == replay.hero or (replay.hero == NOBODY and not hide_results)
        cards = pips(replay.deal.holes[player]) if is_seen else ""
        who = name if name == label else f"{name} ({label})"
        yield f"{who}: {depth if big_blinds else f'{in_money(replay)(stack)} ({depth})'}" + (cards and f" with {cards}")


def preflop_order(replay: Replay) -> list[int]:
    first, players = replay.table.seating.big_blind + 1, list(range(len(replay.stacks)))
    return players[first:] + players[:first]


def rounds(steps: list[Step], unit: Unit) -> Iterator[tuple[str, list[Step]]]:
    """Each heading, such as "Flop: K♦ 8♠ 3♣ (pot $13, 2 players)", with the steps under it."""
    starts = [at for at, step in enumerate(steps) if not at or step.kind == BOARD or step.stage != steps[at - 1].stage]
    for start, end in pairwise([*starts, len(steps)]):
        first, *rest = steps[start:end]
        if first.kind == BOARD:
            contest = f" (pot {unit(first.pot)}, {len(first.live)} players)" if rest else ""
            yield f"{first.words}: {pips(first.cards)}{contest}", rest
        else:
            yield first.stage.capitalize(), [first, *rest]


def sentence(step: Step, names: list[str], unit: Unit) -> str:
    name = "" if step.player == NOBODY else names[step.player]
    return " ".join(filter(None, (name, step.says(unit), pips(step.cards), step.holding and f"({step.holding})")))


def pips(cards: Cards) -> str:
    return " ".join(cards).translate(_PIPS)
