"""The top of the card for the automa's action, and the strip of whose turn it is."""

from engine.core.speech import Headline, PhaseStrip
from engine.core.words import capital, count
from engine.games.wireless import moves
from engine.games.wireless.position import GainDue, WirelessPosition
from engine.games.wireless.rules.actions import signals_to_send
from engine.games.wireless.sheet import Sheet
from engine.games.wireless.terms import LAST_TURNS, PHASE_NAMES, sending_action

# The text calls it rare for a game to outlast stack D.
_TILES_NEAR_THE_END = 2


def headline(sheet: Sheet, position: WirelessPosition, move: moves.WirelessMove) -> Headline | None:
    who = capital(move.seat)
    match move:
        case moves.Install() if position.due:
            return Headline(f"{who} starts on Location {move.location}")
        case moves.Install():
            return Headline(f"Installation on Location {move.location}")
        case moves.Send():
            signals = signals_to_send(sheet, position)
            source = "in its colour" if position.way == "box" else "from its Ready area"
            return Headline(
                f"{sending_action(move.location).title()} from Location {move.location}",
                f"Take {count(signals, 'Signal')} {source}." if signals else "",
            )
        case moves.Fund():
            return Headline("Funding")
    return None


def phase_strip(position: WirelessPosition) -> PhaseStrip:
    if position.phase == "setup":
        due = position.next_due
        is_tile = isinstance(due, GainDue) and due.origin != "location"
        return PhaseStrip(("Starting tiles", "Starting stations"), int(not is_tile))
    if position.phase == "play":
        return PhaseStrip(("The automa’s turn", "Your turn"), int(position.turn != position.automa))
    return PhaseStrip((PHASE_NAMES[position.phase],), 0)


def last_round_warning(position: WirelessPosition) -> str:
    if position.phase != "play":
        return ""
    if position.turns_left is not None:
        return "Last round" if position.turns_left < LAST_TURNS else "One more round follows"
    tiles = sum(sum(position.stacks.get(group, {}).values()) for group in ("C", "D"))
    return "Its stacks are running out: watch for the end" if tiles <= _TILES_NEAR_THE_END else ""
