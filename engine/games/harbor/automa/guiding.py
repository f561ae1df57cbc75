"""A guided game, in which the player applies the other decisions of this sheet."""

from engine.core.rule_sheet import Decision, Rule, Trace
from engine.core.rule_sheet.clause import OURS
from engine.games.harbor import guide
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.moves import Guide
from engine.games.harbor.settings import HarborSettings

_NO_RULE = "It says what the app does, and is no rule of the automa."

GUIDING = Decision("guide", "Without a taught box", source=OURS)
_BY_HAND = Rule(
    GUIDING,
    "by-hand",
    "Until the app knows your Harbor tiles, tracks and deck, you run the automa with its real "
    "components, and the app says each rule.",
    says="Teach the app your box, and it draws, moves and scores for the automa in the next game",
    house_rules=[
        name for name in HarborSettings.house_rules() if name not in HarborSettings.table_wide
    ],
    fixed=_NO_RULE,
)
_ICON = Rule(
    GUIDING,
    "icon",
    "With each draft it lists what the icons give.",
    says="{kind:cap} icon: {point.text}. {point.detail}",
    fixed=_NO_RULE,
)


def say_rules(trace: Trace, outlook: Outlook) -> Guide:
    if outlook.position.phase in ("roll", "draft"):
        for kind, point in guide.icons(outlook.sheet, outlook.settings).items():
            _ICON.note(trace, kind=kind, point=point)
    _BY_HAND.note(trace)
    trace.sum_up(guide.NOTICE)
    return Guide(seat=outlook.seat)
