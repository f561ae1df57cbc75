"""Taking the player's own dice, draws and printed facts."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial

from engine.core.chance import Answer, Choice, Question
from gui.forms.controls import Button, Control, Note, Number, Tile
from gui.graphics.canvas import Canvas

_MOST_KEYS = 9
_MOST_NUMBER_BUTTONS = 13
_COLOUR_KEYS = {
    "red": "R",
    "green": "G",
    "blue": "B",
    "yellow": "Y",
    "purple": "P",
    "white": "W",
    "black": "K",
    "orange": "A",
    "brown": "N",
    "pink": "I",
    "grey": "E",
}
"""A cube's key is the same in every bowl. O is taken by Overrule."""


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
        self._number: int | None = None
        """What has been typed. Nothing is ever filled in for the player."""

    @property
    def at_hand(self) -> Question:
        """The question of the blank that is being filled."""
        return self.question.of_blank(len(self.values))

    def marked_choices(self) -> dict[str, Choice]:
        """Return the choices that a click on the map can give, by their marks."""
        return {c.mark: c for c in self.at_hand.choices if c.mark and self._is_left(c)}

    def controls(self) -> list[Control]:
        controls = [*self._notes(), *self._choices()]
        if len(self.question.blanks) > 1:
            controls.append(Button("Back", self.back, "Backspace", enabled=bool(self.values)))
        return controls

    def _notes(self) -> Iterator[Control]:
        """Yield what has been said so far, and what is asked now."""
        question, filled = self.question, len(self.values)
        said, blank = question.names(self.values), question.blanks[filled]
        given = [*zip(question.blanks, said, strict=False)]
        if question.parts:
            yield from (Note(f"{asked} {name}") for asked, name in given)
            yield Note(f"{filled + 1} of {len(question.blanks)}: {blank}", is_heading=True)
        elif question.keys:
            yield Note(" ".join([*said, *"?" * (len(question.blanks) - filled)]), is_heading=True)
            yield Note(blank)
        elif blank:
            is_counted = question.kind == "draw" and len(question.blanks) > 1
            asked = f"{blank} of {len(question.blanks)}" if is_counted else blank
            yield Note(",  ".join([*(f"{b}: {name}" for b, name in given), f"{asked}: ?"]), True)

    def back(self) -> bool:
        """Empty the latest blank, and return whether there was one."""
        if not self.values:
            return False
        self.values.pop()
        return True

    def _choices(self) -> list[Control]:
        question = self.at_hand
        if question.bounds:
            low, high = question.bounds
            if high - low >= _MOST_NUMBER_BUTTONS:
                return self._typed(low, high)
            choices = [Choice(value=str(number)) for number in range(low, high + 1)]
        else:
            choices = list(question.choices)
        buttons = [self._button(number, choice) for number, choice in enumerate(choices, 1)]
        numbers = [int(shown) for choice in choices if (shown := _number_on(choice)).isdecimal()]
        if max(numbers, default=0) < 10:
            return [*buttons]
        # With digits as keys, typing 12 would answer 1, and then the next question with 2.
        keyless = [replace(button, key="") for button in buttons]
        if any(_number_on(c) not in ("", c.value) for c in choices):
            return [*keyless]
        return [*self._typed(min(numbers), max(numbers)), Note("Or click it:"), *keyless]

    def _typed(self, low: int, high: int) -> list[Control]:
        return [
            Number("Number", self._number, self._set_number, low, high, takes_focus=True),
            # Not Space: one too many after an instruction would pass for an answer.
            Button("OK", self._give_number, enabled=self._number is not None),
        ]

    def _button(self, number: int, choice: Choice) -> Button:
        question, key = self.at_hand, self._key(number, choice)
        give, is_draw = partial(self.give, choice.value), question.kind == "draw"
        enabled = self._is_left(choice)
        if picture := self._picture(choice):
            # With their names, a deck's cards would not fit into the panel.
            return Tile(
                key, give, key, None, enabled, picture, tip=choice.name, icon_size=56, lines=0
            )
        if question.kind == "dice":
            return Button(choice.name, give, key, icon=_die(number), icon_size=40)
        cube = _cube(choice.colour) if choice.colour else None
        if is_draw and cube and len({c.colour for c in question.choices}) == len(question.choices):
            key = _COLOUR_KEYS.get(choice.colour, key)
            return Tile(choice.name, give, key, enabled=enabled, icon=cube, lines=2, across=3)
        return Button(choice.name, give, key, enabled=enabled, icon=cube)

    def _key(self, number: int, choice: Choice) -> str:
        """Return a choice's key, which goes by its place.

        A digit is its own key, since any other would mislead.
        """
        if shown := _number_on(choice):
            return shown if len(shown) == 1 else ""
        is_taken = any(_number_on(other) == str(number) for other in self.at_hand.choices)
        return "" if is_taken or number > _MOST_KEYS else str(number)

    def _is_left(self, choice: Choice) -> bool:
        return self.question.kind != "draw" or self.values.count(choice.value) < choice.count

    def _set_number(self, number: int | None) -> None:
        self._number = number

    def _give_number(self) -> None:
        if self._number is not None:
            self.give(str(self._number))

    def give(self, value: str) -> None:
        self._number = None
        if len(self.values) + 1 < len(self.question.blanks):
            self.values.append(value)
        else:
            self._send((*self.values, value))


@cache
def _die(face: int) -> Callable[[Canvas], None]:
    return lambda canvas: canvas.die((0, 0), 40, face)


@cache
def _cube(colour: str) -> Callable[[Canvas], None]:
    return lambda canvas: canvas.cube((0, 0), 36, colour)


def _number_on(choice: Choice) -> str:
    """Return the number by which a choice goes, such as that of tile 12, if it has one."""
    if choice.name.lstrip("-−").isdecimal():
        return choice.name
    return choice.value if choice.value.isdecimal() and choice.name.endswith(choice.value) else ""
