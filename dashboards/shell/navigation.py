"""The pages, in the order of the sidebar."""

from typing import Literal, NamedTuple


class Page(NamedTuple):
    """`needs` says what the shell makes sure of before it calls the page.

    "game": matching hands, narrowed to the most played game. "hands": matching hands, of any games.
    "player": a player and a valid filter, though nothing may match. "database": a valid filter and hands or
    summaries, but perhaps no hero. "nothing": no filter bar, and perhaps an empty database.
    """

    module: str  # in dashboards.pages
    title: str  # one word; in lower case it is the page's address
    icon: str  # a Material Symbol
    needs: Literal["game", "hands", "player", "database", "nothing"] = "game"


PAGES = [
    Page("overview", "Overview", "monitoring"),
    Page("leaks", "Leaks", "water_drop"),
    Page("sessions", "Sessions", "calendar_month"),
    Page("positions", "Positions", "table_restaurant"),
    Page("ranges", "Ranges", "grid_on"),
    Page("postflop", "Postflop", "playing_cards"),
    Page("players", "Players", "groups", needs="database"),
    Page("tournaments", "Tournaments", "trophy", needs="player"),
    Page("hands", "Hands", "list", needs="hands"),
    Page("explore", "Explore", "query_stats", needs="database"),
    Page("share", "Share", "share", needs="database"),
    Page("importing", "Import", "upload", needs="nothing"),
]
