"""The lesson on the sizes of things: the automa's board, the Tycoon display and Permanent Links."""

from collections.abc import Iterator, Mapping
from typing import Any

from PySide6.QtGui import QPainterPath

from engine.core.chance import Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import facts, teaching, terms
from engine.games.wireless.game import Wireless
from gui.game_kit.schematic import PAPER_EDGE, PRINT, panel
from gui.games.wireless import art, side_art
from gui.games.wireless.teaching import pictured
from gui.games.wireless.teaching.pictured import COLOUR, PicturedLesson
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, rounded
from gui.graphics.sprite import BACKDROP, Sprite

_PANELS: tuple[Box, ...] = ((6, 6, 988, 420), (6, 442, 988, 208))
_AREAS: dict[str, tuple[str, Box]] = {
    facts.TRACKS.key: ("Progress tracks", (24, 48, 300, 356)),
    facts.NATIONS_SPACES.key: ("Nations", (342, 48, 84, 250)),
    facts.FLAGS.key: ("Flags in all", (342, 340, 186, 64)),
    facts.CONTRACTS_SPACES.key: ("Contracts", (444, 48, 84, 250)),
    facts.COLUMNS.key: ("Technologies and Tycoons", (546, 48, 320, 356)),
    facts.LOWEST_STATION.key: ("Stations", (884, 48, 92, 356)),
    facts.LEVELS.key: ("Tycoon display", (24, 486, 420, 142)),
    facts.LAST_LINK.key: ("Permanent Links", (464, 486, 512, 142)),
}
_ENLARGED = 1.45


class AutomaBoard(PicturedLesson):
    def __init__(self, game: Wireless) -> None:
        hint = "Lay the automa’s board before you. Count tracks from the top or the left."
        super().__init__("Its board", hint, lambda known: teaching.board_facts(KnownFacts(known)))
        self._game = game

    def hint(self) -> str:
        sheet = self.sheet
        starts = [sheet.number(facts.signals(n)) for n in teaching.counted(sheet, facts.TRACKS)]
        total = sum(start or 0 for start in starts)
        if None in starts or total == terms.PROGRESS_SIGNALS:
            return super().hint()
        return (
            f"These tracks hold {total} Signals, but the automa’s text gives it "
            f"{terms.PROGRESS_SIGNALS}. Click a track to change it."
        )

    def places(self) -> Mapping[str, QPainterPath]:
        return {key: rounded(box) for key, box in self._boxes().items()}

    def sprites(self) -> Iterator[Sprite]:
        boxes = self._boxes()
        for box in _PANELS:
            yield boxed(BACKDROP, box, panel)
        for title, box in _AREAS.values():
            yield boxed(PRINT, (box[0], box[1] - 28, box[2], 28), _draw_title, title)
        for fact in self.facts():
            layer, box = PRINT + (fact.key not in _AREAS), boxes[fact.key]
            yield boxed(layer, box, _draw_part, self._shown(fact))

    def _boxes(self) -> dict[str, Box]:
        boxes = {key: box for key, (_, box) in _AREAS.items()}
        left, top, width, height = boxes[facts.TRACKS.key]
        tracks = self.sheet.number(facts.TRACKS) or 0
        for track in range(1, tracks + 1):
            step = min(66, (height - 20) / tracks)
            box = left + 24, top + 12 + step * (track - 1), width - 36, step - 6
            boxes[facts.signals(track).key] = box
        return boxes

    def _shown(self, fact: Fact) -> tuple[Any, ...] | None:
        """Return the function that draws a known fact, and what it shows."""
        sheet = self._game.read_sheet(self.known)
        if sheet.value(fact) is None:
            return None
        number, stations = sheet.number(fact), range(terms.BOARD_STATIONS, 0, -1)
        drawn: dict[str, tuple[Any, ...]] = {
            facts.TRACKS.key: (),
            facts.NATIONS_SPACES.key: (side_art.column, "flag", 0, number, COLOUR),
            facts.FLAGS.key: (_draw_flags, number),
            facts.CONTRACTS_SPACES.key: (side_art.column, "contract", 0, number, COLOUR),
            facts.COLUMNS.key: (_draw_columns, number),
            facts.LOWEST_STATION.key: (
                side_art.stations,
                (*map(sheet.station_side, stations),),
                COLOUR,
            ),
            facts.LEVELS.key: (side_art.display, number),
            facts.LAST_LINK.key: (_draw_links, number),
        }
        for track in teaching.counted(sheet, facts.TRACKS):
            drawn[facts.signals(track).key] = side_art.track, track, number, COLOUR
        return drawn[fact.key]


def _draw_title(canvas: Canvas, box: Box, title: str) -> None:
    canvas.text(centre(box), title, 17, bold=True, room=box[2] + 14)


def _draw_part(canvas: Canvas, box: Box, shown: tuple[Any, ...] | None) -> None:
    pictured.well(canvas, box, shown is not None)
    if shown is None:
        pictured.value(canvas, box, None, 26)
    elif shown:
        draw, *arguments = shown
        with canvas.at(box[:2], _ENLARGED):
            draw(canvas, (0, 0, box[2] / _ENLARGED, box[3] / _ENLARGED), *arguments)


def _draw_flags(canvas: Canvas, box: Box, flags: int) -> None:
    x, y = centre(box)
    art.piece(canvas, "flag", (x - 22, y), 30, COLOUR)
    canvas.text((x + 16, y), f"× {flags}", 17, bold=True)


def _draw_columns(canvas: Canvas, box: Box, columns: int) -> None:
    left, top, width, height = box
    step = (width - 8) / columns
    for index in range(columns):
        canvas.box((left + 6 + step * index, top + 8, step - 4, height - 34), None, PAPER_EDGE)
        canvas.text((left + 4 + step * (index + 0.5), top + height - 13), str(index + 1), 14)


def _draw_links(canvas: Canvas, box: Box, last: int) -> None:
    side_art.links(canvas, box, terms.FIRST_LINK, last, COLOUR)
