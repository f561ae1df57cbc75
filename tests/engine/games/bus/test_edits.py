"""Each edit has the effect that its wording promises, and Why stays true."""

from collections import Counter
from itertools import product

import pytest

from engine.core.chance import Chance
from engine.core.players import move_of, published_automa
from engine.core.rule_sheet import Trace
from engine.core.variant import Addition, Variant
from engine.games.bus.moves import Pass, StopTime
from engine.storage.boards import game_on
from tests.engine.games.bus.editing import (
    PUBLISHED,
    at_least,
    numbers,
    off,
    spare,
    summary,
    under,
    values,
)
from tests.engine.games.bus.tables import CITY, GAME, places, table, zones

BEFORE, PICK = "first-action.before-the-dice", "later-action.pick"
NEW_TABLE = ["vroom", "bus", "bus", "passengers", "line", "line"]
SWAPPED = PUBLISHED.moved("vroom.passenger.next-destination", 0)
# A human reaches the passenger at J10, and the one at J30 stands beside an office.
TWO_PASSENGERS = table(
    "vroom",
    green="10 16 20 25 30",
    red="10 8",
    passengers="10 30",
    buildings={"1B": "house", "1D": "office"},
)


def choosing(slots=None, **more):
    """Green has a use for every action."""
    more = {"green": "29 23", "buses": {"red": 2, "green": 2}} | more
    return table("choosing", slots=slots, **more)


def action(draft, position, *dice):
    return getattr(under(draft, position, *dice).move, "action", "pass")


@pytest.mark.parametrize(("name", "round_", "other"), [("early", 3, 4), ("late", 4, 3)])
def test_a_changed_first_action_table_decides_every_throw(name, round_, other):
    draft = PUBLISHED.with_faces(table_id := f"first-action.{name}", NEW_TABLE)
    throws = [*product(range(1, 7), repeat=2)]
    taken = [action(draft, choosing(round=round_), *dice) for dice in throws]
    assert taken == [NEW_TABLE[min(dice) - 1] for dice in throws]
    odds = {result: times / 36 for result, times in Counter(taken).items()}
    assert draft.clauses[table_id].odds(draft.settings) == pytest.approx(odds)
    position = choosing(round=other)
    assert all(action(draft, position, n, n) == action(PUBLISHED, position, n, n) for n in (1, 3))


def test_an_action_on_several_faces_is_tried_once_and_named_by_the_nearest():
    draft = PUBLISHED.with_faces("first-action.early", ["line", "line", *["bus"] * 4])
    decision = under(draft, choosing({"bus": "red"}), 5, 5)
    assert (decision.move.action, decision.clauses.count("taken")) == ("line", 1)
    assert decision.reason("next-number").text.endswith("comes to 2, Line Expansion")


def test_a_table_without_a_useful_action_leaves_the_topmost():
    draft = PUBLISHED.with_faces("first-action.early", ["clock"] * 6)
    assert action(draft, choosing({"clock": "red"}), 3, 3) == "line"


def test_two_vroom_preferences_are_swapped():
    assert values(PUBLISHED, TWO_PASSENGERS, "start") == places("10")
    assert values(SWAPPED, TWO_PASSENGERS, "start") == places("30")
    assert "a passenger who would fill an office next round" in summary(SWAPPED, TWO_PASSENGERS)


def test_two_preferences_for_the_building_are_swapped():
    built = {"1F": "house", "1D": "house"}
    position = table("vroom", green="16 20 25 30", red="16 11", passengers="20", buildings=built)
    swapped = PUBLISHED.moved("vroom.building.nobody-else", 0)
    assert [values(d, position, "to") for d in (PUBLISHED, swapped)] == [places("16"), places("30")]


@pytest.mark.parametrize(
    ("at_table", "own", "start"),
    [
        (PUBLISHED, SWAPPED.variant, "J30"),
        (SWAPPED, None, "J30"),
        (SWAPPED, Variant(), "J10"),
    ],
)
def test_a_seat_follows_its_own_variant(at_table, own, start):
    game = game_on(GAME.board, at_table.variant.rules())
    seats = [s.but(variant=own) if s.colour == "green" else s for s in TWO_PASSENGERS.seats]
    position, trace = TWO_PASSENGERS.but(seats=(*seats,)), Trace(game.settings, Chance(""))
    assert move_of(published_automa, game, position, trace).start == start


def test_why_quotes_an_added_preference():
    draft = PUBLISHED.added("vroom.passenger", Addition(way="most", word="buildings"))
    assert summary(draft, TWO_PASSENGERS).startswith(
        "It picks a passenger by the rule “Prefers the highest number of buildings at the junction"
    )


ON_CLOCK = {"clock": "green"}
TWO_DOWN = {"clock": "green", "start": "green"}
NO_LINES = PUBLISHED.added("no-use.action", Addition(way="veto", where=(at_least("is-line"),)))
ONE_SLOT = Addition(way="prefer", where=(at_least("one-slot"),))


@pytest.mark.parametrize(
    ("draft", "position", "dice", "published", "changed"),
    [
        (off("first-action.next-number"), choosing({"start": "red"}), (3, 3), "bus", "line"),
        (spare(BEFORE, "clock"), choosing(), (1, 1), "line", "clock"),
        (spare(BEFORE, "clock"), choosing({"clock": "red"}), (1, 1), "line", "line"),
        (spare(BEFORE, "clock", at_least("round", 2)), choosing(), (1, 1), "line", "line"),
        (spare(BEFORE, "richest"), choosing({"line": "red"}), (1, 1), "line", "passengers"),
        (
            off("later-action.all-seven"),
            choosing({"line": "green"}),
            (3, 3),
            "buildings",
            "passengers",
        ),
        (PUBLISHED.moved(f"{PICK}.secondary", 0), choosing(ON_CLOCK), (1, 2), "line", "bus"),
        (PUBLISHED.moved(f"{PICK}.fallback", 0), choosing(ON_CLOCK), (1, 2), "line", "vroom"),
        (off(f"{PICK}.fallback"), choosing(TWO_DOWN), (6, 6), "vroom", "pass"),
        (numbers(off(PICK), fewest_markers=3), choosing(TWO_DOWN), (6, 6), "vroom", "line"),
        (spare(PICK, "pass"), choosing(TWO_DOWN), (1, 1), "line", "pass"),
        (spare(PICK, "pass"), choosing(ON_CLOCK), (1, 1), "line", "line"),
        (
            PUBLISHED.added("later-action.numbering", ONE_SLOT),
            choosing(ON_CLOCK),
            (2, 2),
            "bus",
            "start",
        ),
        (NO_LINES, choosing(), (1, 1), "line", "bus"),
        (numbers(bus_lead=2), choosing(buses={"green": 2}), (2, 2), "line", "bus"),
        (numbers(vroom_markers=2), choosing({"vroom": "green"}), (5, 5), "clock", "vroom"),
        (
            numbers(passenger_markers=2),
            choosing(ON_CLOCK | {"passengers": "blue"}),
            (3, 3),
            "buildings",
            "passengers",
        ),
        (
            numbers(passengers_per_line=2),
            choosing(ON_CLOCK, passengers="29"),
            (3, 3),
            "buildings",
            "passengers",
        ),
        (
            off("no-use.action.no-station"),
            choosing(ON_CLOCK, green="20 23"),
            (3, 3),
            "buildings",
            "passengers",
        ),
        (
            off("no-use.action.shared-stations"),
            choosing(ON_CLOCK, red="29 30"),
            (3, 3),
            "buildings",
            "passengers",
        ),
        (off("no-use.new-bus"), choosing({"buildings": "red red"}), (4, 4), "buildings", "start"),
    ],
)
def test_edits_to_the_choice_of_actions(draft, position, dice, published, changed):
    assert [action(d, position, *dice) for d in (PUBLISHED, draft)] == [published, changed]


def test_why_names_what_really_picked_the_action():
    position = choosing(TWO_DOWN)
    assert "roll of 2 picks Buses" in summary(off(f"{PICK}.primary"), position, 1, 2)
    assert "too high" not in summary(PUBLISHED.moved(f"{PICK}.fallback", 0), position, 1, 2)
    assert "Vroom" not in summary(off(f"{PICK}.fallback"), position, 6, 6)
    decision = under(spare(PICK, "pass"), position, 1, 1)
    assert decision.move == Pass(seat="green")
    assert decision.reasons[-1].text == (
        "It passes, by the rule “A pass, once it has placed 2 markers”."
    )


def test_why_expects_no_new_bus_for_a_slot_that_is_null_anyway():
    position = choosing({"buildings": "red red red"})
    decision = under(off("no-use.action.null-slot"), position, 4, 4)
    assert (decision.move.action, "new-bus" in decision.clauses) == ("buildings", False)


def expanding(left=1, **more):
    return table("line", left=left, green="16 20", **more)


NEAR = expanding(buildings={"2E": "office", "2C": "pub"}, passengers="25")
FAR_OFFICE = expanding(2, buildings={"2D": "office"}, passengers="25")


@pytest.mark.parametrize(
    ("draft", "position", "far_ends"),
    [
        (PUBLISHED.moved("line.goal.passenger", 0), NEAR, "25"),
        (off("line.goal.destination"), NEAR, "25"),
        (numbers(closest_target_first=True), FAR_OFFICE, "25"),
        (spare("line.goal", "next-destination"), NEAR, "17"),
        (
            spare("line.goal", "any-building"),
            expanding(buildings={"2C": "pub"}, passengers="25"),
            "17",
        ),
        (spare("line.goal", "any-passenger"), NEAR, "25"),
        (spare("line.goal", "humans-line"), NEAR.with_company("red", line=("J17", "J22")), "17"),
        (
            spare("line.goal", "humans-passenger"),
            NEAR.with_company("red", line=("J25", "J30")),
            "25",
        ),
        (spare("line.goal", "humans-passenger"), NEAR, "11"),
        (
            spare("line.goal", "humans-destination"),
            expanding(buildings={"2E": "office", "2C": "office"}, red="17 22"),
            "17",
        ),
        (
            spare("line.goal", "any-junction").added(
                "line.which-target", Addition(way="most", word="passengers")
            ),
            NEAR,
            "25",
        ),
    ],
)
def test_edits_to_line_expansion(draft, position, far_ends):
    assert values(draft, position, "to") == places(far_ends)


def test_a_goal_that_is_off_does_not_shorten_the_range():
    draft = off(*(f"line.goal.{goal}" for goal in ("destination", "passenger", "spot")))
    decision = under(draft, NEAR)
    assert [row.cells[0] for row in decision.reason("range").rows] == ["a train station"]
    assert decision.reasons[-1].text == (
        "Nothing is in range, so it heads for a train station, 2 streets away."
    )


def test_why_names_the_goal_that_counted_where_a_junction_meets_two():
    position = expanding(passengers="25")
    assert "building spot" in summary(
        PUBLISHED.moved("line.goal.spot", 0).added(
            "line.which-target", Addition(way="most", word="passengers")
        ),
        position,
    )


# Two spots are open: one on Green's line, and one beside a free passenger on Red's.
SITE = table(
    "buildings", green="10 8", red="23 30", passengers="30", buildings=zones(1, but="1H 1D")
)
HAS_AN_OFFICE = table("buildings", green="10 15", buildings={"1L": "office"})


@pytest.mark.parametrize(
    ("draft", "position", "spot", "kind"),
    [
        (PUBLISHED, SITE, "1H", "office"),
        (PUBLISHED.moved("buildings.where.lock-in", 0), SITE, "1D", "office"),
        (off("buildings.where"), SITE, "1H", "pub"),
        (off("buildings.for-stopped-time"), HAS_AN_OFFICE, "1H", "office"),
        (numbers(enough_destinations=2), HAS_AN_OFFICE, "1H", "office"),
        (spare("buildings.where", "own-destination"), HAS_AN_OFFICE, "1H", "office"),
        (spare("buildings.where", "own-next"), SITE, "1H", "pub"),
        (spare("buildings.where", "own-stopped"), SITE, "1H", "house"),
        (spare("buildings.where", "own-scarcest"), HAS_AN_OFFICE, "1H", "pub"),
        (spare("buildings.where", "lock-in-next"), SITE, "1D", "pub"),
        (spare("buildings.where", "spoil"), SITE, "1D", "house"),
        (spare("buildings.where", "away-next"), SITE, "1H", "pub"),
        (
            spare("buildings.where", "any-destination"),
            SITE.with_passengers("J10", 1),
            "1H",
            "office",
        ),
    ],
)
def test_edits_to_buildings(draft, position, spot, kind):
    assert (values(draft, position, "spot"), values(draft, position, "type")) == ({spot}, {kind})


def test_why_does_not_claim_that_no_spot_helps_if_it_did_not_look():
    assert summary(off("buildings.where.own-line", "buildings.where.lock-in"), SITE) == (
        "Nothing earlier on its list has a spot, so it builds a pub, next round’s destination."
    )
    assert summary(spare("buildings.where", "own-next"), SITE) == (
        "It builds a pub by the rule “On its own line: next round’s destination”."
    )


def clock(vroom, kind, **more):
    """Blue and Yellow reach one passenger and one building."""
    given = {"blue": "16 20", "yellow": "16 20", "passengers": "16", "buildings": {"1B": kind}}
    return table("clock", slots={"vroom": vroom}, **given, **more)


FOR_A_RIDE = Addition(way="add", word="automa-rides-if-time-runs", amount=-3)
ONLY_AHEAD = PUBLISHED.limited("clock.last-stone", [at_least("lead", 2)])


@pytest.mark.parametrize(
    ("draft", "position", "published", "changed"),
    [
        (off("clock.modifiers"), clock("blue", "office"), 2, 3),
        (off("clock.time-runs"), clock("blue", "office"), 2, 3),
        (off("clock.time-runs"), clock("blue", "house"), 4, 4),
        (off("clock.time-stops"), clock("blue", "house"), 4, 3),
        (off("clock.counting-rides"), clock("blue yellow", "office"), 2, 1),
        (off("clock.total"), clock("", "office"), 3, 0),
        (PUBLISHED.added("clock.other-modifiers", FOR_A_RIDE), clock("blue", "office"), 2, 5),
        (ONLY_AHEAD, clock("", "office", stones=1), 3, 0),
        (ONLY_AHEAD, clock("", "office", stones=1, score={"green": 2}), 3, 3),
    ],
)
def test_edits_change_how_many_faces_stop_time(draft, position, published, changed):
    def stopping(draft):
        return sum(isinstance(under(draft, position, n).move, StopTime) for n in range(1, 7))

    assert (stopping(PUBLISHED), stopping(draft)) == (published, changed)


def test_why_credits_the_rides_only_if_they_modified_the_die():
    draft = PUBLISHED.added("clock.other-modifiers", FOR_A_RIDE)
    said = summary(draft, clock("blue", "office"), 5)
    assert said == "Its roll of 5, modified by -2, calls for stopping."


def test_the_bowl_holds_what_the_house_rules_say():
    def bowl(**house_rules):
        position = table("first-buildings", bowl_draws=(("blue", "pub"),))
        stock = under(numbers(**house_rules), position).reason("bowl").bowl
        return [choice.count for choice in stock]

    assert bowl(bowl_houses=0, bowl_offices=2) == [0, 6, 2]
    assert bowl(bowl_keeps_buildings=True) == [3, 3, 3]
    assert bowl(bowl_houses=0, bowl_offices=0, bowl_pubs=0) == [1, 1, 1]
    game = game_on(GAME.board, {"bowl_houses": 0, "bowl_offices": 2})
    assert "mix 6 offices and 3 pubs in a bowl" in game.checklist(table("first-buildings"))[-1]


def test_the_die_may_count_only_empty_spots():
    west, _ = CITY.halves()
    position = table("first-buildings", buildings={west[0]: "pub"})
    drafts = PUBLISHED, numbers(count_only_empty_spots=True)
    assert [under(draft, position, 1, 2).move.spot for draft in drafts] == west[1:3]


def test_the_dice_may_pick_the_north_or_the_south():
    draft = PUBLISHED.with_faces("first-building.half", ["north"] * 3 + ["south"] * 3)
    position, throws = table("first-buildings"), product((1, 4), range(1, 7))
    spots = [under(draft, position, *dice).move.spot for dice in throws]
    assert spots == CITY.atlas.north_to_south(CITY.zones[0])


@pytest.mark.parametrize(
    ("landmark", "starts"),
    [("human", "23 30"), ("automa", "10 15"), ("spot", "25"), ("house", "8 29")],
)
def test_a_line_starts_at_other_landmarks_and_never_rolls_for_ever(landmark, starts):
    draft = PUBLISHED.with_faces("first-street.landmark", [landmark] * 6)
    position = table("first-streets", red="23 30", blue="10 15", buildings=zones(1, but="1E"))
    assert values(draft, position, "start") == places(starts)


@pytest.mark.parametrize(("end", "start"), [("west", "J16"), ("east", "J20")])
def test_the_second_street_may_start_at_the_west_or_the_east_end(end, start):
    draft = PUBLISHED.with_faces("second-street.end", [end] * 6)
    assert values(draft, table("second-streets", green="16 20"), "start") == {start}


def test_why_admits_that_a_street_led_to_the_landmark():
    position = table("second-streets", green="16 20", buildings={"2C": "house"}, passengers="25")
    assert under(PUBLISHED, position, 1, 1).move.to == "J17"
    assert summary(off("second-street.direction.landmark"), position, 1, 1).startswith(
        "The dice pick this end of its line, and it takes"
    )
