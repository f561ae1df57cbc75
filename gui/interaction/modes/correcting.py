"""The modes of *Correct the table*: with all of its fields, or page by page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar

from engine.core.real_table import CorrectTo
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Correction, Result, SeatToggle
from gui.game_kit.joining import Joining
from gui.interaction.modes import notices
from gui.interaction.modes.entering import Entering
from gui.interaction.modes.mode import Aside, Host, Words


class _Correcting(Entering, Aside):
    can_step_aside = False
    entry: Correction[Any]
    step_text: ClassVar[str]
    """What the history calls the correction."""

    def __init__(self, host: Host, entry: Correction[Any], drafts: Sequence[Any] = ()) -> None:
        super().__init__(host, entry)
        self._drafts = [*drafts]
        """The earlier positions of the correction, for Undo."""

    def use(self, action: Callable[[], Result]) -> None:
        before = self.entry.position
        with self.host.showing_refusal():
            action()
            if self.entry.position != before:
                self._drafts.append(before)
            self.host.refresh()

    def undo(self) -> None:
        if self._drafts:
            self.entry.position = self._drafts.pop()
            self.host.refresh(keeps_refusal=True)
        else:
            self.host.resume()

    @property
    def has_corrections(self) -> bool:
        return bool(self.entry.position != self.session.position_so_far)

    def apply_corrections(self) -> None:
        if self.has_corrections:
            self.host.command(CorrectTo(self.entry.position, self.step_text))
        else:
            self.host.resume()

    def seats(self) -> Sequence[str]:
        return ()

    def warning(self) -> str:
        oddities = self.session.game.oddities(self.shown)
        if oddities:
            return "\n".join(["This is odd, but you may apply it:", *oddities])
        return notices.uncounted_card(self.session)


class Correcting(_Correcting):
    step_text = "Corrected the table"

    def words(self) -> Words:
        return Words("Correct the table", hint=self.entry.hint())

    def buttons(self) -> Sequence[Control]:
        return [
            Button("Apply", self.apply_corrections, "Ctrl+Return"),
            Button("Cancel", self.host.resume),
            Button("Guide me", self._guide, tip="Go through the table page by page"),
        ]

    def controls(self) -> Sequence[Control]:
        game, controls = self.session.game, list[Control]()
        for control in super().controls():
            controls.append(control)
            if isinstance(control, SeatToggle) and control.value and game.has_levels():
                controls.append(self.entry.level_pick(game, control.seat))
        return controls

    def _guide(self) -> None:
        self.host.switch_to(Guiding(self.host, self.entry, self._drafts))


class Guiding(_Correcting):
    """A correction by the guide to joining a game that is already under way."""

    step_text = "Joined a game under way"
    entry: Joining

    def __init__(self, host: Host, correction: Correction[Any], drafts: Sequence[Any] = ()) -> None:
        pages = [*host.view.joining_pages(correction)]
        super().__init__(host, Joining(host.session.game, correction, pages), drafts)

    def undo(self) -> None:
        """Undo a change, but never leave the guide."""
        if self._drafts:
            super().undo()

    def words(self) -> Words:
        return Words(self.entry.page.title, self.entry.page.text, self.entry.hint())

    def buttons(self) -> Sequence[Control]:
        onward = Button("Next", partial(self._leaf, 1), "Ctrl+Return")
        if self.entry.is_on_last_page:
            onward = Button("Start playing", self.apply_corrections, "Ctrl+Return")
        return [
            onward,
            Button("Back", partial(self._leaf, -1), enabled=self.entry.number > 0),
            Button("All fields", self._leave_guide, tip="Go on without the guide"),
        ]

    def warning(self) -> str:
        # A position that is half entered is always odd.
        is_odd = self.entry.is_on_last_page and self.session.game.oddities(self.shown)
        return super().warning() if is_odd else ""

    def _leaf(self, pages: int) -> None:
        self.use(partial(self.entry.leaf, pages))

    def _leave_guide(self) -> None:
        self.host.switch_to(Correcting(self.host, self.entry.correction, self._drafts))
