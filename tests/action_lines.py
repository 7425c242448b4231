"""Whole hands from a line of action: "BTN r BB c / BB x BTN b7 BB f".

Six players have $200 at $1/$2. Whoever is passed over before the flop folds, and where a street's words run out,
everyone checks or folds. A bet or raise may give its total. At showdown the seats rank from SB down to BTN.
"""

from engine import events as ev
from engine.events import Event
from engine.games import HOLDEM
from engine.hand import Hand, Stakes
from engine.replay import replay
from engine.seating import seat_players
from engine.table import Table
from parsers.writers.pokerstars import write
from warehouse.database import open_database
from warehouse.importing.pipeline import import_paths

SEATS = ("SB", "BB", "LJ", "HJ", "CO", "BTN")
CARDS = dict(zip(SEATS, ("Ks Kc", "Ah Kh", "Qs Qc", "Js Jc", "8h 6h", "5c 4c"), strict=True))
BOARD = ("Kd 7h 2h", "9s", "3d")
NOON = 1_769_860_800  # 31 January 2026, UTC


def _play(table, lines, seat, move):
    """Players who are passed over fold first."""
    while True:
        options = table.options()
        player, verb = options.player, move[0] if SEATS[options.player] == seat else "f"
        assert SEATS[player] == seat or not table.street, f"{SEATS[player]} acts before {seat}"
        total = int(float(move[1:]) * 100) if move[1:] else min(options.max_raise_to, 2 * options.min_raise_to)
        event = {
            "f": Event(ev.FOLD, player),
            "x": Event(ev.CHECK, player),
            "c": Event(ev.CALL, player, options.to_call),
        }.get(verb, Event(ev.RAISE_TO, player, total))
        table.act(player, event)
        lines.append((event,))
        if SEATS[player] == seat:
            return


def hand(line, hero, number=1, played_at=NOON, straddle=False, names=SEATS, **stacks):
    posts = [Event(ev.SMALL_BLIND, 0, 100), Event(ev.BIG_BLIND, 1, 200), *[Event(ev.STRADDLE, 2, 400)] * straddle]
    cards = [Event(ev.DEALT, at, cards=tuple(CARDS[seat].split())) for at, seat in enumerate(SEATS)]
    lines = [(event,) for event in (*posts, *cards, Event(ev.HERO, SEATS.index(hero)))]
    chips = [100 * stacks.get(seat, 200) for seat in SEATS]
    stakes = Stakes(HOLDEM, "no_limit", "USD", 100, 200)
    whole = Hand("PokerStars", str(number), played_at, stakes, "Alder", 6, range(1, 7), names, chips, lines, 6)
    whole.prints_awards = False
    table = Table(stakes, seat_players(whole, whole.events), names, chips)
    for post in posts:
        table.post(post.player, post.kind, post.amount)
    for street, written in enumerate((*line.split("/"), "", "", "")[:4]):
        if street and len(table.live) > 1:
            table.next_street()
            lines.append((Event(ev.BOARD, cards=tuple(BOARD[street - 1].split()), street=street),))
        words = written.split()
        for seat, move in zip(words[::2], words[1::2], strict=True):
            _play(table, lines, seat, move)
        while len(table.live) > 1 and (options := table.options()):
            _play(table, lines, SEATS[options.player], "f" if options.to_call else "x")
    if len(table.live) > 1:
        lines += [(Event(ev.SHOW, player, cards=cards[player].cards),) for player in table.live]
    return replay(whole)


def stored(folder, hands):
    """A database of these hands."""
    (folder / "hands.txt").write_text("".join(write(hands)), encoding="utf-8")
    db = open_database(folder / "hands.duckdb")
    import_paths(db, [folder / "hands.txt"])
    with db.reading() as con:
        assert not con.rows("FROM problems")
    return db
