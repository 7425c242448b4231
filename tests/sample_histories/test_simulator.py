from collections import Counter
from functools import cache
from statistics import pstdev
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from support import played

from engine.decisions import FOLDS, RAISES
from engine.replay import Replay
from engine.seating import BB, BTN, CO, HJ, LJ, SB
from parsers.formats import Summary
from parsers.reading import read
from parsers.writers.pokerstars import hand_text
from sample_histories import DEMO, HERO
from sample_histories.__main__ import main
from sample_histories.archives import KINDS, cash_replays, hand_texts
from sample_histories.cash import cash_session
from sample_histories.demo_files import DAY, SEED
from sample_histories.sessions import Session
from sample_histories.spins import spin_session
from sample_histories.styles import LEAKY, SOUND


@cache
def hands_of(style_name):
    return list(cash_replays(4000, 1, {"sound": SOUND, "leaky": LEAKY}[style_name]))


def hero_decisions(hands, position):
    for hand in hands:
        positions = hand.table.seating.positions
        if positions[hand.hero] == position:
            yield from ((each, positions) for each in hand.decisions if each.player == hand.hero and not each.street)


def opening_rate(hands, position):
    actions = [each.action for each, _ in hero_decisions(hands, position) if not each.raises and not each.callers]
    return actions.count(RAISES) / len(actions)


def fold_to_steal(hands):
    actions = [
        each.action
        for each, positions in hero_decisions(hands, BB)
        if each.raises == 1 and not each.callers and not each.raised_over and positions[each.aggressor] in (CO, BTN, SB)
    ]
    return actions.count(FOLDS) / len(actions)


@pytest.mark.parametrize("kind", KINDS)
def test_archives_are_distinct_hands_that_pass_the_audit(kind):
    texts = list(hand_texts(kind, 520, 3))
    hands = list(map(played, texts))
    assert len({hand.hand.hand_id for hand in hands}) == 520
    assert {hand.table.names[hand.hero] for hand in hands} == {"Hero" if kind == "fast-fold" else HERO}
    assert all(bool(hand.hand.anonymous) == (kind == "fast-fold") for hand in hands)
    assert list(hand_texts(kind, 20, 3)) == texts[:20] != list(hand_texts(kind, 20, 4))


@pytest.mark.parametrize(("position", "rate"), [(LJ, 0.175), (HJ, 0.215), (CO, 0.28), (BTN, 0.43)])
def test_a_sound_regular_opens_the_published_ranges(position, rate):
    assert opening_rate(hands_of("sound"), position) == pytest.approx(rate, abs=0.06)


def test_swings_are_like_real_ones():
    nets = [net / hand.hand.stakes.big_blind for hand in hands_of("sound") for net in hand.net]
    assert 75 < 10 * pstdev(nets) < 120


def test_the_demo_hero_has_the_stated_preflop_leaks():
    assert opening_rate(hands_of("leaky"), CO) < 0.21
    assert fold_to_steal(hands_of("leaky")) > 0.65 > 0.55 > fold_to_steal(hands_of("sound"))


def test_one_opening_rate_can_be_shifted():
    assert SOUND.opening("CO", 0.1).opens == {**SOUND.opens, "CO": pytest.approx(0.38)}


def test_the_hero_keeps_winnings_and_tops_up():
    stacks = {}
    for hand in cash_session(Session(2, 0)):
        full, stack = 100 * hand.hand.stakes.big_blind, hand.stacks[hand.hero]
        assert stack == max(full, stacks.get(hand.hand.table, 0))
        stacks[hand.hand.table] = stack + hand.net[hand.hero]


def test_a_spin_keeps_its_chips_and_its_summary_agrees():
    *spins, _ = spin_session(Session(2, 0))
    for spin in spins:
        assert {sum(hand.stacks) for hand in spin.hands} == {150_000}
        last, (summary,) = played(spin.texts()[-1]), read(spin.summary())
        assert spin.places[HERO] in [event.place for event in last.news if last.hand.names[event.player] == HERO]
        assert summary.tournament.id == last.hand.tournament.id
        assert summary.prize_pool == spin.prize


def test_the_command_writes_the_same_hands_as_the_iterator(tmp_path):
    result = CliRunner().invoke(main, ["archive", "spins", "510", str(tmp_path), "--seed", "3"])
    assert result.exit_code == 0, result.output
    text = "".join(path.read_text(encoding="utf-8") for path in sorted(tmp_path.glob("*[0-9].txt")))
    assert text == "".join(hand + "\n\n\n" for hand in hand_texts("spins", 510, 3))


def test_the_demo_is_what_the_simulator_deals():
    """This also holds a seed to the same hands on every machine. After a change, run `python -m sample_histories`."""
    with ZipFile(DEMO / "cash.zip") as archive:
        stored = "".join(archive.read(name).decode() for name in archive.namelist()[:4])
        assert sum(archive.read(name).count(b"*** SUMMARY ***") for name in archive.namelist()) == 30_000
    assert all(hand_text(hand) in stored for hand in cash_session(Session(SEED, 0, LEAKY, 3 * DAY)))


def test_the_demos_other_files_pass_the_audit():
    texts = [path.read_text(encoding="utf-8") for path in DEMO.glob("*.txt")]
    for name in ("spins.zip", "home-game.zip"):
        with ZipFile(DEMO / name) as archive:
            texts += [archive.read(entry).decode() for entry in archive.namelist()]
    outcomes = [outcome for text in texts for outcome in read(text)]
    hands = [outcome for outcome in outcomes if isinstance(outcome, Replay)]
    kinds = Counter(map(type, outcomes))
    assert kinds.keys() == {Replay, Summary}
    assert not any(hand.irregularities for hand in hands)
    assert len({hand.hand.tournament.id for hand in hands if hand.hand.tournament}) == kinds[Summary] + 2
