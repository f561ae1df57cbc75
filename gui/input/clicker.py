"""The keys that a presenter's clicker or a pedal sends."""

DONE = "PgDown"
BACK = "PgUp"
AGAIN = ("F8", ".")
"""A clicker's button that blanks the slides often sends the full stop."""
