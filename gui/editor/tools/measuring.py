"""The distance and the route between two places, as the rules will find them."""

from engine.core.words import count
from engine.geometry.atlas import Atlas
from engine.geometry.names import Names
from gui.editor.document import Document
from gui.editor.inspector import Inspector
from gui.editor.tools.tool import Pointer, Tool
from gui.graphics.canvas import Canvas, polyline
from gui.graphics.strokes import stroke


class Measure(Tool):
    name, key = "Measure", "M"
    hint = "Click two places to see the shortest route between them."

    def __init__(self, document: Document, inspector: Inspector) -> None:
        super().__init__(document)
        self.route: tuple[str, ...] = ()
        self._inspector = inspector
        self._picks: list[str] = []
        inspector.found.connect(self._measure)

    def draw_icon(self, canvas: Canvas) -> None:
        canvas.box((-18, -8, 36, 16), "yellow", "ink", 2, radius=2)
        for x in (-9, 0, 9):
            canvas.line([(x, -8), (x, 0)], "ink", 2)

    def click(self, pointer: Pointer) -> None:
        survey = self.document.survey.visible
        if place := survey.node_at(pointer.at, pointer.reach) or survey.region_at(pointer.at):
            self._picks = [*self._picks, place.id] if len(self._picks) == 1 else [place.id]
            self.document.select(self._picks)
            self._measure()

    def cancel(self) -> bool:
        had_picks, self._picks, self.route = bool(self._picks), [], ()
        return had_picks

    def paint(self, canvas: Canvas, pixel: float) -> None:
        points = [at for place in self.route if (at := self.document.survey.point(place))]
        stroke(canvas, polyline(points), "target", 3)
        for steps, point in enumerate(points):
            canvas.disc(point, 9 * pixel, "target")
            canvas.text(point, str(steps), 11 * pixel, "white", bold=True)

    def _measure(self) -> None:
        document, atlas, self.route = self.document, self._inspector.findings.atlas, ()
        if len(self._picks) < 2 or not self._inspector.is_current:
            return
        if atlas is None:
            document.refused.emit("Nothing can be measured until the broken outlines are mended.")
        elif all(place in atlas.graph for place in self._picks):
            self.route, way = self._shortest(atlas, *self._picks)
            length = count(len(self.route) - 1, "step") + way if self.route else "No route"
            start, goal = map(Names(document.board, document.blueprint).of, self._picks)
            document.said.emit(f"{length} from {start} to {goal}.")

    def _shortest(self, atlas: Atlas, start: str, goal: str) -> tuple[tuple[str, ...], str]:
        """Return the shortest route, and words for what it runs through.

        Between regions it runs through their own kind if possible, and else through the filler.
        """
        blueprint = self.document.blueprint
        for kind in (atlas.kind(start), blueprint.filler) if start in atlas.regions else ():
            within = {start, goal, *(r for r in atlas.regions if atlas.kind(r) == kind)}
            if kind and (route := atlas.route(start, goal, within)):
                return route, f" by {blueprint.kind(kind).name}" if len(route) > 2 else ""
        return atlas.route(start, goal) or (), ""
