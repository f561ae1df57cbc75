"""Sailing a Ship over the automa's head."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.games.harbor import facts, moves, terms
from engine.games.harbor.terms import mark
from gui.forms.controls import Button, Control, Number, Pick
from gui.game_kit.entry import Click, Result
from gui.games.harbor.entries.base import HarborEntry, numbered


class Sailing(HarborEntry):
    HINT = "Click the segment where it trades, or its dock if it returns with nothing."

    def begin(self) -> None:
        plan = self.planned if isinstance(self.planned, moves.Sail) else None
        self._dock = plan.dock if plan else min(self.position.waiting_docks(), default=1)
        self._pirates = plan.pirates if plan else ()
        self._segment: int | None = None
        self._reward: int | None = None
        self._prestige: int | None = None
        """What the player says that the trade gives, if the app cannot tell."""

    def controls(self) -> Sequence[Control]:
        docks = [(dock, f"Dock {dock}") for dock in self.position.waiting_docks()]
        controls: list[Control] = [Pick("Ship", self._dock, partial(setattr, self, "_dock"), docks)]
        if not (segment := self._segment):
            return controls
        tell = partial(setattr, self, "_reward")
        controls.append(Number("The segment’s Prestige", self._reward, tell, takes_focus=True))
        prestige = self._prestige_by_rule()
        if prestige is None and self._reward is not None:
            prestige, tell = self._prestige, partial(setattr, self, "_prestige")
            controls.append(Number("Prestige by its variant", prestige, tell))
        trade = partial(self._sail, segment, prestige or 0)
        return [*controls, Button("Trade", trade, "Space", enabled=prestige is not None)]

    def targets(self) -> Collection[str]:
        return [mark("dock", self._dock), *(mark("segment", n) for n in terms.SEGMENTS)]

    def piece_for(self, target: str) -> Piece | None:
        if self._dock not in self.position.docks_in_use():
            return None
        return Piece(kind="ship", colour=self.position.ship(self._dock).card.colour)

    def chosen(self) -> Collection[str]:
        return [mark("segment", self._segment)] if self._segment else ()

    def click(self, click: Click) -> Result:
        if mark("dock", self._dock) in click.marks:
            return self._sail(None, 0)
        self._segment = segment = numbered(click, "segment", terms.SEGMENTS)
        self._reward = self.sheet.number(facts.reward(segment)) if segment else None
        prestige = self._prestige_by_rule()
        return None if prestige is None else self._sail(segment, prestige)

    def back(self) -> bool:
        had_segment, self._segment = self._segment is not None, None
        return had_segment

    def _prestige_by_rule(self) -> int | None:
        if self._segment is None or self._reward is None:
            return None
        return self.overruling.prestige_of_trade(self._dock, self._segment, self._reward)

    def _sail(self, segment: int | None, prestige: int) -> moves.Sail:
        move = moves.Sail(seat=self.seat, dock=self._dock, segment=segment, pirates=self._pirates)
        return move.but(prestige=prestige)
