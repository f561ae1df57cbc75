import pytest

from engine.games.wireless.position import DiscardDue
from tests.engine.games.wireless.tables import kinds, turn

# Action tiles


def test_each_tile_left_in_the_stack_is_as_likely_as_another():
    question = turn("funding", stacks={"A": {"funding": 2, "modulation": 1}}).run().question
    assert {tile.value: tile.count for tile in question.choices} == {"funding": 2, "modulation": 1}


# Installation


@pytest.mark.parametrize(
    ("lowest", "left", "tiles"),
    [
        ("modulated", 7, "1"),
        ("modulated", 6, "8"),
        ("unmodulated", 7, "8"),
        ("unmodulated", 2, "1"),
    ],
)
def test_the_lowest_station_picks_the_installation_stack(lowest, left, tiles):
    table = turn("installation", {"lowest-station": lowest}, stations_left=left).run()
    assert table.offered[0] == tiles


def test_installation_puts_tile_and_station_on_an_empty_location_for_3_signals():
    position = turn("installation", {"location.5.track": "2"}).run(5, "no").position
    assert (position.laid, position.stations, position.stations_left) == ((5,), (5,), 6)
    assert (position.taken, position.ready, position.turn) == ({2: 3}, 5, "red")
    assert 5 not in position.face_down


def test_installation_takes_2_signals_where_the_player_says_it_was_not_empty():
    assert turn("installation").run(5, "yes").position.ready == 4


@pytest.mark.parametrize(
    ("facts", "changes"),
    [
        ({"location.5.bonus": "contract"}, {}),
        ({"location.9.farther": "5"}, {"sent": {9: 2}}),
        ({}, {"marked": (5,)}),
    ],
    ids=["neutral token", "its own Signal", "the player's piece"],
)
def test_installation_takes_2_signals_without_asking_where_a_piece_is_known(facts, changes):
    position = turn("installation", facts, **changes).run(5).position
    assert (position.taken, position.turn) == ({1: 2}, "red")


def test_a_signal_that_was_never_sent_does_not_occupy_the_farther_location():
    table = turn("installation", {"location.9.farther": "5"}, sent={9: 1}).run(5, "no")
    assert table.position.taken == {1: 3}


def test_a_player_who_marks_every_location_is_not_asked():
    assert turn("installation", settings={"marks_every_location": True}).run(5).position.ready == 5


@pytest.mark.parametrize("left", [0, 1, 2])
def test_a_short_progress_track_gives_what_it_has(left):
    table = turn("installation", taken={1: 20 - left}).run(5)
    assert (table.position.ready, table.rulings) == (2 + left, ["reward.signals.short-track"])


@pytest.mark.parametrize(("occupied", "signals"), [("yes", 2), ("no", 3)])
def test_a_track_with_3_signals_left_is_not_short(occupied, signals):
    assert turn("installation", taken={1: 17}).run(5, occupied).position.ready == 2 + signals


def test_the_lowest_station_is_asked_for_only_when_one_is_installed():
    unknown = {"lowest-station": ""}
    assert turn("installation", unknown).run().question.key == "lowest-station"
    assert turn("installation", unknown, stations_left=0).run().position.turn == "red"
    assert turn("modulation", unknown).run().position.turn == "red"


def test_an_installation_gains_the_bonus_by_our_ruling():
    table = turn("installation", {"location.5.bonus": "flag"}).run(5, "no")
    assert (table.position.flags, table.rulings) == (1, ["reward.bonus.installation"])


def test_a_house_rule_denies_an_installation_its_bonus():
    table = turn("installation", {"location.5.bonus": "flag"}, {"installation_bonus": False})
    assert table.run(5, "no").position.flags == 0


# Transmission and Modulation


def test_transmission_sends_2_signals_from_the_lowest_unmodulated_tile_and_discards_it():
    position = turn("transmission", laid=(2, 9, 13), stations=(2, 9, 13), ready=5).run().position
    assert (position.sent, position.ready, position.laid) == ({9: 2}, 3, (2, 13))
    assert (position.stations, position.link) == ((2, 9, 13), 3)


def test_transmission_gains_the_bonuses_of_both_locations():
    facts = {"location.9.nearer": "contract", "location.9.farther": "4", "location.4.bonus": "flag"}
    position = turn("transmission", facts, laid=(9,)).run().position
    assert (position.contracts, position.flags) == (1, 1)


def test_one_signal_goes_to_the_nearer_location():
    facts = {"location.9.nearer": "contract", "location.9.farther": "flag"}
    table = turn("transmission", facts, laid=(9,), ready=1).run()
    assert (table.position.contracts, table.position.flags, table.position.ready) == (1, 0, 0)
    assert table.rulings == ["sending.shortage"]


def test_with_no_signal_the_tile_is_still_discarded_and_the_link_still_made():
    table = turn("modulation", {"location.2.nearer": "flag"}, laid=(2,), ready=0).run()
    assert (table.position.laid, table.position.link, table.position.flags) == ((), 4, 0)
    assert table.rulings == ["sending.shortage"]


def test_a_tile_whose_signals_were_corrected_away_gains_nothing():
    due = (DiscardDue(location=9),)
    position = gaining("flag", due=due).run().position
    assert (position.laid, position.flags) == ((), 0)


def test_modulation_uses_the_lowest_modulated_tile_and_moves_1_link_without_bonus():
    table = turn("modulation", {"location.3.farther": "flag"}, laid=(3, 6, 8)).run()
    position = table.position
    assert (position.sent, position.laid, position.link, position.flags) == ({3: 2}, (6, 8), 4, 1)
    assert "space 4; no bonus" in table.text


def test_it_stays_on_the_last_permanent_link():
    table = turn("modulation", laid=(3,), link=6).run()
    assert (table.position.link, table.rulings) == (6, ["sending.last-link"])


# Bonuses


def gaining(bonus, facts=None, **changes):
    return turn("transmission", {"location.9.nearer": bonus} | (facts or {}), laid=(9,), **changes)


def test_a_flag_goes_on_the_lowest_free_nations_space():
    table = gaining("flag", flags=2).run()
    assert table.position.flags == 3
    assert "space 3 of its Nations column" in table.text


def test_a_contract_is_completed_at_once_without_its_immediate_bonus():
    table = gaining("contract", contracts=1).run()
    assert table.position.contracts == 2
    assert "Completed side up, on space 2 of its Contracts column. It pays no" in table.text


@pytest.mark.parametrize("kind", ["technology", "super technology"])
def test_a_random_technology_goes_in_its_column(kind):
    table = gaining(kind).run(2)
    assert f"random {kind.title()}" in table.asked[0].text
    assert (kinds(table.position, 2), table.position.patents) == ([kind], 1)


def test_a_tycoon_bonus_is_the_bottom_one_of_level_1_and_the_display_is_refilled():
    table = gaining("tycoon").run(3)
    assert table.position.columns[3][0].level == 1
    assert "the bottom Tycoon of level 1, slide the other" in table.text


def test_a_tile_that_reaches_an_action_box_earns_a_patent():
    table = gaining("technology", {"location.9.farther": "tycoon"}).run(1, 1)
    assert [tile.patent for tile in table.position.columns[1]] == [False, True]
    assert table.text.count("put a Patent") == 1


@pytest.mark.parametrize(
    ("bonus", "facts", "changes", "answers", "clause"),
    [
        ("flag", {"flags": "9"}, {"flags": 4}, (), "bonus.no-room.nations-full"),
        ("flag", {}, {"flags": 3}, (), "bonus.no-room.no-flag"),
        ("contract", {}, {"contracts": 2}, (), "bonus.no-room.contracts-full"),
        ("technology", {"column.1.1": "no such space"}, {}, (1,), "column.full"),
    ],
    ids=["Nations full", "no Flag left", "Contracts full", "column full"],
)
def test_a_bonus_without_room_is_lost(bonus, facts, changes, answers, clause):
    table = gaining(bonus, facts, **changes).run(*answers)
    assert table.session.steps[-1].move["do"] == "forgo"
    assert table.rulings == [clause]


@pytest.mark.parametrize(("held", "after"), [(11, 12), (12, 12)])
def test_no_column_is_longer_than_the_sheet_can_list(held, after):
    columns = {1: gaining("technology").run(1).position.columns[1] * held}
    table = gaining("technology", {"column.1.12": "no"}, columns=columns).run(1)
    assert (len(table.position.columns[1]), table.position.turn) == (after, "red")


def test_no_technology_is_gained_from_an_empty_supply():
    position = gaining("technology").run("none left").position
    assert (position.tiles, position.turn) == ([], "red")


# Funding


def test_funding_moves_a_credit_before_the_tycoons_are_counted():
    table = turn("funding").run()
    assert table.position.credits == 6
    assert "active Tycoons" in table.question.text


def test_funding_counts_from_no_tycoon_up_to_the_highest_level():
    assert turn("funding").run().offered == ["1", "2", "3", "0"]


def test_funding_takes_the_bottom_tycoon_of_the_counted_level():
    table = turn("funding").run(2, 3)
    assert table.position.columns[3][0].level == 2
    assert "the bottom Tycoon of level 2, slide" in table.text


def test_funding_is_capped_at_the_highest_level_and_takes_the_right_hand_tycoon():
    table = turn("funding").run(3, 1)
    assert "3 or more" in [choice.name for choice in table.asked[0].choices]
    assert "the right-hand Tycoon of level 3" in table.text


def test_with_no_active_tycoon_the_player_picks_the_level():
    table = turn("funding").run(0, 2, 1)
    assert (table.position.columns[1][0].level, table.rulings) == (2, ["tycoon.unavailable"])


def test_with_an_empty_level_the_player_picks_another_or_none():
    table = turn("funding").run(2, "none left")
    assert table.offered == ["1", "3", "none"]
    assert (table.run("none").position.tiles, table.position.turn) == ([], "red")


def test_with_every_level_empty_it_takes_none():
    table = turn("funding", {"levels": "1"}).run(1, "none left")
    assert (table.position.tiles, table.position.turn) == ([], "red")


# Actions that cannot be carried out


@pytest.mark.parametrize(
    ("action", "changes", "why"),
    [
        ("installation", {"stations_left": 0}, "No station"),
        ("installation", {"face_down": (8, 9)}, "No Modulated Installation tile is left"),
        ("transmission", {"laid": (1,)}, "No Unmodulated Installation tile is on the map"),
        ("modulation", {"laid": (8,)}, "No Modulated Installation tile is on the map"),
        ("funding", {"credits": 0}, "No Credit token"),
    ],
)
def test_an_impossible_action_has_no_effect_and_says_why(action, changes, why):
    table = turn(action, **changes)
    before = table.position
    assert table.run().position == before.but(turn="red", stacks=table.position.stacks)
    assert why in table.text
    assert table.rulings == ["action.impossible"]


def test_a_house_rule_reveals_the_next_tile_instead():
    table = turn("transmission", settings={"reveal_again": True}).run("funding", 1, 1)
    assert (table.position.credits, table.position.round) == (6, 1)


def test_it_stops_revealing_when_no_tile_could_have_an_effect():
    table = turn("funding", settings={"reveal_again": True}, credits=0, stations_left=0).run()
    assert (table.position.turn, table.session.moves_made) == ("red", 1)
