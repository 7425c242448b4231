"""The shape of a filter. Which words exist is for the compiler to say."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

import pyparsing as pp

from warehouse.filters.syntax import KEYWORDS, Call, Joined, Node, Not, Period, Test, Token
from warehouse.filters.text import MAX_CONDITIONS, MAX_DEPTH, MAX_LISTED, FilterError, nearest

_QUOTED = r"""(?:"(?:[^"]|"")*+"|'(?:[^']|'')*+'|[“„][^“”]*+[“”]|‘[^’]*+’)"""
_NO_KEYWORD = rf"(?!(?:{'|'.join(KEYWORDS)})(?![^\s()]))"
_BARE = r"""[^\s(),<>=!"'“„‘][^\s(),<>=!"]*+"""
_TAIL = r"(?:(?<=\d) +(?:bb\b|%|\d\d?:\d\d(?::\d\d)?))?"  # a unit, or a time of day, after a space
_SPELLINGS = {"==": "=", "is": "=", "in": "=", "=>": ">=", "=<": "<=", "≥": ">=", "≤": "<="}
_OPPOSITES = {"!=": "=", "<>": "=", "≠": "=", "is not": "=", "not in": "=", "not contains": "contains"}


@lru_cache(maxsize=512)
def parse(text: str) -> Node:
    _check_size(text)
    spaced = re.sub(rf"{_QUOTED}|(\s)", lambda found: " " if found[1] else found[0], text)
    try:
        node: Node = _grammar().parse_string(spaced)[0]
    except pp.ParseBaseException as error:
        raise FilterError(_explain(error.msg.removeprefix("Expected "), text[error.loc :]), text, error.loc) from None
    return node


def _check_size(text: str) -> None:
    """A quick look, before the slower parse."""
    if broken := re.search("[\ud800-\udfff]", text):
        raise FilterError("this character is unreadable", text, broken.start())
    seen: Counter[str] = Counter()
    for found in re.finditer(rf"{_QUOTED}|{_BARE}|[(),]", text):
        seen[found[0].lower()] += 1
        for count, limit, what in (
            (seen["("] - seen[")"], MAX_DEPTH, "brackets within one another"),
            (max(seen["and"] + seen["or"] + 1, seen["not"]), MAX_CONDITIONS, "conditions"),
            (seen[","] + 1, MAX_LISTED, "values in lists"),
        ):
            if count > limit:
                raise FilterError(f"a filter can have at most {limit:,} {what}", text, found.start())


def _explain(expected: str, rest: str) -> str:
    if not rest.strip():
        return f"the filter stops where it needs {expected.replace('and, or, or ', '')}"
    if rest[0] in "\"'“„‘" and not re.match(_QUOTED, rest):
        return "this quotation mark is never closed"
    if not expected.startswith("and, or"):
        return f"expected {expected} here"
    if rest[0] == ")":
        return "this bracket was never opened"
    advice = nearest(rest.split()[0], KEYWORDS)
    return f"expected {expected} here; {advice if advice.endswith('?') else 'a value with spaces needs quotes'}"


def _token(pattern: str, name: str, read: Callable[[str], str] = str) -> pp.ParserElement:
    element = pp.Regex(pattern, re.IGNORECASE).set_name(name)
    return element.set_parse_action(lambda _, at, found: [Token(read(found[0]), at)])


def _keyword(word: str, name: str = "") -> pp.ParserElement:
    return pp.Regex(rf"{word}\b", re.IGNORECASE).set_name(name or word).suppress()


def _building(element: pp.ParserElement, build: Callable[..., Any]) -> pp.ParserElement:
    return element.set_parse_action(lambda _, __, found: [build(*found)])


def _unquote(value: str) -> str:
    if value[0] in "\"'":
        return value[1:-1].replace(value[0] * 2, value[0])
    return value[1:-1] if value[0] in "“„‘" else value


def _test(word: Token, operator: Token, *values: Token) -> Node:
    written = " ".join(operator.text.lower().split())
    if written in _OPPOSITES:
        return Not(Test(word, Token(_OPPOSITES[written], operator.at), values))
    return Test(word, Token(_SPELLINGS.get(written, written), operator.at), values)


def _between(word: Token, operator: Token, low: Token, high: Token) -> Node:
    both = Joined("AND", (Test(word, Token(">=", operator.at), (low,)), Test(word, Token("<=", operator.at), (high,))))
    return Not(both) if operator.text.lower().startswith("not") else both


def _period(which: Token, *rest: Token) -> Period:
    return Period(which, int(rest[0].text) if len(rest) > 1 else 0, rest[-1])


def _joined(part: pp.ParserElement, by: str) -> pp.ParserElement:
    parts = pp.And([part, pp.ZeroOrMore(_keyword(by) - part)])
    return _building(parts, lambda *nodes: Joined(by, nodes) if len(nodes) > 1 else nodes[0])


@cache
def _grammar() -> pp.ParserElement:
    """`a - b` commits to b once a is seen, which keeps parsing linear and puts the caret in the right place."""
    whole = pp.Forward()
    opening = pp.Suppress("(")
    closing = pp.Literal(")").set_name("and, or, or a closing bracket").suppress()
    word = _token(rf"{_NO_KEYWORD}\w[\w.-]*", "a word", str.lower)
    value = _token(rf"{_QUOTED}|{_NO_KEYWORD}{_BARE}{_TAIL}", "a value", _unquote)
    list_end = pp.Literal(")").set_name("a comma or a closing bracket").suppress()
    values = ((opening - value - pp.ZeroOrMore(pp.Suppress(",") - value) - list_end) | value).set_name("a value")
    sign = _token(r"[<>=!]=|<>|=[<>]|[<>=≤≥≠]|(?:is +not|is|(?:not +)?(?:in|contains))\b", "a comparison")
    number = _token(r"[1-9][0-9]{0,8}(?![0-9])", "a number")
    unit = _token(rf"{_NO_KEYWORD}[a-z]+", "a period, such as 30 days", str.lower)
    condition = pp.MatchFirst([
        opening - whole - closing,
        _building(_token(r"(?:last|this)(?![\w.-])", "last", str.lower) - pp.Opt(number) - unit, _period),
        _building(word + sign - values, _test),
        _building(word + _token(r"(?:not +)?between\b", "between") - value - _keyword("and") - value, _between),
        _building(
            _token(r"(?:(?:\w+\.)?against|saved)\b", "against", str.lower) - values,
            lambda word, *names: Test(word, Token("=", word.at), names),
        ),
        _building(word + opening - whole - closing, Call),
        _building(pp.And([word]), Test),
    ])  # fmt: skip
    starts = pp.Regex(rf"(?={_NO_KEYWORD}[\w(])", re.IGNORECASE).set_name("a condition, such as position = BTN")
    negated = _building(
        pp.ZeroOrMore(_token(r"not\b", "not")) + starts.suppress() - condition,
        lambda *found: found[-1] if len(found) % 2 else Not(found[-1]),
    )
    whole <<= _joined(_joined(negated, "AND"), "OR")
    return (whole + pp.StringEnd().set_name("and, or, or the end")).parse_with_tabs()
