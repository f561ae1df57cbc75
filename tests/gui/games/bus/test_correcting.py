import pytest

from tests.playing import new_session, play_until


@pytest.fixture
def player(player):
    player.sit_down(play_until(new_session(), lambda s: s.position.round == 2 and s.pending.plans))
    player.press("Ctrl+T")
    return player


def test_pieces_and_numbers_are_corrected_as_one_step(player):
    session, before = player.session, player.session.position
    built, view = min(before.buildings), player.screen.interaction.view
    player.drag(built, "4A")
    player.push("Pub")
    player.click("4B")
    player.push("Passenger")
    player.click("J01", "J01")
    player.push("Remove")
    player.click("J01")
    player.enter("Colour", "Red")
    player.push("Marker")
    player.click(view.side.slot_point("clock", 0))
    player.enter("Score", 12)
    player.enter("Round", 7)
    player.enter("Clock", "Pub")
    assert session.position == before
    assert "higher zone" in player.panel.refusal.text()
    player.push("Apply")

    position = session.position
    assert built not in position.buildings
    assert (position.buildings["4A"], position.buildings["4B"]) == (before.buildings[built], "pub")
    assert (position.passengers["J01"], position.on("clock")) == (1, ("red",))
    assert (position.companies["red"].score, position.round, position.clock) == (12, 7, "pub")
    assert player.mode == "instruction"
    player.press("Ctrl+Z")
    assert session.position == before


def test_a_line_is_cut_and_extended(player):
    city, line = player.session.game.city, player.session.position.line("red")
    player.enter("Colour", "Red")
    player.push("Street")
    last = city.exits[line[-2]][line[-1]]
    player.click(last)
    assert len(player.screen.interaction.shown.line("red")) == len(line) - 1
    player.click(last)
    player.push("Apply")
    assert set(city.streets_of(player.session.position.line("red"))) == set(city.streets_of(line))


def test_the_phase_the_seat_to_move_and_its_player_can_be_set(player):
    player.enter("Phase", "Buildings")
    player.enter("Seat to move", "Blue")
    player.enter("Colour", "Blue")
    player.push("Played by an automa")
    player.push("Apply")
    assert (player.mode, player.panel.headline.text()) == ("human", "Place a building")
    assert player.session.position.turn == "blue"


def test_going_back_to_choosing_lets_everyone_choose_again(player):
    player.push("Has passed this round")
    player.enter("Phase", "Vroom")
    player.enter("Phase", "Choosing actions")
    assert not any(c.has_passed for c in player.screen.interaction.shown.companies.values())


def test_undo_takes_back_one_edit_and_cancel_all(player):
    before = player.session.position
    player.push("House")
    player.click("4A", "4B")
    player.press("Ctrl+Z", "Esc")
    assert set(player.screen.interaction.shown.buildings) - set(before.buildings) == {"4A"}
    player.push("Cancel")
    assert (player.session.position, player.mode) == (before, "instruction")
