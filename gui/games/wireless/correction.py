"""Correcting a position of Wireless, and the answers about its components."""

from collections.abc import Iterator
from functools import partial

from engine.core.speech import Piece
from engine.games.wireless import corrections, facts, terms
from engine.games.wireless.position import WirelessPosition
from engine.games.wireless.rules.referee import task
from gui.forms.controls import Button, Control, Note, Number, Pick, Toggle
from gui.game_kit.entry import Click
from gui.game_kit.paged_correction import AUTOMA, FACTS, GAME, PIECES, TITLES, PagedCorrection, Tab
from gui.game_kit.piece_correction import MOVE, REMOVE, Tool, named_options
from gui.games.wireless.drawing import WirelessDrawing
from gui.games.wireless.marks import COLUMNS, LOCATIONS
from gui.games.wireless.score_form import score_controls

STACKS = "stacks"
"""The id of the page of Action stacks."""
_TOOLS: dict[str, Tool] = {
    MOVE: Tool(
        "Move", "Drag a station or the top tile of a column, or click it and then its new place."
    ),
    "station": Tool(
        "Station",
        "Click a Location to put a station of the automa’s there, or to take it off.",
        "modulated",
    ),
    "installation": Tool(
        "Installation tile", "Click a Location to take its tile from stack to map to discard."
    ),
    "signals": Tool(
        "Signals", "Click a Location to set the Signals along its arrow to 1, 2 or none.", "signal"
    ),
    "occupied": Tool("My piece", "Click a Location to say that you have a piece there, or none."),
    **{
        str(kind): Tool(kind.title(), "Click a column to add this tile.", kind)
        for kind in terms.TILE_KINDS
    },
    "patent": Tool(
        "Patent", "Click a column to give its top tile a Patent, or to take it away.", "patent"
    ),
    REMOVE: Tool("Remove tile", "Click a column to take its top tile off."),
}
_GUIDES_TOOLS = (MOVE, "station", "installation")
_GUIDES_NUMBERS = ("stations_left", "credits", "link")
_WAYS = [("box", "Board in the box"), ("board", "Real board"), ("guide", "Guide")]
_AT_LOCATION = {
    "station": corrections.toggle_station,
    "installation": corrections.cycle_tile,
    "signals": corrections.cycle_signals,
    "occupied": corrections.toggle_mark,
}
_NUMBERS = {
    "ready": ("Signals in the Ready area", 999),
    "stations_left": ("Stations on its board", terms.BOARD_STATIONS),
    "credits": ("Credits on its board", terms.CREDITS),
    "flags": ("Flags", 999),
    "contracts": ("Contracts", 999),
    "link": ("Permanent Links space", 999),
}
_PHASES = list(terms.PHASE_NAMES.items())


class WirelessCorrection(PagedCorrection[WirelessPosition]):
    TOOLS = _TOOLS
    FACTS_HINT = "Click a Location or a column to see what the sheet says of it."
    drawing: WirelessDrawing

    def __init__(self, drawing: WirelessDrawing, position: WirelessPosition) -> None:
        super().__init__(drawing, position)
        self._group = position.group

    def pages(self) -> dict[str, Tab]:
        return {
            PIECES: Tab(TITLES[PIECES], _TOOLS[self.tool].hint, self.piece_controls),
            AUTOMA: Tab(TITLES[AUTOMA], "What is on its board.", self.automa_controls),
            STACKS: Tab(
                "Stacks", "The tiles that are left in each Action stack.", self.stack_controls
            ),
            GAME: Tab(
                TITLES[GAME], "The round, the phase and whose turn it is.", self.game_controls
            ),
        }

    def click(self, click: Click) -> None:
        location = LOCATIONS.get(click.among(LOCATIONS) or "")
        column = COLUMNS.get(click.among(COLUMNS) or "")
        if self.page == FACTS and (location or column):
            self.show_fact(facts.bonus(location) if location else facts.space(column, 1))
        elif self.page != PIECES:
            return
        elif self.tool == MOVE:
            self._move(click, location, column)
        elif location and self.tool in _AT_LOCATION:
            self.position = _AT_LOCATION[self.tool](self.position, location)
        elif column and self.tool in terms.TILE_KINDS:
            self.position = corrections.add_tile(self.position, column, self.tool)
        elif column and self.tool == "patent":
            self.position = corrections.toggle_patent(self.position, column)
        elif column and self.tool == REMOVE:
            self.position = corrections.move_tile(self.position, column, None)

    def lift(self, click: Click) -> Piece | None:
        position = self.position
        pieces = {
            terms.location_mark(n): Piece(kind=terms.side_of(n), colour=position.automa)
            for n in position.stations
        }
        for column, tiles in position.columns.items():
            pieces |= {terms.column_mark(column): Piece(kind=tile.kind) for tile in tiles[-1:]}
        may_lift = self.page == PIECES and self.tool == MOVE
        self.held = (click.among(pieces) or "") if may_lift else ""
        return pieces.get(self.held)

    def _move(self, click: Click, location: int | None, column: int | None) -> None:
        held, self.held = self.held, ""
        if not held:
            self.lift(click)
        elif held in LOCATIONS and location:
            self.position = corrections.move_station(self.position, LOCATIONS[held], location)
        elif held in COLUMNS and column:
            self.position = corrections.move_tile(self.position, COLUMNS[held], column)

    def piece_controls(self, *tools: str) -> Iterator[Control]:
        for tool in tools or (_GUIDES_TOOLS if self.position.is_guide else _TOOLS):
            yield self.tool_button(tool, "" if tool in terms.TILE_KINDS else self.position.automa)

    def automa_controls(self) -> Iterator[Control]:
        position, sheet = self.position, self.drawing.game.sheet(self.position)
        for field, (name, most) in _NUMBERS.items():
            if field in _GUIDES_NUMBERS or not position.is_guide:
                yield Number(name, getattr(position, field), partial(self.put, field), high=most)
        for track in () if position.is_guide else sheet.tracks(position):
            if (start := sheet.number(facts.signals(track))) is not None:
                left = sheet.signals_on(position, track) or 0
                change = partial(self._set_track, track, start)
                yield Number(f"Signals on Progress track {track}", left, change, high=start)
            else:
                gone, change = position.taken.get(track, 0), partial(self._set_taken, track)
                yield Number(f"Signals gone from Progress track {track}", gone, change, high=99)

    def stack_controls(self) -> Iterator[Control]:
        groups = named_options(terms.GROUPS)
        yield Pick("Action stack", self._group, partial(setattr, self, "_group"), groups)
        stack = self.position.stacks.get(self._group, {})
        for action in terms.ACTIONS:
            change = partial(self._set_stack, action)
            yield Number(action.title(), stack.get(action, 0), change, high=9)

    def game_controls(self) -> Iterator[Control]:
        position = self.position
        seats = named_options(position.colours)
        yield self.title_control()
        way = "board" if position.way == "asking" else position.way
        yield Pick("Way to play", way, partial(self.put, "way"), _WAYS)
        yield Number("Round", position.round, partial(self.put, "round"))
        yield Pick("Phase", position.phase, partial(self.change, corrections.set_phase), _PHASES)
        yield Pick("Seat to move", position.turn, partial(self.change, corrections.set_turn), seats)
        if due := position.next_due:
            yield Note(f"It has yet to {task(due)}.")
            yield Button("Skip that step", partial(self.put, "due", position.due[1:]))
        left, set_left = position.turns_left, partial(self.put, "turns_left")
        yield Toggle(
            "The end is declared",
            left is not None,
            lambda on: set_left(terms.LAST_TURNS if on else None),
        )
        if left is not None:
            yield Number("Turns left, this one included", left, set_left, high=9)
        if position.phase == "over":
            yield from score_controls(position, self.put)

    def _set_track(self, track: int, start: int, left: int) -> None:
        self._set_taken(track, start - left)

    def _set_taken(self, track: int, signals: int) -> None:
        self.put("taken", {**self.position.taken, track: signals})

    def _set_stack(self, action: terms.Action, tiles: int) -> None:
        stacks = self.position.stacks
        stack = {**stacks.get(self._group, {}), action: tiles}
        self.position = self.position.but(stacks={**stacks, self._group: stack})
