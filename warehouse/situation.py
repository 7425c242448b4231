"""A decision's small numbers share one stored column, since storing a value takes as long whatever its width."""

from itertools import accumulate
from typing import Any

# See `engine.decisions.Decision`. `leader` and `passed_cbet` are relations: see `stats.spots`.
_FLAGS = ("can_raise", "in_position", "check_raised", "initiative", "cbet_made")
_NUMBERS = {"position": 3, "action": 3, "players": 4, "previous": 3, "aggressor_position": 3, "leader": 3}
_NUMBERS |= {"passed_cbet": 3, "callers": 8, "raised_over": 8}  # in bits; each is kept one higher, so that -1 fits
_WIDTHS = dict.fromkeys(_FLAGS, 1) | _NUMBERS
_SHIFTS = dict(zip(_WIDTHS, accumulate(_WIDTHS.values(), initial=0), strict=False))


def pack(columns: dict[str, Any]) -> None:
    """Replaces those NumPy columns by `situation`."""
    parts = ((columns.pop(name).astype("int64") + (name in _NUMBERS)) << shift for name, shift in _SHIFTS.items())
    columns["situation"] = sum(parts)


def _unpacked(name: str) -> str:
    if name in _FLAGS:
        return f"situation & {1 << _SHIFTS[name]} > 0 AS {name}"
    return f"(((situation >> {_SHIFTS[name]}) & {(1 << _WIDTHS[name]) - 1}) - 1)::TINYINT AS {name}"


DECISIONS_VIEW = f"SELECT * EXCLUDE (situation), {', '.join(map(_unpacked, _WIDTHS))} FROM store.packed_decisions"
