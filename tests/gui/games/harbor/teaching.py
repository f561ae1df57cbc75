"""A player who reads a box of Harbor to the app, in the order in which its lessons ask."""

from itertools import count, takewhile

from engine.games.harbor.teaching import component
from engine.storage.boards import shipped_board
from engine.storage.library import save_board
from gui.games.harbor.teaching.base import stamp_place
from tests.gui.teacher import Teacher


def practice(*without):
    """The practice set's facts, but for those whose keys begin so.

    Its Buildings and Persons only stock its displays: a real game never reads those cards. No
    lesson has the order of the second dice.
    """
    without += ("building.", "person.", "second-pass")
    facts = shipped_board("harbor", "harbor-practice").facts
    return {key: value for key, value in facts.items() if not key.startswith(without)}


def fields_of(box, stem):
    """What a slot, a space or a card of the box shows."""
    own = {key: value for key, value in box.items() if f"{key}.".startswith(f"{stem}.")}
    return {key.removeprefix(stem).lstrip("."): value for key, value in own.items()}


def stamp(teacher, **fields):
    teacher.click(stamp_place(fields))
    assert not teacher.refusal


def stamp_or_answer(teacher, box):
    """Click the tray for each marked component, and answer anything else in the panel."""
    while fact := teacher.lesson.fact:
        if teacher.lesson.takes_stamp(stem := component(fact)):
            stamp(teacher, **fields_of(box, stem))
        else:
            teacher.answer(box[fact.key])
        assert teacher.stored()[fact.key] == box[fact.key]


def links(teacher, box):
    for track in (1, 2, 3):
        rows = (fields_of(box, f"link.{track}.{number}") for number in count(1))
        for link in takewhile(lambda row: "icon" in row, rows):
            teacher.click(f"track.{track}.space.{link.pop('first')}")
            teacher.click(f"track.{track + 1}.space.{link.pop('second')}")
            stamp(teacher, **link)
    teacher.press("There are no more")


def ships(teacher, box):
    while fact := teacher.lesson.fact:
        if (stem := component(fact)) == fact.key:
            teacher.answer(box[fact.key])
        elif ship := fields_of(box, stem):
            for tray in (("colour", "size"), ("strength", "crew"), ("prestige",)):
                stamp(teacher, **{field: ship[field] for field in tray})
        else:
            return


def answers(teacher, box):
    teacher.answer_from(box)


WAYS = {
    "Rulebook": answers,
    "Dice": answers,
    "Harbor tiles": stamp_or_answer,
    "Tracks": stamp_or_answer,
    "Linked icons": links,
    "Deck": stamp_or_answer,
    "Voyages": answers,
    "Starting Ships": ships,
    "Ships": ships,
}


def begin_with(player, known, title):
    """Open a lesson on a sheet that holds these facts already."""
    save_board(shipped_board("harbor").but(facts=known), None)
    teacher = Teacher.begin(player, "harbor")
    teacher.turn_to(title)
    return teacher


def teach_box(teacher, box):
    """Teach every lesson, up to the New game dialog. Gives the inputs that each one took."""
    taken = {}
    for title, way in WAYS.items():
        assert teacher.lesson.title == title
        before = teacher.inputs
        way(teacher, box)
        teacher.next()
        taken[title] = teacher.inputs - before
    return taken
