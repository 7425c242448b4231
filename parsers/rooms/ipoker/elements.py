"""A piece of iPoker's XML as a flat list of elements, each with its line."""

import re
from dataclasses import dataclass
from functools import lru_cache
from xml.parsers.expat import ErrorString, ExpatError

from engine.errors import Rejected
from parsers.values import NUMBER, hundredths

MAX_DEPTH = 16  # a real file nests six deep

_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,40};)")  # older clients write names as they are
_AMOUNT = re.compile(rf"[^\d-]{{0,5}}({NUMBER})[^\d]{{0,5}}")


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int  # from 0
    text: str = ""


def read_elements(xml: str) -> list[Element]:
    """In the order in which they open. No entity is expanded."""
    from defusedxml.ElementTree import DefusedXMLParser  # slow to import, and most users have no XML

    elements: list[Element] = []
    unclosed: list[Element] = []
    parser = DefusedXMLParser(forbid_dtd=True).parser

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag, attributes, parser.CurrentLineNumber - 1)
        elements.append(element)
        unclosed.append(element)
        if len(unclosed) > MAX_DEPTH:
            raise Rejected(f"the XML is nested more than {MAX_DEPTH} deep", element.line)

    def add_text(text: str) -> None:
        unclosed[-1].text += text

    # A tree would cost three times as much, and would not know its lines.
    parser.ordered_attributes, parser.DefaultHandlerExpand = False, None
    parser.StartElementHandler, parser.CharacterDataHandler = start, add_text
    parser.EndElementHandler = lambda _: unclosed.pop()
    try:
        parser.Parse(_BARE_AMPERSAND.sub("&amp;", xml), True)
    except ExpatError as error:
        raise Rejected(f"the XML is damaged: {ErrorString(error.code)}", error.lineno - 1) from None
    return elements


@lru_cache(maxsize=1 << 14)
def amount_in(words: str) -> int | None:
    """The value of "€1,200.50", "0,02€" or "RSD12"; None if it is no amount."""
    found = _AMOUNT.fullmatch(words.strip())
    try:
        return hundredths(found[1]) if found else None
    except Rejected:
        return None


def amount_of(element: Element, attribute: str) -> int:
    words = element.attributes.get(attribute, "")
    amount = amount_in(words)
    if amount is None:
        raise Rejected(f'cannot read {attribute}="{words[:30]}" as an amount of money', element.line)
    return amount


def number_of(element: Element, attribute: str) -> int:
    digits = element.attributes.get(attribute, "")
    if not digits.isdecimal() or len(digits) > 4:
        raise Rejected(f'cannot read {attribute}="{digits[:30]}" as a number', element.line)
    return int(digits)
