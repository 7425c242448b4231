"""Filters as a slip of the hand might leave them."""

import re

ODDITIES = (
    *"()\"',=<>!%$€-./#\\;\t\n\0²٣İß“’😀",
    *(
        " and ",
        " or ",
        " not ",
        " in ",
        " between ",
        " contains ",
        "decision(",
        "chance(",
        "in_hand(",
        "saved ",
        "last ",
    ),
    *("none", '""', "0", "9999", "9" * 9, "9" * 40, "1e9", "bb", "{who}", "$f_0", "--", "0000", "9999-12-31"),
)


def mutated(rng, texts):
    pieces = re.findall(r"\w+|\W", rng.choice(texts))
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.randrange(len(pieces) + 1)
        other = rng.choice(texts)
        new = rng.choice(("", rng.choice(ODDITIES), rng.choice(other.split()), f" or {other}", other[:3]))
        pieces[at : at + rng.randrange(2)] = [new]
    return "".join(pieces)
