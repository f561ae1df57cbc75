import pytest

from tests.engine.games.harbor.tables import Decision, docked, question_in, ship, table

SEA = {
    f"segment.{n}.{column}": str(value)
    for n, printed in enumerate([(2, 1), (3, 2), (2, 4)], 1)
    for column, value in zip(("pirates", "prestige"), printed, strict=True)
}


def at_sea(*ships, facts=None, **state):
    return table(SEA | (facts or {}), phase="sailing", docks=docked(*ships, at=0, **state))


def test_all_docked_ships_are_dispatched():
    position = table({"round.1.voyage": "yes"}, phase="voyage", docks=docked(ship(), ship()))
    assert Decision(position).after.waiting_docks() == [1, 2]


def test_a_round_without_a_voyage_just_ends():
    facts = {"round.1.voyage": "no", "rounds": "2"}
    after = Decision(table(facts, phase="voyage", docks=docked(ship()))).after
    assert (after.round, after.phase, after.pool) == (2, "roll", ())


def test_equal_trades_for_twice_the_prestige_no_coins_and_a_demand_tile():
    decision = Decision(at_sea(ship(strength=2)))
    assert (decision.move.segment, decision.after.prestige) == (1, 2)
    assert "no Coins" in decision.told
    assert "leftmost Demand tile" in decision.told


@pytest.mark.parametrize(("strength", "segment", "prestige"), [(5, 2, 4), (7, 3, 8)])
def test_stronger_continues_against_cumulative_pirates(strength, segment, prestige):
    move = Decision(at_sea(ship(strength=strength))).move
    assert (move.segment, move.prestige) == (segment, prestige)


@pytest.mark.parametrize("strength", [1, 3, 6])
def test_weaker_returns_at_once_without_damage(strength):
    position = at_sea(ship(strength=strength), ship(), facts={"ship-order": "dock"})
    after = Decision(position).after
    assert (after.phase, after.prestige) == ("sailing", 0)
    assert after.docks[0] == position.docks[0].but(at=None)


def test_crew_counts_towards_strength():
    assert Decision(at_sea(ship(strength=3, crew=2), is_crewed=True)).move.segment == 2


@pytest.mark.parametrize(("answer", "prestige"), [("trades", 8), ("returns", 0)])
def test_third_segment_is_the_last_and_its_rule_is_asked_once(answer, prestige):
    assert question_in(at_sea(ship(strength=9))).key == "last-segment"
    position = at_sea(ship(strength=9), facts={"last-segment": answer})
    assert Decision(position).after.prestige == prestige


@pytest.mark.parametrize(
    ("order", "dock"),
    [("dock", 1), ("strongest", 2), ("weakest", 3), ("largest", 3), ("smallest", 2)],
)
def test_ships_sail_in_their_normal_order(order, dock):
    ships = ship(size=2, strength=2), ship(size=1, strength=3), ship(size=3, strength=1)
    assert Decision(at_sea(*ships, facts={"ship-order": order})).move.dock == dock


def test_all_ships_return_to_their_cards_after_the_voyage():
    first = Decision(at_sea(ship(strength=5), ship(strength=2), facts={"ship-order": "dock"}))
    assert [s.at for s in first.after.docks] == [2, 0]
    last = Decision(first.after)
    assert [s.at for s in last.after.docks] == [None, None]
    ending = Decision(last.after.with_facts({"rounds": "2", "round.1.voyage": "yes"}))
    assert "back on their cards" in ending.told


def test_pirates_that_vary_are_asked_once_in_each_voyage():
    facts = {"segment.1.pirates": "varies", "ship-order": "dock"}
    first = Decision(at_sea(ship(strength=4), ship(strength=4), facts=facts), 4)
    second = Decision(first.after)
    assert (second.move.segment, second.after.pirates) == (1, ())


@pytest.mark.parametrize("strength", [1, 20])
def test_pirates_met_by_a_ship_that_does_not_trade_are_not_asked_again(strength):
    facts = {"segment.1.pirates": "varies", "ship-order": "dock", "last-segment": "returns"}
    first = Decision(at_sea(ship(strength=strength), ship(strength=4), facts=facts), 4)
    assert Decision(first.after).move.segment == 1


def test_of_two_ships_the_normal_order_counts_too():
    ships = ship(strength=2), ship(strength=3)
    assert Decision(at_sea(*ships, facts={"ship-order": "strongest"})).move.dock == 2
