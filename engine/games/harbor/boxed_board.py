"""The instructions while the automa's board stays in the box: only the shared table is touched."""

from engine.core.speech import Instruction
from engine.core.words import capital
from engine.games.harbor import facts, moves
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet


def stays_in_app(move: moves.HarborMove) -> bool:
    """Return whether the move touches only the automa's own board."""
    if isinstance(move, moves.SetUp):
        return not move.guided
    own = moves.Advance | moves.GainColonist | moves.GainPrestige | moves.Skip | moves.Dispatch
    return isinstance(move, own)


def instruction(
    sheet: Sheet, position: HarborPosition, move: moves.HarborMove, told: Instruction
) -> Instruction:
    """Return what is left of `told`, the instruction for a real automa board."""
    match move:
        case moves.SetUp() if not move.guided:
            return _on_screen("its board is set up")
        case moves.Advance():
            return _on_screen(
                f"{facts.which_track(move.track, sheet.colours)} marker on {move.space}"
            )
        case moves.Take() if move.card.kind in position.displays:
            text = f"Take the {move.card} off the display"
            return told.but(text=text, detail=_retirement(position, move))
        case moves.Take() if move.dock:
            text = f"The {move.card.colour} Ship just taken goes in the box"
            detail = f"The app has it in dock {move.dock}. {_retirement(position, move)}"
            return told.but(text=text, detail=detail.strip())
        case moves.GainColonist():
            return _on_screen(
                f"a Colonist for dock {move.dock}" if move.dock else "a free Colonist"
            )
        case moves.GainPrestige():
            return _on_screen(f"{move.amount} Prestige")
        case moves.Skip():
            return _on_screen(f"no {capital(position.icons[0].kind)} to take")
        case moves.Dispatch():
            return _on_screen("its Ships set sail")
        case moves.Sail() if move.segment:
            text = f"Discard the leftmost Demand tile of segment {move.segment}"
            detail = f"Its Ship from dock {move.dock} trades there, for {move.prestige} Prestige."
            return told.but(text=text, line=text, detail=detail)
        case moves.Sail():
            text = f"Its Ship from dock {move.dock} gains nothing"
            return told.but(text=text, line=text, detail="")
        case moves.EndRound():
            return told.but(detail="")
        case _:
            return told


def _retirement(position: HarborPosition, move: moves.Take) -> str:
    if move.dock is None or move.dock not in position.docks_in_use():
        return ""
    return f"Its {position.ship(move.dock).card} retires."


def _on_screen(news: str) -> Instruction:
    """Return a step that asks nothing of the player's hands."""
    return Instruction(text=f"In the app: {news}")
