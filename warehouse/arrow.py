"""Arrow columns made straight from buffers, because `pyarrow.array` would load pandas into every import."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray


class Coded(NamedTuple):
    """Text that repeats: each row is an index into `values`."""

    codes: NDArray[Any]
    values: Sequence[str]


Column = NDArray[Any] | Coded | Sequence[str]


def table(columns: Mapping[str, Column]) -> pa.Table:
    return pa.Table.from_arrays([array(values) for values in columns.values()], names=list(columns))


def array(values: Column) -> pa.Array:
    if isinstance(values, Coded):
        return pa.DictionaryArray.from_arrays(array(values.codes.astype(np.int32)), _text(values.values))
    if not isinstance(values, np.ndarray):
        return _text(values)
    data = np.packbits(values, bitorder="little") if values.dtype == bool else np.ascontiguousarray(values)
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [None, pa.py_buffer(data)])


def numbers(column: pa.ChunkedArray) -> NDArray[Any]:
    """A column of integers with no nulls."""
    return np.concatenate([np.from_dlpack(chunk) for chunk in column.chunks if len(chunk)] or [np.zeros(0, np.int64)])


def _text(values: Sequence[str]) -> pa.Array:
    joined = "".join(values)
    plain = joined.isascii()
    # A path or a JSON escape can hold a lone surrogate, which is not valid UTF-8.
    pieces: Sequence[str | bytes] = values if plain else [value.encode(errors="replace") for value in values]
    data = joined.encode(errors="replace")
    kind, width = (pa.string(), np.int32) if len(data) < 1 << 31 else (pa.large_string(), np.int64)
    offsets = np.zeros(len(values) + 1, width)
    if joined:
        np.cumsum(np.fromiter(map(len, pieces), np.int64, len(values)), out=offsets[1:])
    return pa.Array.from_buffers(kind, len(values), [None, pa.py_buffer(offsets), pa.py_buffer(data)])


class Stream:
    """Shows DuckDB a table through Arrow's C interface; given the table itself, it too loads pandas."""

    def __init__(self, source: pa.Table) -> None:
        self._source = source

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return self._source.__arrow_c_stream__(requested_schema)
