import pytest

from engine.core.position import Seat
from engine.errors import IllegalMoveError, MalformedError
from engine.games.harbor.components import AutomaCard
from engine.games.harbor.moves import Draft
from engine.games.harbor.rules.flow import draft_order
from tests.engine.games.harbor.tables import (
    AUTOMA,
    SOLO,
    YOU,
    Decision,
    deck_of,
    dice,
    harbor,
    on,
    question_in,
    table,
)

THREE = (*SOLO, Seat(colour="orange"))
RED_HIGH = AutomaCard(colour="red", arrow="highest", tile=1)


def dice_counts(seats, *numbers):
    return {f"track.{t}.dice.{seats}": str(n) for t, n in enumerate(numbers, 1)}


def tile_two(*slots):
    found = {"tile.2.slots": str(len(slots))}
    for number, shown in enumerate(slots, 1):
        key, parts = f"tile.2.slot.{number}", shown.split()
        found[f"{key}.shows"] = "both" if len(parts) == 2 else shown
        found |= {f"{key}.colour": parts[0], f"{key}.value": parts[-1]}
    return found


def slot_for_red_3(*slots, taken=()):
    return Decision(table(tile_two(*slots), placed=on(2, *taken)), "red, highest", 2).move.slot


def test_setup_solo_rolls_the_dice_of_two_players():
    pool = Decision(table(dice_counts(2, 2, 1, 0, 1), phase="roll")).after.pool
    assert [die.colour for die in pool] == ["red", "red", "green", "yellow"]


def test_setup_the_automa_counts_as_a_player_among_several_humans():
    facts = dice_counts(2, 1, 1, 1, 1) | dice_counts(3, 2, 2, 2, 2) | {"second-pass": "same"}
    assert len(Decision(table(facts, THREE, phase="roll"), YOU).after.pool) == 8


def test_setup_lists_the_automas_components():
    text = " ".join(harbor().checklist(harbor().start(SOLO, {})))
    for component in ("2 players", "board", "28 cards", "three Ships", "four tracks", "Governor"):
        assert component in text


def test_setup_docks_the_starting_ships():
    row = {"colour": "red", "size": "1", "strength": "2", "crew": "1", "prestige": "0"}
    facts = {"starting-ships": "1"} | {f"starting-ship.1.{key}": v for key, v in row.items()}
    position = table(facts | {"turned-card": "same"}, phase="setup")
    assert [s.strength for s in Decision(position, learn_while_playing=True).after.docks] == [2]


@pytest.mark.parametrize("automas", [0, 2])
def test_setup_has_exactly_one_automa(automas):
    seats = [seat.but(automa=n < automas) for n, seat in enumerate(THREE)]
    with pytest.raises(MalformedError, match="one automa"):
        harbor().check_seats(seats)


def test_house_rule_the_player_rolls_the_pool():
    decision = Decision(table(dice_counts(2, 1, 0, 1, 0), phase="roll"), 4, 2, own_pool=True)
    assert decision.after.pool == dice("red 4", "blue 2")


def test_house_rule_each_die_that_the_player_rolls_shows_one_to_six():
    position = table(dice_counts(2, 1, 0, 0, 0), phase="roll")
    assert question_in(position, own_pool=True).of_blank(0).bounds == (1, 6)


def test_a_lone_human_has_no_order_to_reverse():
    assert not Decision(table(dice_counts(2, 1, 1, 1, 1), phase="roll")).move.reverse


def test_the_app_deals_no_real_cards():
    assert Decision(table(dice_counts(2, 1, 1, 1, 1), phase="roll")).after.displays == {}


@pytest.mark.parametrize("kept", [0, 1, 3, 4])
def test_the_practice_displays_are_filled_up_with_cards_that_nobody_has(kept):
    game = harbor("harbor-practice")
    position = game.start(SOLO, {}).but(phase="roll")
    ships = game.sheet(position).catalogue("ship")
    shown, fresh, owned = ships[:kept], ships[4:7], ships[7:] + ships[kept:4]
    position = position.but(displays={"ship": (*shown,)} if kept else {}, cards=(*owned,))
    display = Decision(position, board="harbor-practice", practice_display=3).after.displays["ship"]
    assert len(display) == max(3, kept)
    assert [*display[:kept]] == shown
    assert set(display[kept:]) <= set(fresh)


def test_drafts_first_before_the_anchor_holder_for_both_dice():
    assert draft_order(table(), YOU) == (AUTOMA, YOU, AUTOMA, YOU)


@pytest.mark.parametrize(("order", "last"), [("same", YOU), ("reverse", "orange")])
def test_drafts_before_whichever_human_holds_the_anchor(order, last):
    position = table(dice_counts(3, 2, 2, 2, 2) | {"second-pass": order}, THREE, phase="roll")
    drafters = Decision(position, "orange").after.drafters
    assert drafters[:4] == (AUTOMA, "orange", YOU, AUTOMA)
    assert drafters[-1] == last


@pytest.mark.parametrize(("arrow", "face"), [("highest", 5), ("lowest", 2)])
def test_takes_the_colour_of_the_back_and_the_face_of_the_arrow(arrow, face):
    position = table(pool=dice("red 6", "blue 3", "blue 5", "blue 2", "green 1"))
    assert (Decision(position, f"blue, {arrow}", 1).move.die,) == dice(f"blue {face}")


def test_a_card_back_keeps_its_stored_spelling_whatever_the_label(monkeypatch):
    monkeypatch.setattr(AutomaCard, "back_name", property(lambda card: "reworded"))
    real = question_in(table()).choices[0]
    (drawn,) = Decision(table(deck_of(*["red highest 1"] * 28))).reasons[0].bowl
    assert {(back.value, back.label) for back in (real, drawn)} == {("red, highest", "Reworded")}
    assert Decision(table(), "red, highest", 1).move.cards == (RED_HIGH,)


def test_equal_dice_are_a_free_choice():
    decision = Decision(table(pool=dice("red 4", "red 4")), "red, lowest", 1)
    assert "die.equal" in decision.clauses
    assert decision.after.pool == dice("red 4")
    assert "die.equal" not in Decision(table(), "red, lowest", 1).clauses


def test_absent_colour_discards_until_one_is_available():
    decision = Decision(table(), "blue, highest", "green, lowest", "red, lowest", 1)
    assert [card.colour for card in decision.after.discards] == ["blue", "green", "red"]
    assert decision.asked[1].startswith("No blue die is left: discard")


def test_absent_colour_discards_from_the_apps_deck():
    position = table(deck_of("red highest 1", *["blue lowest 2"] * 27))
    for seed in range(10):
        *discarded, last = Decision(position, seed=seed).move.cards
        assert last == RED_HIGH
        assert {card.colour for card in discarded} <= {"blue"}


def test_a_deck_without_any_available_colour_is_trouble_and_no_endless_loop():
    with pytest.raises(IllegalMoveError, match="None of its cards"):
        Decision(table(deck_of(*["blue lowest 2"] * 28)))


def test_the_apps_deck_gives_every_card_before_it_is_reshuffled():
    facts = deck_of(*["red highest 1"] * 27, "red lowest 1")
    last = Decision(table(facts, discards=(RED_HIGH,) * 27))
    assert [card.arrow for card in last.move.cards] == ["lowest"]
    anew = Decision(table(facts, discards=last.after.discards))
    assert "deck.reshuffle" in anew.clauses
    assert len(anew.after.discards) == 1


def test_each_card_left_in_the_apps_deck_is_as_likely_as_another():
    facts = deck_of(*["red highest 1"] * 20, *["red lowest 1"] * 8)
    bowl = Decision(table(facts, discards=(RED_HIGH,) * 3)).reasons[0].bowl
    assert {back.value: back.count for back in bowl} == {"red, highest": 17, "red, lowest": 8}


def test_a_discard_seen_from_one_side_is_a_card_that_no_other_discard_can_be():
    facts = deck_of("red highest 1", "red highest 2", *["red lowest 1"] * 26)
    position = table(facts, discards=(RED_HIGH.but(tile=None), RED_HIGH))
    assert [back.count for back in Decision(position).reasons[0].bowl] == [26]


def test_a_discard_that_the_sheet_lacks_still_leaves_one_card_fewer():
    position = table(deck_of(*["red highest 1"] * 28), discards=(RED_HIGH.but(colour="blue"),))
    assert [back.count for back in Decision(position).reasons[0].bowl] == [27]


def test_the_real_deck_is_reshuffled_when_exhausted_even_while_discarding():
    decision = Decision(table(discards=(AutomaCard(),) * 27), "blue, lowest", "red, highest", 1)
    assert "Shuffle all 28" in decision.asked[1]
    assert decision.after.discards == (RED_HIGH,)


def test_a_known_deck_is_the_real_one_for_a_player_who_draws():
    position = table(deck_of(*["red highest 1"] * 28))
    assert Decision(position).asked == []
    assert len(Decision(position, "red, highest", 1, own_dice=True).asked) == 2


def test_a_real_card_is_learnt_only_if_the_sheet_cannot_have_it_already():
    def deck_after(**fields):
        after = Decision(table(deck_of("red highest 1"), **fields), "red, highest", 1).after
        return harbor().sheet(after).deck

    assert deck_after() == [RED_HIGH]
    assert deck_after(discards=(RED_HIGH,)) == [RED_HIGH, RED_HIGH]


def test_the_last_card_learnt_hands_the_deck_to_the_app():
    decision = Decision(table(deck_of(*["blue lowest 2"] * 27)), "red, highest", 1)
    assert harbor().sheet(decision.after).knows_deck
    assert "All 28 cards" in decision.events[0].text


def test_ruling_the_card_that_chose_the_die_is_revealed_and_discarded():
    assert Decision(table(), "red, highest", 1).after.discards == (RED_HIGH,)


def test_switch_the_next_card_is_revealed_and_discarded():
    facts = deck_of(*["red highest 1"] * 27, "blue lowest 2") | tile_two("6")
    position = table(facts, discards=(RED_HIGH,) * 26)
    moves = [Decision(position, seed=seed, reveal_next_card=True).move for seed in range(8)]
    assert all(move.cards[-2] == RED_HIGH and move.tile == move.cards[-1].tile for move in moves)
    assert 2 in {move.tile for move in moves}
    real = Decision(table(), "red, highest", 1, reveal_next_card=True)
    assert real.after.discards == (RED_HIGH.but(tile=None), AutomaCard(tile=1))


def test_slot_is_the_first_empty_match_clockwise():
    assert slot_for_red_3("6", "red", "3", "red") == 2
    assert slot_for_red_3("6", "red", "3", "red", taken=[2]) == 3


def test_ruling_a_slot_matches_when_all_that_it_shows_agrees():
    assert slot_for_red_3("red 4", "blue 3", "red 3") == 3
    assert slot_for_red_3("blue", "nothing", "red") == 2


def test_only_the_slot_that_matches_rests_on_the_ruling():
    reasons = Decision(table(tile_two("6", "red")), "red, highest", 2).reasons
    assert [(reason.clause, reason.ruling, reason.marks) for reason in reasons[-2:]] == [
        ("slot.mismatch", False, ("slot:2:1",)),
        ("slot.pick.match", True, ("slot:2:2",)),
    ]


def test_slot_without_a_match_is_the_first_empty_one():
    assert slot_for_red_3("red", "6", "blue", taken=[1]) == 2


def test_full_tile_means_the_smugglers_district_and_a_token():
    decision = Decision(table(placed=on(1, 1)), "red, highest", 1)
    assert (decision.after.placed[-1].tile, decision.after.tokens) == (None, 1)
    assert "Smuggler’s token" in decision.told


def test_no_harbor_benefit():
    position = table()
    after = Decision(position, "red, highest", 1).after
    changed = {field for field, value in after if getattr(position, field) != value}
    assert changed == {"pool", "placed", "drafters", "discards", "due", "facts"}


def test_slots_are_asked_about_only_up_to_the_first_match():
    facts = {"tile.2.slots": "4", "tile.2.slot.1.shows": "6"}
    assert question_in(table(facts), "red, highest", 2).key == "tile.2.slot.2.shows"
    assert Decision(table(facts | {"tile.2.slot.2.shows": "3"}), "red, highest", 2).move.slot == 2


def test_the_automa_has_no_turn_in_the_actions_phase():
    move = Draft(seat=YOU, die=dice("red 3")[0])
    after = harbor().play(table(drafters=(YOU,)), move).position
    assert (after.phase, harbor().to_move(after), after.tokens) == ("actions", YOU, 0)


def test_the_automa_refuses_to_decide_in_the_actions_phase():
    with pytest.raises(IllegalMoveError, match="no turn"):
        Decision(table(phase="actions", drafters=()))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"die": dice("red 4")[0]}, "no red 4"),
        ({"tile": 3, "slot": 1}, "only 2 tiles"),
        ({"tile": 1, "slot": 2}, "only 1 slot"),
        ({"tile": 1, "slot": 1}, "holds one die"),
        ({"tile": 1}, "both the tile and its slot"),
        ({"cards": (RED_HIGH,)}, "Only the automa"),
        ({"seat": AUTOMA}, "White’s turn"),
    ],
)
def test_illegal_drafts_name_their_cause(changes, cause):
    move = Draft(seat=YOU, die=dice("red 3")[0]).but(**changes)
    with pytest.raises(IllegalMoveError, match=cause):
        harbor().play(table(drafters=(YOU,), placed=on(1, 1)), move)
