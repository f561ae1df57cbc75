"""An automa's turn: its reasons on the map, and the player's last word."""

import pytest
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from engine.games.indonesia import parts
from engine.games.indonesia.rules.operations import Operation, yet_to_operate
from gui.games.indonesia.marks import company_mark
from tests.gui.games.indonesia.mirroring import before, mirror, proposal
from tests.playing import game_of


def overruled(session):
    return [step.move for step in session.steps if step.origin == "overruled"]


@pytest.mark.parametrize("kind", ["city", "bid", "merge", "raise", "acquire", "research", "grow"])
def test_a_whole_decision_can_be_overruled(player, kind):
    session, move = before("03", lambda move, _: move.do == kind, automa=True)
    player.sit_down(session).press("O")
    mirror(player, move)
    made = next(step.move for step in session.steps if step.move)
    assert made == session.game.write_move(move)


def test_dropping_a_city_elsewhere_overrules_it_and_spends_its_card(player):
    session, move = before("01", lambda move, _: True, automa=True)
    player.sit_down(session)
    other = min(player.overruling_targets())
    player.drag(None, other)
    assert overruled(session) == [session.game.write_move(move.but(area=other))]


def test_one_area_of_a_removal_is_overruled_and_the_rest_replanned(player):
    session, _ = before("01", lambda m, _: m.do == "remove" and len(m.areas) > 2, automa=True)
    player.sit_down(session).press("O")
    other = min(player.lit("legal") - {session.instruction.target})
    player.click(other)
    assert session.pending.placed == (other,)
    assert player.mode == "instruction"


def test_a_delivery_and_then_one_piece_are_overruled(player):
    def has_choices(move, position):
        if move.do != "operate" or not move.ship:
            return False
        operation = Operation.begin(isles, position, move.company, move.ship)
        return len(move.ship) > 1 and operation.must_expand and len(operation.targets) > 1

    isles = game_of("indonesia").isles
    session, move = before("01", has_choices, automa=True)
    player.sit_down(session).press("O")
    player.click(company_mark(move.company))
    player.click(proposal(player)[0].to)
    routes = player.field("Route")
    player.enter("Route", routes.itemText(routes.count() - 1))
    shipped = proposal(player)
    player.press("Space")
    assert session.pending.placed == (parts.delivery(move.company, shipped),)
    other = min(player.overruling_targets())
    player.drag(None, other)
    while not overruled(session):
        player.press("Space")
    made = session.game.read_move(overruled(session)[0])
    assert (made.ship, made.expand[0]) == (shipped, other)


def test_a_line_is_stopped_from_adding_ships(player):
    def only_a_line(move, position):
        waiting = yet_to_operate(position, move.seat)
        return move.do == "operate" and move.ship is None and move.expand and len(waiting) == 1

    session, move = before("01", only_a_line, automa=True)
    assert session.instruction.piece.kind == "ship"
    player.sit_down(session).press("O", "N")
    assert overruled(session) == [session.game.write_move(move.but(expand=()))]


def test_an_automas_whole_operation_is_amended(player):
    session, move = before("01", lambda m, _: m.do == "operate" and m.ship and m.expand, True)
    player.sit_down(session)
    while not any(step.move for step in session.steps):
        player.press("Space")
    index = next(n for n, step in enumerate(session.steps) if step.move)
    player.screen.interaction.look_at(index)
    player.push("Amend this move")
    player.click(company_mark(move.company))
    player.press("Space")
    player.click(*move.expand)
    if player.mode == "amend":
        player.press("N")
    assert overruled(session)[0]["expand"] == [*move.expand]


def test_pointing_at_a_deeds_value_draws_its_routes(player):
    session, _ = before("01", lambda m, p: m.do == "acquire" and p.era == "B", automa=True)
    player.sit_down(session).open_working()
    row = next(row for reason in session.pending.plans[0].reasons for row in reason.rows)
    why, scene = player.panel.why, player.screen.map.layers
    items = len(scene.items())
    cursor = why.document().find(row.cells[0])
    cursor.setPosition(cursor.selectionStart() + 2, QTextCursor.MoveMode.MoveAnchor)
    QTest.mouseMove(why.viewport(), why.cursorRect(cursor).center())
    assert player.lit("why") == set(row.marks)
    assert len(scene.items()) >= items + len(row.marks) + 2
