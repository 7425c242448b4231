"""Simulated archives in the shapes that are timed. Each is made once, and kept in the work folder."""

import re
import shutil
import zipfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path

from parsers.writers.pokerstars import GAP
from sample_histories.archives import hand_texts, save, write_archive

SEED = 7


def kept(folder: Path, make: Callable[[Path], object]) -> Path:
    if not folder.exists():
        draft = folder.with_name(f"{folder.name}-draft")
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        make(draft)
        draft.rename(folder)
    return folder


def dealt(work: Path, kind: str, hands: int, seed: int = SEED) -> Path:
    return kept(work / f"{kind}-{hands}-{seed}", lambda folder: write_archive(kind, hands, folder, seed))


def scattered(work: Path, cash: Path, files: int) -> Path:
    """A hand a file."""

    def make(folder: Path) -> None:
        texts = (path.read_text("utf-8").strip() for path in cycle(sorted(cash.iterdir())))
        hands = (hand for text in texts for hand in text.split(GAP))
        for number, hand in enumerate(islice(hands, files)):
            save(folder / f"{number:06}.txt", [hand])

    return kept(work / f"{cash.name}-in-{files}-files", make)


def joined(work: Path, cash: Path) -> Path:
    def make(folder: Path) -> None:
        with (folder / "all.txt").open("wb") as whole:
            whole.writelines(path.read_bytes() for path in sorted(cash.iterdir()))

    return kept(work / f"{cash.name}-joined", make)


def zipped(work: Path, cash: Path, copies: int = 1) -> Path:
    """Each copy has hand numbers of its own."""

    def make(folder: Path) -> None:
        with zipfile.ZipFile(folder / "all.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for copy in range(copies):
                for path in sorted(cash.iterdir()):
                    archive.writestr(
                        f"{copy}/{path.name}", path.read_bytes().replace(b"Hand #", b"Hand #%d" % (copy + 1))
                    )

    return kept(work / f"{cash.name}-zipped-{copies}", make)


def crowd(work: Path) -> Path:
    """100,000 opponents: fast-fold hands, passed off as ordinary tables so that their players are tracked."""

    def make(folder: Path) -> None:
        hands = [
            re.sub("#RC|RushAndCash", lambda mark: mark[0][0], hand) for hand in hand_texts("fast-fold", 20_000, 9)
        ]
        save(folder / "crowd.txt", hands)

    return kept(work / "crowd", make)
