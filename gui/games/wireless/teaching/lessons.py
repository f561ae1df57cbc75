"""The lessons in which the owner teaches the app their box of Wireless."""

from collections.abc import Sequence

from engine.core.facts import KnownFacts
from engine.games.wireless import teaching
from engine.games.wireless.game import Wireless
from gui.game_kit.fact_lesson import FactLesson
from gui.game_kit.lesson import Lesson
from gui.games.wireless.layout import Layout
from gui.games.wireless.teaching.action_boxes import ActionBoxes
from gui.games.wireless.teaching.arrows import Arrows
from gui.games.wireless.teaching.board import AutomaBoard
from gui.games.wireless.teaching.locations import Locations
from gui.games.wireless.teaching.scoring import ScoringLesson
from gui.games.wireless.teaching.tiles import Tiles

_RULES_HINT = "The automa’s text leaves these open. You have the rulebook, and we do not."


def lessons(game: Wireless, layout: Layout) -> Sequence[Lesson]:
    return (
        AutomaBoard(game),
        ActionBoxes(),
        Locations(game, layout),
        Arrows(game, layout),
        Tiles(),
        FactLesson("Rules", _RULES_HINT, lambda known: teaching.rule_facts(KnownFacts(known))),
        ScoringLesson(),
    )
