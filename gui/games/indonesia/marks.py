"""Marks for what only the window points at."""


def company_mark(company: str) -> str:
    """A company's card, by its first deed."""
    return f"company:{company}"


def ship_mark(line: str, sea: str) -> str:
    """A line's ships in one sea."""
    return f"ship:{line}:{sea}"
