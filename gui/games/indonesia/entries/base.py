"""What the entries of all phases share."""

from collections.abc import Iterable, Sequence

from pydantic import JsonValue

from engine.core.speech import Instruction, Piece
from engine.games.indonesia.moves import Pass
from engine.games.indonesia.position import Company, IndonesiaPosition
from gui.forms.controls import Button
from gui.game_kit.entry import Click
from gui.game_kit.guided_entry import GuidedEntry, move_button
from gui.games.indonesia.drawing import IndonesiaDrawing
from gui.games.indonesia.map_pieces import plus_or_minus
from gui.games.indonesia.marks import company_mark
from gui.graphics.sprite import Sprite


class PhaseEntry(GuidedEntry[IndonesiaPosition]):
    drawing: IndonesiaDrawing

    def __init__(
        self,
        drawing: IndonesiaDrawing,
        position: IndonesiaPosition,
        placed: Sequence[JsonValue],
        plan: Instruction | None,
    ) -> None:
        super().__init__(drawing, position)
        self.isles, self.seat = drawing.isles, position.turn
        self.before, self.placed, self.plan = position, placed, plan
        self.begin()

    def piece(self) -> Piece | None:
        """Return what a click on a glowing area or sea would put there."""
        return None

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        piece, targets = self.piece(), self.targets()
        if piece is None:
            return
        pointed = hover.among(targets) if hover else None
        for target in targets:
            if target in self.isles.land and target != pointed:
                yield plus_or_minus(self.drawing.chart, target, piece.kind == "removal")
        if pointed and pointed in self.isles.eastness:
            yield from self.ghost_on(pointed, piece)

    def place_at(self, click: Click, at_sea: bool = False) -> str | None:
        """Return the clicked place: a glowing one, or else one for the referee to refuse."""
        kind = self.isles.water if at_sea else self.isles.land
        return click.among(kind.keys() & self.targets()) or click.among(kind)

    def pass_button(self, label: str = "Pass") -> Button:
        return move_button(label, Pass(seat=self.seat), "P")


def company_at(position: IndonesiaPosition, click: Click) -> Company | None:
    """Return the company whose card, good or ship was clicked."""
    companies = {company_mark(key): company for key, company in position.companies.items()}
    return companies.get(click.among(companies) or "")
