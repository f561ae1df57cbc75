"""The steps that follow an action, made over the automa's head."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.core.speech import Piece
from engine.games.wireless import facts, moves, terms
from engine.games.wireless.automa.reward import is_varied
from engine.games.wireless.position import GainDue, RewardDue
from engine.games.wireless.rules import options
from engine.games.wireless.sheet import as_bonus
from engine.games.wireless.wording import used_tile
from gui.forms.controls import Button, Control, Note, Pick, Toggle
from gui.game_kit.entry import Click, Result
from gui.game_kit.guided_entry import move_button
from gui.games.wireless.entries.base import WirelessEntry
from gui.games.wireless.marks import COLUMNS, TRACKS

_BONUSES = [(None, "None"), *((bonus, bonus.title()) for bonus in terms.BONUSES)]


class Rewarding(WirelessEntry):
    HINT = "Check the track and the bonus, then say how many Signals it takes."

    def begin(self) -> None:
        due, sheet = self.position.next_due, self.sheet
        assert isinstance(due, RewardDue)
        self._tracks = sheet.tracks(self.position) or range(1, terms.MOST_TRACKS + 1)
        self._track = sheet.track_of(due.location) or 1
        printed = as_bonus(sheet.value(facts.bonus(due.location)))
        self._bonus = self.planned.bonus if isinstance(self.planned, moves.Reward) else printed

    def targets(self) -> Collection[str]:
        return [terms.track_mark(track) for track in self._tracks]

    def chosen(self) -> Collection[str]:
        return [terms.track_mark(self._track)]

    def controls(self) -> Sequence[Control]:
        tracks = [(track, str(track)) for track in self._tracks]
        most = terms.MOST_SIGNALS if is_varied(self.sheet.settings) else terms.SIGNALS_IF_EMPTY
        reward = partial(moves.Reward, seat=self.seat, track=self._track, bonus=self._bonus)
        return [
            Pick("Progress track", self._track, partial(setattr, self, "_track"), tracks),
            Pick("Bonus", self._bonus, partial(setattr, self, "_bonus"), _BONUSES),
            *(
                Button(str(number), partial(reward, signals=number), str(number))
                for number in range(most + 1)
            ),
        ]

    def click(self, click: Click) -> None:
        self._track = TRACKS.get(click.among(TRACKS) or "", self._track)


class Following(WirelessEntry):
    HINT = "The app does not follow this step, so carry it out as you see fit."

    def controls(self) -> Sequence[Control]:
        if not isinstance(self.position.next_due, RewardDue):
            return [move_button("Go on", moves.Follow(seat=self.seat))]
        return [
            move_button("Go on to the bonus", moves.Follow(seat=self.seat, bonus=True)),
            move_button("It gets no bonus", moves.Follow(seat=self.seat)),
        ]


class Discarding(WirelessEntry):
    HINT = "Check what its Signals reached."

    def begin(self) -> None:
        location = used_tile(self.position)
        planned = self.planned if isinstance(self.planned, moves.Discard) else None
        self._may_link = options.may_link(location)
        self._link = planned.link if planned else self._may_link
        padded = [*(planned.bonuses if planned else ()), None, None]
        self._bonuses: list[terms.Bonus | None] = padded[: self.position.sent.get(location, 0)]

    def controls(self) -> Sequence[Control]:
        controls: list[Control] = [
            Pick(f"Bonus {index + 1}", bonus, partial(self._bonuses.__setitem__, index), _BONUSES)
            for index, bonus in enumerate(self._bonuses)
        ]
        if self._may_link:
            controls.append(
                Toggle("It advances its link", self._link, partial(setattr, self, "_link"))
            )
        gained = tuple(bonus for bonus in self._bonuses if bonus)
        discard = moves.Discard(seat=self.seat, bonuses=gained, link=self._link)
        return [*controls, move_button("Discard the tile", discard)]


class Gaining(WirelessEntry):
    def begin(self) -> None:
        due = self.position.next_due
        assert isinstance(due, GainDue)
        self._bonus, self._is_tile = due.bonus, due.bonus in terms.TILE_KINDS
        level = self.planned.level if isinstance(self.planned, moves.Gain) else None
        self._gain = partial(moves.Gain, seat=self.seat, bonus=due.bonus, level=level)
        self._column: int | None = None

    def piece_for(self, target: str) -> Piece:
        return Piece(kind=self._bonus)

    def hint(self) -> str:
        return "Click a glowing column." if self._is_tile and not self._column else ""

    def targets(self) -> Collection[str]:
        columns = options.open_columns(self.sheet, self.position) if self._is_tile else ()
        return [*map(terms.column_mark, columns)]

    def chosen(self) -> Collection[str]:
        return [terms.column_mark(self._column)] if self._column else ()

    def controls(self) -> Sequence[Control]:
        if self._column:
            return [
                Note("Does it reach a new Action Box?", is_heading=True),
                Button("Yes", partial(self._gain, column=self._column, patent=True), "1"),
                Button("No", partial(self._gain, column=self._column), "2"),
            ]
        forgo = moves.Forgo(seat=self.seat, bonus=self._bonus)
        takes = [] if self._is_tile else [Button(f"It gets the {self._bonus.title()}", self._gain)]
        return [*takes, move_button("It gets nothing", forgo)]

    def click(self, click: Click) -> Result:
        if not (self._is_tile and (mark := click.among(COLUMNS))):
            return None
        column = COLUMNS[mark]
        if (patent := options.earns_patent(self.sheet, self.position, column)) is not None:
            return self._gain(column=column, patent=patent)
        self._column = column
        return None

    def back(self) -> bool:
        had_column, self._column = self._column is not None, None
        return had_column
