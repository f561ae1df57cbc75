"""The Overview's plots on a small screen."""

from itertools import pairwise

import pytest

from engine.lab.job import Job
from gui.graphics.plots import Plot
from gui.lab.charts import overview
from tests.engine.lab.test_runs import experiment

# A little less than the page has beneath a long answer, on a screen of 1366 by 768.
SIZE = 760, 440


@pytest.fixture(scope="module")
def figures():
    job = Job(experiment(1, {}))
    assert all(job.games())
    return job.figures()


@pytest.mark.parametrize("rounds", [7, 13, 40])
def test_no_title_is_clipped_and_no_round_is_printed_over_another(qtbot, figures, rounds):
    stage = figures["score_by_round"][0]
    stages = [stage | {"number": n, "round": f"Era B, year {n}"} for n in range(rounds + 1)]
    qtbot.addWidget(page := overview(figures | {"score_by_round": stages}))
    page.setFixedSize(*SIZE)
    with qtbot.waitExposed(page):
        page.show()
    page.grab()
    charts = {plot.accessibleName(): plot.chart for plot in page.findChildren(Plot)}
    assert len(charts) == 4
    for chart in charts.values():
        axes = (chart.getAxis(side).label for side in ("left", "bottom"))
        for title in (chart.getPlotItem().titleLabel.item, *axes):
            if title.isVisible():
                box, room = title.sceneBoundingRect(), chart.rect()
                is_upright = box.height() > box.width()
                ends = (box.top(), box.bottom()) if is_upright else (box.left(), box.right())
                assert 0 <= ends[0] < ends[1] <= (room.height() if is_upright else room.width())
    chart = charts["Mean score by round"]
    (ticks,) = chart.getAxis("bottom")._tickLevels
    step = 1 / chart.getViewBox().viewPixelSize()[0]
    names = [(n * step, page.fontMetrics().horizontalAdvance(name)) for n, name in ticks if name]
    assert len(names) > 4
    for (one, width), (other, other_width) in pairwise(names):
        assert other - one > (width + other_width) / 2
