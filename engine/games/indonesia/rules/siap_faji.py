"""Phase 3: the areas that a new siap faji company gives up."""

from collections.abc import Collection, Sequence

from engine.core.game import Outcome
from engine.core.speech import Event
from engine.core.words import count
from engine.errors import IllegalMoveError
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Remove
from engine.games.indonesia.position import Company, IndonesiaPosition
from engine.games.indonesia.rules.land import beside_same_good


def clear_borders(
    isles: Archipelago, position: IndonesiaPosition, company: Company
) -> Outcome[IndonesiaPosition]:
    """Empty the areas that touch another siap faji company."""
    barred = beside_same_good(isles, position, company.kind, company.deeds)
    lost = tuple(area for area in company.places if area in barred)
    if not lost:
        return Outcome(position)
    text = f"Empty {count(len(lost), 'area')} beside other siap faji."
    detail = "\n".join(map(isles.name, isles.west_to_east(lost)))
    event = Event(text=text, detail=detail, hands=True, marks=lost, pieces=len(lost))
    return Outcome(position.with_company(_without(company, lost)), (event,))


def shrinking(position: IndonesiaPosition) -> tuple[Company, int]:
    """Return the new company, and how many areas it keeps."""
    company = position.removal and position.company_of(position.removal.company)
    if not (position.removal and company):
        raise IllegalMoveError("No siap faji company is being formed.")
    return company, position.removal.keep


def removals_due(position: IndonesiaPosition) -> int:
    company = position.removal and position.company_of(position.removal.company)
    if not (position.removal and company) or company.is_shipping:
        return 0
    return max(0, company.size - position.removal.keep)


def legal_removals(
    isles: Archipelago, position: IndonesiaPosition, removed: Sequence[str] = ()
) -> list[str]:
    """Return the areas that can go next, in whatever order the winner picks them up."""
    company, keep = shrinking(position)
    rest = [area for area in company.places if area not in removed]
    return isles.west_to_east(a for a in rest if _most_kept(isles, company, {*removed, a}) >= keep)


def partly_removed(
    isles: Archipelago, position: IndonesiaPosition, areas: Sequence[str]
) -> IndonesiaPosition:
    company, keep = shrinking(position)
    if len(set(areas)) < len(areas) or not set(areas) <= set(company.places):
        raise IllegalMoveError("Only the new company’s areas are emptied, each of them once.")
    if len(areas) > removals_due(position):
        raise _wrong_number(position)
    if _most_kept(isles, company, areas) < keep:
        raise IllegalMoveError("What is left of a zone must be in one piece.")
    return position.with_company(_without(company, areas))


def remove(isles: Archipelago, position: IndonesiaPosition, move: Remove) -> IndonesiaPosition:
    if len(move.areas) < removals_due(position):
        raise _wrong_number(position)
    return partly_removed(isles, position, move.areas)


def finish(position: IndonesiaPosition) -> Outcome[IndonesiaPosition]:
    removal = position.removal
    company = position.company_of(removal.company) if removal else None
    turn = position.after(removal.announcer) if removal else position.turn
    position = position.but(phase="mergers", removal=None, turn=turn, done=())
    if not (company and company.places):
        return Outcome(position)
    text = f"Put siap faji on the {count(company.size, 'area')} that the new company keeps."
    detail = "Return their rice and spice to the supply."
    event = Event(text=text, detail=detail, hands=True, marks=company.places, pieces=company.size)
    return Outcome(position, (event,))


def _most_kept(isles: Archipelago, company: Company, removed: Collection[str]) -> int:
    """One piece of each zone may stay, and a piece can be pared down to any size."""
    rests = (tuple(a for a in z.areas if a not in removed) for z in isles.zones(company.places))
    return sum(max((len(piece.areas) for piece in isles.zones(r)), default=0) for r in rests)


def _wrong_number(position: IndonesiaPosition) -> IllegalMoveError:
    due = count(removals_due(position), "area")
    return IllegalMoveError(f"Siap faji loses half its areas, rounded up, so {due} must go.")


def _without(company: Company, areas: Collection[str]) -> Company:
    return company.but(places=tuple(area for area in company.places if area not in areas))
