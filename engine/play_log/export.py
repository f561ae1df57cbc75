"""The play log as CSV: a row for each game. What is unknown is left empty."""

from collections.abc import Iterable
from pathlib import Path

from engine.core.play import Play
from engine.play_log import wording
from engine.play_log.figures import table_level, why_not_counted
from engine.storage.csv_text import UTF8_MARK, csv_text
from engine.writing import write_atomically

_COLUMNS = (
    *("date", "game", "board", "minutes", "seats", "opponents", "level", "result"),
    *("your_score", "best_other_score", "scores", "winners", "hints", "undos"),
    *("source", "counted", "note", "id"),
)


def write_plays(plays: Iterable[Play], path: Path) -> None:
    rows = ([cells.get(name) for name in _COLUMNS] for cells in map(_cells, plays))
    write_atomically(path, UTF8_MARK + csv_text([_COLUMNS, *rows]))


def _cells(play: Play) -> dict[str, object]:
    known: dict[str, object] = {
        "date": f"{play.date:%Y-%m-%d %H:%M}",
        "game": play.title,
        "id": play.id,
    }
    if not play.game:
        return known
    diary, you = play.diary, play.you
    return known | {
        "board": play.board,
        "minutes": None if diary.seconds is None else round(diary.seconds / 60),
        "seats": len(play.seats),
        "opponents": wording.opponents(play),
        "level": table_level(play) if play.automas else None,
        "result": play.result,
        "your_score": you.score if you else None,
        "best_other_score": play.best_other_score if you else None,
        "scores": wording.scores(play),
        "winners": " ".join(seat.colour for seat in play.winners),
        "hints": diary.hints,
        "undos": diary.undos,
        "source": diary.source,
        "counted": int(not why_not_counted(play)),
        "note": diary.note,
    }
