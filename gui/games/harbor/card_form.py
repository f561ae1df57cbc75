"""Controls that describe a Ship, a Building or a Person."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.games.harbor.components import Card
from engine.games.harbor.terms import CARD_COLOURS, MOST_SIZES
from gui.forms.controls import Control, Number, Pick, Toggle
from gui.game_kit.piece_correction import named_options


def colour_pick(colour: str | None, choose: Callable[[str], None]) -> Pick:
    return Pick("Card colour", colour, choose, named_options(CARD_COLOURS))


def card_controls(card: Card, replace: Callable[[Card], None]) -> Iterator[Control]:
    def change(field: str, value: object) -> None:
        replace(card.but(**{field: value}))

    yield colour_pick(card.colour, partial(change, "colour"))
    yield Number("Printed Prestige", card.prestige, partial(change, "prestige"))
    if card.kind == "ship":
        yield Number("Size", card.size, partial(change, "size"), 1, MOST_SIZES)
        yield Number("Strength", card.strength, partial(change, "strength"))
        yield Number("A Colonist adds", card.crew, partial(change, "crew"))
    elif card.kind == "building":
        yield Toggle("Has an endgame bonus", card.bonus, partial(change, "bonus"))
