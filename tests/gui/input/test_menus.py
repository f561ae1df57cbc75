"""Menus and the names of keys, as macOS would take and show them."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel, QTextEdit

import gui
from tests.playing import new_session

MODIFIER = re.compile(r"\b(Ctrl|Alt|Shift)\b")
SYMBOLS = {"Ctrl": "⌘", "Shift": "⇧", "Alt": "⌥", "Return": "↩"}


class MacKeys(QTranslator):
    """Qt translates only the native names of keys."""

    def isEmpty(self):  # noqa: N802
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        return SYMBOLS.get(text, text) if context == "QShortcut" else text


@pytest.fixture
def mac_keys(qapp):
    translator = MacKeys()
    qapp.installTranslator(translator)
    yield
    qapp.removeTranslator(translator)


def items(menu):
    for action in menu.actions():
        if not action.isSeparator():
            yield action
        if submenu := action.menu():
            submenu.aboutToShow.emit()
            yield from items(submenu)


def roles(window):
    found = {(action.iconText(), action.menuRole()) for action in items(window.menuBar())}
    return {each for each in found if each[1] != QAction.MenuRole.NoRole}


def words(window):
    buttons = window.findChildren(QAbstractButton)
    texts = [widget.text() for widget in [*buttons, *window.findChildren(QLabel)]]
    texts += [page.toPlainText() for page in window.findChildren(QTextEdit)]
    return "\n".join([*texts, *(button.toolTip() for button in buttons)])


def test_no_item_takes_a_role_from_its_text(player, tmp_path):
    player.sit_down(new_session()).save_as(tmp_path / "About.emptychair")
    assert roles(player.window) == {("Quit", QAction.MenuRole.QuitRole)}
    player.begin("Bus")
    assert roles(player.window) == {("Quit", QAction.MenuRole.QuitRole)}


def test_buttons_tooltips_and_help_name_keys_natively(mac_keys, player):
    player.sit_down(new_session()).press("Ctrl+T", "F1")
    said = words(player.window)
    assert all(text in said for text in ("Undo (⌘+Z)", "Apply (⌘+↩)", "⌘+T: Correct the table"))
    assert "Ctrl" not in said
    player.press("Esc", "Esc")
    said = words(player.begin("Bus").window)
    assert "Undo (⌘+Z)" in said
    assert "Ctrl" not in said


def test_no_sentence_spells_out_a_modifier():
    def sentences(file):
        source = file.read_text(encoding="utf-8")
        nodes = list(ast.walk(ast.parse(source))) if MODIFIER.search(source) else []
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        texts = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
        return [text for text in texts if isinstance(text, str) and " " in text]

    found = [text for file in Path(gui.__file__).parent.rglob("*.py") for text in sentences(file)]
    assert [text for text in found if MODIFIER.search(text)] == []


def test_the_pace_is_a_ticked_item(player):
    player.sit_down(new_session())
    item = next(a for a in items(player.window.menuBar()) if a.iconText() == "Piece by piece")
    for is_on in (True, False):
        player.choose("Game", "Piece by piece")
        assert item.isChecked() == player.screen.interaction.is_piece_by_piece == is_on
