"""A report: one zip file with the game, its picture and the last decision's reasons."""

import io
import platform
from importlib.metadata import version
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from engine.core.preparing import preparation_of
from engine.core.seat_levels import searching_seats, seat_name
from engine.core.session import Session
from engine.storage.saves import SUFFIX, save_text
from engine.writing import write_atomically
from gui.export.picture import picture


def write_report(session: Session | None, error: str, path: Path) -> None:
    notes = [f"Empty Chair {version('emptychair')} on {platform.platform()}", error]
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as report:
        if session:
            report.writestr(f"game{SUFFIX}", save_text(session))
            notes += [*_seats(session), *_last_decision(session)]
            try:
                report.writestr("table.png", picture(session))
            except Exception as failure:
                # Drawing may be the very thing that is broken.
                notes.append(f"The table could not be drawn: {failure!r}")
        report.writestr("report.txt", "\n".join(filter(None, notes)) + "\n")
    write_atomically(path, content.getvalue())


def _seats(session: Session) -> list[str]:
    game, position = session.game, session.position
    lines = [f"Seats: {', '.join(seat_name(game, position, c) for c in position.colours)}"]
    if searching_seats(game, position):
        preparation = preparation_of(type(game))
        state = preparation.problem or ("ready" if preparation.is_ready else "not ready yet")
        lines.append(f"Compiled by numba {version('numba')}: {state}")
    return lines


def _last_decision(session: Session) -> list[str]:
    lines = []
    decided = (step for step in reversed(session.steps[: session.cursor]) if step.reasons)
    if step := next(decided, None):
        lines += [f"Last decision: {step.text}", *(f"  {reason}" for reason in step.reasons)]
    for plan in session.pending.plans:
        lines += [f"Now: {plan.instructions[0].text}", *(f"  {reason}" for reason in plan.reasons)]
    return [*lines, session.pending.trouble]
