"""What Horseless Carriage needs of a board."""

from collections.abc import Iterator

from pydantic import ValidationError

from engine.core.sheet_problems import malformed_sheet
from engine.errors import MalformedError
from engine.games.horseless_carriage.box import SPARKS_FACT, Box
from engine.games.horseless_carriage.settings import CarriageSettings
from engine.games.horseless_carriage.sheet import Sheet
from engine.geometry.board import Board
from engine.geometry.check_list import COMPONENTS, MISSING
from engine.geometry.checks import Problem


def box_problems(board: Board) -> Iterator[Problem]:
    try:
        sheet = Sheet.model_validate(board.sheet)
    except ValidationError as error:
        yield malformed_sheet(error)
        return
    try:
        box = Box(board, CarriageSettings())
    except MalformedError as error:
        yield Problem(str(error), check=MISSING)
    else:
        for key, fact in board.facts.items():
            rows = [n for n, card in enumerate(sheet.cards) if key == SPARKS_FACT + card.id]
            for words in box.unreadable_facts({key: fact}):
                path = ("sheet", "cards", rows[0] if rows else 0, "sparks")
                yield Problem(f"There cannot be {words}.", check=COMPONENTS, path=path)
    cars = sum(card.buyer.type == "car" for card in sheet.neutral_cards)
    for entry in sheet.seat_counts:
        if cars < max(len(entry.first_buyers), len(entry.yearly_buyers)):
            text = f"There are too few neutral cards for {entry.seats} seats."
            yield Problem(text, check=COMPONENTS, path=("sheet", "neutral_cards"))
