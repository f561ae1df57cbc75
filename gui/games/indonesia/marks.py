"""The marks of seats, company cards and ships, which the engine never names."""


def company_mark(company: str) -> str:
    """Return the mark of a company's card, given its first deed."""
    return f"company:{company}"


def ship_mark(line: str, sea: str) -> str:
    """Return the mark of a line's ships in one sea."""
    return f"ship:{line}:{sea}"


def seat_mark(seat: str) -> str:
    """Return the mark of a seat's name and money in the ledger."""
    return f"seat:{seat}"
