"""An automa's cards are on the table only if the player draws them."""

from tests.playing import whole_game


def test_an_automas_cards_are_checked_only_if_the_player_draws():
    session, _ = whole_game("horseless-carriage", seed=7)
    position = session.position

    def owners(own_dice):
        stops = session.game.inventory(position).in_use(own_dice).stops
        piles = (pile for stop in stops for pile in stop.piles)
        return {pile.kind.owner for pile in piles if pile.place.preposition == "among"}

    assert owners(own_dice=False) == set(position.humans)
    assert owners(own_dice=True) == set(position.colours)
