"""The map as a screen reader meets it, through Qt's accessible interfaces."""

import pytest
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from gui.hands_free.pronouncing import pronounce
from tests.playing import new_session, play_until


@pytest.fixture
def announced(qapp, monkeypatch):
    """A screen reader is listening, and these are the announcements that it gets."""
    texts = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: texts.append(e.message()))
    return texts


def targets(player):
    def buttons(parent):
        for child in map(parent.child, range(parent.childCount())):
            if child.role() == QAccessible.Role.Button and not child.state().invisible:
                yield child
            yield from buttons(child)

    player.settle()
    return list(buttons(QAccessible.queryAccessibleInterface(player.screen.map)))


def name(target):
    return target.text(QAccessible.Text.Name)


def press(player, target):
    cursor = player.session.cursor
    target.actionInterface().doAction(QAccessibleActionInterface.pressAction())
    player.qtbot.waitUntil(lambda: player.session.cursor > cursor)


def humans_turn():
    return play_until(new_session(), lambda session: not session.pending.plans)


def test_each_glowing_target_is_a_named_button_in_its_place(player, announced):
    player.sit_down(humans_turn()).press("Ctrl++")
    found, marks = targets(player), sorted(player.lit("legal"))
    assert len(found) == len(marks) > 1
    assert all(map(name, found))
    viewport = player.screen.map.viewport()
    for target, mark in zip(found, marks, strict=True):
        assert target.rect().contains(viewport.mapToGlobal(player.pixel(mark)))
    cursor = player.session.cursor
    player.press("Ctrl+0")
    player.click(marks[0])
    by_mouse = player.session.steps[cursor].text
    player.press("Ctrl+Z")
    press(player, targets(player)[0])
    assert player.session.steps[cursor].text == by_mouse


def test_the_mouse_still_reaches_the_map(player, announced):
    cursor = player.sit_down(humans_turn()).session.cursor
    centre = targets(player)[0].rect().center()
    assert (
        player.window.childAt(player.window.mapFromGlobal(centre)) is player.screen.map.viewport()
    )
    player.click(min(player.lit("legal")))
    assert player.session.cursor > cursor


def test_an_instruction_is_announced_and_its_target_confirms_it(player, announced):
    player.sit_down(play_until(new_session(), lambda s: s.instruction and s.instruction.piece))
    target = next(each for each in targets(player) if name(each).startswith("Instruction: "))
    assert pronounce(player.screen.interaction.mode.words().headline) in announced[-1]
    press(player, target)


def test_the_target_under_the_key_pointer_is_announced(player, announced):
    names = {pronounce(name(target)) for target in targets(player.sit_down(humans_turn()))}
    announced.clear()
    player.press(*["Right"] * len(player.lit("legal")))
    assert set(announced) == names


def test_without_a_screen_reader_there_are_no_buttons(player):
    assert targets(player.sit_down(humans_turn())) == []
