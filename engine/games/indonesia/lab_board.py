"""What a board's test counts in Indonesia: areas and seas that get a piece, and taken deeds."""

from collections.abc import Iterator

from engine.core.lab_places import Place
from engine.games.indonesia.game import Indonesia
from engine.games.indonesia.moves import Acquire, IndonesiaMove, Operate, PlaceCity


def places(game: Indonesia) -> Iterator[Place]:
    isles = game.isles
    for kind, regions in (("area", isles.areas), ("sea", isles.seas)):
        for region in regions:
            yield Place(region, kind, isles.name(region), (region,))
    for deed in isles.deeds.values():
        name = f"{isles.deed_name(deed.id)}, era {deed.era}"
        yield Place(deed.id, "deed", name, (*isles.provinces[deed.province],))


def used_by(game: Indonesia, move: IndonesiaMove) -> tuple[str, ...]:
    match move:
        case PlaceCity():
            return (move.area,)
        case Acquire():
            return move.deed, move.area
        case Operate():
            return move.expand
    return ()
