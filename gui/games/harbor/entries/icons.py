"""Advancing a marker and resolving an icon, over the automa's head."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.games.harbor import facts, moves, terms
from engine.games.harbor.components import Card
from engine.games.harbor.rules import options
from engine.games.harbor.rules.icons import docks_for_new_ship
from engine.games.harbor.terms import mark
from gui.forms.controls import Button, Control, Number
from gui.game_kit.entry import Click, Result
from gui.game_kit.guided_entry import move_button
from gui.games.harbor.card_form import NewCardForm
from gui.games.harbor.entries.base import HarborEntry, numbered


class Advancing(HarborEntry):
    HINT = "Correct the table can move any marker, and add any icon."

    def controls(self) -> Sequence[Control]:
        return [*map(self._button, options.plain_advances(self.sheet, self.position))]

    def _button(self, move: moves.Advance) -> Button:
        name = facts.track_name(move.track, self.sheet.colours)
        if move.space == self.position.marker(move.track):
            return move_button(f"Leave the {name}", move)
        return move_button(f"Advance the {name}, with no icon", move)


class CardIcon(HarborEntry):
    def begin(self) -> None:
        icon = self.position.icons[0]
        self._offer = options.cards_on_offer(self.position)
        self._is_described = icon.kind not in self.position.displays
        self._card = self.planned.card if isinstance(self.planned, moves.Take) else None
        self._is_picked = False
        self._form = NewCardForm(icon, self._card, self._describe)
        docks = docks_for_new_ship(self.position) if icon.kind == "ship" else None
        self._places: dict[str, int | None] = (
            {mark("dock", dock): dock for dock in docks} if docks else {terms.HOLDINGS_MARK: None}
        )

    def hint(self) -> str:
        if self._is_described:
            return "Describe the card, and then click its glowing place."
        if self._is_picked:
            return "Click the dock whose Ship retires."
        return "Click the card."

    def controls(self) -> Sequence[Control]:
        nothing = move_button("It gets nothing", moves.Skip(seat=self.seat))
        return [*self._form.controls(), nothing] if self._is_described else [nothing]

    def _describe(self, card: Card | None) -> None:
        self._card = card

    def targets(self) -> Collection[str]:
        # The displays and the docks are on different tabs, and the one that glows comes forward.
        is_placing = self._card and (self._is_described or self._is_picked)
        return self._places if is_placing else self._offer

    def back(self) -> bool:
        was_picked, self._is_picked = self._is_picked, False
        return was_picked

    def piece_for(self, target: str) -> Piece | None:
        card = self._card if target in self._places else None
        return Piece(kind=card.kind, colour=card.colour) if card else None

    def chosen(self) -> Collection[str]:
        picked = self._card if self._is_picked else None
        return [name for name, card in self._offer.items() if card == picked][:1]

    def click(self, click: Click) -> Result:
        shown, place = self.position.cards_on_display(), click.among(self._places)
        if name := click.among(shown):
            if name not in self._offer:
                return moves.Take(seat=self.seat, card=shown[name])
            self._card, self._is_picked = shown[name], True
            place = next(iter(self._places)) if len(self._places) == 1 else None
        if self._card and place:
            move = moves.Take(seat=self.seat, card=self._card, dock=self._places[place])
            return self.overruling.crewed(move)
        return None


class ColonistIcon(HarborEntry):
    HINT = "Click the Ship that it crews."

    def controls(self) -> Sequence[Control]:
        return [
            move_button("It stays free", moves.GainColonist(seat=self.seat)),
            move_button("It gets nothing", moves.Skip(seat=self.seat)),
        ]

    def piece_for(self, target: str) -> Piece:
        return Piece(kind="colonist")

    def targets(self) -> Collection[str]:
        return [mark("dock", dock) for dock in options.docks_to_crew(self.position)]

    def click(self, click: Click) -> Result:
        dock = numbered(click, "dock", terms.DOCKS)
        return moves.GainColonist(seat=self.seat, dock=dock) if dock else None


class PrestigeIcon(HarborEntry):
    def begin(self) -> None:
        self._amount = self.position.icons[0].amount

    def controls(self) -> Sequence[Control]:
        def gain() -> moves.GainPrestige:
            return moves.GainPrestige(seat=self.seat, amount=self._amount or 0)

        return [
            Number("Prestige", self._amount, partial(setattr, self, "_amount"), takes_focus=True),
            Button("Give it that much", gain, "Space", enabled=self._amount is not None),
        ]
