"""The hands in a report: a list that steers one replayer, and the same hands as text for print."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from dashboards.drawing.markup import Html, join, sign_class, tag
from dashboards.drawing.tables import Cell, Line, table
from dashboards.replayer.assets import asset
from dashboards.replayer.faces import cards_html, high_first
from dashboards.replayer.frames import Json, hand_data
from dashboards.replayer.page import script_json
from dashboards.report.subject import Subject, block, caption
from engine.errors import RailbirdError
from engine.replay import Replay
from parsers.writers.forum import forum_text
from parsers.writers.story import in_big_blinds, seat_labels, signed
from warehouse.filters import combine, quote
from warehouse.hands import find_hand
from warehouse.showcase import hands_to_show

MOST_CHOSEN = 40  # keeps the file under 6 MB
BIGGEST = 5


@dataclass
class Gallery:
    """Each hand is there once, for the first reason that it was added."""

    subject: Subject
    hands: list[tuple[Replay, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add(self, replays: Sequence[Replay], reason: str) -> list[int]:
        """Gives their places in the list."""
        places = {(replay.hand.site, replay.hand.hand_id): at for at, (replay, _) in enumerate(self.hands)}
        wanted = [places.setdefault((each.hand.site, each.hand.hand_id), len(places)) for each in replays]
        for at, replay in zip(wanted, replays, strict=True):
            if at == len(self.hands):
                self.hands.append((replay, reason))
        return wanted

    def add_chosen(self, hand_ids: Sequence[str], tags: Sequence[str]) -> None:
        """A hand chosen by id need not match the filter. With neither ids nor tags, any tag will do."""
        subject = self.subject
        if len(hand_ids) > MOST_CHOSEN:
            raise RailbirdError(f"a report holds at most {MOST_CHOSEN} chosen hands, and these are {len(hand_ids)}")
        for hand_id in hand_ids:
            played = subject.ask(hands_to_show, filter=f"hand_id = {quote(hand_id.strip().lstrip('#'))}")
            self.add(played or [find_hand(subject.db, hand_id).replay], "Chosen")
        if tags or not hand_ids:
            room, tagged = MOST_CHOSEN - len(hand_ids), f"tag in ({', '.join(map(quote, tags))})" if tags else "tagged"
            found = subject.ask(hands_to_show, filter=combine(subject.filter, tagged), limit=room + 1)
            if tags and not found:
                raise RailbirdError(f"no matching hand is tagged {' or '.join(tags)}")
            self.add(found[:room], "Tagged")
            if len(found) > room:
                self.notes.append(f"Only the latest {room} of the tagged hands are here.")

    def add_biggest(self, filter: str) -> None:
        for order, reason, sign in (("biggest_loss", "Biggest loss", -1), ("biggest_win", "Biggest win", 1)):
            found = self.subject.ask(hands_to_show, filter=filter, order=order, limit=BIGGEST)
            self.add([replay for replay in found if replay.net[replay.hero] * sign > 0], reason)

    def link(self, at: int) -> Html:
        replay, _ = self.hands[at]
        return tag("a", f"{at + 1}. ", _cards(replay), href="#replay", data_pick=at, class_="hand-link")

    def section(self) -> Html | None:
        if not self.hands:
            return None
        hiding = self.subject.show_names, self.subject.big_blinds
        headers = [*(Cell(name, style="text") for name in ("", "Seat", "Cards", "Board")), Cell("Net"), Cell("Why")]
        data = script_json([_packed(hand_data(replay, *hiding)) for replay, _ in self.hands])
        return join(
            tag("div", Html(asset("replayer.html")), id="replay", class_="on-screen"),
            tag("div", table(headers, map(self._line, range(len(self.hands))), sortable=False), class_="on-screen"),
            caption(" ".join(self.notes)) if self.notes else None,
            tag("div", *map(self._text, range(len(self.hands))), class_="on-paper"),
            tag("script", Html(data), type="application/json", id="hand-data"),
        )

    def _text(self, at: int) -> Html:
        replay, reason = self.hands[at]
        text = forum_text(replay, self.subject.show_names, self.subject.big_blinds, compact=True)
        return block(f"{at + 1}. {reason}", *(tag("p", line) for line in text.splitlines()))

    def _line(self, at: int) -> Line:
        replay, reason = self.hands[at]
        seated = replay.hero >= 0
        net = replay.net[replay.hero] if seated else 0
        cells = [
            Cell(at + 1, style="text muted"),
            Cell(seat_labels(replay)[replay.hero] if seated else "", style="text"),
            Cell(_cards(replay), style="text"),
            Cell(Html(cards_html(replay.deal.boards[0])), style="text"),
            Cell(tag("b", signed(in_big_blinds(replay), net)) if seated else "", style=sign_class(net)),
            Cell(reason, style="muted"),
        ]
        return Line(cells, pick=str(at))


def _packed(hand: Json) -> Json:
    """Each step keeps only what differs from the one before, which halves the size. report.js undoes it."""
    steps = hand["steps"]
    changes = ({key: value for key, value in step.items() if last[key] != value} for last, step in pairwise(steps))
    return hand | {"steps": [steps[0], *changes]}


def _cards(replay: Replay) -> Html:
    return Html(cards_html(high_first(replay.deal.holes[replay.hero] if replay.hero >= 0 else ())))
