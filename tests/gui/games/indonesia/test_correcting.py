import pytest

from engine.games.indonesia.terms import deed_mark, research_mark
from gui.games.indonesia.marks import company_mark, seat_mark, ship_mark
from tests.gui.games.indonesia.mirroring import before


@pytest.fixture
def session(player):
    session, _ = before("01", lambda move, position: move.do == "raise" and position.offer)
    player.sit_down(session).press("Ctrl+T")
    return session


def test_every_kind_of_piece_is_moved_added_and_removed(player, session):
    old = session.position
    farm, line, city = old.producers[0], old.lines[0], min(old.cities)
    player.drag(city, "papua-6")
    player.click(farm.places[0], "papua-7")
    player.drag(ship_mark(line.id, line.places[0]), "sea-20")
    player.press("3")
    player.click("sarawak-2", "sarawak-2")
    player.press("4")
    player.click(company_mark(farm.id), "sarawak-3")
    player.press("2")
    player.click(deed_mark(old.offer[0]), "papua-7")
    player.press("Ctrl+Return")
    new = session.position
    assert set(new.cities) == set(old.cities) - {city} | {"papua-6", "sarawak-2"}
    assert new.cities["sarawak-2"] == 2
    assert new.companies[farm.id].places == (*farm.places[1:], "sarawak-3")
    assert new.companies[line.id].places == (*line.places[1:], "sea-20")
    assert new.offer == old.offer[1:]
    player.press("Ctrl+Z")
    assert session.position == old


def test_a_seat_is_taken_out_of_an_auction_and_let_back_in(player, session):
    seat = session.position.turn
    player.push(f"{seat.capitalize()} has left it")
    assert player.screen.interaction.shown.auction.out[-1] == seat
    player.push(f"{seat.capitalize()} has left it")
    assert player.screen.interaction.shown == session.position
    player.push(f"{seat.capitalize()} has left it")
    player.press("Ctrl+Return")
    assert (session.position.phase, session.position.turn) != ("auction", seat)


def test_numbers_are_set_page_by_page(player, session):
    old = session.position
    seat, city = old.order[0], min(old.cities)
    player.click(research_mark(seat, "hull"))
    player.enter("Bank", 77)
    player.enter("Hull level", 5)
    player.enter("Place in turn order", 4)
    player.click(deed_mark(old.offer[0]))
    player.enter("Held by", seat.capitalize())
    player.click(city)
    player.press("Esc")
    player.enter("Size", 3)
    player.enter("Rice bought", 2)
    player.enter("Edit", "Round")
    player.enter("Round", 9)
    player.enter("Standing bid", old.auction.bid + old.auction.step)
    player.press("Ctrl+Return")
    new = session.position
    assert (new.players[seat].bank, new.players[seat].hull, new.order[3]) == (77, 5, seat)
    assert new.company_of(old.offer[0]).owner == seat
    assert (new.cities[city], new.bought[city], new.round) == (3, {"rice": 2}, 9)
    assert new.auction.bid == old.auction.bid + old.auction.step


def test_a_click_on_a_seats_cash_opens_that_seat(player, session):
    old = session.position
    for seat, cash in ((old.order[-1], 321), (old.order[1], 45)):
        box = player.screen.interaction.view.outline(old, seat_mark(seat)).boundingRect()
        player.click((box.left() + 120, box.center().y()))
        assert player.lit("chosen") == {seat_mark(seat)}
        player.enter("Cash", cash)
    player.press("Ctrl+Return")
    changed = {s: p.cash for s, p in session.position.players.items() if p != old.players[s]}
    assert changed == {old.order[-1]: 321, old.order[1]: 45}
