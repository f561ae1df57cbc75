"""Filling the columns of a printed sheet, so that what belongs together stays together."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from gui.rule_sheet.blocks import Block, continued

_SHORT_LIST = 0.3
"""A list up to this share of a column is moved to the next one rather than split."""


class Placed(NamedTuple):
    block: Block
    column: int
    """Counted through all the pages."""
    top: float
    section: str


def placed(
    blocks: Sequence[Block],
    height_of: Callable[[Block], float],
    room: float,
    start_of: Callable[[int], float],
) -> Iterator[Placed]:
    """Yield each block's place. A column reaches from its `start_of` down to `room`."""
    column, y, section = 0, start_of(0), ""
    for run in _runs(blocks, lambda block: height_of(block) + block.above, room):
        needed = sum(height_of(block) + block.above for block in run)
        for block in run:
            height, section = height_of(block), block.heading or section
            wanted = needed if block is run[0] and needed <= room else height + block.above
            if y + wanted > room and y > 0:
                column += 1
                while start_of(column) and start_of(column) + wanted > room:
                    column += 1
                y, note = start_of(column), continued(section)
                if section and not block.heading and y + height_of(note) + wanted <= room:
                    yield Placed(note, column, y, section)
                    y += height_of(note)
            y += block.above if y > start_of(column) else 0
            yield Placed(block, column, y, section)
            y += height


def _runs(
    blocks: Sequence[Block], height_of: Callable[[Block], float], room: float
) -> Iterator[list[Block]]:
    """Yield the blocks in runs, each of which stays in one column."""
    for run in _held(blocks, 1):
        if sum(map(height_of, run)) <= _SHORT_LIST * room:
            yield run
            continue
        parts = [*_held(run, 2)]
        # Neither the first nor the last line of a long list stands alone.
        if len(parts) > 3:
            parts = [parts[0] + parts[1], *parts[2:-2], parts[-2] + parts[-1]]
        yield from parts


def _held(blocks: Sequence[Block], least: int) -> Iterator[list[Block]]:
    run: list[Block] = []
    for block in blocks:
        run.append(block)
        if block.hold < least:
            yield run
            run = []
    if run:
        yield run
