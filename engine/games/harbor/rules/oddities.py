"""What is wrong or strange about a corrected or loaded position."""

from collections import Counter
from collections.abc import Iterator

from engine.core.words import capital
from engine.games.harbor import facts
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import DECK_SIZE, TRACKS


def unknown_ids(position: HarborPosition) -> Iterator[str]:
    yield from (f"the seat {seat!r}" for seat in position.drafters if seat not in position.colours)
    for seat in (position.anchor, *position.scores):
        if seat not in position.humans:
            yield f"the human seat {seat!r}"


def oddities(sheet: Sheet, position: HarborPosition) -> Iterator[str]:
    dice = (*position.pool, *(placed.die for placed in position.placed))
    for colour in sorted({die.colour for die in dice}):
        if all(sheet.colours) and colour not in sheet.colours:
            yield f"There are {colour} dice, but no track is {colour}."
    for (tile, slot), number in Counter((p.tile, p.slot) for p in position.placed).items():
        if tile is None:
            continue
        if number > 1:
            yield f"Slot {slot} of Harbor tile {tile} holds {number} dice."
        if tile not in (sheet.tiles or [tile]) or slot not in (sheet.slots(tile) or [slot]):
            yield f"A die is on slot {slot} of Harbor tile {tile}, which the sheet does not have."
    for track in TRACKS:
        if (length := sheet.length(track)) is not None and position.marker(track) > length:
            yield f"The marker is beyond the end of the {facts.track_name(track, sheet.colours)}."
    for dock, ship in enumerate(position.docks, 1):
        if ship.card.kind != "ship":
            yield f"Dock {dock} holds a {capital(ship.card.kind)}."
        elif ship.is_crewed and not ship.card.crew:
            yield f"The Ship in dock {dock} is crewed, but has no Strength space."
        if ship.at is not None and position.phase != "sailing":
            yield f"The Ship of dock {dock} is at sea outside a Voyage."
    if len(position.discards) > DECK_SIZE:
        yield f"More than {DECK_SIZE} automa cards are discarded."
    if position.round > (rounds := sheet.number(facts.ROUNDS) or position.round):
        yield f"By your sheet the game ends with round {rounds}."
