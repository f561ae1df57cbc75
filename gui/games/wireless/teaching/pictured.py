"""What the lessons with a picture of their own share."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from engine.core.chance import Choice, Fact
from engine.core.facts import KnownFacts
from engine.games.wireless import terms
from gui.forms.controls import Button, Control, Note, Number
from gui.game_kit.fact_lesson import FactLesson, choices_of
from gui.game_kit.schematic import DASHES, PAPER_EDGE
from gui.games.wireless import art, palette
from gui.graphics.boxes import centre
from gui.graphics.canvas import Box, Canvas, rounded

COLOUR = "blue"
"""The colour of the automa's pieces in the pictures."""
_MOST_BUTTONS = 21


class PicturedLesson(FactLesson):
    _takes_digits = False
    """Whether a digit is a whole answer. The player must ask for that, or 12 would be 1 and 2."""

    @property
    def sheet(self) -> KnownFacts:
        return KnownFacts(self.known)

    def picture(self, fact: Fact, choice: Choice) -> Callable[[Canvas], None] | None:
        return icon(choice.value) if choice.value in (*terms.BONUSES, *terms.SIDES) else None

    def answers(self, fact: Fact) -> Iterator[Control]:
        """Where a number can have two digits, it is one click, or is typed and ended by Enter."""
        values = [choice.value for choice in choices_of(fact)]
        if not all(value.lstrip("-").isdecimal() for value in values) or int(values[-1]) < 10:
            yield from super().answers(fact)
            return
        is_quick, typed = self._takes_digits, self._typed
        switch = partial(setattr, self, "_takes_digits", not is_quick)
        yield Button("Single digits, without Enter", switch, "D", checked=is_quick)
        if is_quick:
            yield Note("Press its digit, or click it:")
        else:
            note, store = partial(setattr, self, "_typed"), partial(self.answer, fact, str(typed))
            yield Number("Type it", typed, note, int(values[0]), int(values[-1]), takes_focus=True)
            yield Button("Store it", store, enabled=typed is not None)
            yield Note("Or click it:")
        now = fact.value_in(self.known)
        for value in [value for value in values if value.isdecimal()][:_MOST_BUTTONS]:
            key = value if is_quick and len(value) == 1 else ""
            yield Button(value, partial(self.answer, fact, value), key, value == now or None)


@cache
def icon(kind: str) -> Callable[[Canvas], None]:
    ink = COLOUR if kind in terms.SIDES else palette.PRINTED
    return lambda canvas: art.piece(canvas, kind, (0, 0), 40, ink)


def well(canvas: Canvas, box: Box, is_known: bool) -> None:
    canvas.path(rounded(box), palette.SLOT, PAPER_EDGE, 1.2, () if is_known else DASHES)


def value(canvas: Canvas, box: Box, text: str | None, size: float = 22) -> None:
    """Write an answer in the middle of a box, or a question mark for none."""
    shown, ink = (text.replace("-", "−"), "ink") if text else ("?", "soft")
    canvas.text(centre(box), shown, size, ink, bold=bool(text), room=box[2] - 6)
