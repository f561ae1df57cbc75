"""Mirroring a move of Harbor by clicks, or making the automa's for it."""

from engine.games.harbor import moves, terms
from engine.games.harbor.position import HarborPosition
from gui.games.harbor.drawing import HarborDrawing
from gui.games.harbor.entries.base import HarborEntry
from gui.games.harbor.entries.draft import Drafting
from gui.games.harbor.entries.icons import Advancing, CardIcon, ColonistIcon, PrestigeIcon
from gui.games.harbor.entries.rounds import Actions, Rolling, RoundEnd, Scoring, Setup
from gui.games.harbor.entries.voyage import Sailing

_ENTRIES: dict[str, type[HarborEntry]] = {
    "setup": Setup,
    "roll": Rolling,
    "draft": Drafting,
    "advance": Advancing,
    **dict.fromkeys(terms.CARD_KINDS, CardIcon),
    "colonist": ColonistIcon,
    "prestige": PrestigeIcon,
    "actions": Actions,
    "voyage": RoundEnd,
    "sailing": Sailing,
    "upkeep": RoundEnd,
    "scoring": Scoring,
}


def entry_for(
    drawing: HarborDrawing, position: HarborPosition, planned: moves.HarborMove | None
) -> HarborEntry:
    step = position.icons[0].kind if position.step == "icon" else position.step
    return _ENTRIES.get(step, HarborEntry)(drawing, position, planned)
