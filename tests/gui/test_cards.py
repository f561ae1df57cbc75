"""An automa's whole action as one card, shown with Bus."""

import pytest

from engine.core.card import Card
from engine.games.bus.terms import action_mark
from engine.games.indonesia.rules.deliveries import best_delivery
from engine.games.indonesia.rules.operations import yet_to_operate
from tests.playing import new_session, play_until, state_of


def moves_of(session):
    return [plan.move["do"] for plan in session.pending.plans]


def is_last(session):
    return bool(session.pending.plans and Card(session).sequel())


@pytest.fixture
def streets(player):
    """Three streets, with more of the automas to come."""

    def is_up(session):
        return moves_of(session) == ["line"] * 3 and not is_last(session)

    player.sit_down(play_until(new_session(), is_up))
    return [plan.instructions[0].target for plan in player.session.pending.plans]


@pytest.fixture
def markers(player):
    """Three markers, and then it is for the human to choose."""

    def is_up(session):
        return moves_of(session) == ["choose"] * 3 and is_last(session)

    return player.sit_down(play_until(new_session(), is_up)).session.pending.plans


def test_a_whole_action_is_one_card_and_one_undo(player, streets):
    before, city = state_of(player.session)[:3], player.session.game.city
    assert "lays 3 streets" in player.panel.headline.text()
    assert all(city.street_name(street) in player.card_text() for street in streets)
    assert player.lit("target") == set(streets)
    drawn = [sprite.arguments for sprite in player.screen.interaction.ghosts()]
    assert all(any(number in arguments for arguments in drawn) for number in "123")
    made = player.session.moves_made
    player.press("Space")
    assert player.session.moves_made >= made + 3
    player.press("Ctrl+Z")
    assert state_of(player.session)[:3] == before


def test_pieces_are_dragged_into_place_one_by_one(player, streets):
    player.drag(None, streets[0])
    assert "lays 2 " in player.panel.headline.text()
    assert player.lit("target") == set(streets[1:])


def test_a_click_on_a_ghost_takes_it_and_those_before_it_as_done(player, streets):
    player.click(streets[1])
    assert player.lit("target") == {streets[2]}


def other_street(player, streets):
    session = player.session
    game, position = session.game, Card(session).steps[1].position
    told = (game.instructions(position, move)[0] for move in game.legal_moves(position))
    return min({each.target for each in told} - set(streets))


def test_a_ghost_that_is_dragged_elsewhere_is_overruled_and_the_rest_replanned(player, streets):
    session, other = player.session, other_street(player, streets)
    player.drag(streets[1], other)
    first, second = (step for step in session.steps[-4:] if step.move)
    assert (first.origin, first.marks) == ("automa", (streets[0],))
    assert (second.origin, second.marks) == ("overruled", (other,))
    assert moves_of(session)[0] == "line"


def test_a_later_piece_that_is_refused_confirms_none_before_it(player, streets):
    before = state_of(player.session)
    player.take_in_hand(2)
    far = max(
        player.screen.interaction.view.layout.stretches,
        key=lambda s: (player.pixel(s) - player.pixel(streets[2])).manhattanLength(),
    )
    player.drag(None, far)
    assert player.panel.refusal.text()
    assert state_of(player.session) == before


def test_why_opens_with_one_sentence_about_the_step_at_hand(player, markers):
    for place, plan in enumerate(markers):
        player.take_in_hand(place)
        (summary,) = (reason.text for reason in plan.reasons if reason.kind == "summary")
        first, fold = player.panel.why.toPlainText().splitlines()
        assert (first, fold[:13]) == (f"Why ({plan.seat.title()}): {summary}", "▸ The working")
    player.open_working()
    assert markers[-1].reasons[0].text in player.panel.why.toPlainText()


def test_our_ruling_opens_the_rule_sheet_at_that_ruling(player):
    def ruled(session):
        reasons = session.pending.plans[0].reasons if session.pending.plans else ()
        return session.moves_made > 30 and [
            r.clause for r in reasons if r.ruling and r.kind != "skipped"
        ]

    session = play_until(new_session(), ruled)
    clause = session.game.rule_sheet.clauses[ruled(session)[-1]]
    player.sit_down(session).take_in_hand(0)
    player.click_link(player.panel.why, "our ruling")
    sheet = player.field("Rule sheet")
    in_view = sheet.cursorForPosition(sheet.viewport().rect().topLeft())
    found = sheet.document().find(clause.ruling, in_view)
    assert sheet.verticalScrollBar().value() > 0
    assert sheet.viewport().rect().contains(sheet.cursorRect(found))


def test_the_humans_move_confirms_the_last_card(player, markers):
    assert all(plan.instructions[0].text in player.card_text() for plan in markers)
    assert player.panel.next_turn.headline.text().startswith("Your turn")
    assert action_mark("vroom") in player.lit("legal")
    player.click(action_mark("vroom"))
    made = [(step.origin, step.move) for step in player.session.steps if step.move][-4:]
    assert made[:3] == [("automa", plan.move) for plan in markers]
    assert made[3] == ("human", {"seat": "red", "do": "choose", "action": "vroom"})


def test_an_illegal_move_leaves_the_last_card_up(player):
    session = play_until(
        new_session(), lambda s: is_last(s) and Card(s).sequel().position.phase == "buildings"
    )
    before = state_of(session)
    player.sit_down(session).click(min(session.position.buildings))
    assert player.panel.refusal.text()
    assert state_of(session) == before
    assert player.panel.next_turn.isVisible()


def test_space_puts_the_last_card_away_and_never_makes_the_humans_move(player):
    def precedes_a_build(session):
        return is_last(session) and Card(session).sequel().position.phase == "build"

    session = play_until(new_session("horseless-carriage"), precedes_a_build)
    player.sit_down(session).press("Space")
    assert (player.mode, session.position.phase) == ("human", "build")


def test_space_is_the_humans_once_they_have_begun_and_done_keeps_their_choice(player):
    def precedes_a_choice_of_company(session):
        position = is_last(session) and Card(session).sequel().position
        if not position or position.phase != "operations":
            return False
        first, *others = yet_to_operate(position, position.turn)
        return (
            others and not first.is_shipping and best_delivery(session.game.isles, position, first)
        )

    session = play_until(new_session("indonesia", seed=4), precedes_a_choice_of_company)
    player.sit_down(session).press("1")
    assert {"Done", "Accept (Space)"} <= player.buttons().keys()
    chosen = player.lit("chosen")
    player.push("Done")
    assert (player.mode, player.lit("chosen")) == ("human", chosen)
    player.press("Ctrl+Z", "Ctrl+Z", "1", "Space")
    assert any(step.kind == "piece" or step.origin == "human" for step in session.latest_steps)


def test_piece_by_piece_is_a_choice_that_is_remembered(player, streets):
    session = player.session
    player.choose("Game", "Piece by piece")
    assert player.lit("target") == {streets[0]}
    player.press("Space")
    player.window.put_screen_away()
    assert player.sit_down(session).lit("target") == {streets[1]}


def test_a_chore_is_never_lost_from_since_your_last_turn(player):
    def earlier_bus(session):
        steps = session.steps_since_last_turn[: -len(session.latest_steps)]
        chores = [e.text for step in steps for e in step.events if "in service" in e.text]
        return not session.game.app_decides(session.position) and chores

    session = play_until(new_session(), earlier_bus)
    assert earlier_bus(session)[0] in player.sit_down(session).panel.recap.toPlainText()


def test_the_biggest_chore_gets_a_headline(player):
    def many_buyers(session):
        return [e for step in session.latest_steps for e in step.events if e.pieces > 9]

    session = play_until(new_session("horseless-carriage"), many_buyers)
    hands = player.sit_down(session).panel.hands
    assert hands.headline.text() in many_buyers(session)[0].text
    assert "buyers" in hands.headline.text()
    assert hands.headline.font() == player.panel.headline.font()


def ghost_of(player, place):
    step = Card(player.session).steps[place]
    return player.screen.interaction.view.anchor(step.position, step.instruction.target)


def test_a_last_card_for_the_board_lies_over_the_table_before_it(player):
    session = play_until(new_session(), lambda s: is_last(s) and "line" in moves_of(s))
    assert player.sit_down(session).screen.interaction.shown == session.position


def test_the_human_chooses_by_the_result_of_the_last_cards_markers(player, markers):
    rows = {plan.instructions[0].target for plan in markers}
    assert player.screen.interaction.shown == Card(player.session).sequel().position
    assert rows & player.lit("legal")
    assert not player.lit("legal") & player.lit("target")


def test_a_click_on_the_last_cards_ghost_spends_no_marker_of_the_humans(player, markers):
    made = player.session.moves_made
    player.click(ghost_of(player, 0))
    assert player.session.moves_made == made + 1
    assert len(player.session.pending.plans) == 2


@pytest.mark.parametrize("key", ["Ctrl+K", "Ctrl+T"])
def test_checking_or_correcting_says_that_the_card_is_not_counted(player, markers, key):
    player.press(key)
    assert "card is not counted" in player.panel.refusal.text()
    player.press("Esc", "Space", key)
    assert not player.panel.refusal.text()


def test_the_chores_beneath_the_last_card_are_not_said_again_after_done(player):
    def ends_a_round(session):
        return (
            is_last(session) and Card(session).sequel().position.round > session.position.round > 0
        )

    player.sit_down(play_until(new_session(seed=2), ends_a_round))
    assert "Clear the action board" in player.panel.then.text()
    player.press("Space")
    assert not player.panel.hands.isVisible()
    assert "Clear the action board" in player.panel.recap.toPlainText()


def test_space_under_the_last_card_never_sends_a_typed_number(player):
    def precedes_a_bid(session):
        return is_last(session) and Card(session).sequel().position.phase == "bids"

    session = play_until(new_session("indonesia"), precedes_a_bid)
    player.sit_down(session).press("Space")
    assert (player.mode, session.position.phase) == ("human", "bids")
    player.press("Ctrl+Z", "1", "2", "Return")
    assert next(s.move for s in session.latest_steps if s.origin == "human")["amount"] == 12


def test_a_forced_ride_has_its_arrow(player):
    def forced_ride(session):
        steps = session.latest_steps
        return [s.move for s in steps if s.origin == "forced" and s.move["do"] == "ride"]

    session = play_until(new_session(seed=3), forced_ride)
    ride, view = forced_ride(session)[0], player.sit_down(session).screen.interaction.view
    assert {ride["from"], ride["to"]} <= player.lit("hands")
    start = view.anchor(session.position, ride["from"])
    assert any(sprite.arguments[:1] == (start,) for sprite in player.screen.interaction.ghosts())


def test_an_amendment_does_not_repeat_the_chores_of_the_moves_that_it_makes_again(player):
    session = play_until(new_session(), lambda s: s.position.round == 3)
    index = next(n for n, step in enumerate(session.steps) if step.origin == "human")
    session.amend(index, session.game.read_move(session.steps[index].move))
    session.advance()
    assert "Round 1 is over" not in player.sit_down(session).panel.hands.text()


def test_a_click_on_an_automas_marker_never_spends_the_humans_research(player):
    def precedes_research(session):
        is_research = is_last(session) and moves_of(session)[-1] == "research"
        return is_research and Card(session).sequel().position.phase == "research"

    session = play_until(new_session("horseless-carriage"), precedes_research)
    player.sit_down(session).click(ghost_of(player, -1))
    assert not session.pending.pieces
    assert (player.mode, session.position.phase) == ("human", "research")


def test_a_seats_further_sales_count_in_its_headline():
    def sells_twice(session):
        sellers = [plan.seat for plan in session.pending.plans if plan.move["do"] == "sell"]
        told = [plan.instructions for plan in session.pending.plans]
        return len(sellers) == len(told) == 2 == sellers.count(sellers[0]) and told[0][0].piece

    card = Card(play_until(new_session("horseless-carriage"), sells_twice))
    assert card.action() == range(len(card.steps))


def test_a_half_done_move_says_that_its_supply_is_the_whole():
    session = play_until(new_session("horseless-carriage"), lambda s: s.position.phase == "neutral")
    whole = Card(session).headline().supply
    session.confirm(1)
    assert Card(session).headline().supply == f"1 step done. In all: {whole}"
