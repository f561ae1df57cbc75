"""The parts of a move in several steps, as instructions carry them.

A siap faji removal's part is the area. An operation's parts are made here. A city's card and
the amount of a turn-order bid travel as parts too, for a player who overrules to start from.
"""

from collections.abc import Sequence

from pydantic import JsonValue, ValidationError

from engine.core.words import complaint
from engine.errors import IllegalMoveError, MalformedError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.operations import Operation
from engine.value import Value


class _Part(Value):
    company: str
    ship: tuple[Shipment, ...] | None = None
    expand: str | None = None


def delivery(company: str, shipped: Sequence[Shipment]) -> JsonValue:
    """A production company's first part, even if it sells nothing."""
    return {"company": company, "ship": [s.model_dump(mode="json") for s in shipped]}


def delivery_of(part: JsonValue) -> tuple[str, tuple[Shipment, ...] | None]:
    """The company of an operation's part, and its shipments if the part is a delivery."""
    parsed = _Part.model_validate(part)
    return parsed.company, parsed.ship


def expansion(company: str, place: str) -> JsonValue:
    return {"company": company, "expand": place}


def stop(company: str) -> JsonValue:
    """Ends an operation in place of its next piece."""
    return {"company": company}


def operation_so_far(
    isles: Archipelago, position: IndonesiaPosition, placed: Sequence[JsonValue]
) -> tuple[Operation, bool]:
    """The operation after at least one part, and whether it has been stopped."""
    try:
        parts = [_Part.model_validate(part) for part in placed]
    except ValidationError as error:
        raise MalformedError(f"This is no part of an operation. {complaint(error)}") from None
    first, is_stopped = parts[0], False
    operation = Operation.begin(isles, position, first.company, first.ship)
    is_sale = first.ship is not None
    if is_sale == operation.company.is_shipping or (is_sale and first.expand is not None):
        raise IllegalMoveError("A production company, and no other, begins with its sale.")
    for part in parts[1:] if is_sale else parts:
        if is_stopped or part.company != first.company or part.ship is not None:
            raise IllegalMoveError("One company operates at a time: it sells once, then expands.")
        if part.expand is None:
            operation.check_may_stop()
            is_stopped = True
        else:
            operation = operation.expanded(part.expand)
    return operation, is_stopped


def removed_so_far(placed: Sequence[JsonValue]) -> list[str]:
    if not all(isinstance(part, str) for part in placed):
        raise MalformedError("Each part of a siap faji removal is an area.")
    return [str(part) for part in placed]
