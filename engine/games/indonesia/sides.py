"""Who is on the published automas' side, and by which rules each plays."""

from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings


def published_seats(settings: IndonesiaSettings, position: IndonesiaPosition) -> list[str]:
    automas = (seat for seat in position.seats if seat.automa)
    return [seat.colour for seat in automas if (seat.level or settings.opponent) == "published"]


def as_automas_see_it(
    settings: IndonesiaSettings, position: IndonesiaPosition
) -> IndonesiaPosition:
    """Return the position with every seat that plays for its own win as a human's."""
    published = published_seats(settings, position)
    if len(published) == len(position.automas):
        return position
    seats = (seat.but(automa=seat.colour in published) for seat in position.seats)
    return position.but(seats=(*seats,))
