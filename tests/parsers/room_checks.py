"""What must hold of any room's sample hands, however the file was saved or damaged."""

import random

from engine.replay import Replay
from parsers.formats import UnreadableFile
from parsers.reading import Problem, read
from tests.support import SAMPLES, hero, nets

RESAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "indented": lambda text: text.replace("\n", "\n   "),
    "title on top": lambda text: "My hands\n\n" + text,
}


def sample(name):
    return (SAMPLES / "rooms" / name).read_text(encoding="utf-8")


def edited(text, *changes):
    """`changes` are pairs of old and new text, each of which must occur."""
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return text


def results(text):
    outcomes = list(read(text))
    assert not [outcome for outcome in outcomes if isinstance(outcome, Problem)]
    replays = [outcome for outcome in outcomes if isinstance(outcome, Replay)]
    return {each.hand.hand_id: (nets(each), hero(each), each.hand.played_at, each.irregularities) for each in replays}


def check_every_cut(text):
    """Wherever the text stops, a hand is either incomplete or has the money of the whole hand."""
    whole = results(text)
    for end in range(len(text)):
        for outcome in read(text[:end]):
            if isinstance(outcome, Replay):
                assert nets(outcome) == whole[outcome.hand.hand_id][0], text[:end]
            elif isinstance(outcome, Problem):
                assert outcome.kind == "incomplete", (outcome, text[:end])


def check_damage(text, rounds=150):
    """Damaged text raises nothing but the refusal of a file, and a problem points into the text."""
    dice = random.Random(7)
    for _ in range(rounds):
        at, source = dice.randrange(len(text)), dice.randrange(len(text))
        damaged = text[:at] + text[source : source + dice.choice((0, 1, 5, 60))] + text[at + dice.choice((0, 1, 40)) :]
        try:
            lines = [outcome.line for outcome in read(damaged) if isinstance(outcome, Problem)]
        except UnreadableFile as error:
            lines = [error.line]
        assert all(1 <= line <= damaged.count("\n") + 1 for line in lines)
