"""The top of the card for an automa's whole action."""

from collections import Counter
from collections.abc import Sequence

from engine.core.speech import Headline
from engine.core.words import capital, count, listed
from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.moves import Acquire, IndonesiaMove, Operate, PlaceCity, Remove
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.rules.deliveries import earnings
from engine.games.indonesia.terms import Kind, kind_name


def headline(
    isles: Archipelago, position: IndonesiaPosition, moves: Sequence[IndonesiaMove]
) -> Headline | None:
    who = capital(position.turn)
    if cities := [move for move in moves if isinstance(move, PlaceCity)]:
        founded = "a city" if len(cities) == 1 else f"{len(cities)} cities"
        stones = count(len(cities), "city stone")
        return Headline(f"{who} founds {founded}", f"Take {stones} of size 1.")
    if deeds := [move.deed for move in moves if isinstance(move, Acquire)]:
        pieces = _pieces(Counter(isles.deeds[deed].kind for deed in deeds))
        given = "the deed" if len(deeds) == 1 else f"the {len(deeds)} deeds"
        names = listed(map(isles.deed_name, deeds))
        return Headline(f"{who} starts {names}", f"Give {who} {given}. Take {pieces}.")
    if areas := [area for move in moves if isinstance(move, Remove) for area in move.areas]:
        text = f"{who} gives up {count(len(areas), 'area')} for siap faji"
        return Headline(text, f"Return {count(len(areas), 'good')} to the supply.")
    if operations := [move for move in moves if isinstance(move, Operate)]:
        return _operations(isles, position, operations)
    return None


def _operations(
    isles: Archipelago, position: IndonesiaPosition, moves: Sequence[Operate]
) -> Headline | None:
    needed: Counter[Kind] = Counter()
    names, sold, earned = [], 0, 0
    for move in moves:
        if company := position.company_of(move.company):
            shipped = move.ship or ()
            names.append(isles.company_name(company))
            needed[company.kind] += len(shipped) + len(move.expand)
            sold += len(shipped)
            earned += earnings(position, company, shipped)[company.owner]
    if not needed.total():
        return None
    operated = names[0] if len(names) == 1 else f"{len(names)} companies"
    profit = f"earns {earned}" if earned >= 0 else f"loses {-earned}"
    sale = f"It sells {count(sold, 'good')} and {profit}. " if sold else ""
    text = f"{capital(position.turn)} operates {operated}"
    return Headline(text, f"{sale}Take {_pieces(needed)}.")


def _pieces(needed: Counter[Kind]) -> str:
    return listed(
        count(number, "ship" if kind == "shipping" else f"{kind_name(kind)} good")
        for kind, number in needed.items()
        if number
    )
