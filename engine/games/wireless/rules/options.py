"""Where each move may go, for a player who mirrors a turn or overrules the automa."""

from collections.abc import Sequence

from engine.games.wireless import facts
from engine.games.wireless.position import GainDue, StationDue, WirelessPosition
from engine.games.wireless.rules import actions
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import CREDITS, SENDING_SIDE, Action, side_of


def can_act(sheet: Sheet, position: WirelessPosition, action: Action) -> bool:
    """Return whether an action has any effect. Nothing stands in a starting station's way."""
    return bool(position.due) or actions.obstacle(sheet, position, action) is None


def action_locations(sheet: Sheet, position: WirelessPosition, action: Action) -> Sequence[int]:
    """Return the Locations where the automa can install, or from which it can send."""
    if action == "funding" or not can_act(sheet, position, action):
        return ()
    if side := SENDING_SIDE.get(action):
        return position.laid_of(side)
    return position.face_down_of(actions.next_side(sheet, position))


def locations_to_mark(position: WirelessPosition) -> list[int]:
    """Return where a piece of the player's would matter: where the automa may yet install."""
    if position.is_guide or position.turns_left == 1 or not position.stations_left:
        return []
    return [location for location in position.face_down if location not in position.marked]


def may_ask_ahead(sheet: Sheet, position: WirelessPosition) -> bool:
    """Return whether the due step's questions can be answered before the action's pieces move."""
    due = position.next_due
    if position.way == "asking" or due is None or isinstance(due, StationDue):
        return False
    if isinstance(due, GainDue) and due.bonus == "tycoon" and due.location and due.reach:
        # A first Tycoon would change the display that the second comes from.
        return sheet.value(sheet.target_bonus(due.location, 0)) != "tycoon"
    return True


def may_link(location: int) -> bool:
    """Return whether sending from a Location may move the automa along Permanent Links."""
    return side_of(location) == "modulated"


def open_columns(sheet: Sheet, position: WirelessPosition) -> list[int]:
    return [column for column in sheet.columns(position) if sheet.has_room(position, column)]


def earns_patent(sheet: Sheet, position: WirelessPosition, column: int) -> bool | None:
    """Return whether a column's next tile reaches an Action Box; None if the sheet cannot tell."""
    space = sheet.value(facts.space(column, position.next_space(column)))
    return space == facts.ACTION_BOX if space else None


def credits_placed(position: WirelessPosition) -> int:
    """Return how many Credits the automa has moved to the Credit area."""
    return CREDITS - position.credits
