"""Tells XML, CSV, JSON and TOML from plain text, also where files have been joined into one."""

import re
from collections.abc import Iterator
from functools import cache

from parsers.formats import DocumentFormat
from parsers.registry import FORMATS
from parsers.values import holds

OPENING = 4096  # how much of a file shows whether it is a document
_SIGNS = ("<", "{", "=", "entry")  # every document has one, and most plain text has none, which spares it the search
_DOCUMENTS = [format for format in FORMATS.values() if isinstance(format, DocumentFormat)]


def document_format(text: str) -> DocumentFormat | None:
    opening = text[:OPENING]
    return next((format for format in _DOCUMENTS if format.recognise(opening)), None)


def document_starts(text: str) -> Iterator[tuple[int, DocumentFormat]]:
    if any(holds(text, sign) for sign in _SIGNS):
        for found in _starts().finditer(f"\n{text}"):
            format, at = _DOCUMENTS[(found.lastindex or 1) - 1], found.start()
            if format.recognise(text[at : at + OPENING]):
                yield at, format


@cache
def _starts() -> re.Pattern[str]:
    return re.compile(rf"[\n}}>](?:{'|'.join(f'({format.start})' for format in _DOCUMENTS)})")
