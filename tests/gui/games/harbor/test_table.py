"""Overruling, refusals and corrections, by real events."""

import pytest

from engine.core.session import Session
from engine.core.speech import Instruction, Piece
from engine.core.variant import Addition, Check
from engine.games.harbor.components import Icon
from engine.games.harbor.terms import DISTRICT_MARK, GOVERNOR_MARK, HOLDINGS_MARK, POOL_MARK
from engine.storage.boards import available_boards, shipped_board
from gui.export.picture import picture
from gui.games import view_of
from gui.graphics.boxes import centre
from gui.graphics.canvas import piece_picture
from tests.engine.games.box_variants import draft_of, switched_off
from tests.engine.games.harbor.tables import SOLO, YOU, dice, docked, harbor, on, ship, table
from tests.playing import game_of, new_session, play_until


@pytest.fixture
def sit(player):
    def sit_at(game=None, **fields):
        position = table(**fields)
        if game is None:
            position = position.but(facts={})
        return player.sit_down(Session(game or game_of("harbor"), position, seed=1)).session

    return sit_at


def test_a_human_drafts_by_dragging_and_a_taken_slot_is_refused(player, sit):
    session = sit(drafters=(YOU, YOU), pool=dice("red 3", "blue 5"), placed=on(1, 1))
    player.click("die:2", "slot:1:1")
    assert "holds one die" in player.panel.refusal.text()
    player.drag("die:2", "slot:3:2")
    assert session.position.die_on(3, 2) == dice("blue 5")[0]


def test_dropping_the_automas_die_elsewhere_overrules_it_and_keeps_its_card(player, sit):
    session = sit(displays={"ship": ()})
    cards = session.pending.plans[0].move["cards"]
    player.drag(None, DISTRICT_MARK)
    assert (session.position.tokens, len(session.position.discards)) == (1, len(cards))


def test_another_ship_and_another_dock_overrule_the_automa(player, sit):
    display, docks = (ship("blue"), ship("green")), docked(ship(), ship(size=2), ship(size=3))
    session = sit(icons=(Icon(kind="ship"),), displays={"ship": display}, docks=docks)
    player.take_in_hand(0)
    player.press("O")
    assert player.lit("legal") == {"card:ship:1", "card:ship:2"}
    player.click("card:ship:2")
    assert player.lit("legal") == {"dock:1", "dock:2", "dock:3"}
    player.click("dock:3")
    assert (session.position.ship(3).card, session.position.cards) == (display[1], (docks[2].card,))


def test_a_real_card_can_be_described_over_the_automas_head(player, sit):
    session = sit(harbor(), icons=(Icon(kind="person"),))
    player.press("O")
    player.enter("Card colour", "Green")
    player.enter("Printed Prestige", 4)
    player.click(HOLDINGS_MARK)
    assert session.position.cards[0].in_full == "green Person: 4 Prestige"


def test_dropping_a_ship_on_another_segment_trades_there(player, sit):
    session = sit(phase="sailing", docks=docked(ship(strength=1), at=0))
    player.drag(None, "segment:2")
    assert session.position.prestige == 2 * int(session.game.board.facts["segment.2.prestige"])


def seats_under(draft):
    return tuple(seat.but(variant=draft.variant) if seat.automa else seat for seat in SOLO)


def test_an_overruled_trade_has_the_variants_terms(player, sit):
    draft = draft_of("harbor").added("voyage.trade", Addition(way="add", word="segment"))
    session = sit(seats=seats_under(draft), phase="sailing", docks=docked(ship(strength=1), at=0))
    player.drag(None, "segment:2")
    assert session.position.prestige == 2 * int(session.game.board.facts["segment.2.prestige"]) + 2


def test_the_player_gives_a_trades_prestige_if_a_clause_needs_an_unknown_fact(player, sit):
    draft = draft_of("harbor").limited("voyage.trade", [Check(word="rounds-left", at_least=1)])
    facts = {"segment.1.pirates": "2", "segment.2.prestige": "4"}
    docks = docked(ship(strength=1), at=0)
    session = sit(harbor(), facts=facts, seats=seats_under(draft), phase="sailing", docks=docks)
    player.take_in_hand(0)
    player.press("O")
    player.click("segment:2")
    player.enter("Prestige by its variant", 7)
    player.push("Trade")
    assert session.position.prestige == 7


@pytest.mark.parametrize(("off", "is_crewed"), [((), True), (("docking.new-crew",), False)])
def test_an_overruled_ship_is_crewed_as_the_variant_says(player, sit, off, is_crewed):
    session = sit(
        seats=seats_under(switched_off(draft_of("harbor"), *off)),
        icons=(Icon(kind="ship"),),
        displays={"ship": (ship("blue"), ship("green"))},
        colonists=1,
    )
    player.take_in_hand(0)
    player.press("O")
    player.click("card:ship:2")
    docked_ship = session.position.ship(1)
    assert (docked_ship.card.colour, docked_ship.is_crewed) == ("green", is_crewed)


def test_the_roll_can_be_overruled_die_by_die(player, sit):
    session = sit(phase="roll")
    face = session.pending.plans[0].move["dice"][0]["face"] % 6 + 1
    player.take_in_hand(0)
    player.press("O")
    player.enter("Die 1, red", face)
    player.push("Use these dice")
    assert session.position.pool[0].face == face


def test_a_human_takes_a_card_from_a_practice_display(player, sit):
    session = sit(phase="actions", displays={"ship": (ship("blue"), ship("green"))})
    player.click("card:ship:1")
    assert (session.position.displays, session.position.phase) == (
        {"ship": (ship("green"),)},
        "actions",
    )


def test_pieces_and_numbers_are_corrected_in_one_undoable_step(player, sit):
    session = sit(drafters=(YOU,), placed=on(1, 1))
    before = session.position
    player.press("Ctrl+T")
    player.drag("slot:1:1", POOL_MARK)
    player.click("die:1")
    player.enter("Face", 6)
    player.click("space:2:3")
    player.push("Add a Ship")
    player.enter("Strength", 4)
    player.click("dock:1")
    player.push("The automa")
    player.enter("Smuggler’s tokens", 2)
    player.push("The game")
    player.enter("Round", 5)
    player.enter("Name of the game", "<b>Isles</b>")
    player.push("Apply")
    after = session.position
    assert (after.pool, after.placed) == (dice("red 6", "green 1"), ())
    assert (after.markers, after.tokens, after.round) == ((0, 3, 0, 0), 2, 5)
    assert (after.ship(1).strength, after.cards) == (4, ())
    assert "<b>Isles</b>" in player.window.windowTitle()
    player.press("Ctrl+Z")
    assert session.position == before


def test_a_wrong_answer_is_undone_or_edited_on_the_players_own_sheet(player):
    def own_facts():
        return available_boards("harbor")[0][0].facts

    player.sit_down(Session.new(harbor(), SOLO))
    player.press("2")
    assert own_facts() == {"turned-card": "next"}
    player.press("Ctrl+Z")
    assert own_facts() == {}
    player.press("Ctrl+T")
    player.push("Printed facts")
    player.click(GOVERNOR_MARK)
    player.enter("Top colour", "Pink")
    player.push("Apply")
    assert own_facts() == {"governor.top": "pink"}


def test_a_stray_space_does_not_enter_a_final_score(player, sit):
    session = sit(phase="scoring", bonus=0)
    player.press("Space")
    assert not session.is_over
    player.push("No points")
    assert session.position.scores == {YOU: 0}


def test_further_seats_are_offered_to_humans(player):
    player.push("New game")
    player.enter("Game", "Harbor")
    player.enter("Number of seats", "4")
    player.push("Start")
    assert len(player.session.position.humans) == 3


def test_everything_on_a_late_table_has_a_tooltip(qapp):
    session = play_until(new_session("harbor"), lambda s: s.position.phase == "scoring")
    view = view_of(session.game)
    for name in view.layout(session.position).boxes:
        assert view.describe(session.position, name) not in ("", name)


def test_pictures_of_the_practice_set_say_so(qapp):
    assert b"Practice set" in picture(shipped_board("harbor", "harbor-practice"), as_svg=True)
    assert b"Practice set" not in picture(shipped_board("harbor"), as_svg=True)


def test_an_overrule_teaches_the_sheet_no_card_that_the_player_did_not_describe(player):
    session = Session(harbor(), table(icons=(Icon(kind="person"),)), seed=1)
    player.sit_down(session).press("O")
    player.click(HOLDINGS_MARK)
    assert session.position.cards == ()
    player.enter("Card colour", "Red")
    player.enter("Printed Prestige", 2)
    player.click(HOLDINGS_MARK)
    assert [card.in_full for card in session.game.sheet(session.position).catalogue("person")] == [
        "red Person: 2 Prestige"
    ]


def test_a_drafted_die_leaves_a_gap_and_the_others_stay_where_they_are(player, sit):
    sit(drafters=(YOU, YOU), pool=dice("red 3", "green 2", "blue 5"))
    others = [player.pixel("die:2"), player.pixel("die:3")]
    player.click("die:1", DISTRICT_MARK)
    assert [player.pixel("die:1"), player.pixel("die:2")] == others


def test_escape_takes_back_a_segment_before_it_leaves_the_overrule(player, sit):
    sit(harbor(), phase="sailing", docks=docked(ship(), at=0))
    player.press("O")
    player.click("segment:2")
    assert player.lit("chosen") == {"segment:2"}
    player.press("Esc")
    assert (player.mode, player.lit("chosen")) == ("overrule", set())


@pytest.mark.parametrize("keys", [["P"], ["Space", "P"], ["Space", "Space"]])
def test_the_actions_end_with_a_key_that_works_under_the_card_too(player, keys):
    # The automa drafts last here, so its card is up when the Actions phase begins.
    session = play_until(new_session("harbor"), lambda s: s.position.phase == "draft")
    position = session.position.but(
        drafters=session.position.automas, facts={"round.1.voyage": "no"}
    )
    session = player.sit_down(Session(session.game, position, seed=1)).session
    assert session.pending.plans
    player.press(*keys)
    assert session.position.round == 2


def test_nothing_shows_through_the_ghost_of_a_die_on_a_slot(player):
    told = Instruction(text="", piece=Piece(kind="die:6", colour="yellow"), target="slot:1:1")
    (ghost,) = view_of(harbor()).ghost(table(), told)

    def draw(canvas):
        x, y = centre(ghost.bounds)
        with canvas.at((-x, -y)):
            ghost.paint(canvas)

    image = piece_picture(draw, 40).toImage()
    assert {image.pixelColor(x, 20).alpha() for x in range(12, 28)} == {255}
