"""A ledger of a game's payments."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple


class LedgerLine(NamedTuple):
    round: int
    parties: str
    """Who pays whom."""
    cause: str
    amount: int
    gains: Mapping[str, int]
    """What each seat that takes part gains or loses by it. Paying oneself gains nothing."""
    balances: Mapping[str, str]
    """What each of those seats has afterwards, in words."""
    is_income: bool = False


class Accounts(ABC):
    """The payments of one session. Making it costs nothing, and it follows the session."""

    @abstractmethod
    def lines(self, cursor: int | None = None) -> Sequence[LedgerLine]:
        """Return the payments so far in their order, or only those of so many steps."""
