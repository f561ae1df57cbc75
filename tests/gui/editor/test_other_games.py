"""Boards that are networks of arrows, grids, or only sheets."""

from PySide6.QtWidgets import QApplication

from engine.geometry.edits.copying import excerpt, paste
from engine.geometry.edits.features import delete
from engine.storage.boards import game_on
from engine.storage.relocation import relocate
from gui.editor.document import Document
from tests.playing import new_session, play_until


def test_locations_and_arrows_in_both_directions_reach_the_rules(drafter):
    drafter.begin("Wireless").push("Location")
    for name, point in (("1", (200, 200)), ("2", (500, 200))):
        drafter.tap(point)
        drafter.press("F2")
        drafter.type(name)
        drafter.press("Return")
    drafter.push("Arrow")
    drafter.stroke((200, 200), (500, 200))
    drafter.tap((500, 200), (200, 200))
    chart = game_on(drafter.board).chart
    assert [chart.target(number, 0).name for number in (1, 2)] == ["2", "1"]


def test_a_printed_fact_is_picked_copied_and_cleared(drafter):
    drafter.begin("Harbor")
    grid, table = drafter.editor.sheets.grid, drafter.editor.sheets.tables[0]
    cell = table.rows[0][0]
    text = cell.format.show(cell.format.example)
    drafter.click_cell(grid, 0, 0)
    drafter.press("F2")
    drafter.type(text.upper())
    drafter.press("Return", "Ctrl+C")
    assert list(drafter.board.facts) == [cell.fact]
    assert QApplication.clipboard().text() == f"{text}\n"
    drafter.press("Del")
    assert drafter.board.facts == {}
    drafter.press("Ctrl+V")
    assert list(drafter.board.facts) == [cell.fact]


def test_buyers_keep_their_niches_on_a_redrawn_market():
    session = play_until(new_session("horseless-carriage"), lambda s: s.position.buyers)
    board = session.game.board
    redrawn = paste(delete(board, board.features()), excerpt(board, board.features()), (0, 0))
    moved, lost = relocate(session, redrawn)

    def by_place(each):
        return {each.game.box.market.niches[n].name: b for n, b in each.position.buyers.items()}

    assert (lost, by_place(moved)) == ([], by_place(session))


def test_a_card_that_the_new_board_lacks_is_listed_by_name():
    session = new_session("horseless-carriage")
    board, card = session.game.board, session.game.box.sheet.cards[1]
    seat = session.position.colours[0]
    session.correct(session.position.with_company(seat, spent=(card.id,)))
    cards = [each for each in board.sheet["cards"] if each["id"] != card.id]
    moved, lost = relocate(session, board.but(sheet=board.sheet | {"cards": cards}))
    assert lost == [f"{seat.title()}’s played card: {card.name}"]
    assert moved.position.companies[seat].spent == ()


def test_sparks_corrected_in_a_game_are_edited_on_their_card():
    session = new_session("horseless-carriage")
    box = session.game.box
    card = next(card for card in box.sheet.cards if len(card.sparks) == 1)
    sparks = (card.sparks[0]._replace(x=(card.sparks[0].x + 1) % 4),)
    facts = box.with_sparks(session.position, card.id, sparks).facts
    shown = Document(session.game.board.but(facts=facts)).board
    assert (shown.facts, game_on(shown).box.cards[card.id].sparks) == ({}, sparks)


def test_the_sparks_of_a_card_are_edited_in_a_table_beside_it(drafter):
    drafter.begin("Horseless Carriage", "Edit a copy").show_table("Cards")
    sheets = drafter.editor.sheets
    assert not sheets.records.isVisible()
    drafter.click_cell(sheets.grid, 0, sheets.grid.table.columns.index("Sparks"))
    drafter.push("Add")
    for column, text in enumerate(("4", "2", "truck")):
        drafter.click_cell(sheets.records, 1, column)
        drafter.press("F2")
        drafter.type(text)
        drafter.press("Return")
    drafter.click_cell(sheets.records, 0, 0)
    drafter.push("Remove")
    assert drafter.board.sheet["cards"][0]["sparks"] == [[3, 1, "truck"]]
    assert sheets.grid.currentIndex().data() == "(4, 2, truck)"


def test_a_paste_can_leave_a_strange_column_out_and_a_problem_leads_to_its_cell(drafter):
    drafter.begin("Indonesia").paste_table("Deeds", "Era\tKind\tProvence\nA\trice\tWick")
    drafter.enter("Pasted column 3", "Leave out")
    drafter.push("Paste")
    assert drafter.problems()[0] == "Deeds, row 1, Province: it is empty."
    drafter.show_table("General")
    drafter.click_item(drafter.editor.problems.list, drafter.editor.problems.list.item(0))
    grid = drafter.editor.sheets.grid
    assert (grid.table.title, grid.currentIndex().column()) == ("Deeds", 2)


def test_the_table_on_show_stays_when_a_fact_brings_another_before_it(drafter):
    drafter.begin("Harbor").paste_table("The game", "Harbor tiles\n2")
    drafter.show_table("Automa deck")
    drafter.press("Ctrl+Z")
    assert "Harbor tiles" not in [table.title for table in drafter.editor.sheets.tables]
    assert drafter.editor.sheets.grid.table.title == "Automa deck"


def test_a_column_with_decimal_commas_and_a_gap_changes_only_its_own_cells(drafter):
    drafter.begin("Horseless Carriage", "Edit a copy").show_table("Seat counts")
    grid = drafter.editor.sheets.grid
    before = [[cell.text for cell in row] for row in grid.table.rows]
    drafter.click_cell(grid, 0, 5)
    QApplication.clipboard().setText("11,00\n \n13,00\n")
    drafter.press("Ctrl+V")
    before[0][5], before[2][5] = "11", "13"
    assert [[cell.text for cell in row] for row in grid.table.rows] == before
    assert drafter.editor.hint.text() == "Pasted 2 rows. Gaps in the text left 1 row unchanged."
