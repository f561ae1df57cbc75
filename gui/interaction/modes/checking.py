"""The mode of *Check the table*: a walk over the map, one kind of piece at a time."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Protocol

from engine.core.inventory import Stop
from gui.forms.controls import Button, Control, Note
from gui.game_kit.entry import Entry
from gui.graphics.sprite import Sprite
from gui.interaction.modes import notices
from gui.interaction.modes.mode import Aside, Host, Lights, Words
from gui.interaction.table_signs import TableSigns

_BARE = Stop("Nothing is on the table", ())


class Walker(Protocol):
    def correct_at(self, stop: int) -> None:
        """Correct the table, which differs at this stop."""

    def dismiss_matching(self) -> None:
        """Take the table as matching, since the player has agreed with every stop."""


class Checking(Aside):
    def __init__(self, host: Host, walker: Walker, first: int = 0) -> None:
        session = host.session
        super().__init__(host, Entry(session.position_so_far))
        self._walker = walker
        self.stops = session.game.inventory(self.shown).in_use(session.own_dice).stops or (_BARE,)
        self.number = min(first, len(self.stops) - 1)
        self._signs: tuple[object, list[Sprite]] = None, []

    def done(self) -> bool:
        if self.number + 1 < len(self.stops):
            self._walk(1)
        else:
            self._walker.dismiss_matching()
            self.host.resume()
        return True

    def undo(self) -> None:
        if self.number:
            self._walk(-1)
        else:
            self.host.resume()

    def lights(self) -> Lights:
        return Lights(chosen=self.stops[self.number].marks)

    def close_up(self) -> Sequence[str]:
        return self.stops[self.number].marks

    def ghosts(self) -> Iterable[Sprite]:
        view = self.host.view
        if self._signs[0] != (view, self.number):
            signs = TableSigns(view, self.shown).of_stop(self.stops[self.number])
            self._signs = (view, self.number), [*signs]
        return self._signs[1]

    def seats(self) -> Sequence[str]:
        owners = self.stops[self.number].owners
        return owners if len(owners) == 1 and owners[0] else ()

    def words(self) -> Words:
        stop = self.stops[self.number]
        progress = f"Check the table: {self.number + 1} of {len(self.stops)}. Escape ends."
        return Words(stop.title, "\n".join(stop.summary), progress)

    def buttons(self) -> Sequence[Control]:
        is_last = self.number + 1 == len(self.stops)
        differs = partial(self._walker.correct_at, self.number)
        return [
            Button("Finish" if is_last else "Next", self.done, "Space"),
            Button("Back", partial(self._walk, -1), "B", enabled=self.number > 0),
            Button("This differs", differs, "D", tip="Correct the table"),
        ]

    def controls(self) -> Sequence[Control]:
        places = self.stops[self.number].places
        return [Note("Where", is_heading=True), Note("\n".join(places))] if places else ()

    def warning(self) -> str:
        return notices.uncounted_card(self.session)

    def _walk(self, stops: int) -> None:
        self.number += stops
        self.host.refresh()
