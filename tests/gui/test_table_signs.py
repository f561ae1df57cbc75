"""The signs on the map say no more and no less than the list."""

import pytest
from PySide6.QtCore import QPointF

from engine.core.table_changes import Shift, table_changes
from engine.core.table_tasks import Matching, tasks
from engine.games.bus.terms import ACTIONS, action_mark, slot_mark
from gui.games import view_of
from gui.graphics.pointers import badge
from gui.graphics.signs import draw_cross
from gui.interaction.table_signs import TableSigns
from tests.engine.games.bus.tables import GAME, table
from tests.playing import whole_game

pytestmark = pytest.mark.usefixtures("qapp")
BADGE = badge((0, 0), "", 1).draw


def between(was, now):
    return (*tasks(table_changes(GAME.inventory(was), GAME.inventory(now))),)


def signs(game, position, *lists):
    return [*TableSigns(view_of(game), position).of_matching(Matching(*lists))]


def badges(sprites):
    return [sprite.arguments[2] for sprite in sprites if sprite.draw is BADGE]


def crosses(sprites):
    return [sprite.arguments[0] for sprite in sprites if sprite.draw is draw_cross]


def test_a_marker_is_crossed_on_its_own_slot():
    was, now = (table("choosing", slots={"vroom": seats}) for seats in ("red blue", "red"))
    found = between(was, now)
    assert [task.text for task in found] == ["Lift a blue marker from Vroom B."]
    assert crosses(signs(GAME, now, found)) == [view_of(GAME).side.slot_point("vroom", 1)]


def test_badges_keep_below_the_names_of_the_rows():
    view, now = view_of(GAME), table("choosing", slots={"vroom": "red blue green"})
    sprites = signs(GAME, now, between(table("choosing"), now))
    top = view.outline(now, action_mark("vroom")).boundingRect().top()
    assert badges(sprites) == ["+1"] * 3
    assert all(sprite.bounds[1] > top + 20 for sprite in sprites if sprite.draw is BADGE)
    assert all(view.outline(now, slot_mark(action, 0)) for action in ACTIONS)


def test_a_place_has_one_sign():
    empty, red, blue = (table("choosing", slots={"bus": seat}) for seat in ("", "red", "blue"))
    swapped = signs(GAME, blue, between(red, blue))
    assert (badges(swapped), crosses(swapped)) == (["⇄"], [])
    both_lists = signs(GAME, empty, between(red, empty), between(empty, red))
    assert (badges(both_lists), len(crosses(both_lists))) == ([], 1)


def test_buyers_of_two_types_are_pictured_and_counted_apart():
    session, _ = whole_game("horseless-carriage", seed=7)
    game = session.game
    niche = next(iter(session.position.buyers))
    was = session.position.but(buyers={})
    now = was.but(buyers={niche: {"car": 2, "truck": 1}})
    sprites = signs(game, now, tasks(table_changes(game.inventory(was), game.inventory(now))))
    assert badges(sprites) == ["+2", "+1"]
    pictures = [each.kind for s in sprites for each in s.arguments if hasattr(each, "kind")]
    assert pictures == ["car-buyer", "truck-buyer"]


def test_places_that_share_a_mark_have_a_cross_each():
    session, _ = whole_game("wireless", seed=7)
    game, position = session.game, session.position
    location = next(location for location, sent in position.sent.items() if sent == 2)
    now = position.but(sent={**position.sent, location: 0})
    changes = table_changes(game.inventory(position), game.inventory(now))
    lifts = [change for change in changes if isinstance(change, Shift)]
    sprites = signs(game, now, tasks(lifts))
    outline = view_of(game).outline(now, lifts[0].pile.mark)
    assert badges(sprites) == []
    assert len({at for at in crosses(sprites) if outline.contains(QPointF(*at))}) == 2
