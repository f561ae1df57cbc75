from typing import Literal

import pytest
from pydantic import Field

from engine.core.chance import Choice, Fact
from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Group
from engine.sheets.pasting import copied_text, paste_rows
from engine.sheets.tables import sheet_problems, tables
from engine.storage.boards import shipped_boards
from engine.value import Value


class Card(Value):
    id: str
    era: Literal["A", "B"]
    homes: tuple[str, ...]
    ships: dict[Literal["A", "B"], int] = Field(default_factory=dict)


class Sheet(Value):
    cards: tuple[Card, ...] = ()
    stones: int = Field(default=3, ge=0, le=9)


class Toy:
    sheet_type = Sheet
    blueprint = Blueprint(group_fields=("homes",))

    @staticmethod
    def printed_facts(known):
        icons = [Choice(value="s", label="Star"), Choice(value="m", label="Moon")]
        return [
            Fact(f"{n}:{column}", "?", choices, "Tiles", f"Tile {n}", column)
            for n in (1, 2)
            for column, choices in (("Icon", icons), ("Bonus", range(5)))
        ]


GROUPS = (Group(id="g1", name="North Isle"), Group(id="g2", name="Reef, East"))
BOARD = Board(game="toy", id="b", name="B", width=9, height=9, groups=GROUPS)


def texts(board, title, kind=Toy):
    table = next(table for table in tables(kind, board) if table.title == title)
    return [[cell.text if cell else "" for cell in row] for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "A\tNorth Isle, Reef, East\t2\t3\nB\tNorth Isle\t\t4\n",
        "\ufeffERA;homes;Ships: A;ships b\r\n\r\na;north isle, reef, east;2;3\r\n"
        ";;;\r\nb;NORTH ISLE;;4",
        "Cards\nShips: B\tEra\tComment\tHomes\tShips: A\n3\tA\thm\tg1,g2\t2.0\n4\tB\t\tg1\n",
        'A,"North Isle, Reef, East",2,3\nB,North Isle,,4',
    ],
)
def test_rows_are_pasted_as_people_keep_them(text):
    board = paste_rows(Toy, BOARD, "Cards", text)
    assert texts(board, "Cards") == [
        ["A", "North Isle, Reef, East", "2", "3"],
        ["B", "North Isle", "", "4"],
    ]
    first, second = Sheet.model_validate(board.sheet).cards
    assert (first.homes, second.ships) == (("g1", "g2"), {"B": 4})
    assert first.id != second.id


@pytest.mark.parametrize(
    "text",
    ["star\t3\nMOON\t", "Tile 2;moon\nTile 1;Star;3", "Tile\tBonus\tIcon\n1\t3\tstar\n2\t\tmoon"],
)
def test_facts_are_pasted_by_place_or_by_title(text):
    assert paste_rows(Toy, BOARD, "Tiles", text).facts == {
        "1:Icon": "s",
        "1:Bonus": "3",
        "2:Icon": "m",
    }


@pytest.mark.parametrize(
    ("title", "text", "cause"),
    [
        ("Cards", "A\tg1\nC\tg1", "Pasted row 2, Era: “C” is not one of A or B"),
        ("Cards", "A\tg1\t1.5", "not a whole number"),
        ("Cards", "A\tg1\t1\t1\t1", "no cell for"),
        ("Cards", "\n\n", "nothing to paste"),
        ("Tiles", "star\t7", "7 is more than 4"),
        ("Tiles", "star\nstar\nstar", "no row for pasted row 3"),
    ],
)
def test_a_bad_cell_is_named(title, text, cause):
    with pytest.raises(MalformedError, match=cause):
        paste_rows(Toy, BOARD, title, text)


def test_an_empty_cell_is_reported_in_the_words_of_its_table():
    board = tables(Toy, BOARD)[0].add_rows(BOARD)
    assert sheet_problems(Toy, board)[0].text == "Cards, row 1, Era: it is empty."


@pytest.mark.parametrize("game_id", game_ids())
def test_every_shipped_table_survives_copying_and_pasting(game_id):
    kind = game_type(game_id)
    for board in shipped_boards(game_id):
        for table in tables(kind, board):
            rows = texts(board, table.title, kind)
            if any(map(any, rows)):
                assert paste_rows(kind, board, table.title, copied_text(rows)) == board
