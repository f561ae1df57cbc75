import pytest
from PySide6.QtCore import QRectF

from engine.core.rule_sheet import DiceTable
from engine.games import game_ids
from engine.storage.presets import write_preset
from engine.workshop.draft_files import preset_of
from gui.workshop.position.tags import free_place
from tests.gui.workshop.designer import FIRST, TABLE


def test_a_tag_keeps_off_the_moves_and_within_sight():
    room, moves = QRectF(0, 0, 300, 200), [QRectF(0, 80, 90, 40), QRectF(90, 90, 30, 30)]
    place = free_place((20, 100), QRectF(0, 0, 60, 18), room, moves, [])
    assert room.contains(place)
    assert not any(map(place.intersects, moves))


def test_both_whys_show_their_first_difference(designer):
    designer.turn_to("The first marker of a round")
    designer.pick(designer.rows[TABLE].table.faces[0], "Clock")
    designer.push("Find a position where this matters")
    designer.wait()
    cards = designer.position.published, designer.position.changed
    for card in cards:
        assert (
            "1, means" in card.why.toPlainText().partition("First difference\n")[2].split("\n")[0]
        )
        top = card.why.y() + card.why.marked_top - card.area.verticalScrollBar().value()
        assert 0 <= top < card.area.viewport().height() - 30
    designer.press("Ctrl+Z")
    assert [card.why.marked_top for card in cards] == [None, None]


@pytest.mark.usefixtures("without_position")
def test_an_import_that_changes_nothing_says_so(designer, tmp_path):
    designer.turn_to("The first marker of a round")
    designer.pick(designer.rows[TABLE].table.faces[0], "Clock")
    write_preset(preset_of(designer.draft), tmp_path / "same.json")
    designer.push("Import…")
    designer.name_file(tmp_path / "same.json")
    assert designer.notice == "Imported “My variant”. The draft was the same already."


@pytest.mark.usefixtures("without_position")
def test_every_dice_table_has_room_for_its_results(designer):
    clipped = {}
    for game_id in game_ids():
        designer.show_game(game_id)
        for decision in designer.draft.kind.rule_sheet.decisions:
            ids = [i for i, c in designer.draft.clauses.items() if isinstance(c, DiceTable)]
            if ids := [each for each in ids if each.partition(".")[0] == decision.id]:
                designer.turn_to(decision.title)
                for each in ids:
                    face = designer.rows[each].table.faces[0]
                    if face.width() < face.sizeHint().width():
                        clipped[each] = face.width(), face.sizeHint().width()
    assert not clipped


@pytest.mark.usefixtures("without_position")
def test_an_open_workshop_follows_the_text_size(designer):
    def sizes():
        shown = designer.position.caption, designer.desk.sheet.hint, designer.desk.contents.pages
        return [each.font().pointSizeF() for each in (*shown, designer.rows[TABLE].wording)]

    designer.turn_to("The first marker of a round")
    before = sizes()
    designer.window.scale_text(2)
    larger = sizes()
    for _ in range(2):
        designer.window.switch_theme()
        designer.settle()
        assert sizes() == larger
    designer.window.scale_text(-2)
    assert larger == pytest.approx([each * 1.21 for each in before], rel=0.02)
    assert sizes() == pytest.approx(before, rel=0.02)


def test_the_longest_tabs_above_the_map_have_room(launch):
    tabs = launch().open_workshop("wireless").position.board.tabs
    assert tabs.count() == 4
    assert tabs.width() >= tabs.sizeHint().width()


@pytest.mark.usefixtures("without_position")
def test_a_ready_made_clauses_number_shows_once(launch):
    def holders():
        rules = ((row.id, each) for row in designer.rows.values() for each in row.rules)
        return [at for at, each in rules if each.rule.key == "bargain_rounds" and each.isVisible()]

    designer = launch().open_workshop("indonesia")
    designer.push("Open…")
    designer.pick_from_menu("Cartel")
    designer.turn_to("Bidding in an auction")
    own = "auction.call.own-1"
    assert holders() == [own]
    assert designer.rows["auction.call"].marks.text() == ""
    places = designer.desk.contents.differences.places
    assert [place.clause for place in places if place.house_rule == "bargain_rounds"] == [own]
    designer.tap(designer.rows[own].revert_button)
    assert holders() == ["auction.call"]
    assert designer.rows["auction.call"].marks.text() == "Changed"


@pytest.mark.usefixtures("without_position")
def test_a_clause_that_is_off_stays_struck_out_in_another_theme(designer):
    designer.turn_to("Vroom")
    designer.tap(designer.rows[FIRST].switch)
    for _ in range(2):
        designer.window.switch_theme()
        designer.settle()
        assert designer.rows[FIRST].wording.font().strikeOut()
