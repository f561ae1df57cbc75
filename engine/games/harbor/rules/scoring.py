"""The automa's score, item by item. The humans tell theirs."""

from engine.core.position import Standing
from engine.core.words import capital, count
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import CARD_KINDS


def automa_score(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition
) -> dict[str, int]:
    printed = dict.fromkeys(CARD_KINDS, 0)
    for card in position.all_cards:
        printed[card.kind] += card.prestige
    cards = {f"{capital(kind)}s": printed[kind] for kind in CARD_KINDS}
    if counted := position.pile_count:
        name = "Its cards" if position.is_guided else "Its pile"
        cards = {part: worth for part, worth in cards.items() if worth} | {name: counted.printed}
    return {
        "Prestige tokens": position.prestige,
        **cards,
        "Endgame bonuses": position.bonus or 0,
        "Smuggler’s tokens": position.tokens * settings.token_prestige,
        "Governor": _governor_cards(sheet, position) // settings.cards_per_governor_point,
    }


def standings(sheet: Sheet, settings: HarborSettings, position: HarborPosition) -> list[Standing]:
    if position.is_guided and position.pile_count is None:
        return [Standing(seat=seat, total=0, note="Not counted.") for seat in position.colours]
    parts = automa_score(sheet, settings, position)
    matching = count(_governor_cards(sheet, position), "card")
    note = f"{matching} in its Governor’s colours. Retired Ships count."
    if position.pile and position.pile_count is None:
        note += f" Its pile of {count(position.pile, 'card')} is counted at the end."
    lines = [Standing(seat=position.automa, total=sum(parts.values()), parts=parts, note=note)]
    lines += [Standing(seat=seat, total=position.scores.get(seat, 0)) for seat in position.humans]
    lines.sort(key=lambda line: -line.total)
    is_over = position.phase == "over"
    return [line.but(is_winner=is_over and line.total == lines[0].total) for line in lines]


def _governor_cards(sheet: Sheet, position: HarborPosition) -> int:
    in_pile = position.pile_count.matching if position.pile_count else 0
    return in_pile + sum(card.colour in sheet.governor for card in position.all_cards)
