"""What a board's test counts in Bus: streets that are laid, their junctions, and built spots."""

from collections.abc import Iterator

from engine.core.lab_places import Place
from engine.games.bus.game import Bus
from engine.games.bus.moves import Build, BusMove, LayStreet
from engine.games.bus.places import spot_words, street_words


def places(game: Bus) -> Iterator[Place]:
    city = game.city
    for link in game.board.links:
        yield Place(link.id, "street", street_words(city, *link.ends), (link.id,))
    for junction in city.junctions:
        yield Place(junction, "junction", city.junction_name(junction), (junction,))
    for spot in city.spots:
        yield Place(spot, "building spot", spot_words(city, spot), (spot,))


def used_by(game: Bus, move: BusMove) -> tuple[str, ...]:
    match move:
        case LayStreet():
            return move.start, move.to, game.city.exits[move.start][move.to]
        case Build():
            return (move.spot,)
    return ()
