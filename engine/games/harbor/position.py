"""A Harbor position: the dice, and all that the automa has."""

from typing import Annotated, Any, Self

from pydantic import Field

from engine.core.box_game import BoxPosition
from engine.games.harbor.components import (
    AutomaCard,
    Card,
    Count,
    Die,
    Icon,
    PileCount,
    Placed,
    Ship,
)
from engine.games.harbor.terms import DOCKS, MOST_SPACES, CardKind, Colour, Phase, Step, mark

Space = Annotated[int, Field(ge=0, le=MOST_SPACES)]
Displays = dict[CardKind, tuple[Card, ...]]
Points = Annotated[int, Field(ge=-999, le=9999)]


class HarborPosition(BoxPosition):
    round: Annotated[int, Field(ge=1, le=9999)] = 1
    phase: Phase = "setup"
    is_guided: bool = False
    """Whether the app only says the rules, and tracks nothing but the round."""
    anchor: str
    drafters: tuple[str, ...] = ()
    """Who has still to draft in this round, in order."""
    pool: tuple[Die, ...] = ()
    placed: tuple[Placed, ...] = ()
    displays: Displays = Field(default_factory=dict)
    """The cards from the Administration Office outwards. A missing display is asked about."""
    pirates: tuple[Count, ...] = ()
    """The Pirates of each segment, as far as this Voyage's Ships have come."""
    scores: dict[str, Points] = Field(default_factory=dict)
    """The humans' final scores."""

    discards: tuple[AutomaCard, ...] = ()
    markers: tuple[Space, Space, Space, Space] = (0, 0, 0, 0)
    due: Colour | None = None
    """The colour of the die whose track has yet to advance."""
    icons: tuple[Icon, ...] = ()
    """The icons that it has reached, and has yet to resolve."""
    docks: Annotated[tuple[Ship, ...], Field(max_length=len(DOCKS))] = ()
    cards: tuple[Card, ...] = ()
    """Its Buildings, Persons and retired Ships."""
    pile: Count = 0
    """How many Buildings and Persons it has taken from real displays, unread and face down."""
    pile_count: PileCount | None = None
    """What its unread cards come to, once they are counted."""
    colonists: Count = 0
    """Its free Colonists."""
    prestige: Count = 0
    tokens: Count = 0
    bonus: Count | None = None
    """The sum of its Buildings' endgame bonuses, once they are counted."""

    @property
    def step(self) -> Step:
        """What is to be done next. A track and its icons interrupt the phase."""
        if self.phase == "over":
            return "over"
        if self.is_guided:
            return self.phase
        return "icon" if self.icons else "advance" if self.due else self.phase

    @property
    def all_cards(self) -> tuple[Card, ...]:
        return (*(ship.card for ship in self.docks), *self.cards)

    def marker(self, track: int) -> int:
        return self.markers[track - 1]

    def ship(self, dock: int) -> Ship:
        return self.docks[dock - 1]

    def docks_in_use(self) -> range:
        return DOCKS[: len(self.docks)]

    def waiting_docks(self) -> list[int]:
        """Return the docks whose Ship has been dispatched and has yet to sail."""
        return [dock for dock in self.docks_in_use() if self.ship(dock).at == 0]

    def die_on(self, tile: int, slot: int) -> Die | None:
        return next((p.die for p in self.placed if (p.tile, p.slot) == (tile, slot)), None)

    def dice_in_pool(self) -> dict[str, Die]:
        """Return the dice of the pool by their marks."""
        return {mark("die", number): die for number, die in enumerate(self.pool, 1)}

    def placed_marks(self) -> list[str]:
        """Return the mark of each placed die, in order."""
        return [
            mark("slot", placed.tile, placed.slot) if placed.tile else mark("smuggled", number)
            for number, placed in enumerate(self.placed, 1)
        ]

    def cards_on_display(self) -> dict[str, Card]:
        """Return the displayed cards by their marks."""
        return {
            mark("card", kind, place): card
            for kind, cards in self.displays.items()
            for place, card in enumerate(cards, 1)
        }

    def new_ship(self, card: Card, is_crewed: bool = False) -> Ship:
        """Return the card as the latest Ship to arrive."""
        arrival = max((ship.arrival + 1 for ship in self.docks), default=0)
        return Ship(card=card, is_crewed=is_crewed, arrival=arrival)

    def with_marker(self, track: int, space: int) -> Self:
        return self.but(markers=(*self.markers[: track - 1], space, *self.markers[track:]))

    def with_ship(self, dock: int, ship: Ship) -> Self:
        return self.but(docks=(*self.docks[: dock - 1], ship, *self.docks[dock:]))

    def with_ship_changed(self, dock: int, **changes: Any) -> Self:
        return self.with_ship(dock, self.ship(dock).but(**changes))

    def with_facts(self, facts: dict[str, str]) -> Self:
        return self.but(facts=self.facts | facts) if facts else self
