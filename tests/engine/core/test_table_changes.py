"""The difference of two tables, and its words."""

from engine.core.inventory import Counter, Inventory, Kind, Pile, Place, Stop
from engine.core.table_changes import table_changes
from engine.core.table_tasks import Matching, tasks
from tests.engine.core.tables import changed

STICK = Kind("stick", "red stick")
HOUSE, OFFICE = (Kind(name, name, family="buildings") for name in ("house", "office"))
BUS = Kind("bus", "the start bus", is_unique=True)
SUPPLY = Place("supply", "its supply", "in", is_supply=True)


def at(name, **more):
    return Place(name.lower(), name, **more)


def table(*items):
    return Inventory.of([Stop.of("All", items)])


def lines(before, after):
    return [task.text for task in tasks(table_changes(table(*before), table(*after)))]


def test_pieces_are_lifted_before_any_is_moved_or_put_and_counters_come_last():
    before = [Counter("score", "the score", 4), Pile(BUS, at("Red")), Pile(STICK, at("Erie"), 2)]
    after = [Counter("score", "the score", 3), Pile(OFFICE, at("Park")), Pile(BUS, at("Blue"))]
    assert lines(before, after) == [
        "Lift 2 red sticks from Erie.",
        "Move the start bus from Red to Blue.",
        "Put an office on Park.",
        "Set the score to 3 (from 4).",
    ]


def test_only_the_surplus_of_a_pile_moves():
    before, after = [Pile(STICK, at("A"), 3)], [Pile(STICK, at("A")), Pile(STICK, at("B"))]
    assert lines(before, after) == ["Lift a red stick from A.", "Move a red stick from A to B."]


def test_a_piece_goes_to_the_place_beside_it():
    before = [Pile(STICK, at("A", near="west")), Pile(STICK, at("B", near="east"))]
    after = [Pile(STICK, at("C", near="east")), Pile(STICK, at("D", near="west"))]
    assert lines(before, after) == [
        "Move a red stick from A to D.",
        "Move a red stick from B to C.",
    ]


def test_a_place_for_one_piece_has_it_swapped():
    spot = at("Park", holds_one=True)
    assert lines([Pile(HOUSE, spot)], [Pile(OFFICE, spot)]) == [
        "Swap a house on Park for an office."
    ]


def test_every_place_is_named_and_many_get_further_lines():
    sticks = [Pile(STICK, at(name)) for name in "ABCDE"]
    assert lines(sticks[:3], []) == ["Lift 3 red sticks: one each from A, B and C."]
    assert lines([], sticks) == [
        "Put down 4 red sticks: one each on A, on B, on C and on D.",
        "Put a red stick on E.",
    ]


def test_a_supply_is_named_but_not_marked():
    sticks, stock = [Pile(STICK, at(name), 2) for name in "AB"], [Pile(STICK, SUPPLY, 4)]
    [task] = tasks(table_changes(table(*sticks), table(*stock)))
    assert task.text == "Move 4 red sticks to its supply: 2 each from A and B."
    assert task.marks == [*"ab"]
    assert lines(stock, sticks) == ["Move 4 red sticks from its supply: 2 each to A and B."]


def test_the_kinds_of_a_family_are_told_apart():
    park = [Pile(HOUSE, at("Park")), Pile(OFFICE, at("Park"), 2)]
    assert lines([], park) == ["Put a house and 2 offices on Park."]
    row = [Pile(kind, at(name)) for kind, name in zip([HOUSE, OFFICE] * 2, "ABCD", strict=True)]
    assert lines(row, []) == [
        "Lift 2 houses: one each from A and C.",
        "Lift 2 offices: one each from B and D.",
    ]


def test_names_with_commas_stay_apart():
    sticks = [Pile(STICK, at(name)) for name in ("column 1, row 2", "column 3, row 4")]
    assert lines(sticks, []) == [
        "Lift 2 red sticks: one each from column 1, row 2; column 3, row 4."
    ]


def test_a_card_that_may_have_been_carried_out_is_taken_back_first():
    stick, house = table(Pile(STICK, at("A"))), table(Pile(HOUSE, at("A")))
    sure, unsure = tasks(table_changes(stick, table())), tasks(table_changes(house, table()))
    assert Matching((*sure,), (*unsure,)).lines == [
        "Only if you had carried out the last card:",
        "Lift a house from A.",
        "Then, in any case:",
        "Lift a red stick from A.",
    ]


def test_a_counter_that_is_left_out_is_at_zero():
    earnings = Counter("earnings", "the earnings", 30)
    assert lines([earnings], []) == ["Set the earnings to 0 (from 30)."]
    assert lines([earnings._replace(value=0)], []) == []


def test_the_seats_counters_share_a_line():
    def discs(*scores):
        seats = zip(("red", "blue"), scores, strict=True)
        return [Counter(seat, seat, n, owner=seat, family="the discs") for seat, n in seats]

    assert lines(discs(4, 2), discs(3, 0)) == ["Set the discs: Red to 3 and Blue to 0."]


def test_new_words_for_the_same_thing_change_nothing():
    assert lines([Pile(STICK, Place("a", "the nearer"))], [Pile(STICK, Place("a", "Pine"))]) == []


def test_a_piece_that_is_not_there_cannot_be_lifted():
    lift = table_changes(table(Pile(STICK, at("A"))), table())
    assert changed(table(Pile(HOUSE, at("B"))), lift).contents() == {("house", ("b", None)): 1}
