"""Controls that describe a Ship, a Building or a Person."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from engine.games.harbor.components import Card, Icon
from engine.games.harbor.terms import CARD_COLOURS, MOST_SIZES
from gui.forms.controls import Control, Number, Pick, Toggle
from gui.game_kit.piece_correction import named_options


class NewCardForm:
    """A real card that the sheet will learn, so none of its numbers is filled in by a guess."""

    def __init__(self, icon: Icon, card: Card | None, tell: Callable[[Card], None]) -> None:
        """`tell` gets the card whenever it is whole."""
        self._kind, self._tell = icon.kind, tell
        self._values: dict[str, Any] = card.model_dump() if card else {"kind": icon.kind}

    def controls(self) -> Iterator[Control]:
        return _controls(self._values, self._change)

    def _change(self, field: str, value: object) -> None:
        self._values[field] = value
        numbers = ("size", "strength", "crew") if self._kind == "ship" else ()
        if {"colour", "prestige", *numbers} <= self._values.keys():
            self._tell(Card.model_validate(self._values))


def card_controls(card: Card, replace: Callable[[Card], None]) -> Iterator[Control]:
    return _controls(card.model_dump(), lambda field, value: replace(card.but(**{field: value})))


def _controls(values: Mapping[str, Any], change: Callable[[str, Any], None]) -> Iterator[Control]:
    colours = named_options(CARD_COLOURS)
    yield Pick("Card colour", values.get("colour"), partial(change, "colour"), colours)
    yield Number("Printed Prestige", values.get("prestige"), partial(change, "prestige"))
    if values["kind"] == "ship":
        yield Number("Size", values.get("size"), partial(change, "size"), 1, MOST_SIZES)
        yield Number("Strength", values.get("strength"), partial(change, "strength"))
        yield Number("A Colonist adds", values.get("crew"), partial(change, "crew"))
    elif values["kind"] == "building":
        yield Toggle("Has an endgame bonus", values.get("bonus", False), partial(change, "bonus"))
