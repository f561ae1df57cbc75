"""What every game's inventory must do, over the positions of a seeded game."""

from itertools import pairwise
from random import Random

import pytest

from engine.core.diff import difference
from engine.core.inventory import Pile
from engine.core.table_changes import table_changes
from engine.core.table_tasks import ends, tasks
from engine.games import game_ids
from tests.engine.core.tables import changed
from tests.playing import whole_game

pytestmark = pytest.mark.parametrize("game_id", game_ids())

# The fields that no component on the table stands for. A change to any other must show.
ONLY_IN_THE_APP = {
    "bus": "round phase turn slot left new_spots bowl_draws scoring_order has_passed",
    "indonesia": "round era phase turn hands seen_cards city_turns bids done auction removal "
    "growing_to is_merged has_operated number",
    "horseless-carriage": "year phase turn done moved stock card claims focus",
    "harbor": "round phase anchor drafters displays pirates scores due icons bonus "
    "markers docks cards colonists prestige tokens",
    "wireless": "phase round turn turns_left due marked player_points automa_points totals "
    "ready taken flags columns laid",
}


def tables(game_id):
    session, pauses = whole_game(game_id, seed=7)
    return session.game, [*(pause.position_so_far for pause in pauses), session.position]


def test_the_changes_turn_any_table_into_any_other(game_id):
    game, positions = tables(game_id)
    random = Random(1)
    inventories = [game.inventory(position) for position in positions]
    jumps = [random.sample(inventories, 2) for _ in range(40)]
    for before, after in [*pairwise(inventories[::-1]), *jumps]:
        changes = table_changes(before, after)
        assert changed(before, changes).contents() == after.contents()
        assert bool(changes) == (before.contents() != after.contents())
        found = tasks(changes)
        assert sum(len(task.changes) for task in found) == len(changes)
        assert all(task.text[0].isupper() and task.text.endswith(".") for task in found)
        for task in found:
            piles = [i for change in task.changes for i in ends(change) if isinstance(i, Pile)]
            for kind, place, _ in piles:
                assert kind.name in task.text or (kind.plural and kind.plural in task.text)
                assert place.name in task.text


def test_whatever_moves_a_real_piece_changes_the_inventory(game_id):
    game, positions = tables(game_id)
    ignored = {"facts", *ONLY_IN_THE_APP[game_id].split()}
    in_the_box = {"cash", "bank", "earnings", "factory"}
    moves = 0
    for before, after in pairwise(positions):
        changes = difference(before.model_dump(mode="json"), after.model_dump(mode="json"))
        paths = [set(change.path) for change in changes]
        real = [
            path
            for path in paths
            if not path & ignored and not (path & in_the_box and path & set(before.automas))
        ]
        if real:
            moves += 1
            assert game.inventory(before).contents() != game.inventory(after).contents(), real
    assert moves > 10


def test_the_walk_is_short_and_has_something_at_every_stop(game_id):
    game, positions = tables(game_id)
    for position in positions[::5]:
        stops = game.inventory(position).in_use(own_dice=False).stops
        assert 1 <= len(stops) <= 14
        assert all(stop.title and stop.summary for stop in stops)
