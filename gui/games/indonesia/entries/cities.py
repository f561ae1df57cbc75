"""Founding cities, and picking those that grow."""

from collections.abc import Collection, Sequence

from engine.core.speech import Piece
from engine.core.words import count
from engine.games.indonesia import parts
from engine.games.indonesia.moves import Discard, Grow, PlaceCity
from engine.games.indonesia.rules import cities, growth
from gui.forms.controls import Button, Control, Pick
from gui.game_kit.entry import Click, Pieces, Result
from gui.games.indonesia.entries.base import PhaseEntry


class FoundingEntry(PhaseEntry):
    def begin(self) -> None:
        self._moves = {move.area: move for move in cities.legal_cities(self.isles, self.position)}
        self._cards = cities.possible_cards(self.isles, self.position, self.seat)
        planned = self.plan.part if self.plan else None
        self._card = next((card for card in self._cards if card == planned), None)
        """The card to spend wherever it allows the site."""

    def hint(self) -> str:
        return "Click a glowing area."

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = []
        if self.position.hands is not None and len(self._cards) > 1:
            cards = [(None, "Whichever fits"), *((c, self.isles.card_name(c)) for c in self._cards)]
            controls.append(Pick("Card", self._card, lambda c: setattr(self, "_card", c), cards))
        if cities.dead_cards(self.isles, self.position):
            controls.append(Button("The card has no site", lambda: Discard(seat=self.seat), "N"))
        return controls

    def piece(self) -> Piece:
        return Piece(kind="city")

    def targets(self) -> Collection[str]:
        return self._moves

    def click(self, click: Click) -> Result:
        area = self.place_at(click)
        if area is None:
            return None
        if self._card and area in cities.card_sites(self.isles, self.position, self._card):
            return PlaceCity(seat=self.seat, card=self._card, area=area)
        return self._moves.get(area) or PlaceCity(seat=self.seat, area=area)


class GrowthEntry(PhaseEntry):
    def begin(self) -> None:
        self._qualified, self._stones = growth.candidates(self.isles, self.before)
        self._picked = parts.areas_so_far(self.placed)
        self.position = self.drawing.game.preview(self.before, self.placed)

    def hint(self) -> str:
        left = count(self._stones - len(self._picked), "glowing city", "glowing cities")
        return f"Click {left}."

    def targets(self) -> Collection[str]:
        return self._qualified

    def chosen(self) -> Collection[str]:
        return self._picked

    def click(self, click: Click) -> Result:
        city = click.among(self._qualified) or click.among(self.position.cities)
        if city is None:
            return None
        if city in self._picked:
            return Pieces([other for other in self._picked if other != city])
        if len(self._picked) + 1 < self._stones:
            return Pieces([*self._picked, city])
        return Grow(seat=self.seat, cities=(*self.isles.west_to_east([*self._picked, city]),))
