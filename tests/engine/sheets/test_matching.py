"""A paste asks which column is which only if it must, and begins with good guesses."""

from functools import partial

import pytest

from engine.errors import MalformedError
from engine.games import game_ids, game_type
from engine.sheets.matching import ROW_NAMES, matching_for
from engine.sheets.pasting import copied_text
from engine.sheets.tables import table_titled, tables
from engine.storage.boards import shipped_boards
from tests.engine.sheets.test_pasting import HARBOR, ISLANDS, MARKET, rows

NO_DEEDS = ISLANDS.but(sheet={})


def table_of(board, title):
    return partial(table_titled, game_type(board.game), title)


def asked(text, board=NO_DEEDS, title="Deeds", left=0):
    return matching_for(table_of(board, title), board, text, left=left)


def matched(text, choices, board=NO_DEEDS, title="Deeds"):
    matching = asked(text, board, title)
    pasted = matching.paste(table_of(board, title), board, choices, matching.has_titles, 0)
    return rows(pasted.board, title)


@pytest.mark.parametrize(
    "text",
    [
        "A;rice;Bali",
        "Province;Era;Kind\nBali;A;rice",
        "Era;Kind;Notes\nA;rice;\nB;oil;",
        "A;rice;Bali\nB;rise;Aceh",
        "A;rise;Bali\nB;oil;Aceh",
        "",
    ],
)
def test_a_clean_paste_or_a_mere_slip_asks_nothing(text):
    assert asked(text) is None


@pytest.mark.parametrize("game_id", game_ids())
def test_shipped_tables_ask_nothing_when_they_are_pasted_back(game_id):
    board = max(shipped_boards(game_id), key=lambda board: board.practice)
    for table in tables(game_type(game_id), board)[:3]:
        cells = rows(board, table.title)
        for text in (copied_text(cells), copied_text([table.columns, *cells])):
            assert asked(text, board, table.title) is None


@pytest.mark.parametrize(
    ("text", "has_titles", "guesses"),
    [
        ("Era\tKind\tProvence\nA\trice\tAtlantis", True, [0, 1, 2]),
        ("Kind;Notes;Where\nrice;torn;Bali", True, [1, None, 2]),
        ("Era;Era\nA;B", True, [0, None]),
        ("Era;;Kind\nA;Bali;rice", True, [0, 2, 1]),
        ("Ort,Zeitalter,Ware\nBali,A,rice\nAceh,B,oil", True, [2, 0, 1]),
        ("Meine Urkunden\nZeit;Ware;Ort;I;II;III\nA;shipping;Bali;2;3;4", True, [0, 1, 2, 3, 4, 5]),
        ("Ort;Ware;Zeit;Schiffe\nBali;shipping;A;2", True, [2, 1, 0, None]),
        ("Art;Ort\nrice;Bali\nReis;Aceh\noil;Riau", True, [1, 2]),
        ("時代\t種類\nA\t米", True, [0, None]),
        ("Bali;A;rice\nAceh;B;oil", False, [2, 0, 1]),
    ],
)
def test_unknown_columns_are_asked_about_with_guesses(text, has_titles, guesses):
    matching = asked(text)
    assert (matching.has_titles, matching.guesses) == (has_titles, guesses)


def test_columns_go_where_they_are_sent_and_the_others_nowhere():
    text = "Ort;Notiz;Zeit;Ware;Schiffe\nBali;alt;C;shipping;4\n\nAceh;;B;oil"
    assert matched(text, [2, None, 0, 1, 5]) == [
        ["C", "shipping", "Bali", "", "", "4"],
        ["B", "oil", "Aceh", "", "", ""],
    ]


def test_a_foreign_title_above_one_column_is_matched_to_the_selected_one():
    assert asked("Jahr\n3\n4", MARKET, "Cards", left=1).guesses == [1]


def test_a_column_can_name_the_rows():
    text, before = "Plättchen;Karte\n4;2", rows(HARBOR, "Automa deck")
    after = matched(text, [2, ROW_NAMES], HARBOR, "Automa deck")
    assert (after[0], after[1][2]) == (before[0], "4")
    with pytest.raises(MalformedError, match="has no row “99”"):
        matched("Plättchen;Karte\n4;99", [2, ROW_NAMES], HARBOR, "Automa deck")


@pytest.mark.parametrize(
    ("choices", "cause"), [([None, None], "at least one"), ([0, 1], "Kind: “Reis” is not one of")]
)
def test_a_refusal_names_its_cause(choices, cause):
    with pytest.raises(MalformedError, match=cause):
        matched("Zeit;Ware\nA;Reis", choices)
