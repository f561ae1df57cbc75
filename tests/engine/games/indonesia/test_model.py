"""The opponents' fast model, move for move against the referee."""

from functools import cache

import numpy as np
import pytest

from engine.games.indonesia.moves import Discard, Grow, Operate
from engine.games.indonesia.opponents.charting import Charting
from engine.games.indonesia.opponents.likeness import Likeness
from engine.games.indonesia.opponents.model import layout
from engine.games.indonesia.opponents.model.moves import make_move
from engine.games.indonesia.rules.deliveries import best_delivery
from engine.lab.selfplay import play_out, seating
from engine.storage.boards import game_on, shipped_boards
from tests.engine.games.indonesia import strait

TABLES = [
    (0, 4, {"app_deals": True}),
    (0, 5, {"difficulty": "hard", "subsidy": 60, "hard_mergers_level": 4}),
    (1, 3, {"difficulty": "hard", "opening_bid_intimidates": False}),
    (1, 2, {"app_deals": True, "difficulty": "easy"}),
    (2, 4, {"difficulty": "hard", "difficulty_green": "easy"}),
    (3, 3, {"difficulty": "hard", "app_deals": True}),
]


@cache
def played(table):
    board, seats, settings = TABLES[table]
    game, turns = game_on([*shipped_boards("indonesia"), strait.board()][board], settings), []
    assert not play_out(game, seating(game, seats), table, observe=turns.append).failure
    return game, Charting(game.isles, game.settings), turns


def members(bits):
    return [n for n in range(layout.MEMBERS) if int(bits) >> n & 1]


def company_facts(state, company):
    facts = [
        getattr(state, name)[company] for name in ("owner", "kind", "pieces", "deed_count", "seas")
    ]
    if state.kind[company] == layout.SHIPPING:
        return facts, state.ships[company].tolist(), state.ship_limit[company].tolist()
    return facts, sorted(
        (state.zone_areas[z], state.zone_seas[z]) for z in members(state.zones[company])
    )


def facts_of(state):
    """Return all that the rules decide, and none of the seats' estimates."""
    names = ["round_number", "era", "phase", "order", "cash", "bank", "earnings", "level", "offer"]
    names += ["taken", "owned", "of_kind", "merged", "operated", "holder", "of_size", "ports"]
    names += {
        layout.OVER: [],
        layout.AUCTION: ["turn", "first", "second", "bid", "bidder", "out", "steps_raised"],
        layout.REMOVAL: ["turn", "first", "keep"],
        layout.GROWTH: ["turn", "growing_to"],
    }.get(state.phase, ["turn", "done"])
    facts = {name: np.asarray(getattr(state, name)).tolist() for name in names}
    facts["wants"] = state.wants[layout.RICE :].tolist(), state.wanting[layout.RICE :].tolist()
    return facts | {n: company_facts(state, n) for n in members(np.bitwise_or.reduce(state.owned))}


def lose_cards(likeness, turns_left):
    """The referee skips a seat whose card has no site. The model finds that out on its turn."""
    state, nothing = likeness.state, np.zeros((0, 3), np.int64)
    while state.phase == layout.FOUNDING and state.city_turn_count - state.city_turn > turns_left:
        make_move(state, likeness.chart, layout.NOBODY, layout.NOBODY, 0, nothing.ravel(), nothing)


@pytest.mark.parametrize("table", range(len(TABLES)))
def test_each_move_leads_where_the_referee_says(table):
    _, charting, turns = played(table)
    for turn in turns:
        if isinstance(turn.move, Discard):
            continue
        model = Likeness(charting, turn.before, turn.before.automas).after(turn.move)
        lose_cards(model, len(turn.after.city_turns))
        expected = Likeness(charting, turn.after, turn.after.automas)
        assert facts_of(model.state) == facts_of(expected.state), turn.move


def test_those_games_have_every_kind_of_move():
    kinds = {turn.move.do for table in range(len(TABLES)) for turn in played(table)[2]}
    others = {"pass", "remove", "acquire", "research", "operate"}
    assert kinds >= {"city", "bid", "merge", "raise"} | others


def test_a_choice_of_growing_cities_leads_where_the_referee_says():
    game = strait.strait()
    cities = "d0:2 d1:2 d2:3 d3:3 d4"
    position = strait.position_in("growth", cities=cities, offer="oil0 rice1")
    move, charting = Grow(seat=strait.ME, cities=("d1",)), Charting(game.isles, game.settings)
    expected = Likeness(charting, game.play(position, move).position, ())
    assert facts_of(Likeness(charting, position, ()).after(move).state) == facts_of(expected.state)


def test_its_quick_deliveries_never_sell_too_much_and_seldom_too_little():
    exact = quick = 0
    for table in range(len(TABLES)):
        game, charting, turns = played(table)
        for turn in turns:
            if isinstance(turn.move, Operate) and turn.move.ship:
                company = turn.before.company_of(turn.move.company)
                others = [c for c in turn.before.producers if c != company]
                alone = {c.id: c for c in turn.before.companies.values() if c not in others}
                position = turn.before.but(companies=alone, bought={})
                sold = Likeness(charting, position, ()).state.outlet[charting.deeds[company.id]]
                most = len(best_delivery(game.isles, position, company))
                assert sold <= most
                exact, quick = exact + most, quick + sold
    assert quick >= 0.97 * exact > 400
