"""Cards, chores, warnings and sums."""

from random import Random

import pytest

from engine.core.speech import Headline
from engine.games.bus import places
from engine.games.bus.moves import AddPassenger, AdvanceTime, Build, Choose, Ride, StopTime
from engine.games.bus.sums import prospects, slot_offer
from engine.lab.selfplay import play_out, seating
from tests.engine.games.bus.tables import CITY, GAME, decide, street, table, zones
from tests.playing import give_input, new_session


def chores(position, move):
    return [event for event in GAME.play(position, move).events if event.hands]


def summary(position, *dice):
    last = decide(position, *dice).reasons[-1]
    assert last.kind == "summary"
    return last.text


def test_a_headline_says_what_to_take():
    line = table("line", green="16 20")
    assert GAME.headline(line, [street(20, 23), street(23, 29)]) == Headline(
        "Green lays 2 streets", "Take 2 green sticks."
    )
    kinds = {"1A": "pub", "1B": "office", "1C": "pub"}
    builds = [Build(seat="green", spot=spot, type=kind) for spot, kind in kinds.items()]
    assert GAME.headline(table("buildings"), builds).supply == "Take 2 pubs and an office."
    arrival = AddPassenger(seat="green", station="J08")
    assert GAME.headline(table("passengers"), [arrival]).text == "Green adds a passenger"
    ride = Ride(seat="green", start="J16", to="J20")
    assert GAME.headline(table("vroom"), [ride, ride]).supply == "To houses, for 2 points."


def test_a_marker_names_its_seat_and_slot_and_needs_no_card():
    position = table("choosing", slots={"vroom": "red"})
    (told,) = GAME.instructions(position, Choose(seat="green", action="vroom"))
    assert (told.text, told.detail, told.is_off_board) == (
        "Green marker on Vroom, slot B",
        "",
        True,
    )


def test_no_two_places_share_their_words_and_all_are_short():
    streets = [places.street_words(CITY, *link.ends) for link in CITY.atlas.links.values()]
    spots = [places.spot_words(CITY, spot) for spot in CITY.spots]
    junctions = [places.junction_words(CITY, junction) for junction in CITY.junctions]
    for words in (streets, spots, junctions):
        assert len(set(words)) == len(words)
        assert max(map(len, words)) <= 60
    assert "Longest Road, from Steam Street to Gauge Road" in streets
    assert places.spot_words(CITY, "2H") == "the “2” by Luxor Lane, in the south-east"
    assert places.junction_words(CITY, "J27") == "the south end of Tower Road"
    (tower_road,) = (s for s in CITY.exits["J27"].values() if CITY.street_name(s) == "Tower Road")
    assert places.junction_words(CITY, "J27", along=tower_road) == "its south end"


def test_the_score_disc_moves_once_after_a_slots_last_ride():
    houses = {"1B": "house", "1C": "house"}
    position = table("vroom", green="16 20", passengers="16 16", buildings=houses, left=2)
    ride = Ride(seat="green", start="J16", to="J20")
    assert chores(position, ride) == []
    last = chores(GAME.play(position, ride).position, ride)
    assert [chore.text for chore in last] == [
        "Move Green’s score disc to 2.",
        "Clear the action board of 1 marker.",
        "Give the start bus to Green.",
    ]


def test_the_clock_names_only_the_passengers_that_change_place():
    built = {"1B": "house", "1F": "office", "1E": "house"}
    position = table("clock", passengers="16 20 21 25", buildings=built, new_spots=("1E",))
    hand, out, into, *_ = chores(position, AdvanceTime(seat="green"))
    assert hand.text == "Turn the clock hand to office."
    assert out.text == "Take 1 passenger out of a house at the north roundabout."
    assert into.text == "Put 1 waiting passenger into an office at the west roundabout."
    assert (out.marks, into.marks) == (("1B",), ("1F",))
    moved, *_ = chores(position, StopTime(seat="green"))
    assert moved.text.startswith("Put 1 waiting passenger into a house at ")
    assert moved.marks == ("1E",)


def test_a_passenger_who_only_changes_buildings_is_moved_once():
    position = table("clock", passengers="20", buildings={"1B": "house", "1C": "office"})
    _, moved, *_ = chores(position, AdvanceTime(seat="green"))
    assert moved.text == "Move 1 passenger from a house into an office at the north roundabout."
    assert (moved.marks, moved.pieces) == (("1B", "1C"), 1)


def test_a_seats_two_markers_on_one_action_are_told_apart():
    position = table("clock", slots={"vroom": "red red blue"})
    events = GAME.play(position, AdvanceTime(seat="green")).events
    assert [event.text for event in events if "Vroom" in event.text] == [
        "Red’s Vroom A ends: no ride is possible.",
        "Red’s Vroom B ends: no ride is possible.",
        "Blue’s Vroom ends: no ride is possible.",
    ]


def test_the_checklist_asks_for_as_many_dice_as_are_thrown_together():
    session, random, most = new_session(seats=3, own_dice=True), Random(1), 0
    while session.position.round < 4:
        if (question := session.pending.question) and question.kind == "dice":
            most = max(most, len(question.blanks))
        give_input(session, random)
    assert f"Up to {most} are" in GAME.checklist(session.position_at(0))[-1]


FEW = {"red": 2, "green": 2, "blue": 1}


@pytest.mark.parametrize(
    ("phase", "given", "warning"),
    [
        ("choosing", {}, ""),
        ("choosing", {"markers": FEW}, "Last round: only Yellow can have markers left"),
        ("choosing", {"markers": FEW | {"red": 3}}, "May be the last round: markers"),
        ("choosing", {"markers": FEW | {"red": 9}}, ""),
        ("vroom", {"markers": FEW}, ""),
        ("vroom", {"markers": dict.fromkeys(GAME.colours, 0)}, "Last round: nobody"),
        ("vroom", {"buildings": zones(1, 2, 3, 4)}, "Last round: every spot"),
        ("buildings", {"buildings": zones(1, 2, 3, 4, but="4A")}, "Last round: Buildings"),
        ("buildings", {"buildings": zones(1, 2, 3, 4, but="4A 4B")}, ""),
        ("choosing", {"buildings": zones(1, 2, 3, 4, but="4A 4B")}, "May be the last round: 2"),
        ("choosing", {"stones": 1}, "One time stone left"),
        ("line", {"stones": 1, "slots": {"clock": "red"}}, "One time stone left"),
        ("line", {"stones": 1}, ""),
        ("vroom", {"stones": 1, "slots": {"clock": "red"}}, ""),
    ],
)
def test_the_last_round_is_foreseen(phase, given, warning):
    said = GAME.last_round_warning(table(phase, **given))
    assert said.startswith(warning) if warning else not said


@pytest.mark.parametrize("seed", range(4))
def test_whole_games_have_a_reason_a_phase_and_a_true_warning(seed):
    turns = []
    assert not play_out(GAME, seating(GAME, 3 + seed % 3), seed, observe=turns.append).failure
    for turn in turns:
        position = turn.before
        assert GAME.phase_strip(position).current is not None
        if GAME.last_round_warning(position).startswith("Last round"):
            assert position.round == turns[-1].before.round
        if position.turn in position.automas:
            assert [r for r in turn.trace.reasons if r.kind == "summary"] == turn.trace.reasons[-1:]


def test_why_gives_the_ground_that_counted():
    offices = {"3B": "office"}
    far = table("line", green="16 21", buildings=offices, left=2)
    assert summary(far) == "It heads for an office that will be empty, 2 streets away."
    assert summary(table("passengers", green="23 29")) == "Its own line reaches this station."
    assert "farthest from a human" in summary(table("passengers", red="23 29"))
    ride = table(
        "vroom", green="16 20 25", red="10 16", passengers="16 25", buildings={"1B": "house"}
    )
    assert summary(ride) == (
        "It picks a passenger whom a human could take, and the only place with an empty house."
    )
    clock = table(
        "clock", green="20 23", passengers="20", buildings=offices, slots={"vroom": "green"}
    )
    assert summary(clock, 3).startswith("Running gives the automas the better of the rides")
    assert summary(clock, 2).startswith("Its roll of 2 calls for stopping, although running")
    assert summary(table("buildings", green="23 29")).startswith("This gives its line an office")


def test_a_human_sees_the_rides_if_time_runs_and_if_it_stops():
    position = table(
        "clock",
        turn="red",
        red="16 20",
        green="20 23",
        passengers="20",
        buildings={"3B": "office", "1F": "house"},
        slots={"vroom": "green red"},
    )
    runs, stops = prospects(CITY, position)
    assert (runs.rides, stops.rides) == ({"green": 1, "red": 0}, {"green": 0, "red": 1})
    _, ends = prospects(CITY, position.but(stones=1).with_company("blue", score=1))
    assert ends == ("If it stops, Blue wins.", {})


def test_a_slot_offers_no_more_than_there_is():
    position = table("choosing", buses={"red": 3}, passengers="8 " * 13, slots={"bus": "green"})
    offers = [slot_offer(CITY, position, a) for a in ("line", "passengers", "vroom", "clock")]
    assert offers == ["3 streets", "2 passengers", "up to 2 rides", ""]
