"""The automa's score, item by item. The humans tell theirs."""

from engine.core.position import Standing
from engine.core.words import count
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import CARD_KINDS, CARDS_PER_GOVERNOR_POINT


def automa_score(sheet: Sheet, position: HarborPosition) -> dict[str, int]:
    printed = dict.fromkeys(CARD_KINDS, 0)
    for card in position.all_cards:
        printed[card.kind] += card.prestige
    return {
        "Prestige tokens": position.prestige,
        "Ships": printed["ship"],
        "Buildings": printed["building"],
        "Persons": printed["person"],
        "Endgame bonuses": position.bonus or 0,
        "Smuggler’s tokens": position.tokens,
        "Governor": _governor_cards(sheet, position) // CARDS_PER_GOVERNOR_POINT,
    }


def standings(sheet: Sheet, position: HarborPosition) -> list[Standing]:
    parts = automa_score(sheet, position)
    matching = count(_governor_cards(sheet, position), "card")
    note = f"{matching} in its Governor’s colours. Retired Ships count."
    lines = [Standing(seat=position.automa, total=sum(parts.values()), parts=parts, note=note)]
    lines += [Standing(seat=seat, total=position.scores.get(seat, 0)) for seat in position.humans]
    lines.sort(key=lambda line: -line.total)
    is_over = position.phase == "over"
    return [line.but(is_winner=is_over and line.total == lines[0].total) for line in lines]


def _governor_cards(sheet: Sheet, position: HarborPosition) -> int:
    return sum(card.colour in sheet.governor for card in position.all_cards)
