"""From a batch's flat lists to the columns of `store.hands`, `store.results` and `store.packed_decisions`."""

import numpy as np

from engine.decisions import NOT_YET, ROW_TYPES
from engine.events import FLOP, NOBODY, RIVER
from warehouse import situation
from warehouse.arrow import Coded, Column
from warehouse.importing.cards import add_readings, hole_cards
from warehouse.importing.rows import (
    HAND_NUMBERS,
    HAND_TEXT,
    SETTING,
    UNKNOWN,
    Columns,
    HandRows,
    Numbers,
    numbers,
    unpacked,
)
from warehouse.stats.spots import ACTS_AFTER, ACTS_BEFORE, NONE, SELF, SPOT_AMOUNTS, SPOT_COLUMNS


def tables(rows: HandRows) -> dict[str, dict[str, Column]]:
    """Beside those three: the `people` whom results name by `who`, and the `lines` of play that they name by `line`."""
    hands = unpacked(rows.hand_numbers, dict.fromkeys(HAND_NUMBERS, "q"))
    first = _starts(hands["players"])
    results = _results(rows, hands, first)
    decisions, result_row = _decisions(rows, hands, first, results["position"])
    decisions["is_hero"] = results["is_hero"][result_row]
    hands["max_seats"] = np.minimum(hands["max_seats"], 99)
    hands["flop_players"] = np.add.reduceat(results["street"] >= FLOP, first, dtype=np.int8)
    hands["opener_position"] = _position_of(hands["opener"], first, results["position"])
    hands["play"] = _play(hands, results, decisions, result_row, first)
    hands["has_hero"] = hands["hero"] != NOBODY
    for working in ("hero", "opener", "left", "decisions", "posts", "board_digest"):
        del hands[working]
    results["line"], play = _lines(results, decisions, result_row)
    text = dict(zip(HAND_TEXT, zip(*rows.hand_text, strict=True), strict=True))
    setting = hands.pop("setting")
    settings = zip(SETTING, zip(*rows.settings, strict=True), strict=True)
    shared = {name: Coded(setting, values) for name, values in settings}
    cards, cells = hole_cards(rows, shared["game"], hands["players"])
    add_readings(hands, results, shared["game"], text["board"], cards)
    labels = rows.names if UNKNOWN in results["who"] else [""] * len(rows.names)
    situation.pack(decisions)
    return {
        "hands": {**hands, **text, **shared},
        "results": {**_narrowed(results), "label": labels, "cards": cards, "starting_hand": cells},
        "packed_decisions": {**_narrowed(decisions)},
        "people": _people(rows),
        **{name: {**table} for name, table in play.items()},
    }


def _narrowed(columns: Columns) -> Columns:
    """Halves what must go down the pipe, unless the amounts are in the tens of millions."""
    wide = {name: column for name, column in columns.items() if column.dtype == np.int64 and name != "situation"}
    fitting = (
        name for name, column in wide.items() if column.min(initial=0) > -(1 << 31) and column.max(initial=0) < 1 << 31
    )
    return columns | {name: wide[name].astype(np.int32) for name in fitting}


def _starts(sizes: Numbers) -> Numbers:
    return np.asarray(np.cumsum(sizes) - sizes)


def _results(rows: HandRows, hands: Columns, first: Numbers) -> Columns:
    count = len(rows.names)
    hand = np.repeat(np.arange(len(first)), hands["players"])
    turn = np.arange(count) - first[hand]
    stack, left_on = numbers(rows.stacks), numbers(rows.left_on)
    street = np.minimum(left_on, hands["street"][hand])
    last_on_flop = np.maximum.reduceat(np.where(street >= FLOP, turn, NOBODY), first)[hand]
    posted, award, won = np.zeros(count, np.int64), np.zeros(count, np.int64), np.zeros(count, bool)
    if rows.posts:
        poster, _, live, dead = zip(*rows.posts, strict=True)
        np.add.at(posted, np.repeat(first, hands["posts"]) + numbers(poster), numbers(live) + numbers(dead))
    award[numbers(rows.awards)] = numbers(rows.awards.values())
    won[numbers(rows.winners)] = True
    ev_net = np.full(count, np.nan)
    ev_net[numbers(rows.ev_nets)] = list(rows.ev_nets.values())
    return {
        "key": hands["key"][hand], "turn": turn.astype(np.int8), "who": numbers(rows.who),
        "seat": np.clip(numbers(rows.seats), 0, 32_000).astype(np.int16), "is_hero": turn == hands["hero"][hand],
        "position": numbers(rows.positions).astype(np.int8), "stack": stack,
        "effective_stack": _against_deepest(stack, first, hand), "posted": posted, "put_in": numbers(rows.put_in),
        "award": award, "net": numbers(rows.nets), "ev_net": ev_net, "street": street.astype(np.int8),
        "showdown": (left_on > RIVER) & (hands["left"][hand] > 1), "won": won, "in_position": turn == last_on_flop,
    }  # fmt: skip


def _against_deepest(stack: Numbers, first: Numbers, hand: Numbers) -> Numbers:
    """Only the one deepest player has chips that nobody can match."""
    deepest = stack == np.maximum.reduceat(stack, first)[hand]
    alone = deepest & (np.add.reduceat(deepest, first, dtype=np.int64)[hand] == 1)
    return np.asarray(np.minimum(stack, np.maximum.reduceat(np.where(alone, 0, stack), first)[hand]))


def _decisions(rows: HandRows, hands: Columns, first: Numbers, positions: Numbers) -> tuple[Columns, Numbers]:
    """Also gives each decision's row among the results."""
    made = unpacked(rows.decisions, ROW_TYPES)
    hand = np.repeat(np.arange(len(first)), hands["decisions"])
    player, aggressor, cbettor = map(made.pop, ("player", "aggressor", "cbettor"))
    row = first[hand] + player
    by_player = np.argsort(row, kind="stable")
    previous_raises = np.empty_like(made["raises"])
    previous_raises[by_player] = np.roll(made["raises"][by_player], 1)
    return made | {
        "key": hands["key"][hand],
        "step": (np.arange(len(row)) - _starts(hands["decisions"])[hand]).astype(np.int16),
        "turn": player,
        "position": positions[row],
        "previous_raises": np.where(made["previous"] == NOT_YET, UNKNOWN, previous_raises),
        "aggressor_position": _position_of(aggressor, first[hand], positions),
        "leader": _relation(made["leader"], player),
        "passed_cbet": _relation(made["passed_cbet"], player),
        "initiative": cbettor == player,
        "cbet_made": (made["raises"] == 1) & (aggressor == cbettor),
    }, row


def _position_of(player: Numbers, first: Numbers, positions: Numbers) -> Numbers:
    return np.where(player == NOBODY, UNKNOWN, positions[first + player])


def _relation(other: Numbers, player: Numbers) -> Numbers:
    relation = np.select([other == NOBODY, other == player, other < player], [NONE, SELF, ACTS_BEFORE], ACTS_AFTER)
    return relation.astype(np.int8)


def _lines(results: Columns, decisions: Columns, result_row: Numbers) -> tuple[Numbers, dict[str, Columns]]:
    """Players who met the same spots and ended alike have the same stats, so only one of them needs judging."""
    spots = {name: np.sign(decisions[name]) if name in SPOT_AMOUNTS else decisions[name] for name in SPOT_COLUMNS}
    ending = {name: results[name] for name in ("street", "showdown", "won")}
    digest, spot = _mix(*ending.values()), _mix(np.ones_like(result_row), *spots.values())
    np.add.at(digest, result_row, spot)
    _, example, line = np.unique(digest, return_index=True, return_inverse=True)
    theirs = np.flatnonzero(example[line[result_row]] == result_row)
    met = theirs[np.unique(spot[theirs], return_index=True)[1]]
    return line, {
        "lines": {"line": np.arange(len(example))} | {name: values[example] for name, values in ending.items()},
        "steps": {"line": line[result_row[theirs]], "spot": spot[theirs]},
        "spots": {"spot": spot[met]} | {name: values[met] for name, values in spots.items()},
    }


def _people(rows: HandRows) -> dict[str, Column]:
    people = sorted(
        (who, site, identity) for site, seen in rows.people.items() for identity, who in seen.items() if identity
    )
    named = [rows.nicknames.get(who, (UNKNOWN, identity)) for who, _, identity in people]
    return {
        "who": np.arange(len(people)),
        "site": [site for _, site, _ in people],
        "identity": [identity for _, _, identity in people],
        "name": [name for _, name in named],
        "named_at": numbers([time for time, _ in named]),
    }


def _play(hands: Columns, results: Columns, made: Columns, result_row: Numbers, first: Numbers) -> Numbers:
    """A digest that leaves out names and hole cards, which differ between two players' copies of one hand."""
    players = _mix(results["turn"], results["stack"], results["put_in"], results["net"], results["street"])
    np.add.at(players, result_row, _mix(made["pot"], made["amount"], made["street"]) * (made["amount"] > 0))
    return np.asarray((np.add.reduceat(players, first) + hands["board_digest"]) & 0xFFFFFFFF)


def _mix(*columns: Numbers) -> Numbers:
    mixed = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        mixed += column.astype(np.uint64)
        mixed *= 6364136223846793005
        mixed ^= mixed >> 32
    return mixed.view(np.int64)
