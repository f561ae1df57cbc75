"""What is left for the player's hands while the automa's board stays in the box."""

from engine.core.speech import Instruction
from engine.core.words import count
from engine.games.wireless import facts, moves, terms
from engine.games.wireless.position import GainDue, WirelessPosition
from engine.games.wireless.sheet import Sheet


def lays_tiles(sheet: Sheet, position: WirelessPosition) -> bool:
    """Return whether the real Installation tiles are needed, if only to show their arrows."""
    return position.way != "box" or not sheet.names_every_target


def stays_in_app(sheet: Sheet, position: WirelessPosition, move: moves.WirelessMove) -> bool:
    """Return whether a move of the automa's needs no line on the card.

    A bonus always has one, so that the player can overrule it.
    """
    if position.way != "box":
        return False
    match move, position.next_due:
        case moves.Discard(), _:
            return not (move.link or lays_tiles(sheet, position))
        case moves.Gain(), GainDue(origin=origin):
            return origin == "starting group"
    return isinstance(move, moves.Reward)


def on_screen(move: moves.WirelessMove, told: Instruction) -> Instruction:
    """Return the step of such a move. `told` is what it would be with the real board."""
    match move:
        case moves.Reward():
            text = f"It readies {count(move.signals, 'Signal')}"
        case moves.Gain():
            text = f"It gains a {move.bonus.title()}" + ", with a Patent" * move.patent
        case moves.Discard():
            text = "Its Installation tile is used up"
        case _:
            text = told.text
    return Instruction(text=f"{text} (on screen only)")


def gain(sheet: Sheet, move: moves.Gain, place: str, told: Instruction) -> Instruction:
    """Return the step of a gain. All but a Flag, which is its own, leave the shared supply."""
    if move.bonus == "flag":
        text = f"It gains a Flag for {place}" if place else "It gains a Flag"
        return Instruction(text=f"{text} (on screen only)", marks=(terms.NATIONS_MARK,))
    if move.bonus == "contract":
        taken, detail = f"the Contract of {place or 'that Location'}", ""
    elif move.bonus == "tycoon":
        levels = sheet.number(facts.LEVELS)
        taken = terms.which_tycoon(move.level, levels) if move.level else "its Tycoon"
        detail = "Slide the other over, and turn up a new one."
    else:
        taken = f"a {move.bonus.title()}"
        detail = f"Any one if they lie face down; if face up, one for column {move.column}."
    return told.but(text=f"Put {taken} on the automa’s pile", detail=detail)
