"""The iPoker network (bet365, Betfair and others): one XML file a session, with a header and its games."""

import re
from collections.abc import Iterator
from itertools import pairwise

from parsers.formats import DocumentFormat, Record, SummaryFormat, UnreadableFile
from parsers.rooms.ipoker.game import parse
from parsers.rooms.ipoker.session import parse_result

SITE = "iPoker"
HANDS, RESULTS = "ipoker", "ipoker_result"

_START = r"<\?xml|<root>|<session\s"
_OPENING = re.compile(r"<session\s+sessioncode=")
_PART = re.compile(r"<(?:(session)|game)[\s>]")
_GAME_CODE = re.compile(r"""<game\s[^<>]{0,200}?gamecode=["'](\d{1,30})["']""")
_PLACED = re.compile(r"<place>\s*[1-9]")
_CUT_TAG = re.compile(r"<(?:g(?:a(?:me?)?)?)?\s*\Z")


def recognise(opening: str) -> bool:
    return bool(_OPENING.search(opening))


def split(text: str, path: str) -> Iterator[Record]:
    """Games are cut out as text, so that a damaged or unfinished one costs no other. Exports can join sessions."""
    if (declared := text.find("<!DOCTYPE")) >= 0:
        raise UnreadableFile("the XML declares entities of its own, which iPoker never does", _line(text, declared))
    header, line, counted = "", 1, 0
    for part, following in pairwise([*_PART.finditer(text), None]):
        assert part
        start, stop = part.start(), following.start() if following else len(text)
        line, counted = line + text.count("\n", counted, start), start
        if not part[1]:
            code, end = _GAME_CODE.match(text, start), text.find("</game>", start, stop)
            game = text[start : stop if end < 0 else end + len("</game>")]
            yield Record(HANDS, SITE, code[1] if code else "", game, line, path, header)
            continue
        before, closed, _ = text[start:stop].partition("</general>")
        header = before + closed
        if closed and _PLACED.search(header):
            yield Record(RESULTS, SITE, "", header, line, path)
    if cut := _CUT_TAG.search(text, max(0, len(text) - 20)):
        yield Record(HANDS, SITE, "", cut[0], _line(text, cut.start()), path, header)


def _line(text: str, at: int) -> int:
    return text.count("\n", 0, at) + 1


FORMATS = (DocumentFormat(HANDS, _START, recognise, split, parse), SummaryFormat(RESULTS, SITE, (), parse_result))
