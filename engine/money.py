"""Money is a whole number of hundredths, whether of a currency or of a chip."""

CHIPS = "chips"  # tournament chips
WHOLE_CHIP = 100
PLAY_MONEY = "play"
SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥", "USDT": "₮"}


def money(hundredths: float, currency: str, signed: bool = False) -> str:
    """An amount as a player writes it: $8, $0.25, -€1,200.50, or 1,500 in chips."""
    rounded = round(hundredths)
    whole, cents = divmod(abs(rounded), 100)
    figure = f"{whole:,}.{cents:02}" if cents else f"{whole:,}"
    sign = "-" if rounded < 0 else "+" if signed and rounded else ""
    if currency in SIGNS or currency in (CHIPS, PLAY_MONEY):
        return sign + SIGNS.get(currency, "") + figure
    return f"{sign}{figure} {currency}"
