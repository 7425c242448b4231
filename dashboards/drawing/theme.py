"""Colours and styles. Winning is blue and losing is vermilion, which colour-blind players can tell apart."""

from functools import cache
from importlib.resources import files

INK, MUTED, LINE, PAPER, PANEL = "#17232b", "#5d6b74", "#dfe4e3", "#f6f7f5", "#ffffff"
FELT, NIGHT = "#0f6b5c", "#12262a"
WIN, LOSS = "#0b66b2", "#c2410c"
FONT = '"Source Sans", "Segoe UI", system-ui, sans-serif'

# The colours that players know from other trackers, in the shades of Okabe and Ito's palette.
GREEN, AMBER, BLUE, RED = "#009e73", "#e69f00", "#0072b2", "#d55e00"


@cache
def css() -> str:
    """The styles of everything in this package, for markup inside an element of class `rb`."""
    colours = {"ink": INK, "muted": MUTED, "line": LINE, "panel": PANEL, "felt": FELT, "win": WIN, "loss": LOSS}
    variables = "".join(f"--{name}:{colour};" for name, colour in colours.items())
    return f".rb{{{variables}font-family:{FONT}}}" + (files(__package__) / "drawing.css").read_text("utf-8")


def tint(colour: str, strength: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{strength:.2f})"
