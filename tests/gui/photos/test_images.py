"""Photos as phones, scanners and screenshots make them.

Each picture is orange, with a blue top left quarter as it is stored. The two HEIC files were made
once with pillow-heif, whose encoder the project does without: one with the EXIF orientation 6,
the other marked as Display P3 by code numbers in place of a profile.
"""

import io
import struct
import subprocess
import sys
from fnmatch import fnmatchcase
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from PySide6.QtGui import QColorSpace, QImage
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.errors import FileError
from gui.dialogs.choose_file import choose_file
from gui.editor.exchange import BOARD_FILES
from gui.photos.images import PHOTO_FILES, as_jpeg, read_photo

HERE = Path(__file__).parent
ORANGE, BLUE = (200, 100, 50), (0, 0, 255)
# The same numbers in Display P3, worked out for sRGB with the two standards' matrices.
P3_ORANGE = (215, 93, 31)
pytestmark = pytest.mark.usefixtures("qapp")


def picture():
    image = Image.new("RGB", (96, 64), ORANGE)
    image.paste(BLUE, (0, 0, 48, 32))
    return image


def kept(path):
    """The photo as the board stores it."""
    return QImage.fromData(as_jpeg(read_photo(path)))


def colour(image, x=0.75, y=0.75):
    found = image.pixelColor(round(x * image.width()), round(y * image.height()))
    return pytest.approx(found.getRgb()[:3], abs=5)


def grey_jpeg(width, height):
    """All one grey. Each block of 8 by 8 is the two bits that say that nothing changes."""

    def segment(marker, data):
        return struct.pack(">HH", marker, len(data) + 2) + data

    one_code = b"\1" + bytes(16)
    return b"".join(
        [
            b"\xff\xd8" + segment(0xFFDB, b"\0" + b"\1" * 64),
            segment(0xFFC0, struct.pack(">BHH", 8, height, width) + b"\1\1\x11\0"),
            segment(0xFFC4, b"\0" + one_code + b"\x10" + one_code),
            segment(0xFFDA, b"\1\1\0\0\x3f\0") + bytes(width * height // 256 + 1) + b"\xff\xd9",
        ]
    )


def test_a_heic_photo_is_read_and_turned_once():
    image = kept(HERE / "turned.heic")
    assert image.size().toTuple() == (64, 96)
    assert (colour(image, 0.75, 0.25), colour(image)) == (BLUE, ORANGE)


def test_a_jpeg_of_200_megapixels_is_read_and_a_far_larger_one_refused(tmp_path):
    (path := tmp_path / "phone.jpg").write_bytes(grey_jpeg(16320, 12240))
    image = read_photo(path)
    assert (image.size().toTuple(), colour(image)) == ((3000, 2250), (128, 128, 128))
    path.write_bytes(grey_jpeg(20000, 20000))
    with pytest.raises(FileError, match="20,000 × 20,000 pixels; the limit is 256 megapixels"):
        read_photo(path)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
@pytest.mark.parametrize(
    ("orientation", "size", "blue"),
    [(2, (96, 64), (0.75, 0.25)), (6, (64, 96), (0.75, 0.25)), (8, (64, 96), (0.25, 0.75))],
)
def test_every_format_is_turned_as_its_exif_says(tmp_path, suffix, orientation, size, blue):
    exif = Image.Exif()
    exif[0x112] = orientation
    picture().save(path := tmp_path / f"photo.{suffix}", exif=exif)
    image = kept(path)
    assert (image.size().toTuple(), colour(image, *blue)) == (size, BLUE)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tif"])
def test_a_colour_profile_is_applied(tmp_path, suffix):
    profile = QColorSpace(QColorSpace.NamedColorSpace.DisplayP3).iccProfile().data()
    picture().save(path := tmp_path / f"photo.{suffix}", icc_profile=profile)
    assert colour(kept(path)) == P3_ORANGE


def test_a_heic_photo_may_name_its_colours_by_number():
    assert colour(kept(HERE / "display-p3.heic")) == P3_ORANGE


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
def test_damaged_metadata_costs_no_photo(tmp_path, suffix):
    picture().save(path := tmp_path / f"a.{suffix}", icc_profile=b"?" * 200, exif=b"Exif\0\0??????")
    assert colour(kept(path)) == ORANGE


def test_a_screenshot_of_a_dense_screen_fills_what_is_stored(tmp_path):
    picture().save(path := tmp_path / "board@2x.png")
    image = kept(path)
    assert (image.size().toTuple(), colour(image)) == ((96, 64), ORANGE)


@pytest.mark.parametrize(
    ("name", "mode", "stored", "options", "seen"),
    [
        ("a.png", "I;16", 0x8000, {}, (128, 128, 128)),
        ("a.tif", "I;16B", 0x8080, {}, (128, 128, 128)),
        ("a.png", "LA", (0, 0), {}, (255, 255, 255)),
        ("a.png", "P", BLUE, {"transparency": 0}, (255, 255, 255)),
        ("a.bmp", "1", 0, {}, (0, 0, 0)),
        ("a.jpg", "CMYK", (255, 0, 0, 0), {}, (0, 255, 255)),
    ],
)
def test_a_scan_of_any_depth_keeps_its_tones(tmp_path, name, mode, stored, options, seen):
    Image.new(mode, (3001, 9), stored).save(tmp_path / name, **options)
    assert colour(kept(tmp_path / name), y=0.5) == seen


def test_nothing_of_the_metadata_is_stored(tmp_path):
    exif = Image.Exif()
    exif[0x10E] = "Home, sweet home"
    picture().save(path := tmp_path / "photo.jpg", exif=exif, comment="Home, sweet home")
    assert b"sweet" not in as_jpeg(read_photo(path))


def test_a_jpeg_without_its_end_mark_is_read(tmp_path):
    # With little detail, the decoder would never look as far as the mark.
    noisy = Image.frombytes("RGB", (96, 64), Random(1).randbytes(96 * 64 * 3))
    noisy.save(path := tmp_path / "panorama.jpg")
    whole = read_photo(path)
    path.write_bytes(path.read_bytes()[:-2])
    assert read_photo(path) == whole


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "TIFF", "BMP", "HEIC"])
def test_a_photo_that_is_cut_short_is_refused(tmp_path, kind):
    whole = io.BytesIO((HERE / "turned.heic").read_bytes() if kind == "HEIC" else b"")
    if kind != "HEIC":
        picture().save(whole, kind)
    (path := tmp_path / "photo").write_bytes(whole.getvalue()[: len(whole.getvalue()) * 2 // 3])
    with pytest.raises(FileError, match=r"^photo (is|cannot)"):
        read_photo(path)


def test_a_photo_that_has_gone_is_named(tmp_path):
    with pytest.raises(FileError, match=r"Cannot read .*gone\.jpg: No such file"):
        read_photo(tmp_path / "gone.jpg")


@pytest.mark.skipif(sys.platform != "linux", reason="only there do dialogs mind the letter case")
@pytest.mark.parametrize(
    ("kinds", "name"),
    [(PHOTO_FILES, "IMG_1.JPG"), (PHOTO_FILES, "IMG_1.HEIC"), (BOARD_FILES, "MINE.JSON")],
)
def test_a_dialog_that_minds_the_case_lists_capital_names(qtbot, kinds, name):
    qtbot.addWidget(parent := QWidget())
    choose_file(parent, "Choose", kinds, print)
    filters = (dialog := parent.findChild(QFileDialog)).nameFilters()
    # Left open, it would take the next test's keys.
    dialog.reject()
    usual, everything = filters
    patterns = usual.partition("(")[2].removesuffix(")").split()
    assert any(fnmatchcase(name, pattern) for pattern in patterns)
    assert everything == "All files (*)"


def test_the_decoders_are_not_loaded_until_a_photo_is():
    code = "import sys, gui.photos.in_game; sys.exit(bool({'PIL', 'pi_heif'} & {*sys.modules}))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
