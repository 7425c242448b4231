"""A bounded cache for functions that are called for every hand."""

from collections.abc import Callable, Hashable
from typing import TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class _Memo(dict[Key, Value]):
    def __init__(self, work: Callable[[Key], Value], limit: int) -> None:
        self.work, self.limit = work, limit

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self.limit:
            self.clear()
        value = self[key] = self.work(key)
        return value


def memo(limit: int) -> Callable[[Callable[[Key], Value]], Callable[[Key], Value]]:
    """Forgets everything when full. Keeping the order of use, as `lru_cache` does, costs more than a look-up."""
    return lambda work: _Memo(work, limit).__getitem__
