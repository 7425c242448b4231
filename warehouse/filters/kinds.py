"""The kinds of value that a field can be compared with, and the SQL for each comparison."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from hashlib import sha256

from engine.errors import RailbirdError
from engine.money import SIGNS
from warehouse.connection import Connection
from warehouse.filters.text import nearest, squashed

EQUAL = ("=",)
ORDERED = ("=", "<", "<=", ">", ">=")
NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,15})(?:\.[0-9]{0,9})?|\.[0-9]{1,9}"
CURRENCIES = {sign: code for code, sign in SIGNS.items()}
SIGN = f"[{''.join(CURRENCIES)}]"


@dataclass
class Query:
    """What a comparison may draw on. `who` is the SQL condition on the player."""

    con: Connection
    who: str
    parameters: dict[str, object] = field(default_factory=dict)

    def bind(self, value: object) -> str:
        """A parameter is named after its value, so that conditions compiled apart can share a query."""
        name = f"f_{sha256(repr(value).encode()).hexdigest()[:16]}"
        self.parameters[name] = value
        return f"${name}"

    def among(self, sql: str, values: Iterable[str]) -> str:
        return f"{sql} IN (SELECT unnest({self.bind(sorted(values))}::VARCHAR[]))"


@dataclass(frozen=True)
class Kind:
    """`compare(query, the field's SQL, operator, value)` gives a condition, or raises a `RailbirdError`."""

    compare: Callable[[Query, str, str, str], str]
    operators: tuple[str, ...] = EQUAL
    words: tuple[str, ...] = ()  # the values, where they can be listed
    nullable: bool = True  # `= none` asks for hands without a value


def pick(value: str, meanings: Mapping[str, object], aliases: Mapping[str, str] | None = None) -> object:
    words = {squashed(word): word for word in meanings}
    words |= {squashed(alias): word for alias, word in (aliases or {}).items()}
    if squashed(value) not in words:
        raise RailbirdError(f"{value} is not a choice here; {nearest(value, meanings)}")
    return meanings[words[squashed(value)]]


def coded(words: tuple[str, ...], ordered: bool = False, **aliases: str) -> Kind:
    """One of the engine's small numbers."""
    codes = {word: code for code, word in enumerate(words)}
    return Kind(
        lambda _, sql, op, value: f"{sql} {op} {pick(value, codes, aliases)}", ORDERED[: 5 if ordered else 1], words
    )


def named(words: Iterable[str], aliases: Mapping[str, str]) -> Kind:
    """Stored as the word itself."""
    same = {word: word for word in words}
    return Kind(lambda query, sql, _, value: f"{sql} = {query.bind(pick(value, same, aliases))}", words=tuple(same))


def stored(column: str, usual: Iterable[str], **aliases: str) -> Kind:
    """One of the usual words, or any other that the hands hold in that column."""
    words = tuple(usual)

    def compare(query: Query, sql: str, _: str, value: str) -> str:
        held = [word for (word,) in query.con.tuples(f"SELECT DISTINCT {column} FROM store.hands ORDER BY 1") if word]
        if value not in held:
            value = str(pick(value, {word: word for word in (*words, *held)}, aliases))
        return f"{sql} = {query.bind(value)}"

    return Kind(compare, words=words, nullable=False)


def mask(words: tuple[str, ...], **aliases: str) -> Kind:
    """Several of the words can hold at once."""
    bits = {word: 1 << bit for bit, word in enumerate(words)}
    return Kind(lambda _, sql, __, value: f"({sql}) & {pick(value, bits, aliases)} > 0", ("=", "contains"), words)


def decimal(figure: str) -> Decimal:
    return Decimal(figure.replace(",", "").replace("−", "-"))


def read(pattern: str, value: str, wanted: str) -> re.Match[str]:
    found = re.fullmatch(pattern, value.strip(), re.IGNORECASE | re.ASCII)
    if not found:
        raise RailbirdError(f"{value} is not {wanted}")
    return found


def in_currency(query: Query, column: str, sign: str | None, code: str | None = None) -> str:
    """The end of a condition on an amount, if its currency was written."""
    if sign or code:
        return f" AND upper({column}) = {query.bind(CURRENCIES[sign] if sign else str(code).upper())}"
    return ""


def _number(query: Query, sql: str, op: str, value: str) -> str:
    return f"{sql} {op} {query.bind(float(decimal(read(NUMBER, value, 'a number')[0])))}"


def _share(query: Query, sql: str, op: str, value: str) -> str:
    percent = decimal(read(f"({NUMBER}) *%", value, "a percentage, such as 75%")[1])
    return f"{sql} {op} {query.bind(float(percent / 100))}"


def _amount(query: Query, sql: str, op: str, value: str) -> str:
    if blinds := re.fullmatch(f"([-+−]?(?:{NUMBER})) *bbs?", value.strip(), re.IGNORECASE):
        return f"({sql}) / h.big_blind {op} {query.bind(float(decimal(blinds[1])))}"
    return _money(query, sql, op, value, "h.currency", "an amount, such as 20bb, 1.50 or $5")


def _price(query: Query, sql: str, op: str, value: str) -> str:
    return _money(query, sql, op, value, "h.price_currency", "a price, such as 5.50 or $11")


def _money(query: Query, sql: str, op: str, value: str, currency: str, wanted: str) -> str:
    pattern = f"([-+−]?)({SIGN})?(-?)({NUMBER})({SIGN})?(?: +([a-z]+))?"
    minus, sign, late_minus, figure, late_sign, code = read(pattern, value, wanted).groups()
    hundredths = float(100 * decimal((minus or late_minus) + figure))
    return f"{sql} {op} {query.bind(hundredths)}{in_currency(query, currency, sign or late_sign, code)}"


def _text(query: Query, sql: str, op: str, value: str) -> str:
    if op == "contains":
        return f"contains(lower({sql}), lower({query.bind(value)}))"
    return f"lower({sql}) = lower({query.bind(value)})"


def any_id(query: Query, sql: str, *ids: str) -> str:
    bare = {*ids, *(each.strip().lstrip("#") for each in ids)}
    return query.among(sql, {spelling for each in bare for spelling in (each, each.upper(), each.lower())})


def _flag(_: Query, sql: str, __: str, value: str) -> str:
    return f"({sql}) IS {pick(value, {'true': 'TRUE', 'false': 'NOT TRUE'}, {'yes': 'true', 'no': 'false'})}"


def written_in(table: str, column: str) -> Kind:
    """Something that the user wrote about a hand."""

    def compare(query: Query, _: str, op: str, value: str) -> str:
        return annotated(table, _text(query, column, op, value))

    return Kind(compare, ("=", "contains"), nullable=False)


def annotated(table: str, condition: str = "true") -> str:
    return f"r.key IN (SELECT key FROM store.hands SEMI JOIN (FROM {table} WHERE {condition}) USING (site, hand_id))"


FLAG = Kind(_flag)
COUNT = Kind(_number, ORDERED)
SHARE = Kind(_share, ORDERED)
AMOUNT = Kind(_amount, ORDERED)
PRICE = Kind(_price, ORDERED)
TEXT = Kind(_text, ("=", "contains"), nullable=False)
ID = Kind(lambda query, sql, _, value: any_id(query, sql, value))
