"""Taking the player's own dice, draws and printed facts."""

from collections.abc import Callable
from functools import partial

from engine.core.chance import Answer, Choice, Question
from gui.table.canvas import Canvas
from gui.table.controls import Button, Control, Note, Number

_MOST_KEYS = 9
_MOST_NUMBER_BUTTONS = 13


class Answering:
    """An answer in the making. It is sent as soon as its last blank is filled."""

    def __init__(
        self,
        question: Question,
        send: Callable[[Answer], None],
        picture: Callable[[Choice], Callable[[Canvas], None] | None] = lambda _: None,
    ) -> None:
        self._picture = picture
        self.question = question
        self._send = send
        self._values: list[str] = []
        self._number = max(0, question.bounds[0]) if question.bounds else 0

    def controls(self) -> list[Control]:
        question = self.question
        controls: list[Control] = []
        # Cards are shown by their pictures, and need no bowl.
        if question.kind == "draw" and not all(map(self._picture, question.choices)):
            controls += [Note("In the bowl:", is_heading=True), *map(Note, self._bowl())]
        names = {choice.value: choice.name for choice in question.choices}
        given = zip(question.blanks, self._values, strict=False)
        said = [f"{blank}: {names.get(value, value)}" for blank, value in given]
        if blank := question.blanks[len(self._values)]:
            is_counted = question.kind == "draw" and len(question.blanks) > 1
            asked = f"{blank} of {len(question.blanks)}" if is_counted else blank
            controls.append(Note(",  ".join([*said, f"{asked}: ?"]), is_heading=True))
        controls += self._choices()
        if len(question.blanks) > 1:
            controls.append(Button("Back", self._values.pop, "Backspace", enabled=bool(said)))
        return controls

    def _bowl(self) -> list[str]:
        total = sum(choice.count for choice in self.question.choices)
        return [
            f"{choice.count} × {choice.name} ({choice.count / total:.0%})"
            + (f": {choice.note}" if choice.note else "")
            for choice in self.question.choices
        ]

    def _choices(self) -> list[Control]:
        if self.question.bounds is None:
            return [self._button(n, choice) for n, choice in enumerate(self.question.choices, 1)]
        low, high = self.question.bounds
        if high - low < _MOST_NUMBER_BUTTONS:
            numbers = map(str, range(low, high + 1))
            return [Button(n, partial(self._give, n), n if len(n) == 1 else "") for n in numbers]
        return [
            Number("Number", self._number, self._set_number, low, high, takes_focus=True),
            # Not Space: one too many after an instruction would pass for an answer.
            Button("OK", lambda: self._give(str(self._number))),
        ]

    def _button(self, number: int, choice: Choice) -> Button:
        def draw(canvas: Canvas) -> None:
            if kind == "dice":
                canvas.die((0, 0), 40, number)
            else:
                canvas.cube((0, 0), 36, choice.colour)

        kind, picture = self.question.kind, self._picture(choice)
        return Button(
            choice.name,
            partial(self._give, choice.value),
            self._key(number, choice),
            enabled=kind != "draw" or self._values.count(choice.value) < choice.count,
            icon=picture or (draw if kind == "dice" or choice.colour else None),
            icon_size=56 if picture else 40 if kind == "dice" else 24,
        )

    def _key(self, number: int, choice: Choice) -> str:
        """A digit is its own key, since any other would mislead. The rest go by their place."""
        if choice.name.isdecimal():
            return choice.name if len(choice.name) == 1 else ""
        is_taken = any(other.name == str(number) for other in self.question.choices)
        return "" if is_taken or number > _MOST_KEYS else str(number)

    def _set_number(self, number: int) -> None:
        self._number = number

    def _give(self, value: str) -> None:
        if len(self._values) + 1 < len(self.question.blanks):
            self._values.append(value)
        else:
            self._send((*self._values, value))
