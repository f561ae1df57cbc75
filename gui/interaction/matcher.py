"""*Make the table match* in the window: the list, its signs, and the line that is pointed at."""

from collections.abc import Sequence

from engine.core.real_table import RealTable
from engine.core.session import Session
from engine.core.table_tasks import Matching
from gui.game_kit.game_view import AnyDrawing
from gui.graphics.sprite import Sprite
from gui.interaction.table_signs import TableSigns


class Matcher:
    def __init__(self, session: Session) -> None:
        self.table = RealTable(session)
        self._session = session
        self._pointed: tuple[Matching | None, Sequence[str]] = None, ()
        self._drawn: tuple[Matching | None, AnyDrawing | None, list[Sprite]] = None, None, []

    @property
    def pointed(self) -> Sequence[str]:
        """The marks of the line under the pointer, for as long as its list stands."""
        matching, marks = self._pointed
        return marks if matching is self.table.matching() else ()

    def point_at(self, marks: Sequence[str]) -> None:
        self._pointed = self.table.matching(), marks

    def sprites(self, view: AnyDrawing) -> list[Sprite]:
        matching = self.table.matching()
        signs = TableSigns(view, self._session.position_so_far, matching.was)
        if self._drawn[0] is not matching or self._drawn[1] is not view:
            self._drawn = matching, view, [*signs.of_matching(matching)]
        return [*self._drawn[2], *signs.pointed_at(self.pointed)]
