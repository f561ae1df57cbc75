"""The lessons that teach the app a box of Harbor."""

from functools import partial

from engine.games.harbor import teaching
from gui.game_kit.fact_lesson import FactLesson
from gui.game_kit.lesson import Lesson
from gui.games.harbor.teaching.deck import DeckLesson
from gui.games.harbor.teaching.numbers import DiceLesson, VoyagesLesson
from gui.games.harbor.teaching.ships import ShipsLesson, StartingShipsLesson
from gui.games.harbor.teaching.tiles import TilesLesson
from gui.games.harbor.teaching.tracks import LinksLesson, TracksLesson

_RULEBOOK = (
    "The app does not have the base rules, so look these up in your rulebook. Click a card in the "
    "picture to answer it out of turn, or to change it."
)


def lessons() -> list[Lesson]:
    return [
        FactLesson("Rulebook", _RULEBOOK, partial(teaching.topic, teaching.RULEBOOK)),
        DiceLesson(),
        TilesLesson(),
        TracksLesson(),
        LinksLesson(),
        DeckLesson(),
        VoyagesLesson(),
        StartingShipsLesson(),
        ShipsLesson(),
    ]
