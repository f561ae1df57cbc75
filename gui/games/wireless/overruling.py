"""Making the automa's move for it."""

from collections.abc import Collection, Sequence
from functools import partial

from engine.games.wireless import facts, moves, terms
from engine.games.wireless.position import (
    DiscardDue,
    GainDue,
    RewardDue,
    WirelessPosition,
)
from engine.games.wireless.rules import actions
from engine.games.wireless.rules.referee import action_of
from engine.games.wireless.sheet import Sheet, as_bonus
from gui.games.wireless.marks import ARROWS, COLUMNS, LOCATIONS, TRACKS
from gui.games.wireless.side_board import column_numbers, track_numbers
from gui.table.controls import Button, Control, Note, Pick, Toggle
from gui.table.entry import Click, Entry, Result

_BONUSES = [(None, "None"), *((bonus, bonus.title()) for bonus in terms.BONUSES)]
Plan = moves.WirelessMove | None


def overruling(sheet: Sheet, position: WirelessPosition, plan: Plan) -> Entry[WirelessPosition]:
    match due := position.next_due:
        case RewardDue():
            return _Reward(sheet, position, plan, due.location)
        case DiscardDue():
            return _Discard(position, plan, due.location)
        case GainDue():
            return _Gain(sheet, position, plan, due.bonus)
    return _Action(sheet, position, plan)


class _Action(Entry[WirelessPosition]):
    """Another Action tile or another Location; or a starting station."""

    def __init__(self, sheet: Sheet, position: WirelessPosition, plan: Plan) -> None:
        super().__init__(position)
        self._sheet, self._seat = sheet, position.automa
        self._action: terms.Action = "installation"
        if isinstance(plan, moves.ActionMove):
            self._action = action_of(plan)
        elif not position.due:
            self._action = next(iter(position.stack), self._action)

    def hint(self) -> str:
        if self._action == "funding":
            return "Click the Credit area."
        return "Click the Location of its Installation tile."

    def controls(self) -> Sequence[Control]:
        if self.position.due:
            return ()
        choices = [
            Button(
                action.title(),
                partial(setattr, self, "_action", action),
                str(number),
                checked=action == self._action,
                enabled=action in self.position.stack,
            )
            for number, action in enumerate(terms.ACTIONS, 1)
        ]
        again = self._sheet.settings.reveal_again
        idle = partial(moves.Idle, seat=self._seat, action=self._action, again=again)
        return [*choices, Button("It has no effect", idle)]

    def targets(self) -> Collection[str]:
        position = self.position
        if not position.due and actions.obstacle(self._sheet, position, self._action):
            return ()
        if self._action == "funding":
            return [terms.CREDIT_AREA_MARK]
        if side := terms.SENDING_SIDE.get(self._action):
            return [terms.location_mark(tile) for tile in position.laid_of(side)]
        tiles = position.face_down_of(actions.next_side(self._sheet, position))
        return [terms.location_mark(tile) for tile in tiles]

    def click(self, click: Click) -> Result:
        if self._action == "funding":
            return moves.Fund(seat=self._seat) if terms.CREDIT_AREA_MARK in click.marks else None
        mark = click.among(LOCATIONS)
        if self._action == "installation":
            return moves.Install(seat=self._seat, location=LOCATIONS[mark]) if mark else None
        tiles = self.position.laid_of(terms.SENDING_SIDE[self._action])
        mark = click.among(self.targets()) or click.among([*map(terms.arrow_mark, tiles)]) or mark
        return moves.Send(seat=self._seat, location=(LOCATIONS | ARROWS)[mark]) if mark else None


class _Reward(Entry[WirelessPosition]):
    def __init__(self, sheet: Sheet, position: WirelessPosition, plan: Plan, location: int) -> None:
        super().__init__(position)
        self._tracks = track_numbers(sheet, position) or range(1, terms.MOST_TRACKS + 1)
        self._track = sheet.track_of(location) or 1
        printed = as_bonus(sheet.value(facts.bonus(location)))
        self._bonus = plan.bonus if isinstance(plan, moves.Reward) else printed

    def hint(self) -> str:
        return "Check the track and the bonus, then say how many Signals it takes."

    def chosen(self) -> Collection[str]:
        return [terms.track_mark(self._track)]

    def controls(self) -> Sequence[Control]:
        tracks = [(track, str(track)) for track in self._tracks]
        reward = partial(
            moves.Reward, seat=self.position.automa, track=self._track, bonus=self._bonus
        )
        return [
            Pick("Progress track", self._track, partial(setattr, self, "_track"), tracks),
            Pick("Bonus", self._bonus, partial(setattr, self, "_bonus"), _BONUSES),
            *(
                Button(str(number), partial(reward, signals=number), str(number))
                for number in range(terms.SIGNALS_IF_EMPTY + 1)
            ),
        ]

    def click(self, click: Click) -> None:
        self._track = TRACKS.get(click.among(TRACKS) or "", self._track)


class _Discard(Entry[WirelessPosition]):
    def __init__(self, position: WirelessPosition, plan: Plan, location: int) -> None:
        super().__init__(position)
        planned = plan if isinstance(plan, moves.Discard) else None
        self._may_link = terms.side_of(location) == "modulated"
        self._link = planned.link if planned else self._may_link
        padded = [*(planned.bonuses if planned else ()), None, None]
        self._bonuses: list[terms.Bonus | None] = padded[: position.sent.get(location, 0)]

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
        discard = partial(moves.Discard, seat=self.position.automa, bonuses=gained, link=self._link)
        return [*controls, Button("Discard the tile", discard)]


class _Gain(Entry[WirelessPosition]):
    def __init__(
        self, sheet: Sheet, position: WirelessPosition, plan: Plan, bonus: terms.Bonus
    ) -> None:
        super().__init__(position)
        self._sheet, self._bonus = sheet, bonus
        self._is_tile = bonus in terms.TILE_KINDS
        level = plan.level if isinstance(plan, moves.Gain) else None
        self._gain = partial(moves.Gain, seat=position.automa, bonus=bonus, level=level)
        self._column: int | None = None

    def hint(self) -> str:
        return "Click the tile’s column." if self._is_tile and not self._column else ""

    def targets(self) -> Collection[str]:
        columns = column_numbers(self._sheet, self.position) if self._is_tile else ()
        return [terms.column_mark(c) for c in columns if self._sheet.has_room(self.position, c)]

    def chosen(self) -> Collection[str]:
        return [terms.column_mark(self._column)] if self._column else ()

    def controls(self) -> Sequence[Control]:
        if self._column:
            return [
                Note("Does it reach a new Action Box?", is_heading=True),
                Button("Yes", partial(self._gain, column=self._column, patent=True), "1"),
                Button("No", partial(self._gain, column=self._column), "2"),
            ]
        forgo = partial(moves.Forgo, seat=self.position.automa, bonus=self._bonus)
        takes = [] if self._is_tile else [Button(f"It gets the {self._bonus.title()}", self._gain)]
        return [*takes, Button("It gets nothing", forgo)]

    def click(self, click: Click) -> Result:
        if not (self._is_tile and (mark := click.among(COLUMNS))):
            return None
        column = COLUMNS[mark]
        if space := self._sheet.value(facts.space(column, self.position.next_space(column))):
            return self._gain(column=column, patent=space == facts.ACTION_BOX)
        self._column = column
        return None

    def back(self) -> bool:
        had_column, self._column = self._column is not None, None
        return had_column
