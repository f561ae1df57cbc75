"""Carrying a position over to another board."""

from engine.core.words import capital
from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.position import CarriagePosition


def refit(old: Box, new: Box, position: CarriagePosition) -> tuple[CarriagePosition, list[str]]:
    """Every market has the same grid, so pieces keep their column and row."""
    ids = {niche.id: new.market.grid[at].id for at, niche in old.market.grid.items()}
    position = position.but(
        buyers={ids[niche]: pieces for niche, pieces in position.buyers.items()},
        sparks={ids[niche]: pieces for niche, pieces in position.sparks.items()},
        facts=new.facts_kept(position.facts, old),
    )
    lost: list[str] = []
    for seat in position.colours:
        for carry in (_cards, _dealerships):
            position, gone = carry(old, new, position, seat)
            lost += [f"{capital(seat)}’s {piece}" for piece in gone]
    return position, lost


def _cards(
    old: Box, new: Box, position: CarriagePosition, seat: str
) -> tuple[CarriagePosition, list[str]]:
    """A face-down card that is gone turns secret, and is picked when it is revealed."""
    spent, placed = position.companies[seat].spent, position.face_down.get(seat)
    lost = [f"played card: {old.cards[card].name}" for card in spent if card not in new.cards]
    position = position.with_company(seat, spent=tuple(c for c in spent if c in new.cards))
    if placed and placed.card and placed.card not in new.cards:
        lost.append(f"face-down card: {old.cards[placed.card].name}")
        position = position.but(face_down={**position.face_down, seat: placed.but(card=None)})
    return position, lost


def _dealerships(
    old: Box, new: Box, position: CarriagePosition, seat: str
) -> tuple[CarriagePosition, list[str]]:
    """Names that the new board lacks give way, in order, to those that it adds."""
    before, after = old.sheet.dealerships[seat], new.sheet.dealerships[seat]
    gone, added = [n for n in before if n not in after], [n for n in after if n not in before]
    names = {name: name for name in after} | dict(zip(gone, added, strict=False))
    company = position.companies[seat]
    built = company.factory.dealerships
    lost = [f"dealership {d.name}" for d in built if d.name not in names]
    lost += [f"window of {n}" for n, w in company.windows.items() if w not in new.market.covers]
    kept = tuple(d.but(name=names[d.name]) for d in built if d.name in names)
    windows = {
        names[name]: window
        for name, window in company.windows.items()
        if name in names and window in new.market.covers
    }
    factory = company.factory.but(dealerships=kept)
    return position.with_company(seat, factory=factory, windows=windows), lost
