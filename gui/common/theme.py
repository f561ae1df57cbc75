"""The light and the dark theme."""

import json
from dataclasses import dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from assets import FOLDER
from gui.common.preferences import preferences

Ink = str | tuple[str, str]
"""A colour of the theme by name, a "#rrggbb" or "#aarrggbb", or a (light, dark) pair of those."""

_ROLES = {
    "window": ("Window",),
    "card": ("Base", "Button", "ToolTipBase"),
    "tint": ("AlternateBase",),
    "ink": ("WindowText", "Text", "ButtonText", "ToolTipText", "Link"),
    "soft": ("PlaceholderText",),
    "line": ("Mid",),
    "accent": ("Highlight", "Accent"),
    "on_accent": ("HighlightedText",),
}


@dataclass(frozen=True)
class Theme:
    is_dark: bool = False

    def colour(self, ink: Ink) -> QColor:
        name = ink if isinstance(ink, str) else ink[self.is_dark]
        return QColor(_colours(self.is_dark).get(name, name))

    def apply(self) -> None:
        """Dress the whole application."""
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        sheet = Template((FOLDER / "themes" / "widgets.qss").read_text(encoding="utf-8"))
        styles = sheet.substitute(_colours(self.is_dark))
        if application.styleSheet() == styles:
            return
        palette = QPalette(self.colour("card"), self.colour("window"))
        for name, roles in _ROLES.items():
            for role in roles:
                palette.setColor(QPalette.ColorRole[role], self.colour(name))
        for role in _ROLES["ink"]:
            faded = self.colour("grey")
            palette.setColor(QPalette.ColorGroup.Disabled, QPalette.ColorRole[role], faded)
        application.setStyle("Fusion")
        application.setPalette(palette)
        application.setStyleSheet(styles)


def system_theme() -> Theme:
    return Theme(is_dark=QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark)


def wanted_theme() -> Theme:
    """Return the theme that the player has chosen, or else the system's."""
    chosen = preferences().value("theme")
    return Theme(is_dark=chosen == "dark") if chosen in ("dark", "light") else system_theme()


def choose_theme(theme: Theme) -> None:
    """Remember a choice. To choose the theme that the system has is to follow the system."""
    if theme == system_theme():
        preferences().remove("theme")
    else:
        preferences().setValue("theme", "dark" if theme.is_dark else "light")


def apply_text_size(steps: int) -> int:
    """Set the text so many steps above the system's size; returns the steps that were allowed."""
    steps = max(-2, min(steps, 8))
    font = QFont(_system_font())
    font.setPointSizeF(font.pointSizeF() * 1.1**steps)
    if font != QApplication.font():
        QApplication.setFont(font)
    return steps


def text_scale() -> float:
    """Return how many times larger than the system's the player has made the text, or else 1."""
    return max(1, QApplication.font().pointSizeF() / _system_font().pointSizeF())


@cache
def _system_font() -> QFont:
    return QApplication.font()


def current_theme() -> Theme:
    return Theme(is_dark=QApplication.palette().window().color().lightness() < 128)


@cache
def _colours(is_dark: bool) -> dict[str, str]:
    path = FOLDER / "themes" / ("dark.json" if is_dark else "light.json")
    colours: dict[str, str] = json.loads(path.read_bytes())
    return colours
