"""The legal moves that are worth playing out. The referee lists them, and the policy ranks them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pydantic import JsonValue

from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import (
    Build,
    CarriageMove,
    Pass,
    PlaceCard,
    Research,
    Reveal,
    Sell,
    TakeSlot,
)
from engine.games.horseless_carriage.opponents.building import factories
from engine.games.horseless_carriage.opponents.fast.layout import Action
from engine.games.horseless_carriage.opponents.indices import Indices, markers_in
from engine.games.horseless_carriage.parts import SalePart, SparkPart
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules import cards, focus, research, sell
from engine.games.horseless_carriage.terms import NUMERALS, Marker


class Candidate(NamedTuple):
    move: CarriageMove
    action: Action
    votes: int
    """How often the policy chose it, when it was asked."""


def candidates(
    outlook: Outlook, indices: Indices, placed: Sequence[JsonValue], votes: Counter[Action]
) -> list[Candidate]:
    """Return moves that begin with `placed`, the policy's favourite first."""
    position = outlook.position
    # The policy's window for a sale is a rough one, so its votes count for every window.
    compared = 2 if position.phase == "sell" else 3
    tally: Counter[tuple[int, ...]] = Counter()
    for action, number in votes.items():
        tally[action[:compared]] += number
    found = []
    for move in _moves(outlook, placed, votes):
        action = indices.action(position, move)
        found.append(Candidate(move, action, tally[action[:compared]]))
    return sorted(found, key=lambda candidate: -candidate.votes)


def _moves(
    outlook: Outlook, placed: Sequence[JsonValue], votes: Counter[Action]
) -> Sequence[CarriageMove]:
    match outlook.position.phase:
        case "research":
            return _research(outlook, parts.read(Marker, placed), votes)
        case "focus":
            return _focus(outlook)
        case "build":
            built = parts.read(Factory, placed)[-1:] or factories(outlook)
            return [Build(seat=outlook.seat, factory=factory) for factory in built]
        case "sell":
            return _sales(outlook, parts.read(SalePart, placed))
        case "cards":
            return [*_cards(outlook)]
        case _:
            return _reveals(outlook, parts.read(SparkPart, placed))


def _research(outlook: Outlook, placed: list[Marker], votes: Counter[Action]) -> list[Research]:
    """There are too many sets of markers to list, so these are the policy's, made up by rule."""
    box, position = outlook.box, outlook.position
    now = research.advance_markers(box, position, placed).position
    allowed = sorted(research.open_markers(box, now), key=lambda m: m.seat != outlook.seat)
    moves: dict[frozenset[Marker], Research] = {}
    for (members, _, _), _ in votes.most_common():
        wanted = markers_in(position, members)
        rest = sorted(allowed, key=lambda marker: marker not in wanted)
        markers = (*placed, *rest[: research.moves_left(box, now)])
        moves.setdefault(frozenset(markers), Research(seat=outlook.seat, markers=markers))
    return [*moves.values()]


def _focus(outlook: Outlook) -> list[TakeSlot | Pass]:
    position, seat = outlook.position, outlook.seat
    slots = focus.free_slots(position)
    is_last = {*position.done, *position.claims, seat} >= {*position.colours}
    if is_last or len(slots) == 1:
        # It does not pay for the slot that it would get by passing.
        by_passing = focus.fill_slots(position).position.focus.index(seat) + 1
        slots = [slot for slot in slots if slot != by_passing]
    return [Pass(seat=seat), *(TakeSlot(seat=seat, slot=slot) for slot in slots)]


def _sales(outlook: Outlook, placed: list[SalePart]) -> list[Sell]:
    """Return each sale, through every window that no other betters in the buyers that it covers."""
    box, position = outlook.box, outlook.position
    sales = [*sell.sales(box, position, outlook.seat)]
    moves = []
    for sale in sales:
        name = sale.dealership.name
        wanted = {other.niche for other in sales if other.dealership.name == name}
        windows = sorted(sell.windows_for(box, position, sale), key=box.market.overhang)
        for dealership, at in placed:
            windows = [w for w in windows if dealership == name and at in (w, sale.niche)]
        covered = {window: wanted.intersection(box.market.covers[window]) for window in windows}
        kept: list[set[str]] = []
        for window, niches in sorted(covered.items(), key=lambda entry: -len(entry[1])):
            if not any(niches <= more for more in kept):
                kept.append(niches)
                moves.append(sell.as_move(position, sale, window))
    idle = (move for move in sell.idle_windows(box, position) if not moves)
    return moves or [move for move in idle if (move.dealership, move.window) in placed]


def _cards(outlook: Outlook) -> Iterator[PlaceCard]:
    is_automa = outlook.seat in outlook.position.automas
    for card in cards.playable_cards(outlook.box, outlook.position, outlook.seat):
        for quadrant in [*NUMERALS][: None if card.sparks else 1]:
            move = PlaceCard(seat=outlook.seat, quadrant=quadrant)
            yield move.but(picked=card.id) if is_automa else move.but(card=card.id)


def _reveals(outlook: Outlook, placed: list[SparkPart]) -> list[Reveal]:
    """It has a choice only if it picked no card, as after an overruled quadrant."""
    hand = cards.playable_cards(outlook.box, outlook.position, outlook.seat)
    meant = placed[0].card if placed else outlook.position.face_down[outlook.seat].picked
    moves = []
    for card in [card for card in hand if card.id == meant] or hand:
        sparks = parts.with_placed_sparks(card.sparks, [part.spark for part in placed])
        corrected = None if sparks == card.sparks else sparks
        moves.append(Reveal(seat=outlook.seat, card=card.id, sparks=corrected))
    return moves
