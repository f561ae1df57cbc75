"""The properties of what is selected; with nothing selected, those of the board."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit

from engine.core.words import capital, count
from engine.geometry.blueprint import Kind
from engine.geometry.board import Feature, Link, Node, Region, Spot
from engine.geometry.edits.features import change, new_group, put
from engine.geometry.edits.motion import Motion
from engine.geometry.edits.regions import merge
from engine.geometry.edits.whole_board import LONGEST_SIDE, SHORTEST_SIDE
from engine.geometry.names import Names
from gui.editor.document import Document
from gui.editor.tracing import Tracing
from gui.forms.controls import Button, Control, Note, Number, Pick, Text
from gui.forms.form import Form

NAME, GROUP_NAME = "name", "group_name"
"""The ids of the fields that the editor may send the keys to."""
_MIXED = object()
_NEAREST_NODES = 6
_BRIEF_ABSENCES = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)
# A field holds 32 bits, and a file that was written by hand may hold any number.
_MOST_SHOWN = 999_999_999


class Properties(Form):
    name_wanted = Signal(str)
    """The id of a field that should now be typed into."""

    def __init__(self, document: Document, tracing: Tracing) -> None:
        super().__init__()
        self._document, self._tracing = document, tracing
        document.selected.connect(self.refresh)

    def merge(self) -> None:
        self._document.edit("merge", lambda board: merge(board, self._document.selection))

    def group(self) -> None:
        document, word = self._document, self._document.blueprint.group
        regions = [region for region in document.board.regions if region.id in document.selection]
        if not (members := [region.id for region in self._groupable(regions)]):
            document.refused.emit(f"First select the regions that make up the {word}.")
        elif document.edit("group", lambda board: new_group(board, members, word)):
            self.name_wanted.emit(GROUP_NAME)

    def refresh(self) -> None:
        document = self._document
        chosen = [f for f in document.survey.features.values() if f.id in document.selection]
        self.display([*(self._of_features(chosen) if chosen else self._of_board())])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A field would go on showing the end of its text, where the cursor was.
        if isinstance(event, QFocusEvent) and isinstance(watched, QLineEdit):
            is_brief = event.reason() in _BRIEF_ABSENCES
            if event.lostFocus() and not is_brief:
                watched.setCursorPosition(0)
        return super().eventFilter(watched, event)

    def _of_board(self) -> Iterator[Control]:
        board = self._document.board

        def setter(field: str, read: Callable[[Any], Any] = lambda v: v) -> Callable[[Any], bool]:
            return lambda value: self._document.edit(
                "change the board", lambda b: b.but(**{field: read(value)}), run=field
            )

        def lines(text: str) -> tuple[str, ...]:
            return (*text.split(" | "),) if text else ()

        yield Note("The board", is_heading=True)
        yield Text("Name", board.name, setter("name"), id=NAME)
        for field in ("notes", "credits"):
            shown, tip = " | ".join(getattr(board, field)), "Part the lines with “ | ”."
            yield Text(capital(field), shown, setter(field, lines), tip)
        if board.practice:
            yield Note("A practice set: these are not the real components.")
        if self._document.blueprint.has_map:
            for side in ("width", "height"):
                length, limits = _shown(getattr(board, side)), (SHORTEST_SIDE, LONGEST_SIDE)
                yield Number(capital(side), length, setter(side, float), *limits, 50)
            yield from self._tracing.controls()

    def _of_features(self, chosen: list[Feature]) -> Iterator[Control]:
        plan, first = self._document.blueprint, chosen[0]
        what = plan.spot if isinstance(first, Spot) else plan.kind(first.kind).name
        yield Note(
            capital(what) if len(chosen) == 1 else f"{len(chosen)} selected", is_heading=True
        )
        if named := [feature for feature in chosen if not isinstance(feature, Spot)]:
            name = _common(named, "name")
            rename = partial(self._set, named, "name")
            yield Text("Name", "" if name is _MIXED else name, rename, id=NAME)
        for sort, kinds in ((Region, plan.regions), (Node, plan.nodes), (Link, plan.links)):
            yield from self._kind([f for f in chosen if isinstance(f, sort)], kinds)
        if regions := [feature for feature in chosen if isinstance(feature, Region)]:
            yield from self._of_regions(regions)
        if spots := [feature for feature in chosen if isinstance(feature, Spot)]:
            yield Number("Zone", _shown(spots[0].zone), partial(self._set, spots, "zone"), 1, 99)
        if len(chosen) > 1:
            return
        if isinstance(first, Spot):
            yield self._owner(first)
        if isinstance(first, Node | Spot):
            yield from self._position(first)
        if isinstance(first, Link) and plan.kind(first.kind).is_directed:
            reverse = partial(change, ids=[first.id], ends=first.ends[::-1], path=first.path[::-1])
            yield Button("Reverse", lambda: self._document.edit("reverse", reverse))

    def _kind(self, features: Sequence[Feature], kinds: Sequence[Kind]) -> Iterator[Control]:
        if features and len(kinds) > 1:
            options = [(kind.id, capital(kind.name)) for kind in kinds]
            yield Pick(
                "Kind", _common(features, "kind"), partial(self._set, features, "kind"), options
            )

    def _of_regions(self, regions: list[Region]) -> Iterator[Control]:
        document, word = self._document, self._document.blueprint.group
        if word and (members := self._groupable(regions)):
            groups = sorted(document.board.groups, key=lambda group: group.name)
            shared = _common(members, "group")
            own = next((group for group in groups if group.id == shared), None)
            # Its own entry is not spelt out, or each letter of a new name would rebuild the form.
            options = [(None, "None"), *([(own.id, f"This {word}")] if own else [])]
            options += [(group.id, group.name) for group in groups if group is not own]
            yield Pick(capital(word), shared, partial(self._set, members, "group"), options)
            if own:
                yield Text(
                    f"{capital(word)} name",
                    own.name,
                    lambda name: document.edit(
                        "rename", lambda board: put(board, [own.but(name=name)]), run=own.id
                    ),
                    id=GROUP_NAME,
                )
            yield Button(f"New {word}", self.group)
        if len(regions) > 1:
            yield Button(f"Merge {count(len(regions), 'region')}", self.merge)

    def _groupable(self, regions: list[Region]) -> list[Region]:
        """Return the regions without the filler: a band around an island may well catch a sea."""
        return [region for region in regions if region.kind != self._document.blueprint.filler]

    def _owner(self, spot: Spot) -> Pick:
        board = self._document.board
        names = Names(board, self._document.blueprint)
        nodes = sorted(
            board.nodes, key=lambda n: (n.id != spot.node, math.hypot(n.x - spot.x, n.y - spot.y))
        )
        options = [(node.id, capital(names.of(node.id))) for node in nodes[:_NEAREST_NODES]]
        return Pick("Beside", spot.node, partial(self._set, [spot], "node"), sorted(options))

    def _position(self, marker: Node | Spot) -> Iterator[Control]:
        def move(x: float, y: float) -> None:
            self._document.edit(
                "move",
                lambda board: Motion(board, [marker.id]).finish((marker.x, marker.y), (x, y)),
                run=marker.id,
            )

        yield Number("Across", _shown(marker.x), lambda x: move(float(x), marker.y), 0, 20_000)
        yield Number("Down", _shown(marker.y), lambda y: move(marker.x, float(y)), 0, 20_000)

    def _set(self, features: Sequence[Feature], field: str, value: object) -> None:
        ids = frozenset(feature.id for feature in features)
        run = (field, ids) if field in ("name", "zone") else None
        self._document.edit(f"change the {field}", lambda b: change(b, ids, **{field: value}), run)


def _shown(number: float) -> int:
    return round(max(-_MOST_SHOWN, min(number, _MOST_SHOWN)))


def _common(features: Sequence[Feature], field: str) -> Any:
    values = {getattr(feature, field) for feature in features}
    return values.pop() if len(values) == 1 else _MIXED
