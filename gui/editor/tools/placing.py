"""The tools that make networks: nodes, links and spots."""

from engine.core.words import capital
from engine.errors import EditError
from engine.geometry.blueprint import Kind
from engine.geometry.board import Board, Node, Point, Spot
from engine.geometry.edits.features import change
from engine.geometry.edits.networks import add_link, add_node, add_spot
from engine.geometry.outlines import nearest_on_edge
from gui.editor.document import Document
from gui.editor.tools import samples
from gui.editor.tools.tool import Pointer, Tool
from gui.graphics.canvas import Canvas, circle, polyline
from gui.graphics.strokes import stroke
from gui.input.key_names import key_name


def _node_point(document: Document, pointer: Pointer) -> Point:
    """Return a point on the link under the pointer, or else in line with other nodes."""
    survey = document.survey.visible
    if not pointer.snaps:
        return pointer.at
    if link := survey.link_at(pointer.at, pointer.reach):
        course = survey.course(link)
        x, y = nearest_on_edge(survey.on_grid(pointer.at), (course[0], course[-1]))
        return round(x, 2), round(y, 2)
    return survey.align(pointer.at, pointer.reach / 2)


def _with_node(document: Document, board: Board, kind: Kind, pointer: Pointer) -> Board:
    # A node on a locked link would cut it, and is refused for that.
    link = document.survey.visible.link_at(pointer.at, pointer.reach) if pointer.snaps else None
    return add_node(board, kind.id, _node_point(document, pointer), link)


class PlaceNode(Tool):
    def __init__(self, document: Document, kind: Kind) -> None:
        super().__init__(document)
        self.name, self._kind = capital(kind.name), kind
        self.hint = f"Click to add a {kind.name}, or to turn another point into one."

    def draw_icon(self, canvas: Canvas) -> None:
        samples.draw_node(canvas, self.document.kind.id, self._kind.id)

    def click(self, pointer: Pointer) -> None:
        document, kind = self.document, self._kind
        if node := document.survey.visible.node_at(pointer.at, pointer.reach):
            document.select([node.id])
            document.edit("change the kind", lambda board: change(board, [node.id], kind=kind.id))
        elif document.edit(f"add a {kind.name}", lambda b: _with_node(document, b, kind, pointer)):
            document.select([document.board.nodes[-1].id])

    def paint(self, canvas: Canvas, pixel: float) -> None:
        if self.pointer:
            x, y = _node_point(self.document, self.pointer)
            radius = self.document.survey.sight.radius(Node(id="new", kind=self._kind.id, x=x, y=y))
            stroke(canvas, circle((x, y), radius), "target")


class PlaceSpot(Tool):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.name = capital(document.blueprint.spot)
        self.hint = (
            "Click beside a point of the network. Set the zone, and the next spots share it."
        )

    def draw_icon(self, canvas: Canvas) -> None:
        samples.draw_spot(canvas, self.document.kind.id)

    def click(self, pointer: Pointer) -> None:
        self.document.edit("add a spot", lambda board: add_spot(board, self._point(pointer)))

    def paint(self, canvas: Canvas, pixel: float) -> None:
        at = self.pointer and self._point(self.pointer)
        if at and (node := self.document.survey.visible.node_at(at, float("inf"))):
            spot = Spot(id="new", node=node.id, x=at[0], y=at[1])
            stroke(canvas, circle(at, self.document.survey.sight.radius(spot)), "target")
            stroke(canvas, polyline([at, (node.x, node.y)]), "target", is_dashed=True)

    def _point(self, pointer: Pointer) -> Point:
        return self.document.survey.on_grid(pointer.at) if pointer.snaps else pointer.at


class PlaceLink(Tool):
    """A tool that links nodes, which it adds as it goes, or regions on a board without nodes."""

    def __init__(self, document: Document, kind: Kind) -> None:
        super().__init__(document)
        self.name, self._kind = capital(kind.name), kind
        self._nodes = document.blueprint.nodes
        self._start: str | None = None
        self.hint = "Click two places, or drag from one to the other."
        if self._nodes:
            self.hint = (
                f"Click from point to point, and {key_name('Escape')} to stop. "
                "Points are added as needed."
            )

    def draw_icon(self, canvas: Canvas) -> None:
        samples.draw_link(canvas, self.document.kind.id, self._kind.id)

    def click(self, pointer: Pointer) -> None:
        document, start, place = self.document, self._start, self._place(pointer)
        start = start if start in document.survey.features else None

        def extend(board: Board) -> Board:
            if not (place or self._nodes):
                raise EditError("Click on a region.")
            board = board if place else _with_node(document, board, self._nodes[0], pointer)
            end = place or board.nodes[-1].id
            # A new node that cuts one of the start's links is joined to it already.
            is_joined = not place and any({start, end} == {*link.ends} for link in board.links)
            if start is None or is_joined:
                return board
            return add_link(board, self._kind.id, start, end, self._kind.is_directed)

        if place and place == start:
            self._start = None
        elif document.edit(f"add a {self._kind.name}", extend):
            goes_on = start is None or (self._nodes and not self._kind.is_directed)
            self._start = (place or document.board.nodes[-1].id) if goes_on else None
            if start:
                document.select([document.board.links[-1].id])

    def lift(self, pointer: Pointer) -> bool:
        self._start = self._place(pointer)
        return self._start is not None

    def drop(self, pointer: Pointer) -> None:
        self.click(pointer)
        self._start = None

    def finish(self) -> None:
        self._start = None

    def cancel(self) -> bool:
        had_start, self._start = self._start is not None, None
        return had_start

    def paint(self, canvas: Canvas, pixel: float) -> None:
        if self.pointer and (start := self.document.survey.point(self._start or "")):
            stroke(canvas, polyline([start, self.pointer.at]), "target", 2)

    def _place(self, pointer: Pointer) -> str | None:
        """A locked place can be linked to, since that does not change it."""
        survey, at = self.document.survey.visible, pointer.at
        found = survey.node_at(at, pointer.reach) if self._nodes else survey.region_at(at)
        return found.id if found else None
