"""A position of Indonesia."""

from collections.abc import Iterable
from itertools import count
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from engine.core.position import Position
from engine.games.indonesia.terms import (
    LARGEST_CITY,
    MULTIPLIERS,
    STARTING_CASH,
    TOP_LEVEL,
    Era,
    Kind,
    Phase,
    Track,
)
from engine.value import Value

Money = Annotated[int, Field(ge=-999_999, le=999_999)]
Count = Annotated[int, Field(ge=0, le=999_999)]
Level = Annotated[int, Field(ge=1, le=TOP_LEVEL)]


def first_free(numbers: Iterable[int]) -> int:
    """Return the lowest company number that is not among these."""
    taken = set(numbers)
    return next(number for number in count(1) if number not in taken)


class Player(Value):
    """What one seat has, apart from its companies."""

    cash: Money = STARTING_CASH
    bank: Money = 0
    earnings: Money = 0
    """This round's earnings, which are kept apart until it is over in era C only."""
    slots: Level = 1
    mergers: Level = 1
    hull: Level = 1
    expansion: Level = 1
    bid: Level = 1

    @property
    def multiplier(self) -> int:
        return MULTIPLIERS[self.bid - 1]

    def level(self, track: Track) -> int:
        level: int = getattr(self, track)
        return level


class Company(Value):
    deeds: tuple[str, ...] = Field(min_length=1)
    owner: str
    kind: Kind
    places: tuple[str, ...]
    """Its areas; or the sea of each of its ships."""
    is_merged: bool = False
    """Whether a merger formed it in this round."""
    has_operated: bool = False
    number: Annotated[int, Field(ge=0, le=999)] = 0
    """The number that tells its pieces from its owner's others, while it has that owner."""

    @property
    def id(self) -> str:
        return min(self.deeds)

    @property
    def size(self) -> int:
        return len(self.places)

    @property
    def is_shipping(self) -> bool:
        return self.kind == "shipping"


class Auction(Value):
    companies: tuple[str, str]
    announcer: str
    step: Annotated[int, Field(ge=1)]
    bid: Count
    bidder: str
    out: tuple[str, ...] = ()
    calls: tuple[tuple[str, Count], ...] = ()
    """Who spoke, and the steps that they added: none for a pass or a nominal opening bid."""
    is_intimidated: bool = False
    """Whether the automas have all lost their nerve."""


class Removal(Value):
    """A new siap faji company that has still to give up areas."""

    company: str
    keep: Count
    announcer: str


class IndonesiaPosition(Position):
    players: dict[str, Player]
    order: tuple[str, ...]
    round: Annotated[int, Field(ge=1, le=9999)] = 1
    era: Era = "A"
    phase: Phase = "cities"
    turn: str
    companies: dict[str, Company] = Field(default_factory=dict)
    """The companies, by their alphabetically first deeds."""
    offer: tuple[str, ...] = ()
    cities: dict[str, Annotated[int, Field(ge=1, le=LARGEST_CITY)]] = Field(default_factory=dict)
    bought: dict[str, dict[Kind, Count]] = Field(default_factory=dict)
    """What each city has bought in this round."""
    hands: dict[str, tuple[str, ...]] | None = None
    """Each seat's city cards; None when the real cards are used, unknown to the app."""
    seen_cards: tuple[str, ...] = ()
    city_turns: tuple[str, ...] = ()
    """The turns still to come in a new era, the present one first."""
    bids: dict[str, Count] = Field(default_factory=dict)
    """The cash paid for this round's turn order."""
    done: tuple[str, ...] = ()
    """The seats that have passed in this phase, or have had their research."""
    auction: Auction | None = None
    removal: Removal | None = None
    growing_to: Literal[2, 3] = 3

    @property
    def lines(self) -> list[Company]:
        """The shipping companies."""
        return [c for _, c in sorted(self.companies.items()) if c.is_shipping]

    @property
    def producers(self) -> list[Company]:
        return [c for _, c in sorted(self.companies.items()) if not c.is_shipping]

    @property
    def occupied(self) -> set[str]:
        return set(self.cities).union(*(company.places for company in self.producers))

    def company_of(self, deed: str) -> Company | None:
        found = self.companies.get(deed)
        return found or next((c for c in self.companies.values() if deed in c.deeds), None)

    def owned_by(self, seat: str) -> list[Company]:
        return [c for _, c in sorted(self.companies.items()) if c.owner == seat]

    def free_slots(self, seat: str) -> int:
        owned = sum(company.owner == seat for company in self.companies.values())
        return max(0, self.players[seat].slots - owned)

    def demand(self, kind: Kind) -> dict[str, int]:
        """Return how many more of a good each city buys in this round."""
        return {
            area: max(0, size - self.bought.get(area, {}).get(kind, 0))
            for area, size in self.cities.items()
        }

    def order_from(self, seat: str) -> tuple[str, ...]:
        """Return all seats in turn order, this one first."""
        index = self.order.index(seat)
        return self.order[index:] + self.order[:index]

    def after(self, seat: str) -> str:
        return self.order_from(seat)[1]

    def starting(self, phase: Phase) -> Self:
        return self.but(phase=phase, turn=self.order[0], done=(), auction=None, removal=None)

    def with_player(self, seat: str, **changes: Any) -> Self:
        return self.but(players={**self.players, seat: self.players[seat].but(**changes)})

    def with_cash(self, seat: str, more: int) -> Self:
        return self.with_player(seat, cash=self.players[seat].cash + more)

    def with_new_company(self, company: Company) -> Self:
        """Add a company that has just been started, merged or handed over, and number it.

        It keeps the number of any company of the same owner that it replaces.
        """
        own = self.owned_by(company.owner)
        replaced = [c.number for c in own if not set(c.deeds).isdisjoint(company.deeds)]
        number = min(replaced) if replaced else first_free(c.number for c in own)
        return self.with_company(company.but(number=number))

    def with_company(self, company: Company) -> Self:
        """Add a company, in place of any that has one of its deeds."""
        deeds = set(company.deeds)
        others = {key: c for key, c in self.companies.items() if deeds.isdisjoint(c.deeds)}
        return self.but(companies={**others, company.id: company})
