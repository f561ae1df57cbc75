import shutil
import struct
import zlib
from pathlib import Path

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtTest import QTest

from engine.errors import FileError
from gui.graphics.canvas import polyline
from gui.photos.images import board_photo, read_photo, stored_image
from tests.gui.player import LEFT
from tests.playing import new_session

SKEWED = [(0.25, 0.2), (0.8, 0.15), (0.9, 0.85), (0.12, 0.75)]


@pytest.fixture
def photo(qapp, tmp_path):
    """A red board, seen askew on a blue table."""
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("blue"))
    with QPainter(image) as painter:
        painter.fillPath(polyline([(x * 400, y * 300) for x, y in SKEWED], True), QColor("red"))
    image.save(str(tmp_path / "photo.jpg"))
    return tmp_path / "photo.jpg"


def straighten(drafter, photo):
    drafter.name_file(photo)
    handles = drafter.field("Corners")
    for start, end in zip(handles.corners, SKEWED, strict=True):
        start, end = (QPointF(*handles.pixel(corner)).toPoint() for corner in (start, end))
        QTest.mousePress(handles, LEFT, pos=start)
        QTest.mouseMove(handles, end)
        QTest.mouseRelease(handles, LEFT, pos=end)
    drafter.push("Use the photo")


def redness(view, point):
    colour = view.viewport().grab().toImage().pixelColor(view.mapFromScene(QPointF(*point)))
    return colour.red() - colour.green()


def test_a_photo_is_straightened_traced_and_laid_under_a_game(city, photo):
    city.push("Load…")
    straighten(city, photo)
    flat = board_photo(city.board)
    corners = [(x, y) for x in (40, flat.width() - 40) for y in (40, flat.height() - 40)]
    assert all(flat.pixelColor(*corner).red() > 200 for corner in corners)
    faint = redness(city.editor.view, (60, 40))
    city.enter("Opacity, %", 100)
    assert redness(city.editor.view, (60, 40)) > faint > 50
    city.push("Under games too")
    city.push("Play on this board")
    city.press("Esc")
    assert redness(city.screen.map, (500, 60)) > 200
    city.press("Ctrl+R")
    assert redness(city.screen.map, (-60, 500)) > 200


def test_a_photo_of_the_table_lies_over_a_game(drafter, photo):
    drafter.sit_down(new_session()).menu("Photos")
    drafter.push("Lay over the table…")
    straighten(drafter, photo)
    assert redness(drafter.screen.map, (500, 60)) > 80
    drafter.push("Take it off")
    assert redness(drafter.screen.map, (500, 60)) < 30


def test_a_missing_photo_is_only_a_notice(city, photo, data_folder):
    city.push("Load…")
    straighten(city, photo)
    city.push("Under games too")
    city.press("Ctrl+S")
    shutil.rmtree(data_folder / "photos")
    city.begin("Bus", "Edit", city.board.name)
    assert "missing" in city.editor.notice.text()
    city.push("Play on this board")
    assert city.screen.photos.isVisible()


def test_exif_rotation_is_respected(photo, tmp_path):
    # An EXIF block whose only tag is orientation 6: turn a quarter clockwise.
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    jpeg = photo.read_bytes()
    photo.write_bytes(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])
    assert read_photo(photo).size().toTuple() == (300, 400)


def test_what_is_no_photo_or_too_large_is_refused(photo, tmp_path):
    path = tmp_path / "huge.png"
    QImage(str(photo)).save(str(path))
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", 20_000, 20_000) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    with pytest.raises(FileError, match="the limit is 64 megapixels"):
        read_photo(path)
    path.write_text("words")
    with pytest.raises(FileError, match="not a JPEG"):
        read_photo(path)


def test_a_handle_is_nudged_by_keys_and_enter_uses_the_photo(city, photo):
    city.push("Load…")
    city.name_file(photo)
    (x, y), *others = city.field("Corners").corners
    city.press("Right", "Right", "Return")
    (nudged, same), *rest = city.board.photo.corners
    assert (x < nudged < x + 0.01, same, rest) == (True, y, others)


def test_a_phones_photo_is_loaded_after_a_refusal(city, tmp_path):
    (path := tmp_path / "IMG_0001.HEIC").write_text("words")
    city.push("Load…")
    city.name_file(path)
    assert "IMG_0001.HEIC is not a JPEG, HEIC" in city.message()
    assert QGuiApplication.overrideCursor() is None
    city.push("OK")
    shutil.copy(Path(__file__).parent.parent / "photos/turned.heic", path)
    city.push("Load…")
    city.name_file(path)
    city.push("Use the photo")
    assert stored_image(city.board.photo).size().toTuple() == (64, 96)
