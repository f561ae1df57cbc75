"""The course of a round: the humans' few moves, and the automa's made over its head."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.chance import FACES
from engine.games.harbor import moves
from engine.games.harbor.rules import options
from gui.forms.controls import Button, Control, Number, Pick
from gui.game_kit.entry import Click, Result
from gui.game_kit.guided_entry import move_button
from gui.game_kit.piece_correction import named_options
from gui.games.harbor.entries.base import HarborEntry


class Setup(HarborEntry):
    HINT = "Correct the table can then put any Ships into the docks."

    def controls(self) -> Sequence[Control]:
        return [
            move_button("Start with empty docks", moves.SetUp(seat=self.seat)),
            move_button("Only guide me", moves.SetUp(seat=self.seat, guided=True)),
        ]


class Rolling(HarborEntry):
    HINT = "Set each die to the face that it shows on your table."

    def begin(self) -> None:
        dice = options.dice_to_roll(self.sheet, self.position)
        self._move = moves.Roll(seat=self.seat, dice=dice, anchor=self.position.anchor)
        if isinstance(self.planned, moves.Roll):
            self._move = self.planned

    def controls(self) -> Sequence[Control]:
        def turn(index: int, face: int) -> Result:
            dice = (d.but(face=face) if n == index else d for n, d in enumerate(move.dice))
            return self.draft(move.but(dice=(*dice,)))

        def hand_over(anchor: str) -> Result:
            return self.draft(move.but(anchor=anchor))

        move, humans = self._move, named_options(self.position.humans)
        return [
            *(
                Number(f"Die {n + 1}, {die.colour}", die.face, partial(turn, n), 1, FACES)
                for n, die in enumerate(move.dice)
            ),
            Pick("Anchor", move.anchor, hand_over, humans),
            Button("Use these dice", lambda: self._move, "Space"),
        ]


class Actions(HarborEntry):
    def hint(self) -> str:
        if self.position.cards_on_display():
            return "Click any displayed card that a human takes."
        return "Nothing of it needs mirroring."

    def controls(self) -> Sequence[Control]:
        move = options.end_of_actions(self.sheet, self.position)
        return [Button("Actions are done", lambda: move, "Space", second_key="P")]

    def targets(self) -> Collection[str]:
        return self.position.cards_on_display()

    def click(self, click: Click) -> Result:
        name = click.among(shown := self.position.cards_on_display())
        return moves.Take(seat=self.seat, card=shown[name]) if name else None


class RoundEnd(HarborEntry):
    def controls(self) -> Sequence[Control]:
        voyage = move_button("Begin a Voyage", moves.Dispatch(seat=self.seat))
        return [
            *([voyage] if self.position.step == "voyage" else []),
            move_button("Next round", moves.EndRound(seat=self.seat)),
            move_button("End the game", moves.EndRound(seat=self.seat, last=True)),
        ]


class Scoring(HarborEntry):
    def begin(self) -> None:
        plan = self.planned if isinstance(self.planned, moves.Score) else None
        self._points = plan.points if plan else None
        self._pile = plan.pile if plan else None

    def controls(self) -> Sequence[Control]:
        def score(points: int) -> moves.Score:
            return moves.Score(seat=self.seat, points=points, pile=self._pile)

        is_human = self.seat in self.position.humans
        name, low = ("Your final score", -999) if is_human else ("Endgame bonuses", 0)
        return [
            Number(name, self._points, partial(setattr, self, "_points"), low, takes_focus=True),
            # One Space too many must not end the game with nothing entered.
            Button(
                "That is the score",
                lambda: score(self._points or 0),
                "Space",
                enabled=bool(self._points),
            ),
            move_button("No points", score(0)),
        ]
