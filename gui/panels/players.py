"""A card for each seat."""

from PySide6.QtWidgets import QFrame, QLabel, QWidget

from engine.core.seat_levels import seat_tags
from engine.core.words import capital
from gui.common.widgets import (
    column,
    frame,
    keep_room_for_bar,
    label,
    row,
    scrolling,
    set_picture,
    set_text,
    settle_layouts,
)
from gui.graphics.canvas import emblem_picture
from gui.interaction.interaction import Interaction


class _Card(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.emblem, self.name, self.role = QLabel(), label(bold=True), label(soft=True)
        self.lines = label()
        # A variant's name may be one long word, which must not widen the card.
        self.role.setMinimumWidth(1)
        heading = row(self.emblem, self.name, None, self.role)
        self.setLayout(column(heading, self.lines, margin=7, spacing=2))

    @property
    def is_active(self) -> bool:
        return bool(self.property("role") == "active")

    def set_active(self, is_active: bool) -> None:
        role = "active" if is_active else "card"
        if self.property("role") != role:
            self.setProperty("role", role)
            self.style().polish(self)


class PlayersPanel(QWidget):
    def __init__(self, interaction: Interaction) -> None:
        super().__init__()
        self._interaction = interaction
        self._cards = [_Card() for _ in interaction.session.position.seats]
        self._scroll = scrolling(frame(column(*self._cards, None, spacing=4)))
        self._revealed: _Card | None = None
        keep_room_for_bar(self._scroll)
        self.setLayout(column(self._scroll))
        self.setContentsMargins(6, 6, 0, 6)

    def has_lines(self) -> bool:
        """Return whether the game has anything to say here that its side panels do not show."""
        view, position = self._interaction.view, self._interaction.shown
        has_levels = bool(seat_tags(view.game, position))
        return has_levels or any(view.seat_lines(position, seat) for seat in position.colours)

    def _reveal_active(self) -> None:
        """Scroll to the seat to move, once for each turn."""
        settle_layouts()
        active = next((card for card in self._cards if card.is_active), None)
        if active and active is not self._revealed:
            self._scroll.ensureWidgetVisible(active, 0, 0)
        self._revealed = active

    def refresh(self) -> None:
        view, position = self._interaction.view, self._interaction.shown
        to_move = view.game.to_move(position)
        human = "you" if len(position.humans) == 1 else "human"
        tags = seat_tags(view.game, position)
        for card, seat in zip(self._cards, position.seats, strict=False):
            set_picture(card.emblem, emblem_picture(seat.colour))
            card.name.setText(capital(seat.colour))
            card.role.setText(tags.get(seat.colour, "automa" if seat.automa else human))
            set_text(card.lines, "\n".join(view.seat_lines(position, seat.colour)))
            card.set_active(seat.colour == to_move)
        self._reveal_active()
