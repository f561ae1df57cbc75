"""Builds the self-contained bundle for this system into dist/."""

import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

import notices

HERE = Path(__file__).parent
TOP, BUILD, DIST = HERE.parent, HERE.parent / "build", HERE.parent / "dist"


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    _draw_icon(BUILD / "emptychair.png")
    places = ["--distpath", str(DIST), "--workpath", str(BUILD / "pyinstaller")]
    recipe = str(HERE / "emptychair.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", "-y", *places, recipe], check=True)
    notices.check(DIST / "emptychair/_internal")

    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    name = DIST / f"emptychair-{version('emptychair')}-{system}-{platform.machine().lower()}"
    if system == "macos":
        print(shutil.make_archive(str(name), "gztar", DIST, "Empty Chair.app"))
        return
    for path in [BUILD / "NOTICES.txt", BUILD / "emptychair.png", *(HERE / system).iterdir()]:
        shutil.copy(path, DIST / "emptychair")
    kind = "zip" if system == "windows" else "gztar"
    print(shutil.make_archive(str(name), kind, DIST, "emptychair"))


def _draw_icon(path: Path) -> None:
    image = QImage(256, 256, QImage.Format.Format_ARGB32)
    image.fill(QColor(0, 0, 0, 0))
    with QPainter(image) as painter:
        QSvgRenderer(str(TOP / "assets/icons/app.svg")).render(painter)
    image.save(str(path))


if __name__ == "__main__":
    main()
