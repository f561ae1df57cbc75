"""What should be where, for checking the real table.

The displays are left out, since the humans take from them without telling the app.
"""

from collections.abc import Iterator

from engine.core.inventory import Counter, Inventory, Item, Kind, Pile, Place, Stop
from engine.core.speech import Piece
from engine.core.words import count
from engine.games.harbor import facts, terms
from engine.games.harbor.components import Card, Die, Ship
from engine.games.harbor.instructions import die_piece
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import mark

_COLONIST = Kind("colonist", "Colonist", piece=Piece(kind="colonist"))
_TOKEN = Kind("token", "Smuggler’s token", piece=Piece(kind="token"))
_SUPPLY = Place(terms.SUPPLY_MARK, "its supply", "in")


def inventory(sheet: Sheet, position: HarborPosition, is_board_in_box: bool) -> Inventory:
    if position.is_guided:
        untracked = Counter("guided", "its pieces", 0, "", "not tracked in a guided game")
        return Inventory.of([Stop.by_place("The automa", [untracked])])
    stops = [Stop.by_place("Dice", _dice(position))]
    if not is_board_in_box:
        markers = [*_markers(sheet, position)]
        spaces = (f"{marker.kind.name}: {marker.place.name}" for marker in markers)
        stops.append(Stop.of("The automa’s markers", markers, spaces))
        stops.append(Stop.by_place("Its cards and supply", _holdings(position)))
    reading = count(position.pile, "card")
    pile = Counter("pile", "its face-down pile", position.pile, terms.HOLDINGS_MARK, reading)
    stops.append(Stop.by_place("Its pile", [pile]))
    discarded = len(position.discards)
    discards = Counter(
        "discards", "its discard pile", discarded, terms.DECK_MARK, count(discarded, "card")
    )
    deck = Stop.by_place("Its deck", [discards])._replace(is_drawn_from=sheet.knows_deck)
    return Inventory.of([*stops, deck])


def _dice(position: HarborPosition) -> Iterator[Pile]:
    for die in position.pool:
        yield Pile(_die(die), Place(terms.POOL_MARK, "the pool", "in", is_supply=True))
    for placed in position.placed:
        place = Place(terms.DISTRICT_MARK, "the Smuggler’s District", "in")
        if placed.tile:
            name = f"Harbor tile {placed.tile}, slot {placed.slot}"
            place = Place(mark("slot", placed.tile, placed.slot), name)
        yield Pile(_die(placed.die), place)


def _markers(sheet: Sheet, position: HarborPosition) -> Iterator[Pile]:
    for track, space in enumerate(position.markers, 1):
        name = f"its {facts.which_track(track, sheet.colours)} marker"
        kind = Kind(("marker", track), name, owner=position.automa, is_unique=True)
        yield Pile(kind, Place(mark("space", track, space), f"space {space}"))


def _holdings(position: HarborPosition) -> Iterator[Item]:
    for dock, ship in enumerate(position.docks, 1):
        yield Pile(_card(ship.card), _place_of(ship, dock))
        crew = Place(mark("dock", dock), f"the Ship of dock {dock}", id="crew")
        yield Pile(_COLONIST, crew, int(ship.is_crewed))
    for card in position.cards:
        yield Pile(_card(card), Place(terms.HOLDINGS_MARK, "its cards for scoring", "among"))
    yield Counter("prestige", "its Prestige", position.prestige, terms.SUPPLY_MARK)
    yield Pile(_TOKEN, _SUPPLY, position.tokens)
    yield Pile(_COLONIST, _SUPPLY, position.colonists)


def _place_of(ship: Ship, dock: int) -> Place:
    if ship.at is None:
        return Place(mark("dock", dock), f"dock {dock}", "in")
    if ship.at == 0:
        return Place(terms.ROADSTEAD_MARK, "the start of the Voyage", "at")
    return Place(mark("segment", ship.at), f"segment {ship.at}", "at")


def _die(die: Die) -> Kind:
    return Kind(die, str(die), f"{die}s", piece=die_piece(die), family="dice")


def _card(card: Card) -> Kind:
    name, piece = f"{card} with {card.small_print}", Piece(kind=card.kind, colour=card.colour)
    return Kind(card, name, f"copies of the {name}", piece=piece, family="cards")
