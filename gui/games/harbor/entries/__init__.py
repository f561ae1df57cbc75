"""Mirroring a move of Harbor by clicks, or making the automa's for it."""

from engine.games.harbor import moves, terms
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.rules.guided import awaits_tally, to_move
from gui.games.harbor.drawing import HarborDrawing
from gui.games.harbor.entries.base import HarborEntry
from gui.games.harbor.entries.draft import Drafting
from gui.games.harbor.entries.guided import FollowingRules, GoingOn, Tallying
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
    if position.is_guided and position.step not in ("setup", "over"):
        return _guided_entry(position)(drawing, position, planned)
    step = position.icons[0].kind if position.step == "icon" else position.step
    return _ENTRIES.get(step, HarborEntry)(drawing, position, planned)


def _guided_entry(position: HarborPosition) -> type[HarborEntry]:
    if to_move(position) == position.automa:
        return FollowingRules
    if awaits_tally(position):
        return Tallying
    return Scoring if position.phase == "scoring" else GoingOn
