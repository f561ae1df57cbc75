import pytest

from engine.errors import IllegalMoveError
from engine.games.harbor.components import Card, Icon, Ship
from engine.games.harbor.moves import GainColonist, PileUp, Skip, Take
from tests.engine.games.harbor.tables import (
    AUTOMA,
    Decision,
    docked,
    harbor,
    question_in,
    ship,
    table,
)

# The Governor is blue above yellow.
BOTH_KINDS = pytest.mark.parametrize("kind", ["building", "person"])


def at_icon(kind, sizes=None, **fields):
    return table(icons=(Icon(kind=kind, sizes=sizes),), **fields)


def take_ship(*display, sizes=None, answers=(), lost=False, **fields):
    position = at_icon("ship", sizes, displays={"ship": display}, **fields)
    return Decision(position, *answers, retired_crew_is_lost=lost)


def place_taken(kind, *colours):
    display = tuple(Card(kind=kind, colour=c, prestige=n) for n, c in enumerate(colours, 1))
    return Decision(at_icon(kind, displays={kind: display})).move.card.prestige


def test_ship_of_the_top_colour_comes_before_a_larger_one():
    assert take_ship(ship("yellow", 3), ship("blue", 1), ship("red", 3)).move.card == ship("blue")


def test_ship_of_the_bottom_colour_comes_next():
    assert take_ship(ship("red", 3), ship("yellow", 1)).move.card == ship("yellow")


def test_ship_of_any_colour_comes_last_and_the_largest_wins():
    assert take_ship(ship("red", 1), ship("green", 2)).move.card == ship("green", 2)


def test_ship_is_the_largest_of_a_valid_size():
    display = ship("blue", 1), ship("blue", 3), ship("blue", 2)
    decision = take_ship(*display, sizes=(1, 2))
    assert decision.move.card == ship("blue", 2)
    assert decision.after.displays["ship"] == display[:2]


def test_ruling_size_rules_a_ship_out_before_colour_counts():
    assert take_ship(ship("blue", 3), ship("red", 1), sizes=(1,)).move.card == ship("red")


def test_ruling_the_player_chooses_among_tied_ships():
    name = "Green Ship of size 1: Strength 1 (+1 crewed), 0 Prestige"
    assert take_ship(ship("red"), ship("green"), answers=[name]).move.card == ship("green")


def test_ship_with_full_docks_retires_the_smallest_and_keeps_it():
    docks = docked(ship(size=3), ship(size=2, strength=9), ship(size=3))
    after = take_ship(ship("blue", 1), docks=docks).after
    assert [s.card.size for s in after.docks] == [3, 1, 3]
    assert after.cards == (docks[1].card,)


def test_ruling_of_equally_small_ships_the_weakest_retires():
    docks = docked(ship(strength=3), ship(strength=2), ship(size=2))
    assert take_ship(ship("blue"), docks=docks).move.dock == 2


def test_ruling_of_equally_weak_ships_the_oldest_retires():
    first = take_ship(ship("blue"), docks=docked(ship(), ship(), ship()))
    assert first.move.dock == 1
    assert take_ship(ship("blue"), docks=first.after.docks).move.dock == 2


@pytest.mark.parametrize(("crew", "is_crewed", "free"), [(2, True, 1), (0, False, 2)])
def test_ship_is_crewed_by_a_free_colonist_if_it_has_the_space(crew, is_crewed, free):
    after = take_ship(ship(crew=crew), colonists=2).after
    assert (after.docks[0].is_crewed, after.colonists) == (is_crewed, free)
    assert after.docks[0].strength == 1 + crew


@pytest.mark.parametrize(("lost", "fate"), [(False, "becomes free"), (True, "is lost")])
def test_ruling_and_switch_for_the_colonist_of_a_retired_ship(lost, fate):
    docks = docked(ship(), ship(size=2), ship(size=2), is_crewed=True)
    decision = take_ship(ship("blue", 3), docks=docks, lost=lost)
    assert (decision.after.docks[0].is_crewed, decision.after.colonists) == (not lost, 0)
    assert fate in decision.told
    assert "docking.retired-crew" in decision.clauses
    assert ("docking.new-crew" in decision.clauses) != lost


@BOTH_KINDS
def test_card_of_the_top_colour_then_the_bottom_then_nearest_the_office(kind):
    assert place_taken(kind, "red", "yellow", "blue") == 3
    assert place_taken(kind, "red", "yellow", "green") == 2
    assert place_taken(kind, "red", "green") == 1


@BOTH_KINDS
def test_ruling_of_several_in_the_wanted_colour_the_nearest(kind):
    assert place_taken(kind, "yellow", "blue", "blue") == 2


def test_person_needs_no_housing_costs_nothing_and_has_no_ability():
    person = Card(kind="person", colour="blue", prestige=2)
    position = at_icon("person", displays={"person": (person,)}, cards=(person,) * 12)
    after = Decision(position).after
    assert len(after.cards) == 13
    changed = {field for field, value in after if getattr(position, field) != value}
    assert changed == {"cards", "displays", "icons"}


def test_ruling_an_icon_with_nothing_eligible_does_nothing():
    assert take_ship(ship(size=3), sizes=(1,)).move == Skip(seat=AUTOMA)
    assert Decision(at_icon("ship"), "none").move == Skip(seat=AUTOMA)
    known = Decision(at_icon("ship"), "yellow", 2, 4, 1, 3).after.facts
    assert Decision(at_icon("ship", facts=known), "none").move == Skip(seat=AUTOMA)


def test_a_real_ship_is_described_once_in_one_form_and_then_picked():
    first = Decision(at_icon("ship", (1, 2)), "yellow", 2, 4, 1, 3)
    asked, _ = first.asked
    assert asked.startswith(
        "Take the largest blue Ship of size 1 or 2 on display, else yellow, else any"
    )
    assert first.move.card == ship("yellow", 2, strength=4, prestige=3)
    assert first.told.startswith("Put the yellow Ship just taken in dock 1.")
    again = at_icon("ship", (2,), facts=first.after.facts)
    second = Decision(again, "Yellow Ship of size 2: Strength 4 (+1 crewed), 3 Prestige")
    assert second.move.card == first.move.card
    assert second.after.facts == first.after.facts


def test_an_answer_that_names_a_card_keeps_its_stored_spelling_whatever_the_label(monkeypatch):
    monkeypatch.setattr(Card, "small_print", property(lambda card: "reworded"))
    monkeypatch.setattr(Card, "__str__", lambda card: "a card")
    tied = question_in(at_icon("ship", displays={"ship": (ship("red", crew=0), ship("green"))}))
    assert [(choice.value, choice.label) for choice in tied.choices] == [
        ("Red Ship of size 1: Strength 1, 0 Prestige", "A card: reworded"),
        ("Green Ship of size 1: Strength 1 (+1 crewed), 0 Prestige", "A card: reworded"),
    ]


def test_the_form_offers_the_sizes_that_the_icon_permits_and_asks_for_no_sole_one():
    assert [c.value for c in question_in(at_icon("ship"), "red").parts[0].choices] == [
        "1",
        "2",
        "3",
    ]
    assert Decision(at_icon("ship", (2,)), "red", 4, 1, 3).move.card.size == 2


def test_known_ships_of_a_permitted_size_are_listed_in_the_order_of_preference():
    facts = {}
    for colour, size in [("red", 2), ("yellow", 1), ("blue", 3), ("yellow", 2), ("blue", 1)]:
        another = ["another"] * bool(facts)
        facts = Decision(at_icon("ship", facts=facts), *another, colour, size, 1, 1, 0).after.facts
    *ships, _, _ = question_in(at_icon("ship", (1, 2), facts=facts)).choices
    assert [choice.label.partition(":")[0] for choice in ships] == [
        "Blue, size 1",
        "Yellow, size 2",
        "Yellow, size 1",
        "Red, size 2",
    ]


def test_a_long_list_of_ships_is_narrowed_by_colour():
    facts = {
        f"ship.{n}.{field}": str(value)
        for n in range(1, 21)
        for field, value in ship("red" if n > 2 else "blue", strength=n % 16, prestige=n // 16)
        if field not in ("kind", "bonus")
    }
    assert len(question_in(at_icon("ship", facts=facts), "blue").choices) == 3


def test_a_tied_ship_can_be_clicked_on_its_display():
    tied = question_in(at_icon("ship", displays={"ship": (ship("red"), ship("green"))}))
    assert [choice.mark for choice in tied.choices] == ["card:ship:1", "card:ship:2"]


def test_a_governor_of_one_colour_names_that_colour_once():
    told = Decision(at_icon("person", facts={"governor.bottom": "blue"})).told
    assert told.startswith("Take the blue Person on display nearest the Office, else any colour.")


@pytest.mark.parametrize(("colours", "is_ruling"), [("blue blue red", True), ("red red", False)])
def test_nearest_the_office_is_our_ruling_only_within_a_governors_colour(colours, is_ruling):
    display = tuple(Card(kind="person", colour=colour) for colour in colours.split())
    assert Decision(at_icon("person", displays={"person": display})).reasons[-1].ruling == is_ruling


@BOTH_KINDS
def test_a_real_building_or_person_goes_on_the_pile_by_a_rule_and_no_question(kind):
    decision = Decision(at_icon(kind))
    assert decision.told.startswith(
        f"Take the blue {kind.title()} on display nearest the Office, else yellow"
    )
    assert (decision.after.pile, decision.after.cards, decision.after.icons) == (1, (), ())


def test_colonist_crews_the_largest_ship_with_an_empty_strength_space():
    docks = (*docked(ship(size=1), ship(size=2)), Ship(card=ship(size=3), is_crewed=True))
    for seed in range(8):
        after = Decision(at_icon("colonist", docks=docks), seed=seed).after
        assert ([s.is_crewed for s in after.docks], after.colonists) == ([False, True, True], 0)


def test_colonist_otherwise_stays_free():
    assert Decision(at_icon("colonist", docks=docked(ship(crew=0)))).after.colonists == 1


def test_prestige_is_the_amount_shown():
    assert Decision(table(icons=(Icon(kind="prestige", amount=3),), prestige=2)).after.prestige == 5


def test_prestige_of_an_unknown_amount_is_asked_for():
    assert Decision(at_icon("prestige"), 4).after.prestige == 4


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Take(seat=AUTOMA, card=ship(size=3), dock=1), "Ship of size 1"),
        (Take(seat=AUTOMA, card=ship("blue"), dock=1), "not on display"),
        (Take(seat=AUTOMA, card=ship(), dock=2), "first free dock"),
        (GainColonist(seat=AUTOMA), "something else"),
        (PileUp(seat=AUTOMA), "something else"),
    ],
)
def test_illegal_gains_name_their_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        harbor().play(at_icon("ship", (1,), displays={"ship": (ship(),)}), move)
