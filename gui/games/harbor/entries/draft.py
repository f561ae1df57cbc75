"""Mirroring a draft: the die, and then where it goes."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.errors import IllegalMoveError
from engine.games.harbor import facts
from engine.games.harbor.instructions import die_piece
from engine.games.harbor.moves import Draft, Take
from engine.games.harbor.terms import DISTRICT_MARK, MOST_SLOTS, mark
from gui.forms.controls import Button, Control, Note
from gui.game_kit.entry import Click, Result
from gui.games.harbor.entries.base import HarborEntry
from gui.games.harbor.layout import PrintedLayout


class Drafting(HarborEntry):
    def begin(self) -> None:
        self._start = self.position
        self._dice = self.position.dice_in_pool()
        plan = self.planned if isinstance(self.planned, Draft) else None
        self._cards = plan.cards if plan else None
        self._held = next((m for m, die in self._dice.items() if plan and die == plan.die), None)
        self._unknown_tile: int | None = None
        self._told: dict[int, int] = {}
        """The number of slots of a tile that the sheet did not know."""

    def hint(self) -> str:
        if self._unknown_tile:
            return "The app has not met this tile yet."
        if self._held:
            return "Click its slot, counted clockwise from the top edge, or the District."
        return "Click a glowing die and then its place, or drag it there."

    def controls(self) -> Sequence[Control]:
        if (tile := self._unknown_tile) is None:
            return ()
        numbers = range(1, MOST_SLOTS + 1)
        buttons = [Button(str(n), partial(self._tell, tile, n), str(n)) for n in numbers]
        return [Note(facts.slots(tile).text, is_heading=True), *buttons]

    def targets(self) -> Collection[str]:
        if self._held is None:
            return self._dice
        slots = self._printed().slots
        empty = [name for name, place in slots.items() if self.position.die_on(*place) is None]
        return {*empty, *self._unknown_tiles(), DISTRICT_MARK}

    def chosen(self) -> Collection[str]:
        tile = self._unknown_tile and mark("tile", self._unknown_tile)
        return [name for name in (self._held, tile) if name]

    def piece_for(self, target: str) -> Piece | None:
        return die_piece(self._dice[self._held]) if self._held else None

    def lift(self, click: Click) -> Piece | None:
        if name := click.among(self._dice):
            self._held = name
        return die_piece(self._dice[name]) if name else None

    def click(self, click: Click) -> Result:
        printed, shown = self._printed(), self.position.cards_on_display()
        if self.lift(click):
            return None
        if (name := click.among(shown)) and self.seat in self.position.humans:
            return Take(seat=self.seat, card=shown[name])
        if not click.among({*printed.tiles, DISTRICT_MARK}):
            return None
        if self._held is None:
            raise IllegalMoveError("First click a die in the pool.")
        move = Draft(seat=self.seat, die=self._dice[self._held], cards=self._cards)
        if name := click.among(printed.slots):
            tile, slot = printed.slots[name]
            return move.but(tile=tile, slot=slot, slots=self._told.get(tile))
        if name := click.among(self._unknown_tiles()):
            self._unknown_tile = printed.tiles[name]
        return move if DISTRICT_MARK in click.marks else None

    def back(self) -> bool:
        if self._unknown_tile or self._told:
            self.position, self._unknown_tile, self._told = self._start, None, {}
            return True
        was_holding, self._held = self._held is not None, None
        return was_holding

    def _printed(self) -> PrintedLayout:
        return self.drawing.layout(self.position).printed

    def _unknown_tiles(self) -> list[str]:
        printed = self._printed()
        return [name for name, tile in printed.tiles.items() if not printed.sheet.slots(tile)]

    def _tell(self, tile: int, slots: int) -> None:
        self._told[tile], self._unknown_tile = slots, None
        self.position = self.position.with_facts({facts.slots(tile).key: str(slots)})
