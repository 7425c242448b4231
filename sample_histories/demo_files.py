"""The files of the demo: half a year of one simulated player's poker."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.replay import Replay
from parsers.writers.pokerstars import hand_text
from sample_histories import HERO
from sample_histories.archives import file_bytes, save
from sample_histories.cash import cash_session
from sample_histories.home_game import CLUB, home_session
from sample_histories.sessions import Session
from sample_histories.spins import Spin, spin_session
from sample_histories.styles import LEAKY

SEED = 4
CASH_SESSIONS, SPIN_SESSIONS, HOME_EVENINGS = 60, 8, 6
UNFINISHED_SPINS = 2
DAY = 24

Files = Iterator[tuple[str, list[str]]]  # each file's name, and its hands or summaries


def write_demo(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    *spins, last_spin = _spins()
    _zip(folder / "cash.zip", _cash_files())
    _zip(folder / "spins.zip", _spin_files(spins))
    _zip(folder / "home-game.zip", _home_files())
    latest = list(cash_session(Session(SEED, CASH_SESSIONS, LEAKY, 3 * DAY)))
    save(
        folder / "cash-table.txt", [hand_text(hand) for hand in latest if hand.hand.table == latest[0].hand.table][:25]
    )
    save(folder / "spin.txt", last_spin.texts())
    save(folder / "spin-summary.txt", [last_spin.summary()])


def _day(hand: Replay) -> str:
    return f"{datetime.fromtimestamp(hand.hand.played_at or 0, UTC):%Y%m%d}"


def _cash_files() -> Files:
    for number in range(CASH_SESSIONS):
        tables = defaultdict(list)
        for hand in cash_session(Session(SEED, number, LEAKY, 3 * DAY)):
            tables[hand.hand.table].append(hand)
        for table, hands in tables.items():
            yield f"HH{_day(hands[0])} {table}.txt", list(map(hand_text, hands))


def _spins() -> list[Spin]:
    """Sessions fall on days without cash games. A couple of spins stop early, as when a connection drops."""
    sessions = (Session(SEED, 21 * number + 1, LEAKY, DAY) for number in range(SPIN_SESSIONS))
    spins = [spin for session in sessions for spin in spin_session(session)]
    unfinished = [spin for spin in spins if HERO not in spin.places]
    return unfinished[:UNFINISHED_SPINS] + [spin for spin in spins if HERO in spin.places]


def _spin_files(spins: list[Spin]) -> Files:
    days = defaultdict(list)
    for spin in spins:
        days[_day(spin.hands[0])].append(spin)
    for day, played in days.items():
        played.sort(key=lambda spin: spin.started_at)
        yield f"HH{day} Spin & Go.txt", [text for spin in played for text in spin.texts()]
        yield f"TS{day} Spin & Go.txt", [spin.summary() for spin in played if HERO in spin.places]


def _home_files() -> Files:
    for evening in range(HOME_EVENINGS):
        hands = list(home_session(Session(SEED, 21 * evening + 11, LEAKY, DAY)))
        yield f"HH{_day(hands[0])} {CLUB}.txt", [hand_text(hand, club=CLUB) for hand in hands]


def _zip(path: Path, files: Files) -> None:
    """With a fixed date and system, so that the same hands give the same bytes."""
    with ZipFile(path, "w") as archive:
        for name, texts in files:
            entry = ZipInfo(name, (2026, 7, 5, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, file_bytes(texts), ZIP_DEFLATED, 9)
