"""Bands written in TOML: a coach's, and the built-in ones."""

import os
import tomllib
from pathlib import Path
from typing import NamedTuple

from engine.errors import RailbirdError
from warehouse.leaks.checks import Check, Spot
from warehouse.leaks.evidence import Band
from warehouse.stats.catalogue import STATS
from warehouse.stats.report import look_up

LARGEST = 200_000  # bytes
_EXAMPLE = "write a stat's name in square brackets, such as [rfi], and under it lines like CO = [25, 33]"


class Bands(NamedTuple):
    name: str
    bands: dict[Check, Band]


def read_bands(path: str | os.PathLike[str]) -> Bands:
    try:
        with Path(path).expanduser().open("rb") as file:
            return parse_bands(file.read(LARGEST + 1), os.fspath(path))
    except OSError as error:
        raise RailbirdError(f"cannot read {path}: {error.strerror}") from error


def parse_bands(data: bytes, path: str) -> Bands:
    from charset_normalizer import from_bytes

    if len(data) > LARGEST:
        raise RailbirdError(f"{path} is too big for a file of bands: the limit is {LARGEST // 1000} kB")
    text = str(from_bytes(data, cp_isolation=["ascii", "utf_8", "utf_16", "cp1252"]).best() or "")
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise RailbirdError(f"{path} is not valid TOML: {error}; {_EXAMPLE}") from error
    except RecursionError:
        raise RailbirdError(f"{path} is nested too deeply; {_EXAMPLE}") from None
    name = document.pop("name", Path(path).stem)
    bands: dict[Check, Band] = {}
    for stat, spots in document.items():
        for spot, edges in spots.items() if isinstance(spots, dict) else [(None, None)]:
            try:
                _add(bands, stat, spot, edges)
            except RailbirdError as error:
                line = _line(text, stat, spot if _is_stat(stat) else None)
                raise RailbirdError(f"{path}, line {line}: {error}") from None
    if not bands:
        raise RailbirdError(f"{path} holds no bands; {_EXAMPLE}")
    return Bands(str(name), bands)


def _add(bands: dict[Check, Band], name: str, spot: str | None, edges: object) -> None:
    if spot is None:
        raise RailbirdError(f"{name} is under no stat; {_EXAMPLE}")
    (stat,) = look_up([name], STATS, "stat")
    if stat.counts == "tally":
        raise RailbirdError(f"{stat.name} can count one hand several times, so it cannot be tested against a band")
    check = Check(stat.name, Spot.parse(spot))
    if check in bands:
        raise RailbirdError(f"{stat.name} has two bands for {check.spot}")
    if check.street == "preflop" and (check.spot.side, check.spot.pot) != (None, None):
        raise RailbirdError(f'{stat.name} comes before the flop, so "{spot}" would depend on the choice itself')
    if check.spot.opener is not None and stat.name in ("rfi", "steal", "open_limp", "over_limp", "isolate"):
        raise RailbirdError(f"{stat.name} comes before anyone has opened, so it has no band against an opener")
    bands[check] = _band(edges)


def _band(edges: object) -> Band:
    if not isinstance(edges, list) or len(edges) != 2 or any(type(edge) not in (int, float) for edge in edges):
        raise RailbirdError("a band is two percentages in square brackets, such as [25, 33]")
    low, high = edges
    if not 0 <= low < high <= 100:
        raise RailbirdError(f"[{low}, {high}] is no band: write the lower percentage first, both from 0 to 100")
    if low > 0 and high < 1:
        raise RailbirdError(f"bands are in percent: for {low:.0%} to {high:.0%} write [{100 * low:g}, {100 * high:g}]")
    return Band(low / 100, high / 100)


def _is_stat(name: str) -> bool:
    return name.strip().lower().replace(" ", "_").replace("-", "_") in STATS


def _line(text: str, stat: str, spot: str | None) -> int:
    """tomllib keeps no places, so look for the keys."""
    lines = [line.split("#")[0] for line in text.splitlines()]
    keys = [[key.strip(" \t[]\"'") for key in line.split("=")[0].split(".")] for line in lines]
    start = next((at for at, words in enumerate(keys) if stat in words), 0)
    return 1 + next((at for at in range(start, len(keys)) if spot in keys[at]), start)
