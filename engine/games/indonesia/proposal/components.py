"""Deeds and city cards. As on the printed board, the game spreads outwards from a heartland."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from pydantic import ValidationError

from engine.core.words import complaint, count, listed
from engine.errors import EditError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.proposal import printed
from engine.games.indonesia.sheet import CityCard, Deed, Sheet
from engine.games.indonesia.terms import ERAS, Era
from engine.geometry.atlas import Atlas
from engine.geometry.board import Board
from engine.geometry.edits.features import Ids
from engine.geometry.proposal import Proposal

_LEAST_SHARE = 0.55
"""However small the board, it gets this share of the deeds, so that four seats can play."""
_PROVINCES_IN_AN_ERA = 7
_CREDIT = "Indonesia is a game by Jeroen Doumen and Joris Wiersinga (Splotter Spellen)."


def is_complete(board: Board) -> bool:
    """Tell whether every era has its deeds, or refuse a sheet that cannot be read."""
    try:
        deeds = Sheet.model_validate(board.sheet).deeds
    except ValidationError as error:
        raise EditError(f"First mend the component sheet at {complaint(error)}") from None
    return {deed.era for deed in deeds} == {*ERAS}


def with_components(board: Board, random: Random) -> Proposal:
    isles = Archipelago(Atlas(board))
    if not (coastal := _outwards(isles, random)):
        raise EditError("No area lies by a sea, so no city could be built.")
    ids, sheet, notes = Ids(board), isles.sheet, []
    deeds = [deed for deed in sheet.deeds if isles.provinces.get(deed.province)]
    cards = [card for card in sheet.city_cards if all(map(isles.provinces.get, card.provinces))]
    if stale := len(sheet.deeds) + len(sheet.city_cards) - len(deeds) - len(cards):
        notes.append(f"Removed {count(stale, 'deed or card', 'deeds or cards')} of lost provinces.")
    kept = len(deeds), len(cards)
    for number, era in enumerate(ERAS):
        # An era with one kind of deed would end at once.
        if len({deed.kind for deed in deeds if deed.era == era}) < 2:
            deeds += _deeds(isles, era, coastal, deeds, ids, random)
        lacking = printed.CARDS_IN_AN_ERA - sum(card.era == era for card in cards)
        cards += [
            CityCard(id=ids.new("card"), era=era, provinces=provinces)
            for provinces in _cards(isles, _band(coastal, number), lacking, random)
        ]
    if (len(deeds), len(cards)) != kept:
        numbers = {"deed": len(deeds) - kept[0], "city card": len(cards) - kept[1]}
        made = listed(count(number, noun) for noun, number in numbers.items() if number)
        notes.append(f"Made up {made}. Print them with the board.")
    if not notes:
        return Proposal(board, ())
    sheet = sheet.but(deeds=(*deeds,), city_cards=(*cards,))
    is_credited = any("Splotter" in line for line in board.credits)
    credits = board.credits if is_credited else (*board.credits, _CREDIT)
    board = board.but(sheet=sheet.model_dump(mode="json"), credits=credits)
    return Proposal(ids.stamp(board), (*notes,))


def _outwards(isles: Archipelago, random: Random) -> list[str]:
    """Return the coastal provinces, from a heartland with many neighbours to the farthest."""
    coasts = {p: coast for p, areas in isles.provinces.items() if (coast := isles.coast_of(areas))}

    def apart(a: str, b: str) -> float:
        return min(isles.chain_length(coasts[a], coasts[b]), len(isles.seas))

    central = sorted(coasts, key=lambda p: sum(apart(p, other) for other in coasts))
    if not central:
        return []
    heart = random.choice(central[: math.ceil(len(central) / 3)])
    return sorted(coasts, key=lambda province: apart(heart, province) + 1.5 * random.random())


def _band(coastal: Sequence[str], era_number: int) -> Sequence[str]:
    """Return the provinces on an era's cards. The bands overlap where provinces are few."""
    width = min(len(coastal), max(_PROVINCES_IN_AN_ERA, math.ceil(len(coastal) / len(ERAS))))
    start = round((len(coastal) - width) * era_number / (len(ERAS) - 1))
    return coastal[start : start + width]


def _cards(
    isles: Archipelago, band: Sequence[str], number: int, random: Random
) -> Iterator[tuple[str, ...]]:
    """Yield cards that name each province about equally often, and seldom the same two."""
    hands = [*combinations(band[:15], min(len(band), printed.PROVINCES_ON_A_CARD))]
    uses: Counter[tuple[str, ...]] = Counter()

    def parts(hand: tuple[str, ...]) -> list[tuple[str, ...]]:
        return [*combinations(hand, 1), *combinations(hand, 2)]

    for _ in range(number):
        hand = min(hands, key=lambda h: (sum(uses[part] for part in parts(h)), random.random()))
        uses.update(parts(hand))
        yield tuple(sorted(hand, key=isles.province_eastness))


def _deeds(
    isles: Archipelago,
    era: Era,
    coastal: Sequence[str],
    earlier: Sequence[Deed],
    ids: Ids,
    random: Random,
) -> list[Deed]:
    share = min(1, max(_LEAST_SHARE, len(isles.areas) / printed.AREAS))
    goods, lines = printed.GOODS[era], printed.SHIP_LIMITS[era]
    goods, lines = goods[: math.ceil(share * len(goods))], lines[: math.ceil(share * len(lines))]
    number, fleet = ERAS.index(era), min(1, max(0.7, len(isles.seas) / printed.SEAS))
    # An era's deeds lie among its cities and those before them.
    middle, found = (number + 0.6) / (len(ERAS) + 0.6), list[Deed]()

    def drawback(province: str, kind: str) -> float:
        areas = isles.provinces[province]
        around = {province, *(isles.province_of[b] for a in areas for b in isles.land[a])}
        others = [*earlier, *found]
        rivals = sum(deed.kind == kind and deed.province in around for deed in others)
        here = [deed for deed in others if deed.province == province]
        crowd = sum(1 + (deed.era == era) + 3 * (deed.kind == kind) for deed in here)
        out = abs(coastal.index(province) / len(coastal) - middle) if province in coastal else 0.6
        is_cramped = kind != "shipping" and len(areas) < 2
        return 0.7 * rivals + crowd + 3 * out + 2 * is_cramped + 0.6 * random.random()

    for kind in goods:
        home = min(
            (p for p in isles.provinces if isles.provinces[p]), key=lambda p: drawback(p, kind)
        )
        found.append(Deed.model_validate(_deed(ids, era, kind, home)))
    for limits in lines:
        home = min(coastal, key=lambda province: drawback(province, "shipping"))
        most = {e: max(2, round(n * fleet)) for e, n in zip(ERAS[number:], limits, strict=True)}
        found.append(Deed.model_validate(_deed(ids, era, "shipping", home) | {"ship_limit": most}))
    return found


def _deed(ids: Ids, era: Era, kind: str, province: str) -> dict[str, object]:
    return {"id": ids.new("deed"), "era": era, "kind": kind, "province": province}
