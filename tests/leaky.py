"""A small database whose hero never opens the cutoff, always opens the lojack, and pays off every river."""

from action_lines import NOON, hand, stored

PAID_OFF = "SB r6 BB c / / / SB b12 BB c"  # the big blind's top pair loses to a set
LINES = [("BTN r5", "CO")] * 60 + [("LJ r5", "LJ")] * 40 + [(PAID_OFF, "BB")] * 40 + [("BTN r12", "BB")] * 3


def leaky_database(folder):
    return stored(folder, [hand(line, hero, at + 1, NOON + 3600 * at) for at, (line, hero) in enumerate(LINES)])
