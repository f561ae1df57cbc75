"""The picture of the automa's tracks and their links, above a tray of every icon."""

from collections.abc import Callable, Iterator
from functools import cache

from engine.core.chance import Choice, Fact
from engine.games.harbor import facts, teaching, terms
from engine.games.harbor.components import Icon
from engine.games.harbor.sheet import Link
from gui.game_kit.schematic import PRINT
from gui.games.harbor import art, palette, printed
from gui.games.harbor.teaching.base import HarborLesson, Stamp, board, caption
from gui.graphics.boxes import boxed, centre
from gui.graphics.canvas import Box, Canvas, Point, around, spanning
from gui.graphics.sprite import Sprite

_TRACKS: Box = (10, 6, 980, 404)
_TRAY: Box = (10, 418, 980, 236)
_FEWEST_SPACES = 9
_TRAY_ACROSS = 16


class OnTracks(HarborLesson):
    icon_field = ""
    """What a component calls its icon."""
    others: tuple[tuple[str, str], ...] = ()
    """The tray's answers that are no icons, with their names."""

    def spaces(self) -> dict[str, tuple[int, int]]:
        """Return the track and number of each space, with room to spare on an unfinished track."""
        sheet, found = self.sheet, {}
        for track in terms.TRACKS:
            last = len(sheet.spaces(track))
            if sheet.length(track) is None:
                last = min(max(last, _FEWEST_SPACES), terms.MOST_SPACES)
            for number in range(1, last + 1):
                found[facts.space(track, number, sheet.colours).key] = track, number
        return found

    def links(self) -> dict[str, Link]:
        sheet = self.sheet
        return {
            teaching.component(facts.link(link.track, link.number, sheet.colours)[0]): link
            for link in sheet.links
        }

    def all_boxes(self) -> dict[str, Box]:
        pitch = self._pitch()
        radius = min(27, pitch / 2 - 2)
        boxes = {place: around(_point(pitch, *at), radius) for place, at in self.spaces().items()}
        taken: set[tuple[int, float]] = set()
        for place, link in self.links().items():
            second = link.second or link.first
            column = (link.first + second) / 2 + (0.5 if second == link.first else 0)
            while (link.track, column) in taken:
                column += 0.6
            taken.add((link.track, column))
            boxes[place] = around(_point(pitch, link.track + 0.5, column), radius * 0.8)
        return boxes

    def components(self) -> Iterator[Sprite]:
        sheet, boxes, spaces, pitch = self.sheet, self.all_boxes(), self.spaces(), self._pitch()
        yield from (board(_TRACKS, "The automa’s tracks"), board(_TRAY, ""))
        for track, colour in enumerate(sheet.colours, 1):
            end = _point(pitch, track, max(n for own, n in spaces.values() if own == track))
            yield boxed(PRINT, (22, end[1] - 22, 960, 44), printed.draw_track, colour, end)
            yield boxed(PRINT + 2, around(_point(pitch, track, 0), 20), printed.draw_start)
        for place, at in spaces.items():
            fact = facts.space(*at, sheet.colours)
            yield boxed(PRINT + 2, boxes[place], _space, sheet.icon(fact), sheet.value(fact))
        for number in {number for _, number in spaces.values()}:
            yield caption((_point(pitch, 1, number)[0], 44), str(number), pitch, 13)
        for place, link in self.links().items():
            points = [_point(pitch, link.track, link.first), centre(boxes[place])]
            points += [_point(pitch, link.track + 1, link.second)] if link.second else []
            yield boxed(PRINT + 1, spanning(points), printed.draw_rope, (*points,))
            yield boxed(PRINT + 3, boxes[place], art.icon, link.icon, link.icon is not None)
        for title, row in self._rows():
            yield caption((66, centre(row[0].box)[1]), title, 96, 16)
            if not title:
                y = row[0].box[1] + row[0].box[3] + 11
                yield from (caption((centre(stamp.box)[0], y), stamp.name, 108) for stamp in row)

    def tray(self) -> Iterator[Stamp]:
        return (stamp for _, row in self._rows() for stamp in row)

    def picture(self, fact: Fact, choice: Choice) -> Callable[[Canvas], None] | None:
        return _icon_picture(choice.value) if choice.value in terms.ICON_KINDS else None

    def _pitch(self) -> float:
        reaches = [number for _, number in self.spaces().values()]
        reaches += [max(link.first, link.second or 0) for link in self.sheet.links]
        return min(86, 880 / (max(reaches) + 1.1))

    def _rows(self) -> list[tuple[str, list[Stamp]]]:
        sizes = self.sheet.sizes_of(facts.space(1, 1, self.sheet.colours)).question.choices
        return _tray((*(c.value for c in sizes),), self.icon_field, self.others)


def icon_fields(field: str, kind: str, sizes: str = "", prestige: str = "") -> dict[str, str]:
    """Return the facts of an icon that its component keeps under `field`."""
    start = f"{field}." if field else ""
    return {field: kind, f"{start}sizes": sizes, f"{start}prestige": prestige}


def _point(pitch: float, track: float, space: float) -> Point:
    return 98 + pitch * (space + 0.3), 97 * track - 14


@cache
def _tray(
    sizes: tuple[str, ...], field: str, others: tuple[tuple[str, str], ...]
) -> list[tuple[str, list[Stamp]]]:
    def icon(shown: Icon, **details: str) -> tuple[str, dict[str, str], Icon | None, str]:
        return str(shown), icon_fields(field, shown.kind, **details), shown, shown.kind

    plain = [icon(Icon(kind=kind)) for kind in terms.ICON_KINDS if kind not in ("ship", "prestige")]
    plain += [(name, icon_fields(field, value), None, value) for value, name in others]
    ships = [icon(Icon(kind="ship", sizes=(*map(int, s.split()),)), sizes=s) for s in sizes]
    amounts = [choice.value for choice in facts.PRESTIGE_AMOUNTS]
    prestige = [icon(Icon(kind="prestige", amount=int(n)), prestige=n) for n in amounts]
    rows = [("Ship sizes", ships[n : n + _TRAY_ACROSS]) for n in range(0, len(ships), _TRAY_ACROSS)]
    rows = [*rows, ("Prestige", prestige), ("", plain)]
    high, found = min(68, 206 / len(rows)), []
    for down, (title, row) in enumerate(rows):
        y, pitch = 428 + high * (down + 0.5), min(860 / len(row), 66 if title else 118)
        stamps = [
            Stamp(name, fields, around((146 + pitch * n, y), min(high, 57) / 2 - 2), _space, (*of,))
            for n, (name, fields, *of) in enumerate(row)
        ]
        found.append((title, stamps))
    return found


@cache
def _icon_picture(name: str) -> Callable[[Canvas], None]:
    def draw(canvas: Canvas) -> None:
        canvas.disc((0, 0), 20, palette.CARD)
        art.picture(canvas, name, (0, 0), 32)

    return draw


def _space(canvas: Canvas, box: Box, icon: Icon | None, value: str | None) -> None:
    if value != facts.END:
        art.icon(canvas, box, icon, value is not None)
        return
    with canvas.at(centre(box), box[2] / 40):
        canvas.box((-19, -11, 38, 22), palette.PLANK_EDGE, "outline", 1, 5)
        canvas.text((0, 0), "End", 13, palette.CARD, bold=True)
