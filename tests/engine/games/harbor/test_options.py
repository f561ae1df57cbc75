"""What a player may enter in place of the automa's move."""

from engine.games.harbor import facts, joining
from engine.games.harbor.components import AutomaCard, Icon
from engine.games.harbor.rules import options
from engine.games.harbor.terms import MOST_SPACES
from tests.engine.games.harbor.tables import dice, docked, harbor, ship, table


def advances(position):
    moves = options.plain_advances(harbor().sheet(position), position)
    return [(move.track, move.space) for move in moves]


def test_the_dice_to_roll_are_those_that_the_sheet_knows_for_this_many_seats():
    colours = harbor().sheet(table()).colours
    known = {(1, 2): "2", (3, 2): "1", (2, 3): "4"}
    position = table({facts.dice(t, colours, seats).key: n for (t, seats), n in known.items()})
    rolled = options.dice_to_roll(harbor().sheet(position), position)
    assert rolled == dice("red 1", "red 1", "blue 1")


def test_only_the_dies_own_track_advances_and_by_one_space():
    position = table(due="green").with_marker(2, 3)
    assert advances(position) == [(2, 4), (2, 3)]
    assert advances(position.with_marker(2, MOST_SPACES)) == [(2, MOST_SPACES)]
    for move in options.plain_advances(harbor().sheet(position), position):
        assert harbor().play(position, move).position.marker(2) == move.space


def test_a_die_of_no_known_track_may_advance_any():
    assert {track for track, _ in advances(table(due="purple"))} == {1, 2, 3, 4}


def test_an_icon_offers_only_the_cards_that_it_permits():
    shown = {"ship": (ship(size=1), ship(size=2))}
    position = table(displays=shown, icons=(Icon(kind="ship", sizes=(2,)),))
    assert [*options.cards_on_offer(position).values()] == [ship(size=2)]


def test_a_colonist_crews_only_an_empty_strength_space():
    docks = (*docked(ship(), is_crewed=True), *docked(ship(crew=0), ship()))
    assert options.docks_to_crew(table(docks=docks)) == [3]


def test_a_trade_gives_twice_the_segments_prestige():
    assert options.trade_prestige(3) == 6


def test_the_deck_holds_what_is_not_discarded():
    left = [options.cards_in_deck(table(discards=(AutomaCard(),) * n)) for n in (0, 5, 28)]
    assert left == [28, 23, 0]


def test_a_joined_game_skips_only_the_setup():
    assert joining.past_setup(table(phase="setup"), False).phase == "roll"
    assert joining.past_setup(table(phase="setup"), True).is_guided
    assert joining.past_setup(table(), True) == table()


def test_no_step_is_offered_past_a_tracks_known_end():
    colours = harbor().sheet(table()).colours
    end = {facts.space(2, 1, colours).key: facts.END}
    assert advances(table(end, due="green")) == [(2, 0)]
