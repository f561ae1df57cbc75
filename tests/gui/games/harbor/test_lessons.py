"""Harbor's lessons, apart from the straight path through them."""

from random import Random

import pytest

from engine.games.harbor import teaching
from engine.games.harbor.game import Harbor
from gui.games.harbor.teaching import lessons
from tests.gui.games.harbor.teaching import begin_with, fields_of, practice, stamp

SPACES = tuple(f"track.{track}.space" for track in (1, 2, 3, 4))


def test_every_printed_fact_is_in_exactly_one_lesson():
    taught = []
    for lesson in lessons():
        lesson.known = practice()
        taught += [fact.key for fact in lesson.facts()]
    assert sorted(taught) == sorted(practice())
    assert set(taught) <= {fact.key for fact in Harbor.printed_facts(practice())}


def test_an_icon_stays_in_hand_for_any_spaces(player):
    teacher = begin_with(player, practice(*SPACES, "link."), "Tracks")
    teacher.key("X")
    stamp(teacher, **{"": "prestige", "prestige": "4"})
    assert teacher.stored() == practice(*SPACES, "link.")
    teacher.click("track.2.space.7", "track.3.space.6")
    for space in ("track.2.space.7", "track.3.space.6"):
        assert fields_of(teacher.stored(), space) == {"": "prestige", "prestige": "4"}
    teacher.key("Esc")
    assert teacher.lesson.cursor == "track.1.space.1"


def test_a_changed_icon_or_slot_keeps_no_old_detail(player):
    teacher = begin_with(player, practice(), "Tracks")
    teacher.click("track.1.space.1")
    teacher.key("C")
    assert fields_of(teacher.stored(), "track.1.space.1") == {"": "colonist"}
    teacher.turn_to("Harbor tiles")
    teacher.click("tile.1.slot.3")
    teacher.key("4")
    assert fields_of(teacher.stored(), "tile.1.slot.3") == {"shows": "4"}


def test_a_slot_waits_for_the_number_of_tiles(player):
    teacher = begin_with(player, practice("tile"), "Harbor tiles")
    teacher.click("tray:shows=red")
    assert "How many Harbor tiles" in teacher.refusal
    assert teacher.stored() == practice("tile")


def test_links_are_added_and_removed_without_a_gap(player):
    teacher = begin_with(player, practice(), "Linked icons")
    teacher.click("track.3.space.2", "track.1.space.1")
    assert "neighbouring" in teacher.refusal
    teacher.click("track.2.space.6")
    stamp(teacher, icon="person")
    assert fields_of(teacher.stored(), "link.2.2") == {
        "first": "6",
        "second": "2",
        "icon": "person",
    }
    teacher.click("link.1.1")
    teacher.key("Delete")
    assert fields_of(teacher.stored(), "link.1.1") == fields_of(practice(), "link.1.2")
    assert fields_of(teacher.stored(), "link.1.2") == {"first": "no more"}
    assert not fields_of(teacher.stored(), "link.1.3")
    assert teacher.screen.course.progress.is_whole


def test_closing_the_links_keeps_one_that_follows_a_forgotten_one():
    sheet = teaching.sheet_of(practice("link.1.1.", "link.1.3.", "link.2."))
    closed = sheet.with_facts(teaching.no_more_links(sheet))
    assert [(link.track, link.number, link.first) for link in closed.links] == [
        (1, 1, 5),
        (3, 1, 1),
        (3, 2, 4),
    ]
    assert all(closed.value(fact) for fact in teaching.topic("links", closed.known))


def test_a_card_of_the_deck_takes_three_keys_and_there_is_no_29th(player):
    teacher = begin_with(player, practice("deck.28."), "Deck")
    teacher.key("Y", "L", "3")
    assert teacher.stored() == practice()
    teacher.click("tray:arrow=lowest,colour=red,tile=1")
    assert "All 28 cards" in teacher.refusal
    teacher.click("deck.1")
    stamp(teacher, colour="blue", arrow="lowest", tile="4")
    assert teacher.lesson.sheet.deck[0].back_name == "blue, lowest"


def test_the_list_of_ships_grows_and_shrinks_and_a_box_is_whole_without_it(player):
    teacher = begin_with(player, practice("ship."), "Ships")
    assert teacher.screen.course.progress.is_whole
    stamp(teacher, prestige="7")
    stamp(teacher, colour="colourless", size="2")
    teacher.press("12")
    teacher.key("1")
    (ship,) = teacher.lesson.sheet.catalogue("ship")
    assert ship.in_full == "colourless Ship of size 2: Strength 12 (+1 crewed), 7 Prestige"
    teacher.click("ship.1")
    teacher.key("Delete")
    assert teacher.stored() == practice("ship.")


@pytest.mark.parametrize("seed", range(2))
def test_random_clicks_on_a_sheet_with_holes_can_all_be_undone(player, seed):
    random = Random(seed)
    known = {key: value for key, value in practice().items() if random.random() < 0.7 * seed}
    teacher = begin_with(player, known, "Dice")
    for lesson in teacher.screen.course.lessons:
        teacher.turn_to(lesson.title)
        for _ in range(12):
            keys = [control.key for control in lesson.controls() if control.key]
            if keys and random.random() < 0.5:
                teacher.key(random.choice(keys))
            else:
                teacher.click(random.choice(sorted(lesson.places())))
    assert teacher.stored() != known
    while player.button("Undo").isEnabled():
        teacher.key("Ctrl+Z")
    assert teacher.stored() == known
