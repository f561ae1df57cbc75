"""What a player may enter in place of the automa's move, and what each choice is worth."""

from collections.abc import Iterator

from engine.core.facts import YES
from engine.games.harbor import facts
from engine.games.harbor.components import Card, Die
from engine.games.harbor.moves import Advance, EndActions, EndRound
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import DECK_SIZE, MOST_SPACES, TRACKS, TRADE_FACTOR


def dice_to_roll(sheet: Sheet, position: HarborPosition) -> tuple[Die, ...]:
    """Return the round's dice, as far as the sheet knows them, each showing a 1."""
    return tuple(
        Die.model_validate({"colour": colour, "face": 1})
        for track, colour in enumerate(sheet.colours, 1)
        for _ in range(sheet.number(facts.dice(track, sheet.colours, len(position.seats))) or 0)
        if colour
    )


def plain_advances(sheet: Sheet, position: HarborPosition) -> Iterator[Advance]:
    """Yield a step with no icon, and then no step, for each track that the die may belong to."""
    for track in TRACKS:
        if position.due in sheet.colours and sheet.colours[track - 1] != position.due:
            continue
        stay = Advance(seat=position.automa, track=track, space=position.marker(track))
        length = sheet.length(track)
        if stay.space < (MOST_SPACES if length is None else length):
            yield stay.but(space=stay.space + 1)
        yield stay


def cards_on_offer(position: HarborPosition) -> dict[str, Card]:
    """Return the displayed cards that the waiting icon permits, by their marks."""
    shown, icon = position.cards_on_display(), position.icons[0]
    return {mark: card for mark, card in shown.items() if icon.permits(card)}


def docks_to_crew(position: HarborPosition) -> list[int]:
    return [dock for dock in position.docks_in_use() if position.ship(dock).needs_crew]


def trade_prestige(reward: int, factor: int = TRADE_FACTOR) -> int:
    """Return what the automa gains by trading at a segment that shows this much Prestige."""
    return factor * reward


def cards_in_deck(position: HarborPosition) -> int:
    return max(0, DECK_SIZE - len(position.discards))


def has_voyage(sheet: Sheet, position: HarborPosition) -> bool | None:
    """Return whether this round has a Voyage, or None if the sheet does not say."""
    value = sheet.value(facts.voyage_in(position.round))
    return None if value is None else value == YES


def is_last_round(sheet: Sheet, position: HarborPosition) -> bool | None:
    rounds = sheet.number(facts.ROUNDS)
    return None if rounds is None else position.round >= rounds


def end_of_actions(sheet: Sheet, position: HarborPosition) -> EndActions | EndRound:
    """Return the move that ends the Actions phase, and the round too if nothing is left of it."""
    last = is_last_round(sheet, position)
    if last is None or has_voyage(sheet, position) is not False:
        return EndActions(seat=position.anchor)
    return EndRound(seat=position.anchor, last=last)
