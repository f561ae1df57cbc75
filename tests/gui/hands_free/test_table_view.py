"""Table view: the map and one large instruction."""

from random import Random

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QDockWidget, QToolBar

from engine.games import game_ids
from gui.common.preferences import preferences, switch
from gui.hands_free.reading import Passage
from tests.playing import new_session, next_input, play_until


def enter(player, session):
    player.window.resize(1366, 768)
    player.sit_down(session).press("F11")
    assert player.window.isFullScreen()
    # The offscreen display is 800 pixels square.
    player.window.resize(1366, 768)
    player.settle()
    return player.screen.hands_free.table_view.panel


def at_a_card():
    switch("piece_by_piece", True)
    return play_until(new_session(), lambda s: s.instruction and s.instruction.piece)


def humans_turn():
    return play_until(new_session(), lambda session: not session.pending.plans)


def texts(panel, kind):
    return [each.text for each in panel.placard.passages if each.kind == kind]


def docks(player):
    found = player.window.findChildren(QDockWidget)
    return {dock.windowTitle(): dock.geometry() for dock in found if dock.isVisible()}


def test_only_the_map_and_a_large_instruction_with_its_close_up(player):
    panel = enter(player, at_a_card())
    assert list(docks(player)) == ["Table view"]
    bars = [player.window.menuBar(), *player.window.findChildren(QToolBar)]
    assert not any(bar.isVisible() for bar in bars)
    assert player.screen.interaction.mode.words().headline in texts(panel, "headline")
    assert panel.placard.fit(*panel.placard.size().toTuple()).headline_pixels >= 40
    target = player.screen.map.layers.lit["target"][player.session.instruction.target]
    assert panel.close_up.isVisible()
    assert QRectF(*panel.close_up.bounds).contains(target.boundingRect())
    assert panel.close_up.transform().m11() > player.screen.map.transform().m11()


def test_every_key_still_works(player):
    enter(player, at_a_card())
    session, before = player.session, player.session.cursor
    for onward, back in (("Space", "Ctrl+Z"), ("PgDown", "PgUp")):
        player.press(onward)
        assert session.cursor > before
        player.press(back)
        assert session.cursor == before
    player.press("Ctrl+R", "Ctrl+D", "Ctrl+Up", "Ctrl+Down")
    assert list(docks(player)) == ["Table view"]
    player.press("O")
    assert player.mode == "overrule"


def test_escape_first_drops_what_is_under_way_and_then_leaves(player):
    enter(player, humans_turn())
    player.press("Ctrl+T", "Esc")
    assert (player.mode, player.screen.is_bare) == ("human", True)
    player.press("Esc")
    assert not player.screen.is_bare
    assert player.window.menuBar().isVisible()


def test_the_human_moves_on_the_map_and_reads_a_refusal(player):
    panel = enter(player, humans_turn())
    interaction, cursor = player.screen.interaction, player.session.cursor
    interaction.command(lambda session: session.answer(("1",)))
    assert texts(panel, "refusal") == [interaction.refusal]
    assert player.button("Correct the table…")
    player.click(min(player.lit("legal")))
    assert player.session.cursor > cursor


def test_dice_are_answered_by_key_and_by_button(player):
    def is_asking(session):
        return session.pending.question and session.pending.question.kind == "dice"

    session = play_until(new_session(own_dice=True), is_asking)
    question, cursor = session.pending.question, session.cursor
    panel = enter(player, session)
    assert question.text in texts(panel, "headline")
    player.press(*"1" * len(question.blanks))
    assert session.cursor > cursor
    player.press("Ctrl+Z")
    for _ in question.blanks:
        player.push("2")
    assert session.cursor > cursor


def test_leaving_puts_the_layout_back(player):
    player.sit_down(new_session("horseless-carriage"))
    player.screen.stage.docks[0].close()
    player.screen.docks.others["History"].close()
    player.settle()
    before = docks(player), player.window.size()
    player.press("F11", "F11")
    assert (docks(player), player.window.size()) == before
    assert not player.window.isFullScreen()


@pytest.mark.parametrize("leaving", ["Ctrl+W", "Ctrl+Q"])
def test_the_stored_layout_is_the_usual_one(launch, leaving):
    def stored(*keys):
        player = launch().sit_down(new_session("horseless-carriage"))
        player.press(*keys, leaving)
        assert not player.window.isFullScreen()
        assert not player.window.menuBar().isHidden()
        again = launch()
        assert not again.window.isFullScreen()
        shown = docks(again.sit_down(new_session("horseless-carriage")))
        again.press("Ctrl+W")
        return shown, [key for key in preferences().allKeys() if key.startswith("side_panels")]

    assert stored() == stored("F11")


def test_no_text_is_too_long_to_fit(player):
    placard = enter(player, at_a_card()).placard
    lines = [Passage("line", "Long Street " * 6, number=number) for number in range(1, 21)]
    placard.display([Passage("headline", "W" * 60), *lines])
    fit = placard.fit(*placard.size().toTuple())
    assert fit.height <= placard.height()
    assert all(block.text.boundingRect().width() <= placard.width() for block in fit.blocks)


@pytest.mark.parametrize("game_id", game_ids())
def test_the_words_fit_and_all_that_is_lit_can_be_seen(player, game_id):
    panel, random = enter(player, new_session(game_id)), Random(1)
    game_map = player.screen.map
    for _ in range(20):
        fit = panel.placard.fit(*panel.placard.size().toTuple())
        assert fit.height <= panel.placard.height()
        assert fit.line_pixels >= 16
        for light in ("legal", "target"):
            for outline in game_map.layers.lit[light].values():
                centre = outline.boundingRect().center().toTuple()
                if key := game_map.panel_at(centre):
                    is_close = panel.close_up.isVisible() and panel.close_up.holds(centre)
                    is_open = player.screen.stage.dock_of(key).isVisible()
                    assert is_open or (light == "target" and is_close)
        player.screen.interaction.command(next_input(player.session, random))
        player.settle()


def test_a_cards_lines_are_bold_alike(player):
    placard = enter(player, at_a_card()).placard
    placard.display([Passage("line", "Send them"), Passage("line", "Give it a Flag", "On 6.")])
    assert [block.text.font().bold() for block in placard.fit(400, 600).blocks] == [True, True]
