"""A paste writes what the text says, and into no cell that the text does not speak of."""

from functools import partial

import pytest

from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.sheets.pasting import copied_text, paste_rows
from engine.sheets.tables import table_titled, tables
from engine.storage.boards import shipped_board, shipped_boards
from tests.engine.sheets.test_tables import BOARD, Toy, pasted, texts

MARKET = shipped_board("horseless-carriage")
ISLANDS = shipped_board("indonesia")
HARBOR = shipped_board("harbor", "harbor-practice")


def paste(board, title, text, top=0, left=0):
    return paste_rows(partial(table_titled, game_type(board.game), title), board, text, top, left)


def rows(board, title):
    return texts(board, title, game_type(board.game))


@pytest.mark.parametrize(
    "text",
    [
        "2,00\n3,00\n4,00\n",
        "2,0\r\n3,0\r\n4,0",
        "2\n3,00\n+4,0000",
        " 2,00 \n3,00\n4,00E+00",
        "Year\n2,00\n3,00\n4,00",
        "Cards\n2,00\n3,00\n4,00",
        "My cards, as counted\nYear\n2,00\n3,00\n4,00",
    ],
)
def test_a_column_of_decimal_commas_stays_in_its_column(text):
    board = paste(MARKET, "Cards", "1\t2\n1\t2\n1\t2", left=1).board
    after = rows(paste(board, "Cards", text, left=1).board, "Cards")
    assert [row[1:3] for row in after[:3]] == [["2", "2"], ["3", "2"], ["4", "2"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2,00\n2,50", "Pasted row 2, Year: “2,50” is not a whole number"),
        ("1,000", "“1,000” is not a whole number"),
        ("2,0\n2,1", "“2,1” could be one number or two cells"),
    ],
)
def test_a_fraction_is_never_spread_over_two_columns(text, cause):
    with pytest.raises(MalformedError, match=cause):
        paste(MARKET, "Cards", text, left=1)


@pytest.mark.parametrize("text", ["Year,Clocks\n2,1\n3,0", "2, 1\n3, 0", "2,00;1,00\n3;0"])
def test_two_columns_of_numbers_are_still_two(text):
    after = rows(paste(MARKET, "Cards", text, left=1).board, "Cards")
    assert [row[1:3] for row in after[:2]] == [["2", "1"], ["3", "0"]]


def test_a_decimal_comma_parts_no_list():
    text = "Demands along an axis\t0,0,1,0\nCapacity: Clocks\t4,00"
    after = paste(MARKET, "General", text).board
    shown = table_titled(game_type(MARKET.game), "General", after)
    cells = dict(zip(shown.row_titles, rows(after, "General"), strict=True))
    assert (cells["Demands along an axis"], cells["Capacity: Clocks"]) == (["0, 0, 1, 0"], ["4"])


@pytest.mark.parametrize("game_id", game_ids())
def test_every_shipped_column_is_pasted_back_as_a_german_spreadsheet_shows_it(game_id):
    board = max(shipped_boards(game_id), key=lambda board: board.practice)
    for table in tables(game_type(game_id), board):
        for left, column in enumerate(zip(*rows(board, table.title), strict=True)):
            shown = [[f"{text},00" if text.isdecimal() else text] for text in column]
            if any(column):
                assert paste(board, table.title, copied_text(shown), 0, left).board == board


def test_a_column_may_begin_with_a_number_and_go_on_with_lists():
    top = table_titled(game_type(MARKET.game), "General", MARKET).row_titles.index("Research: Top")
    after = rows(paste(MARKET, "General", "7\n3, 5", top).board, "General")
    assert after[top : top + 2] == [["7"], ["3, 5"]]


def test_a_name_with_a_comma_stays_whole():
    board = ISLANDS.but(groups=(ISLANDS.groups[0].but(name="Reef, 2"), *ISLANDS.groups[1:]))
    after = rows(paste(board, "Deeds", "Reef, 2", left=2).board, "Deeds")
    assert after[0][2:4] == ["Reef, 2", ""]


def test_a_title_says_that_its_commas_part_a_list():
    assert texts(pasted("Cards", "Homes\ng1, g2"), "Cards")[0][1] == "North Isle, Reef, East"


@pytest.mark.parametrize("number", ["2,00", "2.0", "02", "2E+00", "\uff12"])
def test_a_number_names_its_row_and_its_choice_however_it_is_spelt(number):
    text = f"Card;Tile\n{number};{number}"
    before = paste(HARBOR, "Automa deck", "Card;Tile\n2;4").board
    assert rows(paste(before, "Automa deck", text).board, "Automa deck")[1][2] == "2"


def test_a_choice_is_not_taken_for_its_negative():
    with pytest.raises(MalformedError, match="“-2” is not one of"):
        paste(HARBOR, "Automa deck", "-2", left=2)


def test_an_accent_matches_however_it_is_encoded():
    board = BOARD.but(groups=(BOARD.groups[0].but(name="\xcele"),))
    assert texts(pasted("Cards", "A\tI\u0302le", board), "Cards")[0][1] == "\xcele"


@pytest.mark.parametrize("blank", ["", "  ", "\xa0", '""', ";;"])
@pytest.mark.parametrize("titles", ["", "Era;Kind;Province\n"])
def test_a_blank_line_between_components_is_skipped(titles, blank):
    clean = paste(ISLANDS, "Deeds", f"{titles}C;oil;Bali\nB;rice;Aceh")
    spaced = paste(ISLANDS, "Deeds", f"{titles}C;oil;Bali\n{blank}\nB;rice;Aceh")
    assert (spaced.board, spaced.rows, spaced.skipped) == (clean.board, [0, 1], 1)


@pytest.mark.parametrize("text", ["3\n\n4", "3\n \n4", '3\n""\n4', "Year\n3\n\n4", "3\t0\n\t\n4"])
def test_a_gap_in_a_column_keeps_its_place_and_erases_nothing(text):
    result = paste(MARKET, "Cards", text, left=1)
    after = rows(result.board, "Cards")
    assert (after[0][1], after[1], after[2][1]) == ("3", rows(MARKET, "Cards")[1], "4")
    assert (result.rows, result.kept) == ([0, 2], [1])


@pytest.mark.parametrize("text", ["3;1;\n4;2;", "3,1,\r\n\r\n4,2,\r\n", "3; 1; \n4; 2; "])
def test_a_separator_that_ends_every_line_erases_nothing(text):
    clean = paste(MARKET, "Cards", "3;1\n4;2", left=1)
    assert paste(MARKET, "Cards", text, left=1).board == clean.board


@pytest.mark.parametrize("text", ["3\t1\t", "Year;Sparks\n3;", "3;1;\n4;2;(1, 1, truck)"])
def test_an_empty_last_cell_that_was_meant_clears_its_cell(text):
    assert rows(paste(MARKET, "Cards", text, left=1).board, "Cards")[0][3] == ""


def test_records_may_be_parted_by_spaces_of_any_kind():
    text = "(1, 3, truck) (2, 3, sports car)"
    board = paste(MARKET, "Cards", text.replace(" ", "\xa0"), left=3).board
    assert rows(board, "Cards")[0][3] == text


def test_an_empty_row_erases_no_fact():
    board = pasted("Tiles", "star\t3")
    assert texts(pasted("Tiles", "\t\nmoon\t2", board), "Tiles") == [["Star", "3"], ["Moon", "2"]]


def test_a_table_with_an_empty_row_is_pasted_over_itself_unchanged():
    board = pasted("Cards", "A\tg1")
    board = pasted("Cards", "B\tg2", table_titled(Toy, "Cards", board).add_rows(board), top=2)
    assert pasted("Cards", copied_text(texts(board, "Cards")), board) == board
