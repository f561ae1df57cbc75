"""What Indonesia needs of a board."""

from collections import Counter
from collections.abc import Iterator

from pydantic import ValidationError

from engine.core.words import complaint, count
from engine.games.indonesia.archipelago import Archipelago, archipelago_of
from engine.games.indonesia.editing import BLUEPRINT
from engine.games.indonesia.terms import COLOURS, ERAS
from engine.geometry.board import Board
from engine.geometry.checks import Problem
from engine.geometry.names import Names


def problems(board: Board) -> Iterator[Problem]:
    try:
        isles = archipelago_of(board)
    except ValidationError as error:
        yield Problem(f"The component sheet is malformed at {complaint(error)}")
        return
    yield from _map(isles)
    yield from _components(isles)


def _map(isles: Archipelago) -> Iterator[Problem]:
    names = Names(isles.atlas.board, BLUEPRINT)
    for what, places in (("land area", isles.areas), ("sea", isles.seas)):
        if not places:
            yield Problem(f"The map has no {what}.")
    for area in isles.areas:
        if not isles.province_of[area]:
            yield Problem(names.say("{} is in no province.", area), (area,))
    for region in isles.atlas.regions.values():
        if region.kind not in ("land", "sea"):
            text = names.say("{} is neither land nor sea, so no rule reads it.", region.id)
            yield Problem(text, (region.id,), is_error=False)
    for group in sorted(isles.atlas.connected_groups(isles.seas), key=len)[:-1]:
        text = f"No ship can sail from the other seas to {names.some(group)}."
        yield Problem(text, group, is_error=False)


def _components(isles: Archipelago) -> Iterator[Problem]:
    deeds, cards = isles.sheet.deeds, isles.sheet.city_cards
    for name, uses in Counter([*(d.id for d in deeds), *(c.id for c in cards)]).items():
        if uses > 1:
            yield Problem(f"The id {name} is used {uses} times on the component sheet.")
    homes = [(f"Deeds, row {n}", deed.province) for n, deed in enumerate(deeds, 1)]
    homes += [(f"City cards, row {n}", p) for n, c in enumerate(cards, 1) for p in c.provinces]
    for row, province in homes:
        if not isles.provinces.get(province):
            name = isles.province_names.get(province, province)
            yield Problem(f"{row} names the province {name}, which has no area.")
    for number, deed in enumerate(deeds, 1):
        if deed.kind != "shipping":
            continue
        areas = isles.provinces.get(deed.province)
        if areas and not isles.coast_of(areas):
            text = f"The shipping deed in row {number} is in a province with no coast."
            yield Problem(text, (*areas,))
        for era in ERAS[ERAS.index(deed.era) :]:
            if not deed.ship_limit.get(era):
                yield Problem(f"The shipping deed in row {number} has no ship limit for era {era}.")
    if not deeds:
        yield Problem("The component sheet has no deed.")
    for era in ERAS:
        if len({deed.kind for deed in deeds if deed.era == era}) < 2:
            text = f"Era {era} has fewer than two kinds of deed, so it lasts one round."
            yield Problem(text, is_error=False)
        if (number := sum(card.era == era for card in cards)) < len(COLOURS):
            text = f"Era {era} has {count(number, 'city card')}, so some seats may get none."
            yield Problem(text, is_error=False)
