"""The draws of the base game: the tracks' order, the player order and the neutral cards."""

from engine.core.chance import Choice
from engine.core.rule_sheet import Condition, Decision, Draw, Trace
from engine.core.words import capital
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import AddBuyers, LayTracks, SetOrder
from engine.games.horseless_carriage.rules.buyers import neutral_quadrants
from engine.games.horseless_carriage.terms import DIMENSIONS, NUMERALS, TABLE, TYPE_NAMES

_BASE_RULE = "It is a draw of the base game, and no automa’s decision."

BASE_DRAWS = Decision("draws", "The base game’s draws", source="Setup & Round Structure")

_TRACKS = Draw(
    BASE_DRAWS,
    "tracks",
    "The research tracks are shuffled as usual.",
    says="Research tracks: horizontal, vertical, then the stack from the top",
    fixed=_BASE_RULE,
)
_ORDER = Draw(
    BASE_DRAWS,
    "order",
    "The player order is drawn as usual.",
    says="Player order, from slot 1",
    fixed=_BASE_RULE,
)
_NEUTRAL_CARDS = Draw(
    BASE_DRAWS,
    "neutral-cards",
    "Neutral cards are drawn as usual, at setup and in each Grow Demand.",
    says={
        "one": "Neutral cards for quadrant {quadrant}",
        "several": "Neutral cards for quadrants {quadrants:and}",
    },
    fixed=_BASE_RULE,
)
_WHOLE_DECK = Condition[Outlook](
    BASE_DRAWS,
    "whole-deck",
    "If all the neutral cards go to one quadrant, use them without drawing.",
    lambda it: _numerals(it) == _numerals(it)[:1] * len(it.box.neutral_cards),
    says="Every neutral card is needed, so there is nothing to draw",
    fixed=_BASE_RULE,
)


def shuffle_tracks(trace: Trace, outlook: Outlook) -> LayTracks:
    tracks = [Choice(value=d, colour=outlook.box.colour(d)) for d in DIMENSIONS]
    drawn = _TRACKS.draw(trace, tracks, len(tracks))
    trace.sum_up("The tracks are shuffled, and came out in this order.")
    return LayTracks(seat=TABLE, order=(*sorted(DIMENSIONS, key=drawn.index),))


def draw_order(trace: Trace, outlook: Outlook) -> SetOrder:
    seats = [Choice(value=s, label=capital(s), colour=s) for s in outlook.position.colours]
    order = _ORDER.draw(trace, seats, len(seats))
    trace.sum_up("The player order is drawn at random, and {first:cap} came first.", first=order[0])
    return SetOrder(seat=TABLE, order=order)


def draw_neutral_cards(trace: Trace, outlook: Outlook) -> AddBuyers:
    quadrants, deck = _numerals(outlook), outlook.box.neutral_cards
    if _WHOLE_DECK.holds(trace, outlook):
        drawn = (*deck,)
    else:
        drawn = _NEUTRAL_CARDS.draw(
            trace,
            [Choice(value=c.id, label=c.short_name, note=c.name) for c in deck.values()],
            len(quadrants),
            case="one" if len({*quadrants}) == 1 else "several",
            quadrant=quadrants[0],
            quadrants=quadrants,
        )
    cards = parts.continuing(parts.read(str, trace.placed), drawn)
    places = zip(cards, neutral_quadrants(outlook.box, outlook.position), strict=False)
    for number, (card, quadrant) in enumerate(places, 1):
        buyer = deck[card].buyer
        trace.sum_up(
            "The {number:ordinal} neutral card is for quadrant {numeral}, and shows {kind:a} here.",
            outlook.box.market.niche_of(quadrant, buyer).id,
            number=number,
            numeral=NUMERALS[quadrant],
            kind=TYPE_NAMES[buyer.type],
        )
    return AddBuyers(seat=TABLE, cards=cards)


def _numerals(outlook: Outlook) -> list[str]:
    return [NUMERALS[quadrant] for quadrant in neutral_quadrants(outlook.box, outlook.position)]
