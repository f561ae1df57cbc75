"""The player's own turn."""

from collections.abc import Collection, Sequence

from engine.games.wireless.moves import DeclareEnd, EndTurn, Mark
from engine.games.wireless.rules import options
from engine.games.wireless.terms import location_mark
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Result
from gui.game_kit.guided_entry import move_button
from gui.games.wireless.entries.base import WirelessEntry
from gui.games.wireless.marks import LOCATIONS


class PlayerTurn(WirelessEntry):
    def hint(self) -> str:
        if not self.targets():
            return ""
        if self.sheet.settings.marks_every_location:
            return "Click each numbered Location that you put a piece on."
        return "If you like, click a numbered Location that you occupy: it saves a question."

    def targets(self) -> Collection[str]:
        return [*map(location_mark, options.locations_to_mark(self.position))]

    def controls(self) -> Sequence[Control]:
        played = EndTurn(seat=self.seat)
        buttons = [Button("I have played", lambda: played, "Space", second_key="P")]
        if self.position.turns_left is None:
            buttons.append(move_button("The end is triggered", DeclareEnd(seat=self.seat)))
            if self.sheet.settings.short_ending:
                by_automa = DeclareEnd(seat=self.seat, by="automa")
                buttons.append(move_button("The automa triggered the end", by_automa))
        return buttons

    def click(self, click: Click) -> Result:
        if (mark := click.among(LOCATIONS)) is None:
            return None
        location = LOCATIONS[mark]
        occupied = location not in self.position.marked
        return Mark(seat=self.seat, location=location, occupied=occupied)
