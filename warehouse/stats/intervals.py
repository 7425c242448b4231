"""How sure a figure is. Every interval is at 95%."""

from functools import lru_cache
from math import sqrt

Z = 1.959964
_SMALL_SAMPLE_T = (12.706, 4.303, 3.182, 2.776)
_ROUNDING_ERROR = 1e-9  # what is left of a sum of squares when the values are all equal


def wilson(taken: float, chances: float, z: float = Z) -> tuple[float, float]:
    """The bounds of a rate, from 0 to 1."""
    rate, spread = taken / chances, z * z / chances
    middle = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
    return max(0.0, middle - half), min(1.0, middle + half)


@lru_cache(maxsize=4096)
def student_t(freedom: int) -> float:
    """The two-sided 95% point, by the Cornish-Fisher expansion."""
    if freedom <= len(_SMALL_SAMPLE_T):
        return _SMALL_SAMPLE_T[freedom - 1]
    terms = (Z, 2.372272, 2.822499, 2.555850, 1.589534)
    return sum(term / freedom**power for power, term in enumerate(terms))


def deviation(count: int, total: float, squares: float) -> float | None:
    """The standard deviation of one value, from the sum of `count` values and of their squares."""
    if count < 2:
        return None
    scatter = squares - total * total / count
    return sqrt(scatter / (count - 1)) if scatter > _ROUNDING_ERROR * squares else 0.0


def mean_interval(count: int, total: float, squares: float) -> tuple[float, float] | None:
    """None unless the values differ: a run of equal results says nothing of how far the next may stray."""
    spread = deviation(count, total, squares)
    if not spread:
        return None
    half = student_t(count - 1) * spread / sqrt(count)
    return total / count - half, total / count + half
