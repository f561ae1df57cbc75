"""Sailing a Ship over the automa's head."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.games.harbor import facts, moves, terms
from engine.games.harbor.rules import options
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

    def controls(self) -> Sequence[Control]:
        docks = [(dock, f"Dock {dock}") for dock in self.position.waiting_docks()]
        controls: list[Control] = [Pick("Ship", self._dock, partial(setattr, self, "_dock"), docks)]
        if segment := self._segment:
            tell = partial(setattr, self, "_reward")
            controls.append(Number("The segment’s Prestige", self._reward, tell, takes_focus=True))
            is_told = self._reward is not None
            controls.append(
                Button(
                    "Trade",
                    lambda: self._sail(segment, self._reward or 0),
                    "Space",
                    enabled=is_told,
                )
            )
        return controls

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
        reward = self.sheet.number(facts.reward(segment)) if segment else None
        return None if reward is None else self._sail(segment, reward)

    def back(self) -> bool:
        had_segment, self._segment = self._segment is not None, None
        return had_segment

    def _sail(self, segment: int | None, reward: int) -> moves.Sail:
        move = moves.Sail(seat=self.seat, dock=self._dock, segment=segment, pirates=self._pirates)
        factor = self.drawing.game.automa_rules(self.position).trade_factor
        return move.but(prestige=options.trade_prestige(reward, factor))
