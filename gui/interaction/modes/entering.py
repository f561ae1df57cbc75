"""What the modes share in which the player enters a move or a correction."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from engine.core.speech import Piece
from gui.forms.controls import Control
from gui.game_kit.entry import Click
from gui.graphics.sprite import Sprite
from gui.interaction.modes.mode import Lights, Mode


class Entering(Mode):
    """A mode in which the pointer and the controls are the entry's."""

    def click(self, click: Click) -> None:
        self.use(lambda: self.entry.click(click))

    def lift(self, click: Click | None) -> Piece | None:
        return self.entry.lift(click) if click else None

    def drop(self, click: Click) -> None:
        self.use(lambda: self.entry.drop(click))

    def _drop_choice(self) -> bool:
        return self.entry.back()

    @property
    def shown(self) -> Any:
        return self.entry.position

    def lights(self) -> Lights:
        return super().lights()._replace(chosen=self.entry.chosen())

    def targets(self) -> Collection[str]:
        return self.entry.targets()

    def sprites(self, hover: Click | None) -> Iterable[Sprite]:
        return self.entry.sprites(hover)

    def controls(self) -> Sequence[Control]:
        return self.entry.controls()
