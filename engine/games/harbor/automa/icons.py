"""Resolving an icon: Ship, Building, Person, Colonist or Prestige."""

from collections.abc import Sequence

from engine.core.mind import Options, highest, lowest
from engine.core.words import capital
from engine.games.harbor.automa.displays import card_for
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.facts import PRESTIGE_AMOUNTS
from engine.games.harbor.moves import GainColonist, GainPrestige, IconMove, Skip, Take
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.icons import docks_for_new_ship
from engine.games.harbor.terms import DOCKS, SUPPLY_MARK, mark


def resolve(turn: Turn) -> IconMove:
    icon, mind = turn.position.icons[0], turn.mind
    if icon.kind == "prestige":
        amount = icon.amount
        if amount is None:
            amount = int(mind.chance.ask("How much Prestige is it?", PRESTIGE_AMOUNTS))
        mind.note(f"The icon shows {amount} Prestige", [SUPPLY_MARK], clause="prestige")
        return GainPrestige(seat=turn.seat, amount=amount)
    if icon.kind == "colonist":
        return GainColonist(seat=turn.seat, dock=_dock_to_crew(turn))
    if (card := card_for(turn, icon, icon.kind)) is None:
        text = f"No {icon} is on display, so the icon does nothing"
        mind.note(text, [mark("display", icon.kind)], ruling=True, clause="nothing eligible")
        return Skip(seat=turn.seat)
    return Take(seat=turn.seat, card=card, dock=_dock(turn) if card.kind == "ship" else None)


def ships_in(position: HarborPosition, title: str, docks: Sequence[int]) -> Options[int]:
    return Options(
        title,
        docks,
        lambda dock: f"{capital(str(position.ship(dock).card))} in dock {dock}",
        lambda dock: [mark("dock", dock)],
    )


def _dock(turn: Turn) -> int:
    position, ship = turn.position, turn.position.ship
    if len(position.docks) < len(DOCKS):
        return docks_for_new_ship(position)[0]
    by_age = sorted(DOCKS, key=lambda dock: ship(dock).arrival)
    return turn.mind.choose(
        ships_in(position, "The docks are full, so one Ship retires", DOCKS),
        lowest("size", lambda dock: ship(dock).card.size),
        lowest("Strength", lambda dock: ship(dock).strength, ruling=True),
        lowest("place in the order of arrival", lambda dock: by_age.index(dock) + 1, ruling=True),
    )


def _dock_to_crew(turn: Turn) -> int | None:
    position = turn.position
    docks = [dock for dock in position.docks_in_use() if position.ship(dock).needs_crew]
    if not docks:
        text = "No Strength space is empty, so the Colonist stays free"
        turn.mind.note(text, [SUPPLY_MARK], clause="free colonist")
        return None
    return turn.mind.choose(
        ships_in(position, "Ships with an empty Strength space", docks),
        highest("size", lambda dock: position.ship(dock).card.size),
    )
