"""Raising a research level."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.games.indonesia.moves import Research
from engine.games.indonesia.rules import research
from engine.games.indonesia.terms import TRACK_NAMES, TRACKS, research_mark
from gui.forms.controls import Button, Control
from gui.game_kit.entry import Click, Result
from gui.games.indonesia.entries.base import PhaseEntry


class ResearchEntry(PhaseEntry):
    def begin(self) -> None:
        self._moves = {
            research_mark(seat, track): Research(
                seat=self.seat, track=track, beneficiary=None if seat == self.seat else seat
            )
            for seat in self.position.order
            for track in TRACKS
        }
        self._legal = [
            research_mark(move.beneficiary or move.seat, move.track)
            for move in research.legal_research(self.position)
        ]

    def hint(self) -> str:
        return "Click a glowing level on the research sheet, or press its key."

    def controls(self) -> Sequence[Control]:
        buttons = []
        for key, track in enumerate(TRACKS, 1):
            mark = research_mark(self.seat, track)
            action = partial(self._moves.get, mark)
            buttons.append(
                Button(TRACK_NAMES[track], action, str(key), enabled=mark in self._legal)
            )
        return [*buttons, self.pass_button()]

    def targets(self) -> Collection[str]:
        return self._legal

    def click(self, click: Click) -> Result:
        return self._moves.get(click.among(self._moves) or "")
