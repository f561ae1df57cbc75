"""What Indonesia needs of a board."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from pydantic import ValidationError

from engine.core.sheet_problems import malformed_sheet
from engine.core.words import count
from engine.games.indonesia.archipelago import Archipelago, archipelago_of
from engine.games.indonesia.editing import BLUEPRINT
from engine.games.indonesia.terms import COLOURS, ERAS
from engine.geometry.board import Board
from engine.geometry.check_list import COMPONENTS, MISSING, UNGROUPED, UNREACHABLE, Check, by_hand
from engine.geometry.checks import Problem
from engine.geometry.names import Names

_NO_PROVINCE = UNGROUPED._replace(
    title="Areas in no province", advice="Fix gives it a neighbour’s province, or one of its own."
)
_ODD_KIND = Check("odd-kind", "Neither land nor sea", "Select it, and choose its kind.")
_NO_LAND = MISSING._replace(
    advice="Click around an island with the Land area tool, or import a map."
)
_NO_SEA = by_hand(MISSING, "Click the empty board with the Fill in sea tool")
_ADD_ROWS = "Add rows under Components"
_NO_DEED = by_hand(COMPONENTS, _ADD_ROWS)
_FEW_DEEDS = by_hand(Check("few-deeds", "Eras with few deeds"), _ADD_ROWS)
_FEW_CARDS = by_hand(Check("few-city-cards", "Eras with few city cards"), _ADD_ROWS)


def problems(board: Board) -> Iterator[Problem]:
    try:
        isles = archipelago_of(board)
    except ValidationError as error:
        yield malformed_sheet(error)
        return
    yield from _map(isles)
    yield from _components(isles)


def _map(isles: Archipelago) -> Iterator[Problem]:
    names = Names(isles.atlas.board, BLUEPRINT)
    if not isles.areas:
        yield Problem("The map has no land area.", check=_NO_LAND)
    if not isles.seas:
        yield Problem("The map has no sea.", check=_NO_SEA)
    for area in isles.areas:
        if not isles.province_of[area]:
            yield Problem(names.say("{} is in no province.", area), (area,), check=_NO_PROVINCE)
    for region in isles.atlas.regions.values():
        if region.kind not in ("land", "sea"):
            text = names.say("{} is neither land nor sea, so no rule reads it.", region.id)
            yield Problem(text, (region.id,), is_error=False, check=_ODD_KIND)
    for group in sorted(isles.atlas.connected_groups(isles.seas), key=len)[:-1]:
        text = f"No ship can sail from the other seas to {names.some(group)}."
        yield Problem(text, group, is_error=False, check=UNREACHABLE)


def _components(isles: Archipelago) -> Iterator[Problem]:
    deeds, cards = isles.sheet.deeds, isles.sheet.city_cards
    ids = [(deed.id, ("deeds", n)) for n, deed in enumerate(deeds)]
    ids += [(card.id, ("city_cards", n)) for n, card in enumerate(cards)]
    for name, uses in Counter(name for name, _ in ids).items():
        if uses > 1:
            text = f"The id {name} is used {uses} times on the component sheet."
            yield _unfit(text, *dict(ids)[name])
    homes = [("Deeds", ("deeds", n, "province"), deed.province) for n, deed in enumerate(deeds)]
    for n, card in enumerate(cards):
        homes += [("City cards", ("city_cards", n, "provinces"), p) for p in card.provinces]
    for title, path, province in homes:
        if not isles.provinces.get(province):
            name = isles.province_names.get(province, province)
            text = f"{title}, row {path[1] + 1} names the province {name}, which has no area."
            yield _unfit(text, *path)
    for n, deed in enumerate(deeds):
        if deed.kind != "shipping":
            continue
        areas = isles.provinces.get(deed.province)
        if areas and not isles.coast_of(areas):
            text = f"The shipping deed in row {n + 1} is in a province with no coast."
            yield replace(_unfit(text, "deeds", n, "province"), features=(*areas,))
        for era in ERAS[ERAS.index(deed.era) :]:
            if not deed.ship_limit.get(era):
                text = f"The shipping deed in row {n + 1} has no ship limit for era {era}."
                yield _unfit(text, "deeds", n, "ship_limit", era)
    if not deeds:
        yield replace(_unfit("The component sheet has no deed.", "deeds"), check=_NO_DEED)
    for era in ERAS:
        if len({deed.kind for deed in deeds if deed.era == era}) < 2:
            text = f"Era {era} has fewer than two kinds of deed, so it lasts one round."
            yield _too_few(text, _FEW_DEEDS, "deeds", era)
        if (number := sum(card.era == era for card in cards)) < len(COLOURS):
            text = f"Era {era} has {count(number, 'city card')}, so some seats may get none."
            yield _too_few(text, _FEW_CARDS, "city_cards", era)


def _unfit(text: str, *path: str | int) -> Problem:
    return Problem(text, check=COMPONENTS, path=("sheet", *path))


def _too_few(text: str, check: Check, components: str, era: str) -> Problem:
    return Problem(text, is_error=False, check=check, path=("sheet", components), subject=(era,))
