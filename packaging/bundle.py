"""Builds the self-contained bundle for this system into dist/."""

import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.metadata import Distribution, distribution, version
from pathlib import Path

from packaging.requirements import Requirement
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).parent
TOP, BUILD, DIST = HERE.parent, HERE.parent / "build", HERE.parent / "dist"

_QT_NOTICE = """\
Empty Chair uses Qt and PySide6, by The Qt Company and others, unchanged and under the GNU Lesser
General Public License, version 3, whose text follows. They are separate shared libraries in this
bundle, and you may replace them with other builds. Their source is at https://code.qt.io.
The GEOS library within shapely is under the LGPL, version 2.1. On Linux the bundle also holds
system libraries of the machine that built it, each under its own licence."""


def main() -> None:
    BUILD.mkdir(exist_ok=True)
    _draw_icon(BUILD / "emptychair.png")
    (BUILD / "NOTICES.txt").write_text(f"\n\n{'=' * 80}\n".join(_notices()), encoding="utf-8")
    places = ["--distpath", str(DIST), "--workpath", str(BUILD / "pyinstaller")]
    recipe = str(HERE / "emptychair.spec")
    subprocess.run([sys.executable, "-m", "PyInstaller", "-y", *places, recipe], check=True)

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


def _notices() -> Iterator[str]:
    yield "Empty Chair\n\n" + (TOP / "LICENSE").read_text(encoding="utf-8")
    yield _QT_NOTICE
    yield from (path.read_text(encoding="utf-8") for path in sorted((HERE / "licences").iterdir()))
    yield f"Python {platform.python_version()}\n\n{_python_licence()}"
    for name, package in sorted(_dependencies(distribution("emptychair"), {}).items()):
        fields = package.metadata.json
        licence = fields.get("license_expression") or fields.get("license") or "see below"
        texts = [
            file.read_binary().decode(errors="replace")
            for file in package.files or []
            if file.name.upper().startswith(("LICEN", "COPYING", "NOTICE")) and file.suffix != ".py"
        ]
        yield "\n\n".join([f"{name} {package.version}: {licence}", *texts])


def _python_licence() -> str:
    for folder in (Path(shutil.__file__).parent, Path(sys.base_prefix)):
        if (folder / "LICENSE.txt").exists():
            return (folder / "LICENSE.txt").read_text(encoding="utf-8")
    return "Under the Python Software Foundation License: https://docs.python.org/3/license.html"


def _dependencies(package: Distribution, found: dict[str, Distribution]) -> dict[str, Distribution]:
    for requirement in map(Requirement, package.requires or []):
        is_needed = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if is_needed and (needed := distribution(requirement.name)).name not in found:
            found[needed.name] = needed
            _dependencies(needed, found)
    return found


if __name__ == "__main__":
    main()
