"""Payments, spelt out for the table."""

from collections.abc import Mapping

from engine.core.speech import Event
from engine.core.words import capital
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings


def is_on_table(settings: IndonesiaSettings, position: IndonesiaPosition, seat: str) -> bool:
    """Return whether real money stands for this seat's."""
    return not (settings.app_keeps_cash and seat in position.automas)


def net_payments(
    settings: IndonesiaSettings, position: IndonesiaPosition, gains: Mapping[str, int]
) -> str:
    """Return one payment from or to the supply for each seat whose money is on the table."""
    return " ".join(
        f"{capital(seat)} takes {gain} from the supply."
        if gain > 0
        else f"{capital(seat)} pays {-gain} to the supply."
        for seat in position.order
        if (gain := gains.get(seat, 0)) and is_on_table(settings, position, seat)
    )


def payment(
    settings: IndonesiaSettings, position: IndonesiaPosition, cause: str, gains: Mapping[str, int]
) -> Event:
    payments = net_payments(settings, position, gains)
    return Event(text=f"{cause} {payments}".strip(), hands=bool(payments))
