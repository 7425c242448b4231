"""What a user's filter does to the evidence."""

import re

from warehouse.selection import Selection

# All that is settled before the cards are dealt. Any other column, known today or not, counts as the play's.
_BEFORE_THE_DEAL = {
    *("key", "turn", "site", "played_at", "table_name", "kind", "game", "betting", "currency"),
    *("small_blind", "big_blind", "ante", "fast_fold", "straddled", "bomb_pot", "players", "max_seats", "has_hero"),
    *("tournament_id", "tournament_name", "price_currency", "buy_in", "fee", "bounty"),
    *("player", "label", "seat", "is_hero", "position", "stack", "effective_stack", "posted"),
}
_HOLE_CARDS = {"cards", "starting_hand"}
_OF_THE_PLAY = re.compile(r"\b(?:store\.(?:decisions|tags|hand_notes|news|placings)|random)\b")

CARDS_NOTE = (
    "Frequencies are not judged: the filter picks hands by your cards, and anyone plays good cards more than bad ones. "
    "The prices of calls still hold."
)
PLAY_NOTE = (
    "Nothing is judged: the filter picks hands by how they were played or how they ended, and in such hands even "
    "perfect play would look like a leak. Filter by date, room, stakes, table size, position or stack instead."
)


def looks_at(selection: Selection) -> str:
    """The latest thing that the filter depends on: the "table", the player's "cards" or the "play"."""
    sql = " ".join(selection.conditions)
    columns = set(re.findall(r"\b[a-z]\w{0,5}\.(\w+)", re.sub(r"\bstore\.\w+", "", sql))) - _BEFORE_THE_DEAL
    if columns - _HOLE_CARDS or _OF_THE_PLAY.search(sql):
        return "play"
    return "cards" if columns else "table"
