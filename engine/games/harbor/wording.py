"""The setup checklist, prompts and history lines."""

from engine.core.speech import Prompt
from engine.core.words import capital, count, with_article
from engine.games.harbor import facts, guide, moves, ways
from engine.games.harbor.instructions import dice_by_colour, place_name
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.guided import awaits_tally
from engine.games.harbor.settings import HarborSettings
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


def checklist(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, is_practice: bool
) -> list[str]:
    if is_practice:
        return ["Nothing needs setting up. The app rolls the dice and deals the displays."]
    start = "Use the interactive setup, and take the Anchor."
    if len(position.humans) > 1:
        start = "A human gets the Anchor."
    steps = [
        f"Set the game up by your rulebook for {len(position.seats)} players, of whom the automa "
        f"is one. {start}"
    ]
    is_guided = ways.guides(sheet, settings)
    if is_guided or not settings.app_keeps_board:
        steps.append(
            "Lay out the automa’s board with its three Ships, and a marker at the start of each of "
            "its four tracks. A marker’s first step is onto space 1."
        )
    elif ways.is_taught(sheet):
        steps.append("Leave the automa’s board, markers and Ships in the box: the app keeps them.")
    else:
        steps.append(
            "Keep the automa’s board at hand, only to read from: the app moves its pieces."
        )
    if is_guided or not sheet.knows_deck:
        steps.append(f"Shuffle its {DECK_SIZE} cards and stack them with the backs up.")
    else:
        steps.append(f"Only if you draw for the automa: shuffle its {DECK_SIZE} cards, backs up.")
    if all(sheet.governor):
        top, bottom = sheet.governor
        steps.append(
            f"Its Governor has {top} above {bottom}. For another one, change the colours under "
            "Correct the table, Printed facts."
        )
    else:
        steps.append("Give it a Governor.")
    if is_guided:
        return [*steps, f"{guide.NOTICE} Teach it your box, and it plays the automa for you."]
    return [
        *steps,
        "Number the Harbor tiles from 1, in the same way in every game. A tile’s slots count from "
        "1, clockwise from its top edge.",
    ]


def stage(position: HarborPosition) -> str:
    # The setup shares its card with the first draft.
    is_round = position.phase not in ("scoring", "over")
    return f"Round {position.round}" if is_round else PHASE_NAMES[position.phase]


def prompt(position: HarborPosition) -> Prompt:
    if awaits_tally(position):
        return Prompt(text="Add up the automa’s score", detail="Or finish without scores.")
    if position.is_guided and position.phase == "actions":
        return Prompt(text="Draft your dice, and play your Actions")
    if position.is_guided and position.phase == "upkeep":
        return Prompt(text="Play out your own Voyage")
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
        case moves.SetUp() if move.guided:
            return f"You run {who} by hand"
        case moves.Guide():
            deed = {"scoring": "is scored", "voyage": "sails", "sailing": "sails"}
            return f"{who} {deed.get(position.phase, 'drafts')}"
        case moves.Tally():
            return f"{capital(position.automa)}’s score is added up"
        case moves.Finish():
            return "The game ends without scores"
        case moves.PileUp():
            return f"{who} takes a {capital(position.icons[0].kind)} for its pile"
        case moves.Dispatch() if position.is_guided:
            return "The Voyage begins"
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
