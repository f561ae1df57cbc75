"""The table's own draws: the tracks' order, the player order and the neutral cards."""

from engine.core.chance import Choice
from engine.core.mind import Mind
from engine.core.words import capital, listed
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import AddBuyers, LayTracks, SetOrder
from engine.games.horseless_carriage.rules.buyers import neutral_quadrants
from engine.games.horseless_carriage.sheet import NeutralCard
from engine.games.horseless_carriage.terms import DIMENSIONS, NUMERALS, TABLE


def shuffle_tracks(view: Outlook, mind: Mind) -> LayTracks:
    tracks = [Choice(value=d, colour=view.box.colour(d)) for d in DIMENSIONS]
    purpose = "Research tracks: horizontal, vertical, then the stack from the top"
    drawn = mind.draw(purpose, tracks, len(tracks))
    return LayTracks(seat=TABLE, order=(*sorted(DIMENSIONS, key=drawn.index),))


def draw_order(view: Outlook, mind: Mind) -> SetOrder:
    seats = [Choice(value=s, label=capital(s), colour=s) for s in view.position.colours]
    return SetOrder(seat=TABLE, order=mind.draw("Player order, from slot 1", seats, len(seats)))


def draw_neutral_cards(view: Outlook, mind: Mind) -> AddBuyers:
    quadrants = [NUMERALS[quadrant] for quadrant in neutral_quadrants(view.box, view.position)]
    deck = {card.name: card for card in view.box.neutral_cards.values()}
    is_one_quadrant = len(set(quadrants)) == 1
    if is_one_quadrant and len(quadrants) == len(deck):
        mind.note("Every neutral card is needed, so there is nothing to draw", clause="whole deck")
        drawn = tuple(deck)
    else:
        where = f"quadrant {quadrants[0]}" if is_one_quadrant else f"quadrants {listed(quadrants)}"
        choices = [_neutral_choice(card) for card in deck.values()]
        drawn = mind.draw(f"Neutral cards for {where}", choices, len(quadrants))
    cards = parts.continuing(parts.read(str, mind.placed), [deck[name].id for name in drawn])
    return AddBuyers(seat=TABLE, cards=cards)


def _neutral_choice(card: NeutralCard) -> Choice:
    return Choice(value=card.name, label=card.short_name, note=card.name)
