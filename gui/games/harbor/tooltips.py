"""The name and the tooltip of each mark."""

from engine.core.words import capital, count
from engine.games.harbor import facts, terms
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from gui.game_kit.schematic import NOT_KNOWN

_PANEL_NAMES = {
    terms.POOL_MARK: "The dice pool",
    terms.DISTRICT_MARK: "The Smuggler’s District",
    terms.GOVERNOR_MARK: "The automa’s Governor",
    terms.DECK_MARK: "The automa’s deck",
    terms.HOLDINGS_MARK: "The automa’s Buildings, Persons and retired Ships",
    terms.PILE_MARK: "The automa’s face-down pile, which is counted at the end",
    terms.SUPPLY_MARK: "The automa’s Prestige, Smuggler’s tokens and free Colonists",
    terms.ROADSTEAD_MARK: "Dispatched Ships, awaiting their turn",
}


def name_of(sheet: Sheet, position: HarborPosition, mark: str) -> str:
    match terms.read_mark(mark):
        case "die", int(number):
            return capital(str(position.pool[number - 1]))
        case "smuggled", int(number):
            return f"The {position.placed[number - 1].die}, in the Smuggler’s District"
        case "tile", int(tile):
            return f"Harbor tile {tile}"
        case "slot", int(tile), int(slot):
            return f"Harbor tile {tile}, slot {slot}"
        case "track", int(track):
            return f"The {facts.track_name(track, sheet.colours)}"
        case "space", int(track), 0:
            return f"The start of the {facts.track_name(track, sheet.colours)}"
        case "space", int(track), int(space):
            return facts.space(track, space, sheet.colours).row
        case "link", _, _:
            return "Linked icon"
        case "card", _, _:
            return capital(position.cards_on_display()[mark].in_full)
        case "held", int(number):
            return capital(position.cards[number - 1].in_full)
        case "dock", int(dock):
            return f"Dock {dock}"
        case "segment", int(segment):
            return f"Voyage segment {segment}"
        case "display", str(kind):
            return f"The {capital(kind)} display"
    return _PANEL_NAMES[mark]


def describe(sheet: Sheet, position: HarborPosition, mark: str) -> str:
    name = name_of(sheet, position, mark)
    match terms.read_mark(mark):
        case "slot", int(tile), int(slot):
            die = position.die_on(tile, slot)
            holds = f"\nHolds the {die}" if die else ""
            return f"{name}\nShows: {sheet.pattern(tile, slot) or NOT_KNOWN}{holds}"
        case "track", int(track):
            return f"{name}\nIts marker is on space {position.marker(track)}"
        case "space", int(track), int(space) if space:
            fact = facts.space(track, space, sheet.colours)
            icon = sheet.icon(fact) or ("no icon" if sheet.value(fact) else NOT_KNOWN)
            return f"{name}: {icon}"
        case "link", int(track), int(number):
            link = next(k for k in sheet.links if (k.track, k.number) == (track, number))
            upper, lower = (facts.track_name(n, sheet.colours) for n in (track, track + 1))
            needs = f"{link.first} on the {upper} and {link.second or '?'} on the {lower}"
            return f"{name}: {link.icon or NOT_KNOWN}\nNeeds {needs}"
        case "dock", int(dock) if dock in position.docks_in_use():
            ship = position.ship(dock)
            return f"{name}\n{capital(ship.card.in_full)}" + "\nCrewed" * ship.is_crewed
        case "dock", _:
            return f"{name}\nEmpty"
        case "segment", int(segment):
            printed = (facts.pirates(segment), facts.reward(segment))
            lines = [f"{fact.column}: {sheet.value(fact) or NOT_KNOWN}" for fact in printed]
            return "\n".join([name, *lines])
    top, bottom = (colour or NOT_KNOWN for colour in sheet.governor)
    return {
        terms.POOL_MARK: f"{name}: {count(len(position.pool), 'die', 'dice')}",
        terms.GOVERNOR_MARK: f"{name}\nTop: {top}\nBottom: {bottom}",
        terms.DECK_MARK: f"{name}\n{count(len(position.discards), 'card')} discarded\n"
        f"The sheet has {len(sheet.deck)} of the {terms.DECK_SIZE}",
    }.get(mark, name)
