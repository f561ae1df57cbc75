"""Number fields that take every digit, so that a wrong number is refused and never cut short."""

from collections.abc import Callable

from engine.errors import IllegalMoveError
from gui.forms.controls import Number

ANY_NUMBER = 999_999
"""A field's upper end. It is beyond all that the rules allow."""


def checked_number(
    label: str, value: int, change: Callable[[int], None], low: int, high: int, step: int = 1
) -> Number:
    """Return a field that names its limits when a number is beyond them."""

    def check(number: int) -> None:
        if not low <= number <= high:
            raise IllegalMoveError(
                f"“{label}” goes from {low} to {high}, so it cannot be {number}."
            )
        change(number)

    return Number(label, value, check, -ANY_NUMBER if low < 0 else 0, ANY_NUMBER, step)
