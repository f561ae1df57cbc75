"""Filling in a sheet of printed facts, and handing it to another owner."""

from engine.sheets.pasting import copied_text
from engine.sheets.tables import tables
from engine.storage.boards import own_boards


def copy_tables(drafter, box, *titles):
    """Paste tables of the board `box`, as from a spreadsheet with titles."""
    found = {table.title: table for table in tables(drafter.document.kind, box)}
    for title in titles or found:
        table = found[title]
        rows = [
            [name, *(cell.text if cell else "" for cell in row)]
            for name, row in zip(table.row_titles, table.rows, strict=True)
        ]
        drafter.paste_table(title, copied_text([["Which", *table.columns], *rows]))


def hand_over(drafter, path):
    """Export the board, import it where no such board is kept, and start a game on it."""
    board, title = drafter.board, drafter.document.kind.title
    drafter.press("Ctrl+S", "Ctrl+E")
    drafter.name_file(path)
    drafter.press("Ctrl+W", "Ctrl+B")
    drafter.enter("Game", title)
    drafter.push("Delete…")
    drafter.push("Delete")
    assert own_boards(board.game)[0] == {}
    drafter.push("Import…")
    drafter.name_file(path)
    (imported,) = own_boards(board.game)[0].values()
    drafter.push("Close")
    start(drafter, title, imported.name)


def start(drafter, title, board=None):
    drafter.press("Ctrl+N")
    drafter.enter("Game", title)
    if board:
        drafter.enter("Board", board)
    drafter.push("Start")
    drafter.push("The table is ready")
