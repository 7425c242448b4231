"""HTML in which users' text stays text, and in which a part can say which hands lie behind it."""

import json
from html import escape
from typing import NamedTuple


class Html(str):
    """Markup that is safe as it is. Any other string is escaped on its way into a tag."""


class Opening(NamedTuple):
    """The hands behind a figure: those of the page's view that also match `filter`."""

    title: str
    filter: str = ""
    stat: str = ""  # narrows them to this stat's chances, taken or not
    order: str = "newest"
    site: str = ""  # with `hand_id`, the hand to show first
    hand_id: str = ""
    listed: int = 0  # how far down the list that hand may be; with 0 it is shown alone
    player: str | None = None  # whose hands, if not the view's player's


def tag(name: str, *children: object, opens: Opening | None = None, **attributes: object) -> Html:
    """`class_` gives class and `data_pick` gives data-pick. Attributes and children that are None are left out."""
    if opens:
        attributes |= {"data_open": json.dumps(opens), "tabindex": 0}
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None and value != ""
    )
    return Html(f"<{name}{written}>{join(*children)}</{name}>")


def join(*parts: object) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in parts if part is not None))


def sign_class(number: float | None) -> str:
    return "" if not number else "win" if number > 0 else "loss"
