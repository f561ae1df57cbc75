"""The problem of a component sheet that its game's model refuses."""

from pydantic import ValidationError

from engine.core.words import complaint
from engine.geometry.check_list import COMPONENTS
from engine.geometry.checks import Problem


def malformed_sheet(error: ValidationError) -> Problem:
    where = error.errors()[0]["loc"]
    if where:
        text = f"The component sheet is malformed at {complaint(error)}"
    else:
        text = f"The components do not fit together: {complaint(error)}."
    return Problem(text, check=COMPONENTS, path=("sheet", *where))
