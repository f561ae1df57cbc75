"""Working out a print, before anything is drawn: its scale, its sheets and its limits."""

from engine.core.words import count, listed
from engine.errors import FileError
from engine.games import game_type
from engine.geometry.board import Board
from engine.storage.boards import game_on
from gui.export.printing.options import Options
from gui.export.printing.packing import packed
from gui.export.printing.tiling import fewest_sheets, room_on
from gui.game_kit.printout import Printout, Size
from gui.games import printout_of

MOST_TILES = 100
MOST_COMPONENT_SHEETS = 60
LONGEST_SIDE = 5000
"""A PDF's page ends at 200 inches."""
SHORTEST_SIDE = 20
INCH = 25.4


def printable(board: Board) -> Printout:
    """Return what there is to print of a board, or say why there is nothing."""
    kind = game_type(board.game)
    if not kind.blueprint.has_map:
        raise FileError(
            f"{kind.title} has no map to print: its boards only record what is in your box."
        )
    if not (board.regions or board.nodes):
        raise FileError(f"The board {board.name!r} has no map yet. Draw one in the editor.")
    try:
        game = game_on(board)
    except FileError as error:
        raise FileError(f"{error} Mend its problems before you print it.") from error
    return printout_of(game)


class Plan:
    def __init__(self, board: Board, printout: Printout, options: Options) -> None:
        self.board, self.printout, self.options = board, printout, options
        self.title = f"{game_type(board.game).title}: {board.name}"
        self.piece = (options.piece or printout.gauge.millimetres) * options.scale / 100
        """The width of the piece that fits the map as it is printed."""
        self.scale = self.piece / printout.gauge.units
        """Millimetres to a unit of the drawing."""
        self.size: Size = printout.bounds[2] * self.scale, printout.bounds[3] * self.scale
        has_map = options.only != "components"
        self.has_poster = has_map and options.poster
        self.tiling = None
        if has_map and not options.poster:
            self.tiling = fewest_sheets(self.size, options.sheet, options.margin, options.overlap)
        parts = () if options.only == "board" else printout.parts
        self.components = packed(parts, room_on(options.sheet, options.margin))
        self.has_guide = bool(self.tiling or self.components)
        """A poster alone is one page, as a print shop wants it."""
        self._check(has_map)

    @property
    def map_pages(self) -> int:
        return self.tiling.sheets if self.tiling else int(self.has_poster)

    @property
    def pages(self) -> int:
        return self.has_guide + self.map_pages + len(self.components)

    @property
    def finished_size(self) -> str:
        width, height = self.size
        return (
            f"{width / 10:.1f} × {height / 10:.1f} cm ({width / INCH:.1f} × {height / INCH:.1f} in)"
        )

    @property
    def contents(self) -> str:
        """Such as "9 pages: a guide, the board on 6 sheets of A4 and 2 sheets of components"."""
        paper, kinds = self.options.paper.title(), ["a guide"] * self.has_guide
        if self.tiling:
            kinds.append(f"the board on {count(self.tiling.sheets, 'sheet')} of {paper}")
        elif self.has_poster:
            kinds.append("the board as one poster")
        if self.components:
            kinds.append(f"{count(len(self.components), 'sheet')} of components")
        return f"{count(self.pages, 'page')}: {listed(kinds)}."

    @property
    def scale_note(self) -> str:
        """What the scale rests on."""
        gauge, options = self.printout.gauge, self.options
        width = f"{options.piece or gauge.millimetres:g} mm wide"
        if options.piece:
            note = f"The scale is for your {gauge.name}, {width}."
        else:
            note = f"The scale assumes a {gauge.name} {width}: our guess, so measure yours."
        if options.scale != 100:
            return f"{note} At {options.scale:g}%, the board suits one of {self.piece:.1f} mm."
        return f"{note} {gauge.fit}"

    def _check(self, has_map: bool) -> None:
        would_be = f"The board would be {self.finished_size}"
        smaller = "Choose a smaller piece or scale"
        if has_map and max(self.size) > LONGEST_SIDE:
            raise FileError(f"{would_be}; the limit is {LONGEST_SIDE // 10} cm. {smaller}.")
        if has_map and min(self.size) < SHORTEST_SIDE:
            least = SHORTEST_SIDE // 10
            raise FileError(f"{would_be}; the least is {least} cm. Choose a larger piece or scale.")
        if self.map_pages > MOST_TILES:
            raise FileError(
                f"{would_be}, on {self.map_pages} sheets; the limit is {MOST_TILES}. "
                f"{smaller}, or a poster."
            )
        if (sheets := len(self.components)) > MOST_COMPONENT_SHEETS:
            raise FileError(
                f"The components would take {sheets} sheets; the limit is {MOST_COMPONENT_SHEETS}."
            )
        if not self.pages:
            raise FileError(f"The board {self.board.name!r} has no components to print.")
