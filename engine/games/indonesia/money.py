"""Payments, spelt out for the table."""

from collections.abc import Mapping

from engine.core.speech import Event
from engine.core.words import capital, listed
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


def pay_out(
    settings: IndonesiaSettings,
    position: IndonesiaPosition,
    winner: str,
    bid: int,
    shares: Mapping[str, int],
) -> Event:
    """Return a merger's money: one payment for each seat whose money is on the table."""
    payments, own = [], shares.get(winner, 0)
    if bid > own and is_on_table(settings, position, winner):
        why = f": its bid of {bid}, less its own share of {own}" if own else " for its bid"
        payments.append(f"{capital(winner)} pays {bid - own} to the supply{why}.")
    payments += (
        f"{capital(seat)} takes {share} from the supply, as its share of the bid."
        for seat, share in shares.items()
        if share and seat != winner and is_on_table(settings, position, seat)
    )
    if payments:
        return Event(text=" ".join(payments), hands=True)
    paid = listed(f"{share} to {capital(seat)}" for seat, share in shares.items())
    return Event(text=f"The bid of {bid} pays {paid}. No money moves on the table.")
