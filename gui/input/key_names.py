"""Keys as this system writes them."""

from PySide6.QtGui import QKeySequence

_MODIFIERS = ("Ctrl", "Shift", "Alt")
_IN_SENTENCES = {"Enter": "Return", "Escape": "Esc", "Delete": "Del"}
"""Qt's names for the keys that the app's sentences call otherwise."""


def key_name(keys: str) -> str:
    """Return the name to show for keys such as "Ctrl+Z" or "Alt", which on macOS are ⌘Z and ⌥."""
    if keys in _MODIFIERS:
        return _native(f"{keys}+A").removesuffix("A").removesuffix("+")
    portable = _IN_SENTENCES.get(keys, keys)
    native = _native(portable)
    return keys if native == portable else native


def _native(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
