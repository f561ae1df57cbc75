"""What is left of each game in a damaged store."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime

from engine.core.words import capital
from engine.errors import EmptyChairError
from engine.games import game_type
from engine.storage.catalogue import LISTS, REVIEWS, is_time, json_object
from engine.storage.salvage.pages import Cell, Row


@dataclass
class Remains:
    """One game's cells. Each text is a readable JSON object, or else empty."""

    id: str
    listing: tuple[Cell, ...] = (None,) * 5
    """The title, the stage, the seats, whether it is over, and when it was saved."""
    fixed_part: str = ""
    moving_part: str = ""
    is_outdated: bool = False
    """Whether the moving part is an earlier one, left over, since the latest is damaged."""
    lists: dict[str, dict[int, str]] = field(default_factory=lambda: {name: {} for name in LISTS})
    """Each readable step, by its place in its list."""
    places: set[tuple[str, int]] = field(default_factory=set)
    """Where there is known to have been a step, readable or not."""
    reviews: str = ""
    thumbnail: bytes | None = None
    mentions: int = 0
    """How many rows and index entries have this id."""

    @property
    def saved_at(self) -> float | None:
        return time if is_time(time := self.listing[-1]) else None

    @property
    def was_a_game(self) -> bool:
        """Whether this is more than another game's id, damaged, or a picture of a game not kept."""
        least = 3 if self.thumbnail else 2
        return any(self.listing) or (bool(self.id) and self.mentions >= least)

    def name(self) -> str:
        """Return the best name that can still be given, much as the start screen would."""
        title, stage, seats = (_words(cell) for cell in self.listing[:3])
        steps = [json.loads(text) for _, text in sorted(self.lists["steps"].items())]
        colours = seats.split() or dict.fromkeys(_words(step.get("seat")) for step in steps)
        parts = [
            title or self._title_of_game() or "A game whose name is lost",
            stage or (_words(steps[-1].get("stage")) if steps else ""),
            ", ".join(capital(colour) for colour in colours if colour),
            f"{datetime.fromtimestamp(self.saved_at):%d %b %Y, %H:%M}" if self.saved_at else "",
        ]
        return " · ".join(filter(None, parts))

    def _title_of_game(self) -> str:
        with suppress(EmptyChairError):
            return game_type(_words((json_object(self.fixed_part) or {}).get("game"))).title
        return ""


def remains_in(rows: Sequence[Row]) -> list[Remains]:
    """Sort rows by game; a later one outranks an earlier. Their shapes tell the tables apart."""
    by_game: dict[str, list[Row]] = defaultdict(list)
    for row in (*_under_other_keys(rows), *rows):
        if row.cells:
            by_game[game_id if isinstance(game_id := row.cells[0], str) else ""].append(row)
    return [_remains(game_id, own) for game_id, own in by_game.items()]


def _under_other_keys(rows: Sequence[Row]) -> Iterator[Row]:
    """Yield a copy of each row whose key may be damaged, under the key that is told elsewhere."""
    entries = (row.cells for row in rows if row.is_linked and row.row_id is None)
    indexed = {cells[3]: cells[:3] for cells in entries if len(cells) == 4}
    for row in rows:
        match row.cells:
            # A fixed part says whose it is.
            case game_id, str(fixed_part):
                if (own_id := _words((json_object(fixed_part) or {}).get("id"))) != game_id:
                    yield Row((own_id, fixed_part), is_linked=False)
            case _, _, _, str(step) if row.is_linked and row.row_id:
                if (key := indexed.get(row.row_id)) and key != row.cells[:3]:
                    yield Row((*key, step), is_linked=False)


def _remains(game_id: str, rows: list[Row]) -> Remains:
    game = Remains(game_id, mentions=len(rows))
    for row in rows:
        match row.cells[1:]:
            case [str(text)]:
                game.fixed_part = _readable(text) or game.fixed_part
            case [bytes(png)]:
                game.thumbnail = png
            case [str(name), int(number), step] if name in LISTS:
                if text := _readable(step):
                    game.lists[name][number] = text
                if row.is_linked:
                    game.places.add((name, number))
            case [name, 0, reviews] if name == REVIEWS:
                game.reviews = _readable(reviews) or game.reviews
            case [*listing, moving_part] if len(listing) == len(game.listing):
                game.is_outdated = bool(game.moving_part) and not _readable(moving_part)
                if not game.is_outdated:
                    game.listing, game.moving_part = tuple(listing), _readable(moving_part)
    return game


def _readable(cell: Cell) -> str:
    return cell if isinstance(cell, str) and json_object(cell) else ""


def _words(value: object) -> str:
    return value if isinstance(value, str) and value.isprintable() else ""
