"""The parts of a move in several steps, as instructions carry them.

The part of a siap faji removal, and of a city's growth, is the area. An operation's parts are made
here. A city's card and the amount of a turn-order bid travel as parts too, for a player who
overrules to start from.
"""

from collections.abc import Sequence

from pydantic import JsonValue, ValidationError

from engine.core.words import complaint
from engine.errors import IllegalMoveError, MalformedError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Shipment
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules import growth, siap_faji
from engine.games.indonesia.rules.deliveries import check_shipments
from engine.games.indonesia.rules.operations import Operation, yet_to_operate
from engine.value import Value


class _Part(Value):
    company: str
    ship: tuple[Shipment, ...] | None = None
    expand: str | None = None
    is_draft: bool = False


def delivery(company: str, shipped: Sequence[Shipment]) -> JsonValue:
    """Return a production company's first part, even if it sells nothing."""
    return {"company": company, "ship": [s.model_dump(mode="json") for s in shipped]}


def draft_delivery(company: str, shipped: Sequence[Shipment]) -> JsonValue:
    """Return a delivery that the player is still rerouting. Its goods are not sold yet."""
    return _Part(company=company, ship=(*shipped,), is_draft=True).model_dump(mode="json")


def is_draft(placed: Sequence[JsonValue]) -> bool:
    return len(placed) == 1 and _read(placed[0]).is_draft


def delivery_of(part: JsonValue) -> tuple[str, tuple[Shipment, ...] | None]:
    """Return the company of an operation's part, and its shipments if the part is a delivery."""
    parsed = _read(part)
    return parsed.company, parsed.ship


def expansion(company: str, place: str) -> JsonValue:
    return {"company": company, "expand": place}


def stop(company: str) -> JsonValue:
    """Return the part that ends an operation in place of its next piece."""
    return {"company": company}


def preview(
    isles: Archipelago, position: IndonesiaPosition, placed: Sequence[JsonValue]
) -> IndonesiaPosition:
    if not placed:
        return position
    match position.phase:
        case "operations" if is_draft(placed):
            _check_draft(isles, position, placed[0])
            return position
        case "operations":
            return operation_so_far(isles, position, placed)[0].position
        case "removal":
            return siap_faji.partly_removed(isles, position, areas_so_far(placed))
        case "growth":
            return growth.partly_grown(isles, position, areas_so_far(placed))
        case _:
            raise IllegalMoveError("This move is made in one step.")


def operation_so_far(
    isles: Archipelago, position: IndonesiaPosition, placed: Sequence[JsonValue]
) -> tuple[Operation, bool]:
    """Return the operation after at least one part, and whether it has been stopped."""
    parts = [*map(_read, placed)]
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


def areas_so_far(placed: Sequence[JsonValue]) -> list[str]:
    if not all(isinstance(part, str) for part in placed):
        raise MalformedError("Each part of this move is an area.")
    return [str(part) for part in placed]


def _check_draft(isles: Archipelago, position: IndonesiaPosition, part: JsonValue) -> None:
    """Refuse an illegal draft. Unlike a sale, it may leave goods unsent."""
    deed, shipped = delivery_of(part)
    company = position.company_of(deed)
    if not company or company.is_shipping or company not in yet_to_operate(position, position.turn):
        raise IllegalMoveError("That company has no goods to sell now.")
    check_shipments(isles, position, company, shipped or ())


def _read(part: JsonValue) -> _Part:
    try:
        return _Part.model_validate(part)
    except ValidationError as error:
        raise MalformedError(f"This is no part of an operation. {complaint(error)}") from None
