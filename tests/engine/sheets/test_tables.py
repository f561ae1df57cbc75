from functools import partial
from typing import Annotated, Literal, NamedTuple

import pytest
from pydantic import Field

from engine.core.chance import Choice, Fact
from engine.core.sheet_fields import shown_as
from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.geometry.blueprint import Blueprint
from engine.geometry.board import Board, Group
from engine.sheets.pasting import copied_text, paste_rows
from engine.sheets.tables import sheet_problems, table_titled, tables
from engine.storage.boards import shipped_boards
from engine.value import Value


class Card(Value):
    id: str
    era: Literal["A", "B"]
    homes: tuple[str, ...]
    ships: dict[Literal["A", "B"], int] = Field(default_factory=dict)


class Mark(NamedTuple):
    x: Annotated[int, Field(ge=0, lt=4), shown_as("Column", from_one=True)]
    icon: Annotated[Literal["s", "m"], shown_as("Icon", names={"s": "star", "m": "moon"})]


class Map(Value):
    start: Mark
    marks: tuple[Mark, ...] = ()


class Sheet(Value):
    maps: tuple[Map, ...] = ()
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


def pasted(title, text, board=BOARD, kind=Toy, top=0, left=0):
    return paste_rows(partial(table_titled, kind, title), board, text, top, left).board


def texts(board, title, kind=Toy):
    table = table_titled(kind, title, board)
    return [[cell.text if cell else "" for cell in row] for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "A\tNorth Isle, Reef, East\t2\t3\nB\tNorth Isle\t\t4\n",
        "\ufeffERA;homes;Ships: A;ships b\r\n\r\na;north isle, reef, east;2;3\r\n"
        ";;;\r\nb;NORTH ISLE;;4",
        "Cards\nShips: B\tEra\tComment\tHomes\tShips: A\n3\tA\thm\tg1,g2\t2.0\n4\tB\t\tg1\n",
        'A,"North Isle, Reef, East",2,3\nB,North Isle,,4',
        "My cards, second printing\n\nEra;Homes;A;B\nA;g1, g2;2,0;+3\nB;g1;;04",
        'Era,Homes,Ships: A,Ships: B,Note\nA,"g1, g2",2,3,torn; taped\nB,g1,,4,',
    ],
)
def test_rows_are_pasted_as_people_keep_them(text):
    board = pasted("Cards", text)
    assert texts(board, "Cards") == [
        ["A", "North Isle, Reef, East", "2", "3"],
        ["B", "North Isle", "", "4"],
    ]
    first, second = Sheet.model_validate(board.sheet).cards
    assert (first.homes, second.ships) == (("g1", "g2"), {"B": 4})
    assert first.id != second.id


@pytest.mark.parametrize(
    "text",
    [
        "star\t3\nMOON\t",
        "Tile 2;moon\nTile 1;Star;3",
        "Tile\tBonus\tIcon\n1\t3\tstar\n2\t\tmoon",
        "Icon\tTile\tBonus\nmoon\t2\nstar\t1\t3",
    ],
)
def test_facts_are_pasted_by_place_or_by_title(text):
    assert pasted("Tiles", text).facts == {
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
        ("Cards", "A\tg1\t1.000", "not a whole number"),
        ("Cards", "Era,Homes\nA,g1,g2", "more cells than there are titles"),
        ("Maps", "1\tstar\t(5, moon)", "Marks: 5 is more than 4"),
        ("Maps", '1\tstar\t[[0, "m"], [1, "s"]]', r"not written like \(column, icon\)"),
        ("Cards", "\n\n", "nothing to paste"),
        ("Tiles", "Tile\tIcon\n2\tmoon\nl\tstar", "Pasted row 2: Tiles has no row “l”"),
        ("Tiles", "star\t7", "7 is more than 4"),
        ("Tiles", "star\nstar\nstar", "Pasted row 3: Tiles has no row"),
    ],
)
def test_a_bad_cell_is_named(title, text, cause):
    with pytest.raises(MalformedError, match=cause):
        pasted(title, text)


def test_an_empty_cell_is_reported_in_the_words_of_its_table():
    board = table_titled(Toy, "Cards", BOARD).add_rows(BOARD)
    assert sheet_problems(Toy, board)[0].text == "Cards, row 1, Era: it is empty."


@pytest.mark.parametrize("game_id", game_ids())
def test_every_shipped_table_survives_copying_and_pasting(game_id):
    kind = game_type(game_id)
    for board in shipped_boards(game_id):
        for table in tables(kind, board):
            rows = texts(board, table.title, kind)
            if any(map(any, rows)):
                assert pasted(table.title, copied_text(rows), board, kind) == board


def test_a_name_that_cannot_be_chosen_says_why():
    many = (*GROUPS, *(Group(id=f"r{n}", name=f"Rock {n}") for n in range(20)))
    for groups, cause in (((), "cannot be chosen yet"), (many, "Did you mean “North Isle”")):
        with pytest.raises(MalformedError, match=cause):
            pasted("Cards", "A\tNorth Ile", BOARD.but(groups=groups))


def test_an_empty_row_keeps_the_rows_below_it_in_their_places():
    assert pasted("Tiles", "\t\nmoon\t2").facts == {"2:Icon": "m", "2:Bonus": "2"}


def test_columns_that_the_table_lacks_are_named():
    cards = partial(table_titled, Toy, "Cards")
    assert paste_rows(cards, BOARD, "Era\tHoems\nA\tg1").left_out == ["Hoems"]


def test_a_value_that_is_spelt_like_a_column_is_not_taken_for_a_title():
    class Tracks(Toy):
        @staticmethod
        def printed_facts(known):
            icons = [Choice(value="p", label="Prestige"), Choice(value="s", label="Ship")]
            return [
                Fact(f"{n}:{column}", "?", choices, "Track", f"Space {n}", column)
                for n in (1, 2)
                for column, choices in (("Icon", icons), ("Prestige", range(5)))
            ]

    facts = pasted("Track", "Prestige\t3\nShip", kind=Tracks).facts
    assert facts == {"1:Icon": "p", "1:Prestige": "3", "2:Icon": "s"}


def test_records_are_read_and_shown_in_the_words_of_the_player():
    board = pasted("Maps", "4\tMoon\t(1, star), (2,moon)")
    assert board.sheet["maps"] == [{"start": [3, "m"], "marks": [[0, "s"], [1, "m"]]}]
    assert texts(board, "Maps") == [["4", "moon", "(1, star) (2, moon)"]]


def test_the_records_of_a_cell_are_a_table_of_their_own():
    def marks(board):
        return table_titled(Toy, "Maps", board).records(0, 2)

    board = pasted("Maps", "1\tstar\t(2, moon)")
    assert (marks(board).title, marks(board).columns) == ("Maps, row 1, Marks", ["Column", "Icon"])
    board = marks(board).add_rows(board)
    board = marks(board).cell(1, 0).write(board, "4")
    board = marks(board).remove_rows(board, [0])
    assert board.sheet["maps"][0]["marks"] == [[3, "s"]]
    (problem,) = sheet_problems(Toy, marks(board).cell(0, 1).write(board, ""))
    assert (problem.text, problem.cell) == (
        "Maps, row 1, Marks: a part of it is empty.",
        ("Maps", 0, 2),
    )


@pytest.mark.parametrize("game_id", game_ids())
def test_no_shipped_cell_is_shown_as_json(game_id):
    kind = game_type(game_id)
    for board in shipped_boards(game_id):
        cells = [cell for table in tables(kind, board) for row in table.rows for cell in row]
        assert [cell.text for cell in cells if cell and cell.text.startswith(("[", "{"))] == []
