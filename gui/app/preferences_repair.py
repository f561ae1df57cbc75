"""Finding damage in the preferences, which Qt would pass over or choke on."""

import codecs
import re

from engine.errors import FileError, cause_of
from engine.storage.damage_reports import report_on
from engine.storage.folders import damaged_name
from engine.writing import is_read_only
from gui.common.preferences import preferences_path

_MOST_BYTES = 16 * 2**20
# Control characters, and what stands for bytes that are not text.
_RUBBLE = re.compile("[\x00-\x08\x0b-\x1f\udc80-\udcff]")
_SECTION = re.compile(r"\[([\w%.-]+)\]")
_SETTING = re.compile(r"([\w%.\\/-]+)\s*=\s*(.*)")
# An open quote or a last backslash would make Qt swallow the lines that follow.
_CLOSED = re.compile(r'(?:[^"\\]|\\.|"(?:[^"\\]|\\.)*")*')
_BYTES = r'"?@ByteArray\(.*\)"?'
_NUMBER = r'"?-?[0-9]{1,9}"?'
_SHAPES = {
    "geometry": _BYTES,
    "keep_awake": _NUMBER,
    "layout": _BYTES,
    "piece_by_piece": _NUMBER,
    "quarter_turns": _NUMBER,
    "speech": _NUMBER,
    "text_size": _NUMBER,
    "theme": '"?(dark|light)"?',
}
"""The values that a key may have, or all the keys of a section."""
_ANY_SHAPE = r'(?!"?@(Variant|DateTime)\().*'


def repair_preferences() -> None:
    """Keep the lines that are sound, and the whole of a damaged file beside them, with a report."""
    path = preferences_path()
    try:
        with path.open("rb") as file:
            raw = file.read(_MOST_BYTES)
    # Without the folder, it is for autosave to say what is wrong.
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise FileError(f"The preferences in {path} cannot be read: {cause_of(error)}.") from error
    # An editor may have saved them as UTF-16, which Qt does not read.
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = ("utf-16", "replace") if is_utf16 else ("utf-8-sig", "surrogateescape")
    lines = re.split("[\r\n]+", raw.decode(*encoding))
    kept = _sound(lines)
    if kept == lines and not is_utf16:
        return
    # This loads pydantic, which a start without damage does without.
    from engine.writing import write_atomically

    try:
        if is_read_only(path):
            raise FileError(f"{path} is read-only.")
        if kept != lines:
            with path.open("rb") as file:
                write_atomically(aside := damaged_name(path), file)
            report_on(
                aside,
                "The preferences were damaged. Those that could be read are kept, and the others "
                f"are back to their defaults.\nThe damaged file is kept as {aside}.",
            )
        write_atomically(path, "\n".join(kept) + "\n")
    except (FileError, OSError) as error:
        raise FileError(f"The preferences are damaged, and cannot be repaired. {error}") from error


def _sound(lines: list[str]) -> list[str]:
    kept, section = [], "General"
    for line in lines:
        text = line.strip(" \t")
        if _RUBBLE.search(text):
            continue
        if heading := _SECTION.fullmatch(text):
            section = heading[1]
        if heading or not text or text.startswith((";", "#")) or _is_setting(text, section):
            kept.append(line)
    return kept


def _is_setting(line: str, section: str) -> bool:
    if not (setting := _SETTING.fullmatch(line)):
        return False
    key, value = setting.groups()
    shape = _SHAPES.get(key if section.lower() == "general" else section, _ANY_SHAPE)
    return bool(_CLOSED.fullmatch(value) and re.fullmatch(shape, value))
