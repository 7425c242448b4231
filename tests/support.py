"""Short ways to read a hand in a test."""

from pathlib import Path

from engine.replay import Replay
from parsers.reading import Problem, read

CASES = Path(__file__).parent / "cases"
SAMPLES = Path(__file__).parent.parent / "sample_histories"


def case(name):
    return (CASES / f"{name}.txt").read_text(encoding="utf-8")


def played(text, path="hands.txt"):
    """The one hand in `text`, which must pass the audit with nothing irregular."""
    (outcome,) = read(text, path)
    assert isinstance(outcome, Replay), outcome
    assert not outcome.irregularities
    return outcome


def refused(text, path="hands.txt"):
    """The problem with the one hand in `text`."""
    (outcome,) = read(text, path)
    assert isinstance(outcome, Problem), "the hand was accepted"
    return outcome


def nets(replay):
    """Each player's net, in whole units."""
    return {name: net / 100 for name, net in zip(replay.table.names, replay.net, strict=True)}


def hero(replay):
    return replay.table.names[replay.hero] if replay.hero >= 0 else None
