import pytest

from engine.core.position import Seat
from engine.errors import MalformedError
from tests.engine.games.wireless.tables import Table, kinds


def checklist(**settings):
    table = Table(settings=settings)
    return "\n".join(table.game.checklist(table.position))


def started(modulated=1, unmodulated=8, *answers, **more):
    return Table(**more).run(1, 2, modulated, *answers, unmodulated)


def test_it_starts_with_7_credits_7_stations_2_ready_signals_a_patent_and_link_3():
    position = Table().position
    assert (position.credits, position.stations_left, position.ready) == (7, 7, 2)
    assert (position.patents, position.link) == (1, 3)


@pytest.mark.parametrize(
    "step",
    [
        "two-player game",
        "7 stations",
        "One more of each kind",
        "its Flags, 7 Credit tokens, 2 Signals in the Ready area and 28",
        "Patent on its Transmission Basic Action Box",
        "space 3 of the Permanent Links",
        "Objectives A, B and C",
        "discard the Location tile",
        "each Contract Location",
        "A: 2 Installation, 1 Transmission, 1 Modulation and 2 Funding",
    ],
)
def test_the_checklist_has_each_step(step):
    assert step in checklist()


def test_the_automa_is_first_player():
    position = started().position
    assert (position.phase, position.round, position.turn) == ("play", 1, "blue")


def test_the_other_groups_tycoon_and_technology_go_on_its_board():
    position = Table().run(3, 3).position
    assert kinds(position, 3) == ["tycoon", "technology"]
    assert position.patents == 2


def test_one_starting_station_of_each_kind_comes_from_below_its_board():
    table = Table().run(1, 2)
    assert table.offered == [str(n) for n in range(1, 8)]
    assert table.run(6).offered == [str(n) for n in range(8, 15)]
    position = table.run(9).position
    assert position.stations == position.laid == (6, 9)
    assert position.stations_left == 7


def test_a_starting_station_takes_3_signals_from_its_reward_icons_track():
    position = started(facts={"location.8.track": "2"}).position
    assert (position.taken, position.ready) == ({1: 3, 2: 3}, 8)


def test_a_starting_station_takes_2_signals_beside_a_neutral_token():
    assert started(facts={"location.1.bonus": "contract"}).position.taken == {1: 5}


@pytest.mark.parametrize("easier", [{"difficulty": "easy"}, {"neutral_on_flags": True}])
def test_an_easier_game_has_its_neutral_tokens_on_flags(easier):
    facts = {"location.1.bonus": "flag", "location.8.bonus": "contract", "location.8.track": "2"}
    assert started(facts=facts, settings=easier).position.taken == {1: 2, 2: 3}
    assert "each Flag Location" in checklist(**easier)


def test_starting_stations_gain_their_bonus_whatever_the_house_rule():
    table = started(facts={"location.1.bonus": "flag"}, settings={"installation_bonus": False})
    assert (table.position.flags, table.rulings) == (1, [])


def test_the_stacks_hold_21_tiles_as_in_the_table():
    stacks = {group: [*stack.values()] for group, stack in Table().position.stacks.items()}
    assert stacks == {"A": [2, 1, 1, 2], "B": [2, 1, 1, 1], "C": [2, 1, 1, 1], "D": [1, 1, 1, 2]}


def test_the_player_can_correct_the_stack_table():
    stack = Table(settings={"stack_d": "0, 2, 1, 2"}).position.stacks["D"]
    assert stack == {"installation": 0, "transmission": 2, "modulation": 1, "funding": 2}


@pytest.mark.parametrize("stack", ["", "2 1 1", "0 0 0 0", "12 1 1 1", "a b c d"])
def test_a_malformed_stack_is_refused(stack):
    with pytest.raises(MalformedError, match="four numbers"):
        Table(settings={"stack_a": stack})


def removals(**settings):
    return {Table(settings=settings, seed=seed).position.removed for seed in range(40)}


def test_hard_removes_4_5_12_and_a_random_black_arrow():
    assert removals(difficulty="hard") == {
        tuple(sorted((4, 5, 12, n))) for n in (8, 9, 10, 11, 13, 14)
    }


def test_medium_removes_12_and_4_or_5_at_random_unless_the_player_picks():
    assert removals(difficulty="medium") == {(4, 12), (5, 12)}
    assert removals(difficulty="medium", medium_tile="5") == {(5, 12)}


def test_removed_tiles_are_in_the_checklist_and_never_drawn():
    settings = {"difficulty": "medium", "medium_tile": "4"}
    assert "tiles 4 and 12" in checklist(**settings)
    assert Table(settings=settings).run(1, 2).offered == ["1", "2", "3", "5", "6", "7"]


def test_3_random_technologies_put_a_patent_on_every_action_box_reached():
    position = Table(settings={"extra_technologies": True}).run(1, 2, 1, 2, 3).position
    assert (len(position.tiles), position.patents) == (5, 3)


def test_it_is_one_human_against_one_automa():
    with pytest.raises(MalformedError, match="one automa"):
        Table().game.check_seats([Seat(colour="red"), Seat(colour="blue")])


def test_the_working_title_can_be_changed():
    table = Table(settings={"title": "Sparks"})
    assert table.game.name(table.position) == "Sparks"


def test_the_players_seat_cannot_be_handed_to_a_second_automa():
    table = Table()
    with pytest.raises(MalformedError, match="one automa, not 2"):
        table.game.with_automas(table.position, table.position.humans)
