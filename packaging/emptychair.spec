# The PyInstaller recipe for Linux, Windows and macOS. Run it through bundle.py.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from contents import EXCLUDED_MODULES, compiled_packages, without_desktop_libraries, without_unused_qt
from notices import notices

TOP = Path(SPECPATH).parent
ICON = None if sys.platform == "linux" else str(TOP / "build/emptychair.png")
VERSION = version("emptychair")

analysis = Analysis(
    [str(TOP / "packaging/entry.py")],
    pathex=[str(TOP)],
    hiddenimports=[
        # Games are found by their folders, which no import statement names.
        *collect_submodules("engine"),
        *collect_submodules("gui"),
        "boards",
        # pylmcf imports this from its machine code.
        *collect_submodules("nanobind_backend"),
    ],
    datas=[
        *collect_data_files("assets"),
        *collect_data_files("boards"),
        # The opponents' learned weights.
        *collect_data_files("engine"),
        *copy_metadata("emptychair"),
        # Compiled code is kept by the versions of these.
        *copy_metadata("numba"),
        *copy_metadata("llvmlite"),
        # pylmcf reads its own version when it is imported.
        *copy_metadata("pylmcf"),
    ],
    excludes=EXCLUDED_MODULES,
    module_collection_mode=dict.fromkeys(compiled_packages(TOP), "py"),
)
binaries, datas = without_unused_qt(analysis.binaries), without_unused_qt(analysis.datas)
if sys.platform == "linux":
    binaries = without_desktop_libraries(binaries, lambda file: dict(get_imports(file)))
NOTICES = TOP / "build/NOTICES.txt"
NOTICES.write_text(notices([*binaries, *datas, *analysis.pure, *analysis.scripts]), "utf-8")
datas.append(("NOTICES.txt", str(NOTICES), "DATA"))
archive = PYZ(analysis.pure)


def program(name, console):
    details = None
    if sys.platform == "win32":
        from PyInstaller.utils.win32.versioninfo import FixedFileInfo, VSVersionInfo

        numbers = (*map(int, VERSION.split(".")), 0)
        details = VSVersionInfo(ffi=FixedFileInfo(filevers=numbers, prodvers=numbers))
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=ICON,
        version=details,
    )


programs = [program("emptychair", console=sys.platform == "linux")]
if sys.platform == "win32":
    # A windowed program there has no standard output.
    programs.append(program("emptychair-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="emptychair")

if sys.platform == "darwin":
    saved_game = {
        "CFBundleTypeName": "Empty Chair saved game",
        "CFBundleTypeExtensions": ["emptychair"],
        "CFBundleTypeRole": "Editor",
    }
    BUNDLE(
        folder,
        name="Empty Chair.app",
        icon=ICON,
        version=VERSION,
        info_plist={"NSHighResolutionCapable": True, "CFBundleDocumentTypes": [saved_game]},
    )
