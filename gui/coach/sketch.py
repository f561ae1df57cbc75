"""Moves that have not been made, drawn on the map and told apart by tags."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import JsonValue

from engine.coach.findings import Advice
from engine.core.game import AnyGame
from engine.core.speech import Instruction
from gui.common.theme import Ink
from gui.game_kit.game_view import AnyView
from gui.graphics.boxes import holds, overlap
from gui.graphics.canvas import Box, Point
from gui.graphics.pointers import badge
from gui.graphics.sprite import Sprite

# A tag is sized for a small screen, where a map has about so many pixels.
_MAP_PIXELS = 1000, 660
_TAG_PIXELS = 11


class Sketch:
    """What is left to do of a move, of which the `pieces` are down already."""

    def __init__(
        self, game: AnyGame, position: Any, advice: Advice, pieces: Sequence[JsonValue] = ()
    ) -> None:
        self.advice, self.move = advice, game.read_move(advice.move)
        told = game.instructions(position, self.move)
        parts = [each.part for each in told]
        done = len(pieces) if parts[: len(pieces)] == [*pieces] else 0
        self.steps: list[tuple[Any, Instruction]] = [
            (game.preview(position, parts[:index]) if index else position, told[index])
            for index in range(done, len(told))
        ]
        """Each instruction, with the table just before it."""
        targets = [each.target for _, each in self.steps if each.target]
        # A merger or a research moves no piece, but concerns some places all the same.
        concerned = [mark for _, each in self.steps for mark in each.marks]
        self.targets: list[str] = [*dict.fromkeys(targets or advice.marks or concerned)]
        self.sources = [each.source for _, each in self.steps if each.source]

    def ghosts(self, view: AnyView) -> list[Sprite]:
        return [ghost for position, each in self.steps for ghost in view.ghost(position, each)]


class Tag(NamedTuple):
    sketch: Sketch
    text: str
    ink: Ink = "target"


def tag_sprites(view: AnyView, position: Any, tags: Sequence[Tag]) -> dict[Sketch, Sprite]:
    """Return each move's tag, at a place where it differs from the others if there is one."""
    users = Counter(mark for tag in tags for mark in {*tag.sketch.targets, *tag.sketch.sources})
    sprites: dict[Sketch, Sprite] = {}
    for sketch, text, ink in tags:
        marks = sorted([*sketch.targets, *sketch.sources], key=users.__getitem__)
        if at := next(filter(None, (view.anchor(position, mark) for mark in marks)), None):
            taken = [each.bounds for each in sprites.values()]
            sprites[sketch] = _tag(view, position, at, text, ink, taken)
    return sprites


def _tag(view: AnyView, position: Any, at: Point, text: str, ink: Ink, taken: list[Box]) -> Sprite:
    """Return a tag beside a point, within the same view and clear of the earlier tags."""
    panels = (panel.bounds for panel in view.side_panels(position) if holds(panel.bounds, at))
    left, top, width, height = room = next(panels, view.map_bounds)
    is_on_map = room == view.map_bounds
    radius = _TAG_PIXELS * (
        max(width / _MAP_PIXELS[0], height / _MAP_PIXELS[1]) if is_on_map else 0.9
    )
    _, _, wide, high = badge(at, text, radius).bounds
    gap = view.piece_size * 0.3 if is_on_map else radius * 0.6
    tags = [
        badge(
            (
                _within(at[0] + side * (gap + wide * 0.4), left, width, wide),
                _within(at[1] + level * (gap + high * 0.4), top, height, high),
            ),
            text,
            radius,
            ink,
        )
        for level in (-1, 1, -2.5, 2.5)
        for side in (1, -1)
    ]
    return next((t for t in tags if not any(overlap(t.bounds, box) for box in taken)), tags[0])


def _within(middle: float, start: float, length: float, size: float) -> float:
    return min(max(middle, start + size / 2), start + length - size / 2)
