import pytest

from engine.games.harbor.components import Card
from engine.games.harbor.moves import Score
from tests.engine.games.harbor.tables import AUTOMA, YOU, Decision, docked, harbor, ship, table


def automa_line(position):
    return next(line for line in harbor().standings(position) if line.seat == AUTOMA)


def test_the_last_round_leads_to_scoring():
    assert Decision(table({"rounds": "3"}, phase="upkeep", round=3)).after.phase == "scoring"


def test_the_score_adds_tokens_printed_prestige_bonuses_smugglers_and_governor():
    cards = (
        ship("blue", prestige=2),
        Card(kind="building", colour="yellow", prestige=4, bonus=True),
        Card(kind="building", colour="red", prestige=1),
        Card(kind="person", colour="red", prestige=6),
    )
    docks = docked(ship(prestige=1))
    position = table(phase="scoring", cards=cards, docks=docks, prestige=10, tokens=2, colonists=3)
    decision = Decision(position, 7)
    assert decision.told == "The automa scores 34 Prestige. That includes 7 for endgame bonuses."
    line = automa_line(decision.after)
    assert list(line.parts.values()) == [10, 3, 5, 6, 7, 2, 1]
    assert line.total == 34


def test_every_buildings_bonus_counts():
    cards = (Card(kind="building", colour="red", bonus=True),) * 2
    assert Decision(table(phase="scoring", cards=cards), 7, 2).move.points == 9


@pytest.mark.parametrize(
    ("colours", "points"),
    [("blue blue", 1), ("blue yellow yellow", 1), ("yellow " * 4, 2), ("blue red green", 0)],
)
def test_governor_gives_one_for_any_two_cards_of_either_colour(colours, points):
    cards = tuple(Card(kind="person", colour=colour) for colour in colours.split())
    assert automa_line(table(cards=cards)).parts["Governor"] == points


def test_ruling_a_card_counts_once_for_the_governor_and_retired_ships_count():
    position = table({"governor.bottom": "blue"}, cards=(ship("blue"),), docks=docked(ship("blue")))
    assert automa_line(position).parts["Governor"] == 1


@pytest.mark.parametrize(("points", "winners"), [(6, [YOU]), (4, [AUTOMA]), (5, [AUTOMA, YOU])])
def test_the_humans_score_ends_the_game(points, winners):
    position = table(phase="scoring", bonus=0, prestige=5)
    after = harbor().play(position, Score(seat=YOU, points=points)).position
    assert harbor().summary(after)["winners"] == winners


def test_the_pile_is_counted_in_one_form_and_pairs_up_with_the_cards_that_are_known():
    position = table(phase="scoring", pile=4, docks=docked(ship("blue", prestige=2)))
    assert "counted at the end" in automa_line(position).note
    decision = Decision(position, 9, 3, 5)
    assert len(decision.asked) == 1
    parts = automa_line(decision.after).parts
    assert (parts["Ships"], parts["Its pile"], parts["Endgame bonuses"]) == (2, 9, 5)
    assert (parts["Governor"], automa_line(decision.after).total) == (2, 18)
