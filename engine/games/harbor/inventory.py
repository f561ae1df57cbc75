"""What should be where, for checking the real table."""

from engine.core.words import capital, count
from engine.games.harbor import facts
from engine.games.harbor.instructions import dice_by_colour, place_name
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet


def inventory(sheet: Sheet, position: HarborPosition) -> dict[str, list[str]]:
    docks = [
        f"Dock {dock}: {ship.card.in_full}" + ", with a Colonist" * ship.is_crewed
        for dock, ship in enumerate(position.docks, 1)
    ]
    return {
        "Dice": [
            *(f"In the pool: {group}" for group in dice_by_colour(position.pool)),
            *(f"The {placed.die} {place_name(placed)}" for placed in position.placed),
        ],
        "The automa’s markers": [
            f"{capital(facts.track_name(track, sheet.colours))}: space {space}"
            for track, space in enumerate(position.markers, 1)
        ],
        "Its cards": [*docks, *(capital(card.in_full) for card in position.cards)],
        "Its supply": [
            f"{position.prestige} Prestige",
            count(position.tokens, "Smuggler’s token"),
            count(position.colonists, "free Colonist"),
            f"{count(len(position.discards), 'card')} discarded from its deck",
        ],
    }
