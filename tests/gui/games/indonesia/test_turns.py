"""A human's moves, in positions of the recorded games."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from engine.core.words import capital
from engine.games.indonesia.rules import deliveries, mergers
from engine.games.indonesia.rules.operations import yet_to_operate
from engine.games.indonesia.terms import deed_mark
from gui.games.indonesia.map_pieces import plus_or_minus
from gui.games.indonesia.marks import company_mark
from tests.gui.games.indonesia.mirroring import before, proposal


def said(player):
    return "\n".join(w.text() for w in player.panel.findChildren(QLabel) if w.isVisible())


def last_move(player):
    return next(s.move for s in reversed(player.session.steps) if s.move and s.origin != "forced")


def a_sale_with_a_choice(move, position):
    if move.do != "operate" or len(yet_to_operate(position, move.seat)) > 1:
        return False
    cities = {good.to for good in move.ship or ()}
    return len(cities) > 1 and len(move.ship) == position.company_of(move.company).size


def test_a_city_is_placed_by_keys_alone_and_an_illegal_site_is_explained(player):
    session, _ = before("01", lambda move, _: True)
    player.sit_down(session)
    sites = player.lit("legal")
    player.click("papua-6")
    assert "province on the card" in player.panel.refusal.text()
    player.screen.map.setFocus()
    player.press("Right", "Right", "Return")
    assert last_move(player)["area"] in sites


def test_a_bid_shows_its_worth_and_the_order_and_can_be_undone(player):
    session, move = before("01", lambda m, p: m.do == "bid" and p.players[m.seat].bid == 2)
    player.sit_down(session)
    QTest.keyClicks(QApplication.focusWidget(), "7")
    assert "7 × 5 counts 35" in said(player)
    assert f". {capital(move.seat)}: 35" in said(player)
    player.press("Return")
    assert last_move(player)["amount"] == 7
    player.press("Ctrl+Z")
    assert session.position.turn == move.seat
    assert session.position.phase == "bids"


def test_after_the_last_bid_the_arrows_reach_the_map_again(player):
    session, _ = before("01", lambda m, p: m.do == "bid" and len(p.bids) == 3)
    player.sit_down(session).press("Return")
    assert QApplication.focusWidget() is player.screen.map


def test_a_merger_is_two_clicks_on_the_map_and_offers_only_legal_bids(player):
    session, move = before(
        "01", lambda m, p: m.do == "merge" and not p.company_of(m.companies[0]).is_shipping
    )
    merger = mergers.merger_of(session.position, move.companies)
    player.sit_down(session).click(merger.first.places[0])
    player.click(company_mark(session.position.lines[0].id))
    assert "does not merge with shipping" in player.panel.refusal.text()
    player.click(merger.second.places[0])
    bids, field = mergers.legal_bids(session.position, merger, move.seat), player.field("Bid")
    assert [int(field.itemText(n)) for n in range(field.count())] == [*bids]
    player.press("M", "M", "L")
    for seat, share in merger.payouts(bids[1]).items():
        assert f"{share} to {capital(seat)}" in said(player)
    assert "Expected income" in said(player)
    assert "saleable good" not in said(player)
    player.press("S")
    assert "saleable good" in said(player)
    player.press("B")
    assert last_move(player)["bid"] == bids[1]


def test_an_auction_names_the_standing_bid_and_who_is_still_in(player):
    session, _ = before("01", lambda move, position: move.do == "raise" and position.auction.out)
    auction = session.position.auction
    lines = said(player.sit_down(session))
    assert f"{capital(auction.bidder)} bids {auction.bid} to merge" in lines
    still_in = lines.partition(" are still in.")[0].rpartition(". ")[2]
    assert capital(session.position.turn) in still_in
    assert capital(auction.out[0]) not in still_in


def test_only_the_last_round_says_that_earnings_count_twice():
    session, _ = before("01", lambda move, position: move.do == "operate" and position.era == "C")
    game, position = session.game, session.position
    assert "count twice" not in game.prompt(position.but(era="B", offer=())).detail
    assert "count twice" in game.prompt(position.but(offer=())).detail


def test_a_deed_is_dragged_to_where_it_starts(player):
    session, move = before("01", lambda move, _: move.do == "acquire")
    player.sit_down(session)
    assert player.lit("legal") == set(map(deed_mark, session.position.offer))
    player.drag(deed_mark(move.deed), move.area)
    assert session.position.company_of(move.deed).places == (move.area,)


def test_research_has_keys(player):
    session, move = before("01", lambda move, _: move.do == "research")
    player.sit_down(session).press("3")
    assert session.position.players[move.seat].hull == 2


def test_a_good_is_rerouted_and_a_short_sale_is_called_out(player):
    session, move = before("01", a_sale_with_a_choice)
    position, company = session.position, session.position.company_of(move.company)
    best = deliveries.best_delivery(session.game.isles, position, company)
    player.sit_down(session)
    assert proposal(player) == best
    player.click(best[0].to)
    player.press("U")
    assert "could sell 1 more good" in said(player)
    player.press("Space")
    assert "sells all it can" in player.panel.refusal.text()
    player.press("S")
    assert len(proposal(player)) == len(best)

    player.press("G")
    player.enter("Reroute", player.field("Reroute").itemText(1))
    routes = player.field("Route")
    player.enter("Route", routes.itemText(routes.count() - 1))
    rerouted = proposal(player)
    assert len(rerouted) == len(best)
    assert set(rerouted) != set(best)
    player.press("Space")
    assert "from the supply" in player.panel.hands.text()
    while session.position is position:
        player.click(min(player.lit("legal")))
    assert session.game.read_move(last_move(player)).ship == rerouted


def test_undo_takes_an_operation_back_step_by_step(player):
    session, move = before("01", lambda m, p: m.do == "operate" and m.ship and len(m.expand) > 1)
    player.sit_down(session).click(company_mark(move.company))
    player.press("Space")
    frontier, view = player.lit("legal"), player.screen.interaction.view
    pluses = set(player.screen.interaction.entry.sprites(None))
    assert pluses == {plus_or_minus(view.chart, area, False) for area in frontier}
    player.click(move.expand[0])
    assert move.expand[0] in player.screen.interaction.shown.occupied
    player.press("Esc")
    assert move.expand[0] in player.screen.interaction.shown.occupied
    player.press("Ctrl+Z")
    assert player.lit("legal") == frontier
    player.press("Ctrl+Z")
    assert player.screen.interaction.shown == session.position
    assert proposal(player)


def test_a_company_with_no_sale_says_so(player):
    def sells_nothing(move, position):
        if move.do != "operate" or len(yet_to_operate(position, move.seat)) > 1:
            return False
        return not (move.ship or position.company_of(move.company).is_shipping)

    session, _ = before("01", sells_nothing)
    player.sit_down(session)
    assert "It can sell nothing this round." in said(player)
