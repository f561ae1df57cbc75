"""The draws that belong to no seat, entered as they fell at the real table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from engine.core.position import Move
from engine.core.speech import Piece
from engine.core.words import capital
from engine.errors import IllegalMoveError
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.moves import AddBuyers, LayTracks, SetOrder
from engine.games.horseless_carriage.rules.buyers import neutral_quadrants
from engine.games.horseless_carriage.terms import (
    DIMENSIONS,
    NUMERALS,
    TABLE,
    TRACK_PLACES,
    factory_mark,
    track_mark,
)
from gui.forms.controls import Control, Note, Tile
from gui.game_kit.entry import Click, Part, Pieces, Result
from gui.games.horseless_carriage import art
from gui.games.horseless_carriage.entries.base import CarriageEntry
from gui.graphics.canvas import Canvas


class _Option(NamedTuple):
    value: str
    name: str
    mark: str
    picture: Callable[[Canvas], None]


class _Draw(CarriageEntry, ABC):
    """Things that are named one after another, each at most once."""

    picture_size = 24

    def begin(self) -> None:
        self.drawn = parts.read(str, self.placed)

    @abstractmethod
    def blanks(self) -> Sequence[str]: ...

    @abstractmethod
    def options(self) -> list[_Option]: ...

    @abstractmethod
    def move(self, drawn: Sequence[str]) -> Move: ...

    def hint(self) -> str:
        return f"{self.blanks()[len(self.drawn)]}: pick it below, or click it on the board."

    def controls(self) -> Sequence[Control]:
        options = self.options()
        names = {option.value: option.name for option in options}
        said = [f"{b}: {names[v]}" for b, v in zip(self.blanks(), self.drawn, strict=False)]
        buttons = [
            Tile(
                option.name,
                partial(self._add, option.value),
                str(number) if number < 10 else "",
                enabled=option.value not in self.drawn,
                icon=option.picture,
                icon_size=self.picture_size,
                across=3,
            )
            for number, option in enumerate(options, 1)
        ]
        return [*buttons, Note("\n".join(said))]

    def targets(self) -> Collection[str]:
        return [option.mark for option in self._open()]

    def click(self, click: Click) -> Result:
        clicked = [option for option in self._open() if option.mark in click.marks]
        return self._add(clicked[0].value) if clicked else None

    def _open(self) -> list[_Option]:
        return [option for option in self.options() if option.value not in self.drawn]

    def _add(self, value: str) -> Result:
        drawn = [*self.drawn, value]
        rest = [option.value for option in self._open() if option.value != value]
        if len(drawn) < len(self.blanks()) and len(rest) == 1:
            drawn += rest
        return Pieces(drawn) if len(drawn) < len(self.blanks()) else self.move(drawn)


class TrackOrder(_Draw):
    def blanks(self) -> Sequence[str]:
        return [*map(capital, TRACK_PLACES)]

    def options(self) -> list[_Option]:
        return [
            _Option(
                d,
                capital(d),
                track_mark(d),
                partial(art.icon, name=d, at=(0, 0), size=36, ink=self.box.colour(d)),
            )
            for d in DIMENSIONS
        ]

    def move(self, drawn: Sequence[str]) -> LayTracks:
        return LayTracks(seat=TABLE, order=(*sorted(DIMENSIONS, key=drawn.index),))


class PlayerOrder(_Draw):
    def blanks(self) -> Sequence[str]:
        return [f"Slot {slot}" for slot, _ in enumerate(self.start.seats, 1)]

    def options(self) -> list[_Option]:
        return [
            _Option(
                seat,
                capital(seat),
                factory_mark(seat),
                partial(art.draw_piece, piece=Piece(kind="marker", colour=seat)),
            )
            for seat in self.start.colours
        ]

    def move(self, drawn: Sequence[str]) -> SetOrder:
        return SetOrder(seat=TABLE, order=(*drawn,))


class NeutralCards(_Draw):
    picture_size = 56

    def blanks(self) -> Sequence[str]:
        quadrants = enumerate(neutral_quadrants(self.box, self.start), 1)
        return [f"Card {number}, for quadrant {NUMERALS[q]}" for number, q in quadrants]

    def options(self) -> list[_Option]:
        quadrants = neutral_quadrants(self.box, self.start)
        quadrant = quadrants[min(len(self.drawn), len(quadrants) - 1)]
        return [
            _Option(
                card.id,
                capital(card.short_name),
                self.box.market.niche_of(quadrant, card.buyer).id,
                partial(art.card_face, sparks=[card.buyer]),
            )
            for card in self.box.neutral_cards.values()
        ]

    def move(self, drawn: Sequence[str]) -> AddBuyers:
        return AddBuyers(seat=TABLE, cards=(*drawn,))

    def drop(self, click: Click) -> Result:
        if cards := [card for target, card in self.alternatives if target in click.marks]:
            return Part(cards[0])
        raise IllegalMoveError("No neutral card that is left puts this buyer there.")
