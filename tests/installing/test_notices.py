import re
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

from contents import (
    EXCLUDED_MODULES,
    compiled_packages,
    without_desktop_libraries,
    without_unused_qt,
)
from libraries import HERE, LicenceError, known_libraries, libraries_of
from notices import check, is_gpl, notices

MACHINE_CODE = b"\x7fELF"


def entries_of(*packages):
    """Returns the shared libraries that these installed packages really have."""
    return [
        (str(file), str(file.locate()), "BINARY")
        for package in packages
        for file in distribution(package).files
        if re.search(r"libs/[^/]+\.(so|dylib|dll)|libicu", file.as_posix())
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the libraries differ between systems")
def test_every_library_in_the_installed_packages_gets_its_licence():
    entries = entries_of("PySide6-Essentials", "pillow", "pi-heif", "numpy", "shapely")
    text = notices(entries)
    for place, _, _ in entries:
        assert f"  File: {place}\n" in text
    for words in [
        "UNICODE, INC. LICENSE AGREEMENT",
        "libheif: LGPL",
        "libde265: LGPL",
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "Independent JPEG Group",
        "The licence of pillow",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
    ]:
        assert words in text


def test_the_flow_solver_and_its_bindings_get_their_licences():
    files = [file for name in ("pylmcf", "nanobind-backend") for file in distribution(name).files]
    modules = [file for file in files if file.suffix in (".so", ".pyd")]
    text = notices([(str(file), str(file.locate()), "EXTENSION") for file in modules])
    for words in [
        "Egervary Combinatorial Optimization Research Group",
        "Boost Software License",
        "nanobind: BSD-3-Clause AND MIT",
        "Copyright (c) 2022 Wenzel Jakob",
        "Thibaut Goetghebuer-Planchon",
    ]:
        assert words in text
    assert "nanobind" not in notices([])


def test_the_compiler_gets_its_licences():
    files = [file for name in ("numba", "llvmlite") for file in distribution(name).files]
    native = [file for file in files if file.suffix in (".so", ".pyd", ".dll", ".dylib")]
    kinds = {"numba": "EXTENSION", "llvmlite": "BINARY"}
    text = notices(
        [(str(f), str(f.locate()), kinds[f.parts[0]]) for f in native if f.parts[0] in kinds]
    )
    for words in [
        "LLVM: Apache-2.0 WITH LLVM-exception",
        "LLVM Exceptions",
        "The licence of numba",
    ]:
        assert words in text


def test_a_folder_with_compiled_code_stays_source(tmp_path):
    sources = {"fast/flow.py": "from engine.core.compiling import compiled", "rules/flow.py": ""}
    for name, text in sources.items():
        (path := tmp_path / "engine/games/go" / name).parent.mkdir(parents=True)
        path.write_text(text)
    assert compiled_packages(tmp_path) == ["engine.games.go.fast"]


@pytest.mark.parametrize(
    "file",
    [
        "libreadline.so.8",
        "libgdbm.so.6",
        "pillow_heif.libs/libx265-0123abcd.so.215",
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt6Lottie.dll",
    ],
)
def test_a_library_under_the_gpl_stops_the_build(file):
    with pytest.raises(LicenceError, match=re.escape(file)):
        notices([(file, file, "BINARY")])


def test_a_package_under_the_gpl_stops_the_build(tmp_path, monkeypatch):
    (info := tmp_path / "strict-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: strict\nVersion: 1\nLicense-Expression: GPL-3.0-only\n")
    (info / "RECORD").write_text("strict.py,,\n")
    (tmp_path / "strict.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    entries = [("strict", str(tmp_path / "strict.py"), "PYMODULE")]
    with pytest.raises(LicenceError, match="strict 1: GPL"):
        notices(entries)
    (info / "METADATA").write_text("Name: strict\nVersion: 1\nLicense-Expression: MIT\n")
    with pytest.raises(LicenceError, match="without the text"):
        notices(entries)


def test_a_library_that_its_package_gives_no_notice_of_stops_the_build():
    with pytest.raises(LicenceError, match="shapely omits GEOS"):
        notices([("libgeos.so.3", "/usr/lib/libgeos.so.3", "BINARY")])


def test_no_known_library_is_under_the_gpl_and_every_text_is_used():
    assert not [library.name for library in known_libraries() if is_gpl(library.licence)]
    texts = {text for library in known_libraries() for text in library.texts}
    assert texts == {path.name for path in (HERE / "licences").iterdir()}


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("shapely/.dylibs/libgeos_c.1.19.2.dylib", "GEOS"),
        ("libde265-0-aa0625e0aec56a9d4310a2447674dd8a.dll", "libde265"),
        ("PySide6/Qt/lib/QtCore.framework/Versions/A/QtCore", "Qt"),
        ("PySide6/plugins/platforms/qwindows.dll", "Qt"),
        ("libcrypto-3-x64.dll", "OpenSSL"),
    ],
)
def test_the_names_of_other_systems_are_recognised(file, name):
    assert name in [library.name for library in libraries_of([file])]


def test_the_built_folder_must_hold_exactly_what_the_notices_name(tmp_path):
    (tmp_path / "NOTICES.txt").write_text(notices([("libffi.so.8", "", "BINARY")]), "utf-8")
    with pytest.raises(LicenceError, match="libffi"):
        check(tmp_path)
    (tmp_path / "libffi.so.8").write_bytes(MACHINE_CODE)
    check(tmp_path)
    (tmp_path / "stowaway.dat").write_bytes(MACHINE_CODE)
    with pytest.raises(LicenceError, match="stowaway"):
        check(tmp_path)


def test_of_the_building_machine_only_pythons_libraries_and_the_x11_helpers_are_kept():
    kept = [
        ("libpython3.11.so.1.0", "/usr/lib/libpython3.11.so.1.0", "BINARY"),
        ("lib-dynload/_sqlite3.so", "/usr/lib/python3.11/_sqlite3.so", "EXTENSION"),
        ("libsqlite3.so.0", "/usr/lib/libsqlite3.so.0", "BINARY"),
        ("libxcb-cursor.so.0", "/usr/lib/libxcb-cursor.so.0", "BINARY"),
        ("libQt6Gui.so.6", "/env/site-packages/PySide6/libQt6Gui.so.6", "BINARY"),
    ]
    desktop = [("libdbus-1.so.3", "/usr/lib/libdbus-1.so.3", "BINARY")]
    needs = {"_sqlite3.so": ["libsqlite3.so.0"], "libQt6Gui.so.6": ["libdbus-1.so.3"]}
    found = without_desktop_libraries(kept + desktop, lambda file: needs.get(Path(file).name, []))
    assert found == kept
    assert "readline" in EXCLUDED_MODULES


def test_qt_keeps_what_it_needs_on_a_desktop():
    needed = ["platforms/libqxcb.so", "platforms/libqwayland.so", "platforms/libqoffscreen.so"]
    needed += ["wayland-shell-integration/libxdg-shell.so", "imageformats/libqjpeg.so"]
    unused = ["platforms/libqvnc.so", "wayland-shell-integration/libivi-shell.so"]
    entries = [(f"PySide6/Qt/plugins/{name}", "", "BINARY") for name in needed + unused]
    assert without_unused_qt(entries) == entries[: len(needed)]


def test_of_qt_s_addons_only_speech_goes_in():
    kept = ["lib/libQt6TextToSpeech.so.6", "plugins/texttospeech/libqtexttospeech_speechd.so"]
    dropped = [
        "lib/libavcodec.so.63",
        "lib/libQt6VirtualKeyboard.so.6",
        "plugins/multimedia/libffmpegmediaplugin.so",
        "plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so",
        "plugins/texttospeech/libqtexttospeech_mock.so",
    ]
    entries = [(f"PySide6/Qt/{file}", "", "BINARY") for file in kept + dropped]
    assert without_unused_qt(entries) == entries[:2]
    assert [library.name for library in libraries_of(place for place, _, _ in entries[:2])] == [
        "Qt"
    ]
