"""What to do to the real components for each of the automa's moves."""

from itertools import groupby

from engine.core.facts import NO
from engine.core.speech import Instruction, Piece
from engine.core.words import capital, listed
from engine.games.harbor import facts, guide, moves, terms
from engine.games.harbor.automa.real_displays import card_rule
from engine.games.harbor.components import Die, Placed
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.icons import dock_ship
from engine.games.harbor.rules.scoring import automa_score
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark

HUMAN_SHIPS = "Human Ships keep their usual turns."


def die_piece(die: Die) -> Piece:
    return Piece(kind=mark("die", die.face), colour=die.colour)


def dice_by_colour(dice: tuple[Die, ...]) -> list[str]:
    groups = groupby(dice, lambda die: die.colour)
    return [f"{c} {', '.join(str(die.face) for die in group)}" for c, group in groups]


def place_name(die: moves.Draft | Placed) -> str:
    if die.tile is None:
        return "in the Smuggler’s District"
    return f"on Harbor tile {die.tile}, slot {die.slot}"


def instruction(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition, move: moves.HarborMove
) -> Instruction:
    match move:
        case moves.SetUp() if move.guided:
            return Instruction(
                text="You run the automa, with its real components", detail=guide.NOTICE
            )
        case moves.SetUp():
            ships = listed(f"the {card}" for card in move.ships)
            text = f"Dock {ships} for the automa" if ships else "Leave the automa’s docks empty"
            return Instruction(text=text, target=mark("dock", 1))
        case moves.Roll() if move.by_hand:
            return Instruction(text="The draft begins")
        case moves.Roll():
            detail = "\n".join(map(capital, dice_by_colour(move.dice))) or "It is empty."
            return Instruction(
                text="Lay out the dice pool", detail=detail, marks=(terms.POOL_MARK,)
            )
        case moves.Draft():
            return _draft(settings, position, move)
        case moves.Advance():
            return _advance(sheet, position, move)
        case moves.Take():
            return _take(settings, position, move)
        case moves.PileUp():
            icon = position.icons[0]
            text, _, rest = card_rule(sheet, settings, icon).partition(". ")
            pile = "Put it face down on the automa’s pile, which is counted at the end."
            return Instruction(
                text=text,
                detail=f"{rest}. {pile}" if rest else pile,
                target=mark("display", icon.kind),
            )
        case moves.GainColonist() if move.dock:
            return Instruction(
                text=f"Crew its Ship in dock {move.dock}",
                detail="Put a Colonist on the Strength space.",
                target=mark("dock", move.dock),
            )
        case moves.GainColonist():
            return Instruction(text="Give it a free Colonist", target=terms.SUPPLY_MARK)
        case moves.GainPrestige():
            return Instruction(text=f"Give it {move.amount} Prestige", target=terms.SUPPLY_MARK)
        case moves.Skip():
            return Instruction(text=f"It gets no {capital(position.icons[0].kind)}")
        case moves.Dispatch():
            text = f"Voyage: dispatch its {'Ships' if len(position.docks) > 1 else 'Ship'}"
            docks = tuple(mark("dock", dock) for dock in position.docks_in_use())
            return Instruction(text=text, target=terms.ROADSTEAD_MARK, marks=docks)
        case moves.Sail():
            return _sail(position, move)
        case moves.EndRound():
            return _end_round(sheet, position, move)
        case moves.Score():
            counted = position.but(bonus=move.points, pile_count=move.pile)
            total = sum(automa_score(sheet, settings, counted).values())
            detail = f"That includes {move.points} for endgame bonuses." if move.points else ""
            return Instruction(text=f"The automa scores {total} Prestige", detail=detail)
        case moves.EndActions():
            return Instruction(text="Finish the Actions phase")
        case moves.Guide():
            return Instruction(text=guide.page(sheet, settings, position)[0].text)
        case moves.Tally() | moves.Finish():
            return Instruction(text="Finish the automa’s count")


def after_draft(settings: HarborSettings, move: moves.Draft) -> str:
    if settings.app_keeps_board:
        return ""
    if move.tile:
        return "It gets no benefit from the tile."
    return f"Give it {terms.some(settings.smuggler_tokens, 'Smuggler’s token')}."


def _end_round(sheet: Sheet, position: HarborPosition, move: moves.EndRound) -> Instruction:
    which = "the last round" if move.last else f"round {position.round}"
    if sheet.value(facts.voyage_in(position.round)) == NO:
        return Instruction(text=f"Finish {which}")
    has_sailed = bool(position.docks) and position.phase != "voyage"
    home = "After the Voyage, its Ships go straight back on their cards." * has_sailed
    return Instruction(text=f"Play out your own Voyage, and finish {which}", detail=home)


def _draft(settings: HarborSettings, position: HarborPosition, move: moves.Draft) -> Instruction:
    return Instruction(
        text=f"Put the {move.die} {place_name(move)}",
        detail=after_draft(settings, move),
        line=capital(place_name(move)),
        piece=die_piece(move.die),
        source=mark("die", position.pool.index(move.die) + 1),
        target=mark("slot", move.tile, move.slot) if move.tile else terms.DISTRICT_MARK,
    )


def _advance(sheet: Sheet, position: HarborPosition, move: moves.Advance) -> Instruction:
    name = facts.which_track(move.track, sheet.colours)
    target = mark("space", move.track, move.space)
    if move.space == position.marker(move.track):
        return Instruction(text=f"Leave its {name} marker where it is", target=target)
    reached = f"Reached: {listed(map(str, move.icons))}." if move.icons else ""
    text = f"Move its {name} marker to space {move.space}"
    return Instruction(text=text, detail=reached, target=target)


def _take(settings: HarborSettings, position: HarborPosition, move: moves.Take) -> Instruction:
    card, display = move.card, position.displays.get(move.card.kind, ())
    # The player has just named a card of a real display, and needs only to hear where it goes.
    is_named = card.kind not in position.displays
    name = f"the {card.colour} {capital(card.kind)} just taken" if is_named else f"the {card}"
    details = [] if is_named else [f"{card.small_print}."]
    text = f"Give it {name}"
    if dock := move.dock:
        text = f"Put {name} in dock {dock}"
        if dock in position.docks_in_use():
            old = position.ship(dock)
            text = f"Retire the {old.card} from dock {dock}, and put {name} there"
            details.append("Keep the retired Ship for scoring.")
            if old.is_crewed:
                fate = "is lost" if settings.retired_crew_is_lost else "becomes free"
                details.append(f"Its Colonist {fate}.")
        if dock_ship(settings, position, move).ship(dock).is_crewed:
            details.append("Put a free Colonist on the new Ship’s Strength space.")
        others = (each for each in move.crews or () if each != dock)
        details += (f"Put a free Colonist on its Ship in dock {each}." for each in others)
    details.append("It pays nothing and uses no ability.")
    source = mark("display", card.kind)
    if card in display:
        source = mark("card", card.kind, display.index(card) + 1)
    return Instruction(
        text=text,
        detail=" ".join(details),
        piece=Piece(kind=card.kind, colour=card.colour),
        is_off_board=True,
        source=source,
        target=mark("dock", dock) if dock else terms.HOLDINGS_MARK,
    )


def _sail(position: HarborPosition, move: moves.Sail) -> Instruction:
    piece = Piece(kind="ship", colour=position.ship(move.dock).card.colour)
    if move.segment is None:
        text, target = f"Return its Ship to dock {move.dock}", mark("dock", move.dock)
        detail = "It gains nothing and takes no damage."
        line = f"Back to dock {move.dock}, unharmed"
    else:
        text = f"Its Ship from dock {move.dock} trades at segment {move.segment}"
        target = mark("segment", move.segment)
        detail = (
            f"Give it {move.prestige} Prestige, but no Coins. "
            "Discard that segment’s leftmost Demand tile, if it has one."
        )
        line = f"From dock {move.dock} to segment {move.segment}: it trades"
    if len(position.docks) == len(position.waiting_docks()):
        detail += f" {HUMAN_SHIPS}"
    return Instruction(
        text=text, detail=detail, line=line, piece=piece, source=terms.ROADSTEAD_MARK, target=target
    )
