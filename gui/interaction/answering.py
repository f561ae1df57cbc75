"""Taking the player's own dice, draws and printed facts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.core.chance import Answer, Choice, Question
from gui.forms.controls import Button, Control, Note, Number
from gui.graphics.canvas import Canvas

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
        self.values: list[str] = []
        """The blanks that are filled so far, such as the first of two dice."""
        self._number = 0

    def controls(self) -> list[Control]:
        question = self.question
        controls: list[Control] = []
        names = {choice.value: choice.name for choice in question.choices}
        given = zip(question.blanks, self.values, strict=False)
        said = [f"{blank}: {names.get(value, value)}" for blank, value in given]
        if blank := question.blanks[len(self.values)]:
            is_counted = question.kind == "draw" and len(question.blanks) > 1
            asked = f"{blank} of {len(question.blanks)}" if is_counted else blank
            controls.append(Note(",  ".join([*said, f"{asked}: ?"]), is_heading=True))
        controls += self._choices()
        if len(question.blanks) > 1:
            controls.append(Button("Back", self.back, "Backspace", enabled=bool(said)))
        return controls

    def back(self) -> bool:
        """Empty the latest blank, and return whether there was one."""
        if not self.values:
            return False
        self.values.pop()
        return True

    def _choices(self) -> list[Control]:
        question = self.question
        if question.bounds:
            low, high = question.bounds
            if high - low >= _MOST_NUMBER_BUTTONS:
                return self._typed(low, high)
            choices = [Choice(value=str(number)) for number in range(low, high + 1)]
        else:
            choices = list(question.choices)
        buttons = [self._button(number, choice) for number, choice in enumerate(choices, 1)]
        numbers = [int(choice.name) for choice in choices if choice.name.isdecimal()]
        if max(numbers, default=0) < 10:
            return [*buttons]
        # With digits as keys, typing 12 would answer 1, and then the next question with 2.
        keyless = [replace(button, key="") for button in buttons]
        is_typable = all(
            choice.value == choice.name for choice in choices if choice.name.isdecimal()
        )
        if not is_typable:
            return [*keyless]
        return [*self._typed(min(numbers), max(numbers)), Note("Or click it:"), *keyless]

    def _typed(self, low: int, high: int) -> list[Control]:
        self._number = min(max(self._number, low), high)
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
        key = self._key(number, choice)
        return Button(
            # With their names, a deck's cards would not fit into the panel.
            key if picture else choice.name,
            partial(self._give, choice.value),
            key,
            tip=choice.name if picture else "",
            enabled=kind != "draw" or self.values.count(choice.value) < choice.count,
            icon=picture or (draw if kind == "dice" or choice.colour else None),
            icon_size=56 if picture else 40 if kind == "dice" else 24,
        )

    def _key(self, number: int, choice: Choice) -> str:
        """Return a choice's key, which goes by its place.

        A digit is its own key, since any other would mislead.
        """
        if choice.name.lstrip("-−").isdecimal():
            return choice.name if len(choice.name) == 1 else ""
        is_taken = any(other.name == str(number) for other in self.question.choices)
        return "" if is_taken or number > _MOST_KEYS else str(number)

    def _set_number(self, number: int) -> None:
        self._number = number

    def _give(self, value: str) -> None:
        if len(self.values) + 1 < len(self.question.blanks):
            self.values.append(value)
        else:
            self._send((*self.values, value))
