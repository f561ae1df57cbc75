"""`emptychair print`, judged by the PDF that it writes."""

from itertools import product

import numpy as np
import pypdfium2
import pytest

from engine.storage.boards import shipped_board
from gui.export.printing.options import Options
from gui.export.printing.plan import Plan, printable
from gui.main import main

PIXELS = 4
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


@pytest.mark.parametrize("paper", PAPERS)
def test_the_sheets_are_named_and_keep_the_margin(printed, paper):
    pdf = printed("bus-weirford", "--paper", paper, "--only", "board", "--margin", "12")
    board = shipped_board("bus", "bus-weirford")
    tiling = Plan(board, printable(board), Options(paper, margin=12)).tiling
    assert len(pdf) == 1 + tiling.sheets
    assert sorted(size_of(pdf, 1)) == pytest.approx(PAPERS[paper], abs=0.2)
    names = product("ABCDEF"[: tiling.rows], range(1, tiling.columns + 1))
    for page, (row, column) in enumerate(names, 1):
        assert f"{row}{column} Bus: Weirford" in text_of(pdf, page)
    ys, xs = np.nonzero(pixels_of(pdf, 1).min(axis=2) < 255)
    width, height = size_of(pdf, 1)
    assert min(xs.min(), ys.min(), PIXELS * width - xs.max(), PIXELS * height - ys.max()) >= 47
