"""Large archives of distinct simulated hands, the same on every machine for a seed."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path

from loky import ProcessPoolExecutor

from engine.replay import Replay
from parsers.writers.pokerstars import GAP, hand_text
from sample_histories import HERO
from sample_histories.cash import cash_session
from sample_histories.fast_fold import fast_fold_session, rush_text
from sample_histories.sessions import HANDS, Session
from sample_histories.spins import spin_session
from sample_histories.styles import SOUND, Style

_TEXTS: dict[str, Callable[[Session], Iterator[str]]] = {
    "cash": lambda session: map(hand_text, cash_session(session)),
    "fast-fold": lambda session: map(rush_text, fast_fold_session(session)),
    "spins": lambda session: (text for spin in spin_session(session) for text in spin.texts()),
}
KINDS = tuple(_TEXTS)


def _sessions(count: int, seed: int, hero: Style) -> list[Session]:
    return [Session(seed, number, hero) for number in range(-(-count // HANDS))]


def hand_texts(kind: str, count: int, seed: int = 0, hero: Style = SOUND) -> Iterator[str]:
    """The text of each hand. A longer archive begins with the shorter one."""
    return islice(chain.from_iterable(map(_TEXTS[kind], _sessions(count, seed, hero))), count)


def cash_replays(count: int, seed: int = 0, hero: Style = SOUND) -> Iterator[Replay]:
    """The hands of the cash archive, audited but not written out."""
    return islice(chain.from_iterable(map(cash_session, _sessions(count, seed, hero))), count)


def write_archive(kind: str, count: int, folder: Path, seed: int = 0, hero: Style = SOUND) -> list[Path]:
    """The same hands as `hand_texts`, a file a session, dealt on all cores. Spins get files of summaries too."""
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as workers:
        written = workers.map(partial(_write_session, kind, count, folder), _sessions(count, seed, hero))
        return list(chain.from_iterable(written))


def _write_session(kind: str, count: int, folder: Path, session: Session) -> list[Path]:
    wanted, stem = count - session.number * HANDS, f"{kind}-{session.seed}-{session.number:05}"
    if kind != "spins":
        return [save(folder / f"{stem}.txt", list(islice(_TEXTS[kind](session), wanted)))]
    texts, summaries = [], []
    for spin in spin_session(session):
        texts += spin.texts()
        if len(texts) <= wanted and HERO in spin.places:
            summaries.append(spin.summary())
    hands = save(folder / f"{stem}.txt", texts[:wanted])
    return [hands, save(folder / f"{stem}-summaries.txt", summaries)] if summaries else [hands]


def file_bytes(texts: list[str]) -> bytes:
    return "".join([text + GAP for text in texts]).encode()


def save(path: Path, texts: list[str]) -> Path:
    path.write_bytes(file_bytes(texts))
    return path
