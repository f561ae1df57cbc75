"""Reports on damaged files: what was found and what was kept. Each is shown until dismissed."""

from contextlib import suppress
from pathlib import Path

from engine.errors import FileError, cause_of
from engine.storage.folders import data_folder, make_folder


def report_on(damaged: Path, text: str) -> None:
    # This loads pydantic, which a start without damage does without.
    from engine.writing import write_atomically

    make_folder(_folder())
    write_atomically(_folder() / f"{damaged.stem}.txt", f"{text}\n")


def is_reported(damaged: Path) -> bool:
    return any((folder / f"{damaged.stem}.txt").exists() for folder in (_folder(), _dismissed()))


def new_reports() -> dict[Path, str]:
    """Return the text of each report that has not been dismissed, by its file."""
    reports = {}
    with suppress(OSError):
        for path in sorted(_folder().glob("*.txt")):
            reports[path] = path.read_text(encoding="utf-8", errors="replace").strip()
    return reports


def dismiss(report: Path) -> None:
    make_folder(_dismissed())
    try:
        # Another window may have dismissed it.
        with suppress(FileNotFoundError):
            report.replace(_dismissed() / report.name)
    except OSError as error:
        raise FileError(f"Cannot move {report}: {cause_of(error)}.") from error


def _folder() -> Path:
    return data_folder() / "damage"


def _dismissed() -> Path:
    return _folder() / "dismissed"
