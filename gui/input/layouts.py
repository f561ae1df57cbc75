"""Which of the app's keys a key of another layout stands for."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_Modifier = Qt.KeyboardModifier
_SYSTEM = sys.platform
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
_X11_OFFSET = 8
"""X11 and Wayland add this to the scan codes of a PC."""
_MAC_KEYS = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"
_BY_MAC_CODE = {code: key for code, key in enumerate(_MAC_KEYS) if key != " "}
_BY_CHARACTER = dict(
    zip("&É\"'(-È_ÇÀЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", "".join(_ROWS.values()), strict=True)
)
"""French and Russian keys, for on-screen and remote keyboards, which report no key's place."""
_BEYOND_LATIN = range(0x250, Qt.Key.Key_Escape)


def stand_in(event: QKeyEvent) -> QKeyEvent | None:
    """Return the same press on a US keyboard, if this layout has no such key of its own.

    A Latin letter stays what it is, wherever the layout puts it.
    """
    key, modifiers = event.key(), event.modifiers()
    if key == Qt.Key.Key_Enter:
        return _press(event, Qt.Key.Key_Return, "\r")
    # AltGr types characters, and Windows reports it as Ctrl+Alt.
    is_alt_gr = _Modifier.ControlModifier in modifiers and _Modifier.AltModifier in modifiers
    if is_alt_gr or _Modifier.GroupSwitchModifier in modifiers or not 0 < key <= sys.maxunicode:
        return None
    us_key = _at_same_place(event)
    if us_key.isdigit():
        is_plain = not modifiers & (_Modifier.ShiftModifier | _Modifier.KeypadModifier)
        is_missing = is_plain and not chr(key).isdigit()
    else:
        is_missing = bool(us_key) and key in _BEYOND_LATIN
    return _press(event, ord(us_key), us_key.lower()) if is_missing else None


def _at_same_place(event: QKeyEvent) -> str:
    if not (event.nativeScanCode() or event.nativeVirtualKey()):
        return _BY_CHARACTER.get(chr(event.key()).upper(), "")
    places = {
        "darwin": _BY_MAC_CODE.get(event.nativeVirtualKey(), ""),
        "win32": _BY_SCAN_CODE.get(event.nativeScanCode(), ""),
    }
    return places.get(_SYSTEM, _BY_SCAN_CODE.get(event.nativeScanCode() - _X11_OFFSET, ""))


def _press(event: QKeyEvent, key: int, text: str) -> QKeyEvent:
    modifiers = event.modifiers() & ~_Modifier.KeypadModifier
    text = "" if _Modifier.ControlModifier in modifiers else text
    return QKeyEvent(QKeyEvent.Type.KeyPress, key, modifiers, text, event.isAutoRepeat())
