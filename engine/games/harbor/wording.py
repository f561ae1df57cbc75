"""The setup checklist, prompts and history lines."""

from engine.core.speech import Prompt
from engine.core.words import capital, count, with_article
from engine.games.harbor import facts, moves
from engine.games.harbor.instructions import dice_by_colour, place_name
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import DECK_SIZE, PHASE_NAMES, Step

_PROMPTS: dict[Step, tuple[str, str]] = {
    "setup": ("Set up the automa", ""),
    "roll": ("Roll the dice pool", ""),
    "draft": ("Draft a die", ""),
    "advance": ("Advance the marker", ""),
    "actions": ("Play the Actions phase", "The automa sits this phase out."),
    "voyage": ("Begin a Voyage, or end the round", ""),
    "sailing": ("Sail a Ship", ""),
    "upkeep": ("End the round", ""),
    "over": ("The game is over", ""),
}


def checklist(sheet: Sheet, position: HarborPosition, is_practice: bool) -> list[str]:
    if is_practice:
        return ["Nothing needs setting up. The app rolls the dice and deals the displays."]
    deck = f"Shuffle its {DECK_SIZE} cards and stack them with the backs up."
    if sheet.knows_deck:
        deck = f"Only if you draw for the automa: shuffle its {DECK_SIZE} cards, backs up."
    start = "Use the interactive setup, and take the Anchor."
    if len(position.humans) > 1:
        start = "A human gets the Anchor."
    governor = "Give it a Governor."
    if all(sheet.governor):
        top, bottom = sheet.governor
        governor = (
            f"Give it the Governor with {top} above {bottom}. For another one, change the "
            "colours under Correct the table, Printed facts."
        )
    return [
        f"Set the game up by your rulebook for {len(position.seats)} players, of whom the automa "
        f"is one. {start}",
        "Lay out the automa’s board with its three Ships, and a marker at the start of each of "
        "its four tracks. A marker’s first step is onto space 1.",
        deck,
        governor,
        "Number the Harbor tiles from 1, in a way that you can repeat in every game. A tile’s "
        "slots count from 1, clockwise from its top edge.",
    ]


def stage(position: HarborPosition) -> str:
    # The setup shares its card with the first draft.
    is_round = position.phase not in ("scoring", "over")
    return f"Round {position.round}" if is_round else PHASE_NAMES[position.phase]


def prompt(position: HarborPosition) -> Prompt:
    if position.step == "icon":
        return Prompt(text=f"Resolve the icon: {position.icons[0]}")
    if position.step == "scoring" and position.bonus is None:
        return Prompt(text="Count its endgame bonuses")
    if position.step == "scoring":
        return Prompt(text="Enter your final score", detail="Count it by your rulebook.")
    text, detail = _PROMPTS[position.step]
    return Prompt(text=text, detail=detail)


def narration(sheet: Sheet, position: HarborPosition, move: moves.HarborMove) -> str:
    who = capital(move.seat)
    match move:
        case moves.SetUp():
            return f"{who} starts with {count(len(move.ships), 'Ship card')}"
        case moves.Roll():
            return f"The dice pool: {'; '.join(dice_by_colour(move.dice)) or 'empty'}"
        case moves.Draft():
            return f"{who} puts the {move.die} {place_name(move)}"
        case moves.Advance():
            verb = "stays on" if move.space == position.marker(move.track) else "advances to"
            track = facts.track_name(move.track, sheet.colours)
            return f"{who} {verb} space {move.space} of the {track}"
        case moves.Take():
            text = f"{who} takes {with_article(str(move.card))}"
            if move.dock and move.dock in position.docks_in_use():
                text += f", and retires {with_article(str(position.ship(move.dock).card))}"
            return text
        case moves.GainColonist() if move.dock:
            return f"{who} crews its Ship in dock {move.dock}"
        case moves.GainColonist():
            return f"{who} gains a free Colonist"
        case moves.GainPrestige():
            return f"{who} gains {move.amount} Prestige"
        case moves.Skip():
            return f"{who} gets no {capital(position.icons[0].kind)}"
        case moves.EndActions():
            return "The Actions phase ends"
        case moves.Dispatch():
            return f"{who} dispatches {count(len(position.docks), 'Ship')}"
        case moves.Sail() if move.segment:
            return f"{who} trades at segment {move.segment} for {move.prestige} Prestige"
        case moves.Sail():
            return f"{who}’s Ship returns to dock {move.dock} with nothing"
        case moves.EndRound():
            return "The last round ends" if move.last else f"Round {position.round} ends"
        case moves.Score():
            what = " for endgame bonuses" if move.seat == position.automa else ""
            return f"{who} scores {move.points}{what}"
