"""No variant stalls a game, makes an illegal move or leaves a move without its reason."""

import pytest

from engine.core.position import Seat
from engine.core.rule_sheet.differences import differences
from engine.core.variant import Addition, Check
from engine.lab.selfplay import play_out, seating
from engine.storage.boards import game_on
from engine.storage.presets import find_preset
from engine.workshop.draft import Draft
from tests.engine.games.bus.editing import PUBLISHED, numbers, off, spare, under
from tests.engine.games.bus.tables import GAME, table
from tests.engine.games.drafting import everything_off, one_face
from tests.random_edits import play_randomly_edited


def check(playout, turns):
    assert not playout.failure
    for turn in turns:
        assert not turn.trace.set_aside
        if turn.move.seat in turn.before.automas:
            kinds = [reason.kind for reason in turn.trace.reasons]
            assert kinds.index("summary") == len(kinds) - 1


def played(game, seats):
    turns = []
    return play_out(game, seats, 1, observe=turns.append), turns


@pytest.mark.parametrize("seed", range(4))
def test_random_edits(seed):
    check(*play_randomly_edited("bus", seed))


def nothing_is_of_use():
    every_action = Addition(way="veto", where=(Check(word="markers", at_least=0),))
    return PUBLISHED.added("no-use.action", every_action)


def never_passes():
    return numbers(off("no-use.action"), fewest_markers=6)


def always_passes():
    return spare("later-action.pick", "pass")


def always_stops_time():
    draft = spare("first-action.before-the-dice", "clock")
    return numbers(draft, stop_time_up_to=6, clock_per_ride=0)


def empty_bowl():
    return numbers(bowl_houses=0, bowl_offices=0, bowl_pubs=0)


def waits_for_a_house_that_never_comes():
    return numbers(one_face(PUBLISHED, 0), bowl_houses=0, bowl_keeps_buildings=True)


@pytest.mark.parametrize(
    "hostile",
    [
        lambda: everything_off(PUBLISHED),
        lambda: one_face(PUBLISHED, -1),
        lambda: one_face(PUBLISHED, -2),
        nothing_is_of_use,
        never_passes,
        always_passes,
        always_stops_time,
        empty_bowl,
        waits_for_a_house_that_never_comes,
    ],
)
def test_hostile_variants_end_without_a_human(hostile):
    game = game_on(GAME.board, hostile().variant.rules())
    check(*played(game, [Seat(colour=colour, automa=True) for colour in GAME.colours]))


def test_the_shipped_variant_loads_and_plays():
    preset = find_preset("bus", "Rush Hour")
    game = game_on(GAME.board, preset.rules())
    assert (preset.author, len(differences(game.rule_sheet, game.settings))) == ("Empty Chair", 4)
    check(*played(game, seating(game, 4)))


@pytest.mark.parametrize(
    ("slots", "passengers", "action"),
    [
        ({}, "16", "vroom"),
        ({}, "", "bus"),
        ({"clock": "green"}, "16", "vroom"),
        ({"clock": "green"}, "", "line"),
    ],
)
def test_the_shipped_variant_takes_vroom_as_soon_as_a_ride_is_ready(slots, passengers, action):
    draft = Draft(type(GAME), find_preset("bus", "Rush Hour").variant)
    given = {"green": "16 20", "buildings": {"1B": "office"}, "passengers": passengers}
    assert under(draft, table("choosing", slots=slots, **given), 1, 1).move.action == action
