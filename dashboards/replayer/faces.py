"""Card faces as static HTML."""

from collections.abc import Iterable

from dashboards.replayer.assets import asset
from engine.cards import RANKS, find_cards


def cards_css() -> str:
    """Put this in a <style> once on any page that uses `cards_html`. The faces follow the size of the text."""
    return asset("cards.css")


def high_first(cards: str | Iterable[str] | None) -> list[str]:
    """Hole cards as players name them: AK, never KA."""
    return sorted(find_cards("".join(cards or ())), key=lambda card: -RANKS.index(card[0]))


def cards_html(cards: str | Iterable[str] | None) -> str:
    """Takes "AhKd", "Ah Kd" or ("Ah", "Kd"). Anything that is not a card is left out."""
    faces = (
        f'<span class="rb-card rb-{card[1]}" role="img" aria-label="{card}">{card[0]}</span>'
        for card in find_cards("".join(cards or ()))
    )
    return f'<span class="rb-cards">{"".join(faces)}</span>'
