"""The tools that a game's boards call for."""

from gui.editor.document import Document
from gui.editor.inspector import Inspector
from gui.editor.tools.measuring import Measure
from gui.editor.tools.outlining import DrawRegion, Fill, Split
from gui.editor.tools.placing import PlaceLink, PlaceNode, PlaceSpot
from gui.editor.tools.reshaping import Reshape
from gui.editor.tools.selecting import Select
from gui.editor.tools.tool import Tool


def tools_for(document: Document, inspector: Inspector) -> list[Tool]:
    plan = document.blueprint
    makers: list[Tool] = [
        *(PlaceNode(document, kind) for kind in plan.nodes),
        *(DrawRegion(document, kind) for kind in plan.regions),
        *(PlaceLink(document, kind) for kind in plan.links),
        *([PlaceSpot(document)] if plan.spot else []),
    ]
    for number, tool in enumerate(makers[:9], 1):
        tool.key = str(number)
    return [
        Select(document),
        *makers,
        *([Fill(document, plan.kind(plan.filler))] if plan.filler else []),
        *([Reshape(document), Split(document)] if plan.regions else []),
        Measure(document, inspector),
    ]
