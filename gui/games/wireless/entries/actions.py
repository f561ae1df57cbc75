"""Playing an Action tile over the automa's head."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.games.wireless import moves, terms
from engine.games.wireless.rules import options
from engine.games.wireless.rules.referee import action_of
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Result
from gui.game_kit.guided_entry import move_button
from gui.games.wireless.entries.base import WirelessEntry
from gui.games.wireless.marks import ARROWS, LOCATIONS


class Acting(WirelessEntry):
    """The choice of an Action tile and its Location, or of a starting station's Location."""

    def begin(self) -> None:
        self._action: terms.Action = "installation"
        if isinstance(self.planned, moves.ActionMove):
            self._action = action_of(self.planned)
        elif not self.position.due:
            self._action = next(iter(self.position.stack), self._action)

    def hint(self) -> str:
        if self._action == "funding":
            return "Click the Credit area."
        return "Click the glowing Location of its Installation tile."

    def piece_for(self, target: str) -> Piece:
        if self._action == "installation":
            return Piece(kind=terms.side_of(LOCATIONS[target]), colour=self.seat)
        return Piece(kind="credit" if self._action == "funding" else "signal", colour=self.seat)

    def controls(self) -> Sequence[Control]:
        if self.position.due:
            return ()
        choices = [
            Button(
                action.title(),
                partial(setattr, self, "_action", action),
                str(number),
                checked=action == self._action,
                enabled=action in self.position.stack,
            )
            for number, action in enumerate(terms.ACTIONS, 1)
        ]
        again = self.sheet.settings.reveal_again
        idle = moves.Idle(seat=self.seat, action=self._action, again=again)
        return [*choices, move_button("It has no effect", idle)]

    def targets(self) -> Collection[str]:
        choice = self.sheet, self.position, self._action
        if self._action == "funding" and options.can_act(*choice):
            return [terms.CREDIT_AREA_MARK]
        return [*map(terms.location_mark, options.action_locations(*choice))]

    def click(self, click: Click) -> Result:
        if self._action == "funding":
            return moves.Fund(seat=self.seat) if terms.CREDIT_AREA_MARK in click.marks else None
        mark = click.among(LOCATIONS)
        if self._action == "installation":
            return moves.Install(seat=self.seat, location=LOCATIONS[mark]) if mark else None
        tiles = self.position.laid_of(terms.SENDING_SIDE[self._action])
        mark = click.among(self.targets()) or click.among([*map(terms.arrow_mark, tiles)]) or mark
        return moves.Send(seat=self.seat, location=(LOCATIONS | ARROWS)[mark]) if mark else None
