"""What the window remembers between runs."""

from PySide6.QtCore import QSettings

from engine.storage.folders import data_folder


def preferences() -> QSettings:
    return QSettings(str(data_folder() / "preferences.ini"), QSettings.Format.IniFormat)
