"""From a file's bytes to its hands, recognising the room from the content."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter

from charset_normalizer import from_bytes

from parsers.documents import OPENING, document_format, document_starts
from parsers.formats import DocumentFormat, Record, SummaryFormat, TextFormat, UnreadableFile
from parsers.registry import FORMATS
from parsers.values import holds

# Likeliest first: a few accented names are too little to tell a language by, and a wrong guess turns € into Ђ.
ENCODINGS = ["ascii", "utf_8", "utf_16", "cp1252", "cp1251", "utf_16_le", "utf_16_be"]
HEADLESS = "headless"  # the format of text that looks like play, but has no header that we know

_BLANK_LINES = re.compile(r"\n[ \t]*\n(?:[ \t]*\n)*")
_STILL_SUMMARY = re.compile(
    r"\s*(?:Seat \d|Asiento \d|(?:\w+ )?Board|Comunitarias|Total pot|Bote total|Hand was)", re.I
)
_PLAY = re.compile(r"^\s*\*\*\*? ?[^\W\d][\w /-]+ ?\*\*(?s:.*?)\[ ?[2-9TJQKA][cdhs][ ,]", re.MULTILINE)
_LEAD_IN = re.compile(r"(?:(?:#Game No ?: ?\d+|Game #\d+ starts\.)\s*)+\Z")  # above an 888poker or partypoker header
_NUMBERED = re.compile(r"#(?<!Seat #).*")
_HEADER_OVERHANG = 60  # how far a header can run into the next line
_CHAT = re.compile(r'(?:said|dijo|dice|disse), "', re.IGNORECASE)


def decode(data: bytes) -> str:
    """Empty if the bytes are not text."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.5)  # players' names can look like noise
    return plain(str(min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default="")))


def plain(text: str) -> str:
    """One kind of line end and one kind of space, and none of the marks that joining files or a crash leaves."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    text = text.replace("\x1a", "") if "\x1a" in text else text
    return text.replace("\ufeff", "").replace("\xa0", " ").rstrip("\0")


def split(text: str, path: str, first_line: int = 1, overlap: str = "") -> Iterator[Record]:
    """Each hand or summary that starts in `text`.

    For one block of a long file, give its first line's number, and as `overlap` some of what follows it.
    """
    line, failure = first_line, None
    for start, stop in pairwise([0, *_joins(text, first_line == 1), len(text)]):
        part = text[start:stop]
        try:
            yield from _part(part, path, line, overlap if stop == len(text) else "", opens=bool(start) or line == 1)
        except UnreadableFile as error:
            failure = failure or UnreadableFile(str(error), error.line + line - 1)
        line += part.count("\n") if stop < len(text) else 0
    if failure:
        raise failure


def _joins(text: str, opens_file: bool) -> Iterator[int]:
    """Where a document meets plain text, or a document in another format."""
    marks: list[tuple[int, DocumentFormat | None]] = [*document_starts(text)]
    if not marks:
        return
    headers = (match.start() for _, match in _headers(text))
    marks += [(at, None) for at in headers if not at or text[at - 1] in "\n}>"]
    marks.sort(key=itemgetter(0))
    # A document's first lines, or a title, may come before the mark that it is known by.
    current = document_format(text if marks[0][1] else text[: marks[0][0]]) if opens_file else None
    for at, format in marks:
        if format is not current:
            yield _above_lead_in(text, 0, at)
        current = format


def _part(text: str, path: str, first_line: int, overlap: str, opens: bool) -> Iterator[Record]:
    if opens and (document := document_format(text)):
        if overlap:
            raise UnreadableFile("a file in another format has been joined on here; import it on its own")
        yield from (record._replace(line=record.line + first_line - 1) for record in document.split(text, path))
        if "***" not in text:  # else hands in plain text may have been joined to the document
            return
    for name, run in groupby(_records(text, path, first_line, overlap), attrgetter("format")):
        format, found = FORMATS.get(name), list(run)
        yield from format.add_context(found) if isinstance(format, TextFormat) and format.add_context else found


def _records(text: str, path: str, first_line: int, overlap: str) -> Iterator[Record]:
    own, text = len(text), text + overlap
    headers = [*_headers(text), None]
    if first_line == 1 and headers[0]:
        yield from _headless(text[: headers[0][1].start()], 1, path)
    line, counted = first_line, 0
    for header, following in pairwise(headers):
        assert header
        format, match = header
        start, stop = match.start(), following[1].start() if following else len(text)
        if start >= own:
            return
        if following and following[0] is not format:
            stop = _above_lead_in(text, start, stop)
        line, counted = line + text.count("\n", counted, start), start
        end, hand_id = stop, match["id"] or ""
        if isinstance(format, TextFormat):
            end, hand_id = _end_of_hand(format, text, start, stop), hand_id and format.id_prefix + hand_id
        yield Record(format.name, format.site, hand_id, text[start:end], line, path)
        if stop - end > 40:
            yield from _headless(text[end:stop], line + text.count("\n", start, end), path)


@cache
def _starts() -> tuple[re.Pattern[str], list[tuple[TextFormat | SummaryFormat, re.Pattern[str]]]]:
    texts = [format for format in FORMATS.values() if not isinstance(format, DocumentFormat)]
    each = [(format, re.compile(start)) for format in texts for start in format.start]
    # Grouped by first character, so that the search tries few patterns at each capital letter.
    endings = defaultdict(list)
    for _, start in each:
        pattern = re.sub(r"\(\?P<\w+>", "(?:", start.pattern)
        first = 2 if pattern[0] == "\\" else 1
        endings[pattern[:first]].append(pattern[first:])
    return re.compile("|".join(f"{first}(?:{'|'.join(rests)})" for first, rests in endings.items())), each


def _headers(text: str) -> Iterator[tuple[TextFormat | SummaryFormat, re.Match[str]]]:
    """A header may start in mid-line, where a cut-off hand runs into the next; one quoted in chat is no header."""
    each = _starts()[1]
    format, start = each[0]
    joined = None
    for found in _like_headers(text):
        at = found.start()
        if at and text[at - 1] != "\n" and _CHAT.search(text[max(0, at - 300) : at].rpartition("\n")[2]):
            continue
        if not (match := start.match(text, at)):
            format, start, match = next((*pair, match) for pair in each if (match := pair[1].match(text, at)))
        before, joined = joined, match["id"] if isinstance(format, SummaryFormat) and format.joins else None
        if not joined or joined != before:
            yield format, match


def _like_headers(text: str) -> Iterator[re.Match[str]]:
    any_start, each = _starts()
    if any(holds(text, sign) for sign in {sign for format, _ in each for sign in format.signs}):
        yield from any_start.finditer(text)
        return
    at = 0
    while mark := _NUMBERED.search(text, at):
        at, end = max(at, text.rfind("\n", at, mark.start())), mark.end()
        while (found := any_start.search(text, at, end + _HEADER_OVERHANG)) and found.start() < end:
            yield found
            at = found.end()
            if text.find("#", at, end) < 0:
                break
        at = max(at, end)


def _above_lead_in(text: str, start: int, header: int) -> int:
    lead_in = _LEAD_IN.search(text, max(start, header - 99), header)
    return lead_in.start() if lead_in else header


def _end_of_hand(format: TextFormat, text: str, start: int, stop: int) -> int:
    """Leave out the banners and footers that follow a hand."""
    gap = _BLANK_LINES.search(text, start, stop)
    if not gap or gap.end() == stop:
        return gap.start() + 1 if gap else stop
    closing = re.compile(format.closing).search(text, start, stop)
    if not closing:
        return stop
    # A file may have a blank line after every line; then only a wider gap ends the hand.
    spaced = gap.start() == text.find("\n", start) and _BLANK_LINES.match(text, text.find("\n", gap.end()))
    spacing = gap[0].count("\n") if spaced else 1
    for gap in _BLANK_LINES.finditer(text, closing.end(), stop):
        if gap[0].count("\n") > spacing and not _STILL_SUMMARY.match(text, gap.end(), stop):
            return gap.start() + 1
    return stop


def _headless(text: str, line: int, path: str) -> Iterator[Record]:
    """Play that belongs to no header is reported, not dropped."""
    if _PLAY.search(text[:OPENING]):
        body = text.lstrip()
        yield Record(HEADLESS, "", "", body, line + text.count("\n", 0, len(text) - len(body)), path)
