"""The course of a round: the humans' few moves, and the automa's made over its head."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.core.chance import FACES
from engine.core.words import capital
from engine.games.harbor import facts, moves, terms
from engine.games.harbor.components import Die
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.terms import mark
from gui.games.harbor.base_entry import HarborEntry, move_button, numbered
from gui.games.harbor.drafting import Drafting
from gui.games.harbor.icon_entries import CardIcon, ColonistIcon, PrestigeIcon
from gui.table.controls import Button, Control, Number, Pick
from gui.table.entry import Click, Result

if TYPE_CHECKING:
    from gui.games.harbor.view import HarborView


class _Setup(HarborEntry):
    HINT = "Correct the table can then put any Ships into the docks."

    def controls(self) -> Sequence[Control]:
        return [move_button("Start with empty docks", moves.SetUp(seat=self.seat))]


class _Roll(HarborEntry):
    HINT = "Set each die to the face that it shows on your table."

    def begin(self) -> None:
        position, sheet = self.position, self.sheet
        dice = [
            Die.model_validate({"colour": colour, "face": 1})
            for track, colour in enumerate(sheet.colours, 1)
            for _ in range(sheet.number(facts.dice(track, sheet.colours, len(position.seats))) or 0)
            if colour
        ]
        self._move = moves.Roll(seat=self.seat, dice=(*dice,), anchor=position.anchor)
        if isinstance(self.planned, moves.Roll):
            self._move = self.planned

    def controls(self) -> Sequence[Control]:
        def turn(index: int, face: int) -> None:
            dice = (d.but(face=face) if n == index else d for n, d in enumerate(move.dice))
            self._move = move.but(dice=(*dice,))

        def hand_over(anchor: str) -> None:
            self._move = move.but(anchor=anchor)

        move, humans = self._move, [(seat, capital(seat)) for seat in self.position.humans]
        return [
            *(
                Number(f"Die {n + 1}, {die.colour}", die.face, partial(turn, n), 1, FACES)
                for n, die in enumerate(move.dice)
            ),
            Pick("Anchor", move.anchor, hand_over, humans),
            Button("Use these dice", lambda: self._move, "Space"),
        ]


class _Advance(HarborEntry):
    HINT = "Correct the table can move any marker, and add any icon."

    def controls(self) -> Sequence[Control]:
        colours, buttons = self.sheet.colours, []
        for track in terms.TRACKS:
            if self.position.due in colours and colours[track - 1] != self.position.due:
                continue
            stay = moves.Advance(seat=self.seat, track=track, space=self.position.marker(track))
            name = facts.track_name(track, colours)
            if stay.space < terms.MOST_SPACES:
                step = stay.but(space=stay.space + 1)
                buttons.append(move_button(f"Advance the {name}, with no icon", step))
            buttons.append(move_button(f"Leave the {name}", stay))
        return buttons


class _Actions(HarborEntry):
    def hint(self) -> str:
        if self.displayed():
            return "Click any displayed card that a human takes."
        return "Nothing of it needs mirroring."

    def controls(self) -> Sequence[Control]:
        return [move_button("Actions are done", moves.EndActions(seat=self.seat), "Space")]

    def targets(self) -> Collection[str]:
        return self.displayed()

    def click(self, click: Click) -> Result:
        name = click.among(shown := self.displayed())
        return moves.Take(seat=self.seat, card=shown[name]) if name else None


class _RoundEnd(HarborEntry):
    def controls(self) -> Sequence[Control]:
        voyage = move_button("Begin a Voyage", moves.Dispatch(seat=self.seat))
        return [
            *([voyage] if self.position.step == "voyage" else []),
            move_button("Next round", moves.EndRound(seat=self.seat)),
            move_button("End the game", moves.EndRound(seat=self.seat, last=True)),
        ]


class _Sail(HarborEntry):
    HINT = "Click the segment where it trades, or its dock if it returns with nothing."

    def begin(self) -> None:
        plan = self.planned if isinstance(self.planned, moves.Sail) else None
        self._dock = plan.dock if plan else min(self.position.waiting_docks(), default=1)
        self._pirates = plan.pirates if plan else ()
        self._segment: int | None = None
        self._reward = 0

    def controls(self) -> Sequence[Control]:
        docks = [(dock, f"Dock {dock}") for dock in self.position.waiting_docks()]
        controls: list[Control] = [Pick("Ship", self._dock, partial(setattr, self, "_dock"), docks)]
        if segment := self._segment:
            tell = partial(setattr, self, "_reward")
            controls.append(Number("The segment’s Prestige", self._reward, tell, takes_focus=True))
            controls.append(Button("Trade", lambda: self._sail(segment, self._reward), "Space"))
        return controls

    def targets(self) -> Collection[str]:
        return [mark("dock", self._dock), *(mark("segment", n) for n in terms.SEGMENTS)]

    def chosen(self) -> Collection[str]:
        return [mark("segment", self._segment)] if self._segment else ()

    def click(self, click: Click) -> Result:
        if mark("dock", self._dock) in click.marks:
            return self._sail(None, 0)
        self._segment = segment = numbered(click, "segment", terms.SEGMENTS)
        reward = self.sheet.number(facts.reward(segment)) if segment else None
        return None if reward is None else self._sail(segment, reward)

    def _sail(self, segment: int | None, reward: int) -> moves.Sail:
        move = moves.Sail(seat=self.seat, dock=self._dock, segment=segment, pirates=self._pirates)
        return move.but(prestige=terms.TRADE_FACTOR * reward)


class _Score(HarborEntry):
    def begin(self) -> None:
        self._points = self.planned.points if isinstance(self.planned, moves.Score) else 0

    def controls(self) -> Sequence[Control]:
        def score(points: int) -> moves.Score:
            return moves.Score(seat=self.seat, points=points)

        name, low = (
            ("Your final score", -999) if self.seat in self.position.humans else ("Bonuses", 0)
        )
        return [
            Number(name, self._points, partial(setattr, self, "_points"), low, takes_focus=True),
            # One Space too many must not end the game with nothing entered.
            Button("OK", lambda: score(self._points), "Space", enabled=self._points != 0),
            move_button("No points", score(0)),
        ]


_ENTRIES: dict[str, type[HarborEntry]] = {
    "setup": _Setup,
    "roll": _Roll,
    "draft": Drafting,
    "advance": _Advance,
    **dict.fromkeys(terms.CARD_KINDS, CardIcon),
    "colonist": ColonistIcon,
    "prestige": PrestigeIcon,
    "actions": _Actions,
    "voyage": _RoundEnd,
    "sailing": _Sail,
    "upkeep": _RoundEnd,
    "scoring": _Score,
}


def entry_for(
    view: "HarborView", position: HarborPosition, planned: moves.HarborMove | None
) -> HarborEntry:
    step = position.icons[0].kind if position.step == "icon" else position.step
    return _ENTRIES.get(step, HarborEntry)(view, position, planned)
