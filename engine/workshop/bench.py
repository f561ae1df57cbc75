"""The draft that is being worked on, with undo and redo."""

from engine.workshop.draft import Draft


class Bench:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._before: list[Draft] = []
        self._after: list[Draft] = []
        self._field = ""

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def put(self, draft: Draft, field: str = "") -> None:
        """Make an edit. A run of edits to one `field`, such as typing, is undone as one."""
        if draft == self.draft:
            return
        if not field or field != self._field:
            self._before.append(self.draft)
        elif draft == self._before[-1]:
            self._before.pop()
            field = ""
        self.draft, self._field, self._after = draft, field, []

    def undo(self) -> None:
        self._step(self._before, self._after)

    def redo(self) -> None:
        self._step(self._after, self._before)

    def _step(self, source: list[Draft], target: list[Draft]) -> None:
        if source:
            target.append(self.draft)
            self.draft, self._field = source.pop(), ""
