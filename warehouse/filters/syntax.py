"""What the grammar makes of a filter, before any of its words is looked up."""

from typing import NamedTuple


class Token(NamedTuple):
    text: str
    at: int


class Test(NamedTuple):
    """A word alone, with no `operator`, or compared with values; any one of them will do."""

    word: Token
    operator: Token | None = None
    values: tuple[Token, ...] = ()


class Period(NamedTuple):
    """Such as "last 30 days" or "this month"."""

    which: Token
    number: int  # 0 if none is written
    unit: Token


class Call(NamedTuple):
    word: Token
    inside: "Node"


class Not(NamedTuple):
    inside: "Node"


class Joined(NamedTuple):
    by: str  # AND or OR
    parts: tuple["Node", ...]


Node = Test | Period | Call | Not | Joined

KEYWORDS = ("and", "or", "not", "in", "is", "between", "contains")
