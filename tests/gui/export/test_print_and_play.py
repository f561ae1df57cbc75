"""`emptychair print`, judged by the PDF that it writes."""

import re
from collections import Counter
from ctypes import c_float
from itertools import combinations, product
from random import Random

import numpy as np
import pypdfium2
import pytest
import shapely

from engine.games.indonesia.archipelago import archipelago_of
from engine.games.indonesia.sheet import Sheet
from engine.storage.boards import shipped_board, write_board
from gui.export.printing.tiling import Tile, fewest_sheets, room_on
from gui.games.bus.layout import SPOT_RADIUS
from gui.games.indonesia.chart import Chart
from gui.games.indonesia.placer import centred
from gui.games.indonesia.printed_cards import CITY_CARD, DEED
from gui.games.indonesia.printed_names import printed_names
from gui.graphics.boxes import overlap
from gui.graphics.canvas import text_width
from gui.graphics.paragraph import LEADING, fitted
from gui.graphics.turning import Turning
from gui.main import main

PIXELS = 3
"""To the millimetre."""
MM = 25.4 / 72
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture
def printed(tmp_path):
    def run(board, *flags):
        assert main(["print", str(board), "-o", str(tmp_path / "a.pdf"), *flags]) == 0
        return pypdfium2.PdfDocument((tmp_path / "a.pdf").read_bytes())

    return run


def size_of(pdf, page):
    return tuple(MM * side for side in pdf[page].get_size())


def text_of(pdf, page):
    return " ".join(pdf[page].get_textpage().get_text_bounded().split())


def pixels_of(pdf, page):
    return np.asarray(pdf[page].render(PIXELS * MM).to_pil().convert("RGB")).astype(int)


def ink_of(pixels):
    """The left, top, right and bottom of all that is printed."""
    ys, xs = np.nonzero(pixels.min(axis=2) < 250)
    return np.array([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]) / PIXELS


def boxes_of(pdf, page):
    """The left, top, right and bottom of each line, box and disc."""
    height, found = size_of(pdf, page)[1], []
    for path in pdf[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        segments = pypdfium2.raw.FPDFPath_CountSegments(path)
        if segments <= 14:
            x, y, points = c_float(), c_float(), []
            for index in range(segments):
                segment = pypdfium2.raw.FPDFPath_GetPathSegment(path, index)
                pypdfium2.raw.FPDFPathSegment_GetPoint(segment, x, y)
                points.append(path.get_matrix().on_point(x.value, y.value))
            points = np.array(points) * (MM, -MM) + (0, height)
            found.append((*points.min(axis=0), *points.max(axis=0)))
    return np.array(found)


def cuts_of(pdf, page):
    """The left, top, right and bottom cut, read from the marks: the strokes of 3 mm."""
    boxes = boxes_of(pdf, page)
    sizes = (boxes[:, 2:] - boxes[:, :2]).round(2)
    xs, ys = boxes[(sizes == (0, 3)).all(axis=1), 0], boxes[(sizes == (3, 0)).all(axis=1), 1]
    assert len(xs) == len(ys) == 4
    return xs.min(), ys.min(), xs.max(), ys.max()


def cut_out(pdf, page, box):
    """A part of a page. Its corner lies on a pixel's corner, so that two can be compared."""
    left, top, right, bottom = box
    columns, rows = round(PIXELS * (right - left)), round(PIXELS * (bottom - top))
    raw, scale = pypdfium2.raw, PIXELS * MM
    bitmap = pypdfium2.PdfBitmap.new_native(columns, rows, raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, columns, rows)
    matrix = raw.FS_MATRIX(scale, 0, 0, scale, -PIXELS * left, -PIXELS * top)
    raw.FPDF_RenderPageBitmapWithMatrix(
        bitmap, pdf[page], matrix, raw.FS_RECTF(0, 0, columns, rows), 0
    )
    return bitmap.to_numpy()[:, :, ::-1].astype(int)


def share_that_differs(a, b):
    return (abs(a - b).max(axis=2) > 48).mean()


def tiles_of(pdf):
    """The page of each row and column, by the name that is printed on it."""
    names = {n: re.search(r"([A-Z])(\d+) ?Bus: ", text_of(pdf, n)) for n in range(1, len(pdf))}
    return {(ord(m[1]) - ord("A"), int(m[2]) - 1): n for n, m in names.items() if m}


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tiles_join_up_at_true_scale(printed, paper):
    pdf = printed("bus-weirford", "--paper", paper, "--piece", "17", "--overlap", "12")
    tiles = tiles_of(pdf)
    rows, columns = (1 + max(each) for each in zip(*tiles, strict=True))
    assert min(rows, columns) > 1
    assert [*tiles] == [*product(range(rows), range(columns))]
    cuts = {tile: cuts_of(pdf, page) for tile, page in tiles.items()}
    for (row, column), page in tiles.items():
        assert sorted(size_of(pdf, page)) == pytest.approx(PAPERS[paper], abs=0.2)
        left, top, right, bottom = cuts[row, column]
        for down, across in ((0, 1), (1, 0)):
            if not (neighbour := tiles.get(other := (row + down, column + across))):
                continue
            name = Tile(other[1], other[0]).name
            assert f"{name} goes on top" in text_of(pdf, page)
            assert f"glue onto {Tile(column, row).name}" in text_of(pdf, neighbour)
            # Nearly all of the overlap, on both sides of the cut.
            x, y = (right - 5.5, top) if across else (left, bottom - 5.5)
            size = (11, bottom - top) if across else (right - left, 11)
            corner = cuts[other][0] - 5.5 * across, cuts[other][1] - 5.5 * down
            beneath = cut_out(pdf, page, (x, y, x + size[0], y + size[1]))
            for slip, fits in ((0, True), (0.5, False)):
                start = np.add(corner, slip)
                above = cut_out(pdf, neighbour, (*start, *(start + size)))
                assert (share_that_differs(beneath, above) < 0.001) == fits

    # Once the sheets are joined at their cut marks, the spots are 17 mm discs in the right places.
    found = set()
    for (row, column), page in tiles.items():
        x = sum(cuts[row, before][2] - cuts[row, before][0] for before in range(column))
        y = sum(cuts[before, column][3] - cuts[before, column][1] for before in range(row))
        boxes = boxes_of(pdf, page)
        discs = boxes[((boxes[:, 2:] - boxes[:, :2]).round(2) == 17).all(axis=1)]
        found |= {*map(tuple, discs[:, :2] - cuts[row, column][:2] + (x, y))}
    spots = shipped_board("bus", "bus-weirford").spots
    drawn = np.array([(spot.x, spot.y) for spot in spots]) * 17 / (2 * SPOT_RADIUS)
    measured = np.array([*found])
    errors = abs((measured - measured.min(axis=0))[:, None] - (drawn - drawn.min(axis=0)))
    assert max(errors.max(axis=2).min(axis=each).max() for each in (0, 1)) < 0.02

    boxes = boxes_of(pdf, 1)
    ruler = boxes[(boxes[:, 3] - boxes[:, 1]).round(2) == 1.3]
    assert ruler[:, 2].max() - ruler[:, 0].min() == pytest.approx(50, abs=0.01)


@pytest.mark.parametrize(
    ("board", "paper", "words"),
    [
        ("bus-weirford", "a4", ["Line Expansion", "M − 5", "Time stones", "Score track"]),
        ("indonesia-lantern", "letter", ["City cards", "Turn order bid", "×400", "Siap faji"]),
        ("The Market", "letter", ["Minimum + 3", "Gantt charts", "Cards (92)", "unconfirmed"]),
        ("wireless-practice", "a4", ["Practice set", "Juniper"]),
    ],
)
def test_every_page_keeps_the_widest_margin(printed, capsys, board, paper, words):
    pdf = printed(board, "--paper", paper, "--margin", "15")
    assert capsys.readouterr().out.startswith(f"{len(pdf)} pages")
    texts = [text_of(pdf, page) for page in range(len(pdf))]
    assert [word for word in words if word not in " ".join(texts)] == []
    assert "our guess" in texts[0]
    for page, text in enumerate(texts):
        assert f"Page {page + 1} of {len(pdf)}" in text
        assert not [*pdf[page].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])]
        left, top, right, bottom = ink_of(pixels_of(pdf, page))
        width, height = size_of(pdf, page)
        assert min(left, top, width - right, height - bottom) > 15 - 2 / PIXELS


def test_a_poster_alone_is_one_page_of_the_boards_size(printed):
    pdf = printed("the market", "--poster", "--only", "board", "--piece", "76", "--scale", "200")
    left, top, right, bottom = cuts_of(pdf, 0)
    assert (len(pdf), right - left, bottom - top) == pytest.approx((1, 720, 720), abs=0.02)
    assert "Splotter Spellen" in text_of(pdf, 0)


def test_each_card_has_its_facts_and_names_stay_whole(printed, tmp_path):
    board = shipped_board("indonesia", "indonesia-lantern")
    sheet = Sheet.model_validate(board.sheet)
    names = {group.id: group.name for group in board.groups}
    names[sheet.deeds[0].province] = "<b>Ανατολική</b> Μακεδονία & Θράκη"
    groups = tuple(group.but(name=names[group.id]) for group in board.groups)
    write_board(
        board.but(groups=groups, practice=True, name="Ж" * 500), path := tmp_path / "b.json"
    )
    pdf = printed(path, "--only", "components", "--paper", "a4")
    assert board.credits[0] in text_of(pdf, 0)

    def cards(size):
        for page in range(1, len(pdf)):
            height, text, boxes = (
                size_of(pdf, page)[1],
                pdf[page].get_textpage(),
                boxes_of(pdf, page),
            )
            is_card = ((boxes[:, 2:] - boxes[:, :2]).round(1) == size).all(axis=1)
            for left, top, right, bottom in dict.fromkeys(map(tuple, boxes[is_card].round(1))):
                edges = np.array([left, height - bottom, right, height - top]) / MM
                yield "".join(text.get_text_bounded(*edges).split())

    def by_era(cards):
        return sorted(cards, key=lambda card: card.era)

    for deed, text in zip(by_era(sheet.deeds), cards(DEED), strict=True):
        assert text.startswith(deed.kind.title() + deed.era + names[deed.province].replace(" ", ""))
        assert all(f"{era}{limit}" in text for era, limit in deed.ship_limit.items())
        assert "Practiceset" in text
    for card, text in zip(by_era(sheet.city_cards), cards(CITY_CARD), strict=True):
        assert text.startswith(f"City{card.era}")
        assert all(names[province].replace(" ", "") in text for province in card.provinces)


def test_each_name_on_the_map_lies_clear_of_other_provinces_and_names():
    board = shipped_board("indonesia")
    chart = Chart(archipelago_of(board), Turning(), 2)
    labels = [sprite.arguments[0] for sprite in printed_names(chart, 30)]
    provinces = {group.name: chart.provinces[group.id] for group in board.groups}
    assert Counter(" ".join(label.lines) for label in labels) == Counter([*provinces, "Maluku"])
    boxes = [centred(label.at, label.size) for label in labels]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    for label, (x, y, width, height) in zip(labels, boxes, strict=True):
        foreign = chart.land - provinces[" ".join(label.lines)]
        assert (foreign & shapely.box(x, y, x + width, y + height)).area < width * height / 10


@pytest.mark.parametrize("text", ["word " * 900, "x" * 50_000, "東京都" * 40, "", "a\n" * 50])
def test_any_text_stays_within_its_box(text):
    lines, size = fitted(text, 3, 30, 9)
    assert len(lines) * size * LEADING <= 9
    assert all(text_width(line.rstrip("…"), size) <= 30 for line in lines)
    assert not text or lines[-1].endswith("…")


def test_a_tiling_covers_the_board_on_the_fewest_sheets():
    random = Random(1)
    for _ in range(200):
        board = random.uniform(20, 1500), random.uniform(20, 1500)
        margin, overlap = random.uniform(3, 15), random.uniform(0, 30)
        tiling = fewest_sheets(board, PAPERS["a4"], margin, overlap)
        room = room_on(tiling.sheet, margin)[2:]
        assert all(np.less_equal(tiling.printed(Tile(0, 0))[2:], room))
        kept = [tiling.kept(tile) for tile in tiling.tiles()]
        assert sum(width * height for _, _, width, height in kept) == pytest.approx(np.prod(board))
        assert np.add(kept[-1][:2], kept[-1][2:]) == pytest.approx(board)
    assert fewest_sheets((500, 160), PAPERS["a4"], 10, 10)[1:4] == ((297, 210), 2, 1)
    assert fewest_sheets((160, 500), PAPERS["a4"], 10, 10)[1:4] == ((210, 297), 1, 2)
    assert [Tile(0, row).name for row in (25, 26)] == ["Z1", "AA1"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["harbor-practice"], "Harbor has no map to print"),
        (["wireless-own"], "has no map yet"),
        (["my own box"], "give an id or a file: harbor-own, wireless-own"),
        (["atlantis"], "There is no board or file 'atlantis'"),
        (["broken.pdf"], "Mend its problems"),
        (["broken.pdf", "-o", "broken.pdf"], "names the board to print"),
        (["the market", "-o", "a.png"], "must end in .pdf"),
        (["the market", "--overlap", "31"], "The overlap must be 0 to 30 mm, not 31."),
        (["the market", "--piece", "0"], "must be 3 to 100 mm"),
        (["the market", "--poster", "--overlap", "5"], "a poster is only one"),
        (["the market", "--piece", "3"], "the least is 2 cm"),
        (["bus-weirford", "--piece", "100"], "the limit is 100."),
        (["bus-weirford", "--piece", "99", "--scale", "300", "--poster"], "the limit is 500 cm"),
        (["wireless-practice", "--only", "components"], "no components"),
        (["long.json"], "“Gantt charts” is too large for a sheet"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(
    tmp_path, monkeypatch, capsys, arguments, cause
):
    (folder := tmp_path / "work").mkdir()
    monkeypatch.chdir(folder)
    write_board(shipped_board("bus", "bus-weirford").but(links=(), spots=()), folder / "broken.pdf")
    market = shipped_board("horseless-carriage")
    gantt = {"top": 9999, "clocks": []}
    write_board(market.but(sheet=market.sheet | {"gantt": gantt}), folder / "long.json")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    assert main(["print", "-o", "a.pdf", *arguments]) == 1
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
