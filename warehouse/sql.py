"""Small pieces of SQL. Users' text never passes through here: it goes in as parameters."""

from collections.abc import Iterable


def name_of(code: str, names: Iterable[str]) -> str:
    """The name for one of the engine's small numbers; NULL for -1."""
    return f"[{_quoted(names)}][nullif({code}, -1) + 1]"


def flags_of(mask: str, names: Iterable[str]) -> str:
    """The names of the bits that are set, parted by spaces."""
    flags = (f"CASE WHEN {mask} & {1 << bit} > 0 THEN '{name}' END" for bit, name in enumerate(names))
    return f"concat_ws(' ', {', '.join(flags)})"


def in_units(hundredths: str) -> str:
    """An exact decimal, so that sums in users' SQL are right to the cent."""
    return f"(({hundredths})::DECIMAL(18, 0) * 0.01)::DECIMAL(18, 2)"


def _quoted(names: Iterable[str]) -> str:
    return ", ".join(f"'{name}'" for name in names)
