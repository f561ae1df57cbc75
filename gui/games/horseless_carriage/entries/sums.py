"""The player's own sums, as notes and pictures beneath an entry's buttons."""

from collections.abc import Iterator

from engine.games.horseless_carriage import prospects
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition
from gui.forms.controls import Control, Note
from gui.games.horseless_carriage import tiles


def focus_slots(box: Box, position: CarriagePosition) -> Iterator[Control]:
    if position.turn in position.automas:
        return
    for each in prospects.slot_prospects(position):
        yield Note(each.title, is_heading=True)
        yield Note(each.text)
        for track, step in each.steps.items():
            yield tiles.spec(box, track, str(step), f"access to step {step}")


def next_year(box: Box, position: CarriagePosition) -> Iterator[Control]:
    if position.turn in position.automas or not (coming := prospects.next_year(position)):
        return
    yield Note("Next year", is_heading=True)
    yield Note(f"{coming.text} The minimum specs will be:")
    for track, least in coming.minimums.items():
        yield tiles.spec(box, track, str(least), f"a minimum of {least} next year")
