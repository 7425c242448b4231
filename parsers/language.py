"""Reads a hand's lines with a room's grammar, which runs once a shape rather than once a line."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import pyparsing as pp

from engine.cards import Cards, find_cards
from engine.errors import Rejected
from engine.events import Line
from engine.memo import memo
from parsers.grammar import CARDS_MARK, NUMBER_MARK, PLAYER_MARK, Meaning, Rule, Slot
from parsers.values import NUMBER, hundredths

# Each seated name is swapped for a control character, so that no name can be mistaken for a verb or an amount,
# and so that lines repeat from hand to hand whoever is playing.
SEAT_MARKS = "".join(map(chr, range(0x0E, 0x1C)))
BRACKETED_CARDS = r"\[ *+(?:[2-9TJQKAXtjqka][cdhsCDHSX][, ]*+|10[cdhsCDHSX][, ]*+)*+\]"
MAX_LINE = 2_000
MAX_PHRASES = 100_000

_DEALT_LINE, _TWO_CARDS = len("Dealt to _ [Ah Kh]"), len("[Ah Kh]")
_PLAYER_OR_NUMBER = re.compile(f"([{SEAT_MARKS}]|{NUMBER})")
_MARKS = dict.fromkeys(SEAT_MARKS, PLAYER_MARK)
_READERS: dict[str, Callable[[str], Any]] = {
    "player": SEAT_MARKS.index,
    "players": lambda mark: (SEAT_MARKS.index(mark),),
    "money": hundredths,
    "integer": lambda figure: hundredths(figure) // 100,
}
_NAME_WITHIN_A_WORD = re.compile(r"(?:[\w\x01\x02]|\x02[.,])\x01|\x01(?:[\w\x02]|[.,]\x02)")
_COULD_MOVE_MONEY = re.compile(r"(?<![^\W_])\d")  # a figure, not the digits in an onlooker's name


@dataclass(slots=True)
class _Plan:
    """How to get from the values cut out of a line to its events."""

    meaning: Meaning
    constants: dict[str, object]
    slots: list[tuple[str, int, Callable[[str], Any]]]
    cards: slice | None = None  # a rule reads one run of groups of cards


class Language(dict[str, Line | None]):
    """A bounded cache from a line, with its names swapped for marks, to its events; None if the line is unknown.

    `rules` is called on first use. `aside` matches text that no rule needs and that would make shapes differ,
    such as chat and the names of hands; it is dropped. `cards` matches a group of cards, and `read_cards` is given
    each word of it.
    """

    __slots__ = ("__dict__", "_aside", "_cards", "_read_card", "_remembered")  # quicker to reach

    def __init__(
        self,
        rules: Callable[[], Sequence[Rule]],
        aside: str = "",
        cards: str = BRACKETED_CARDS,
        read_cards: Callable[[str], Cards] = find_cards,
    ) -> None:
        self._rules = rules
        self._aside, self._cards = re.compile(aside) if aside else None, re.compile(f"({cards})")
        self._read_card = memo(4096)(read_cards)  # word by word, since words repeat and whole boards do not
        self._remembered = memo(20_000)(self._without_cards)
        self._plan = memo(20_000)(self._parse)

    def read(self, text: str, names: Sequence[str], start: int = 0) -> list[Line]:
        """The events on each line of `text`. Lines before the offset `start` are the caller's to read."""
        marks = dict(zip(names, SEAT_MARKS))  # noqa: B905 (the next line checks)
        if len(marks) < len(names):
            raise Rejected("the seat list names a player twice, or too many players")
        body = masked = text[start:]
        longest_first = sorted(names, key=len, reverse=True)
        for name in longest_first:
            if name:
                masked = marks[name].join(masked.rsplit(name))  # one pass, to `replace`'s two
        lines: list[Any] = [()] * text.count("\n", 0, start)
        skipped = len(lines)
        lines += map(self.__getitem__, masked.split("\n"))
        if None in lines:
            seated = [(name, marks[name]) for name in longest_first]
            for number, line in enumerate(body.split("\n"), skipped):
                if lines[number] is None:
                    lines[number] = self._read_with_care(line, seated, number)
        return lines

    def _read_with_care(self, line: str, seated: list[tuple[str, str]], number: int) -> Line:
        """A name such as "5" or "folds" also occurs where it is no name, so try one occurrence at a time."""
        if len(line) > MAX_LINE:
            raise Rejected(f"a line is longer than {MAX_LINE:,} characters", number)
        for name, mark in seated:
            # A blank name stands at the start of its line.
            places = [found.start() for found in re.finditer(f"(?={re.escape(name)})", line)] if name else [0]
            for at in places[:4] + places[4:][-1:]:
                if (events := self[line[:at] + mark + line[at + len(name) :]]) is not None:
                    return events
        if (events := self[line]) is not None:
            return events
        bare = line
        for name, _ in seated:
            bare = bare.replace(name, "", 1) if line.lstrip().startswith(name) else bare
        if _COULD_MOVE_MONEY.search(bare):
            raise Rejected(f"cannot read this line, and it may move money: {line.strip()[:120]}", number)
        return ()

    def __missing__(self, phrase: str) -> Line | None:
        """Boards and showdowns hardly ever repeat, so such a line is remembered only without its cards."""
        if len(phrase) > MAX_LINE:
            return None
        parts = self._cards.split(self._aside.sub("", phrase) if self._aside else phrase)
        reading = self._remembered(CARDS_MARK.join(parts[::2])) if len(parts) > 1 else self._without_cards(parts[0])
        events = None
        if reading and CARDS_MARK not in phrase:
            meaning, groups = reading
            if groups:
                meant = meaning(cards=sum(map(self._read_card, " ".join(parts[groups]).split()), ()))
            else:
                meant = meaning()
            events = meant if type(meant) is tuple else (meant,)
        if len(parts) == 1 or (len(phrase) <= _DEALT_LINE and len(parts[1]) <= _TWO_CARDS):
            if len(self) > MAX_PHRASES:
                self.clear()
            self[phrase] = events
        return events

    def _without_cards(self, phrase: str) -> tuple[Callable[..., Any], slice | None] | None:
        """What the phrase means once it is given its `cards`, and where those are among its parts."""
        parts = _PLAYER_OR_NUMBER.split(phrase)
        values = parts[1::2]
        parts[1::2] = [_MARKS.get(value, NUMBER_MARK) for value in values]
        plan = self._plan("".join(parts))
        if plan is None:
            return None
        fields: dict[str, Any] = plan.constants.copy()
        try:
            for name, place, reader in plan.slots:
                value = reader(values[place])
                fields[name] = fields[name] + value if name in fields else value
        except (Rejected, IndexError, ValueError):  # a figure that is no amount, or a stray mark in the file itself
            return None
        return partial(plan.meaning, **fields), plan.cards

    def _parse(self, shape: str) -> _Plan | None:
        shape = " ".join(shape.lower().split())
        if not shape:
            return _Plan(lambda: (), {}, [])
        if _NAME_WITHIN_A_WORD.search(shape):
            return None
        try:
            result = self._grammar.parse_string(shape)
        except pp.ParseException:
            return None
        plan = _Plan(result[-1], {}, [])
        for name, found in result.items():  # type: ignore[no-untyped-call]
            for value in found if isinstance(found, pp.ParseResults) else [found]:
                if not isinstance(value, Slot):
                    plan.constants[name] = value
                elif value.reading == "cards":
                    plan.cards = slice(plan.cards.start if plan.cards else 2 * value.place + 1, 2 * value.place + 2, 2)
                else:
                    plan.slots.append((name, value.place, _READERS[value.reading]))
        return plan

    @cached_property
    def _grammar(self) -> pp.ParserElement:
        """The first rule that fits the whole line wins, and leaves its meaning as the last token."""
        return pp.MatchFirst(
            expression + pp.StringEnd().set_parse_action(pp.replace_with(meaning))
            for expression, meaning in self._rules()
        )
