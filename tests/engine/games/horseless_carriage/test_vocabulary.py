"""The value of every word that a variant can use, on one small position."""

import pytest

from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words import cards, factories, focus, selling, tracks
from engine.games.horseless_carriage.automa.words.situations import SITUATIONS
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.terms import Window
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    GAME,
    buyers,
    owning,
    shop,
    steps,
    table,
)


def _position():
    """Green is to move, from slot 2. Red is the human, and Purple the other automa."""
    position = table("sell", clock=2, minimums={"safety": 1}, claims={"red": 1})
    position = steps(position, speed=(4, 3, 5), range=(1, 1, 0), design=(2, 0, 1), safety=(1, 1, 1))
    luton, idle = shop(marketing=1, speed=2, range=1, safety=1), shop("truck", speed=1)
    position = owning(position, "green", luton, idle, stock=3, research=4)
    position = owning(position, "red", shop(safety=1), shop("sports", safety=1))
    position = owning(position, "purple", shop(speed=4, safety=1))
    position = buyers(position, x0y0=2, x1y1=1, x2y0=1, x4y0=4, x7y7=1)
    position = buyers(position, "truck", x0y0=1)
    for seat, wealth, gantt in (("red", 8, 0), ("green", 12, 5), ("purple", 15, 7)):
        position = position.with_company(seat, wealth=wealth, gantt=gantt)
    sparks = {"x1y1": {"car": 2}, "x5y5": {"truck": 1}}
    return position.but(sparks=sparks, face_down={"green": FaceDown(quadrant=1)})


POSITION = _position()
IT = Outlook(BOX, POSITION)
LUTON = IT.factory.dealerships[0]
SELLING = selling.Selling(BOX, POSITION, [*sell.sales(BOX, POSITION, "green")])
SALE = next(sale for sale in SELLING.sales if sale.niche == "x0y0")

SPEED = "newest=0 outgoing=1 step=3 minimum=0 access=4 best-other-step=5 best-human-step=4 \
most-cubes=2 fewest-cubes=1"
CARS = "buyers=9 sparks=2 bonus=0 own-mainlines=1 human-mainlines=1 all-mainlines=3"
AT_LUTON = "dealership-marketing=1 active-cubes=3 cubes=4 dealership-buyers=8"
IN_THE_CORNER = "revenue=6 cars-sold=2 price=3 buyers-left=1 stock-left=1 distance=0 contested=1 \
harm=3 competitors=2 window-placed=0"
# The words, what they are asked about, and all their values.
CASES = {
    "situations": (
        SITUATIONS,
        [IT],
        "year=2 clock=2 last-year=0 richest=0 wealth=12 lead=-3 lead-over-humans=4 gantt=5 slot=2 "
        "mainlines=2 research=4 marketing=1 capacity=3 cars=6 buyers-in-reach=8 "
        "idle-dealerships=1 steps-behind=2 trucks=1",
    ),
    "track": (
        tracks.TRACK_WORDS,
        [IT, "speed"],
        f"{SPEED} active=1 incoming=0 innovation=12 clock-ahead=1",
    ),
    "part": (
        tracks.PART_WORDS,
        [tracks.Equipping(BOX, POSITION, IT.factory.mainlines[1], "Dunstable", {}), "safety"],
        "active=0 incoming=0 newest=0 outgoing=0 step=1 minimum=1 access=1 best-other-step=1 "
        "best-human-step=1 most-cubes=1 fewest-cubes=0 cubes-here=0 cubes-short=1",
    ),
    "helped": (
        tracks.HELPED_WORDS,
        [tracks.Helping(BOX, POSITION, "speed"), "purple"],
        "step=5 most-cubes=4 clock-ahead=1 ahead=1 wealth=15 gantt=7 mainlines=1 slot=3 "
        "shared-types=1",
    ),
    "axis": (
        tracks.AXIS_WORDS,
        [IT, "horizontal"],
        f"{SPEED} is-horizontal=1 is-vertical=0 is-neutral=0 year=2 steps-behind=2",
    ),
    "focus": (
        focus.FOCUS_WORDS,
        [focus.Prospects(BOX, POSITION, {"speed": 1}, {"design": 2, "safety": 1}, 1), "pass"],
        "is-engineering=0 is-pass=1 is-sales=0 active-gain=1 inactive-gain=3 bands=1 lowest-slot=2 "
        "free-slots=2 year=2 gantt=5 slot=2 cars=6 buyers-in-reach=8 idle-dealerships=1",
    ),
    "type": (
        factories.TYPE_WORDS,
        [IT, "truck"],
        "is-car=0 is-truck=1 is-sports=0 buyers=1 sparks=1 bonus=1 own-mainlines=1 "
        "human-mainlines=0 all-mainlines=1",
    ),
    "tile": (
        factories.TILE_WORDS,
        [IT, "car"],
        f"{CARS} is-mainline=1 is-car=1 is-truck=0 is-sports=0 is-marketing=0 is-departments=0 "
        "year=2 cars=6 buyers-in-reach=8 steps-behind=2",
    ),
    "dealership": (
        factories.DEALERSHIP_WORDS,
        [IT, LUTON],
        f"{CARS} {AT_LUTON} niches-gained=1 idle=0 age=1",
    ),
    "niche": (selling.NICHE_WORDS, [SELLING, "x0y0"], f"{IN_THE_CORNER} best-window=9"),
    "sale": (selling.SALE_WORDS, [SELLING, SALE], f"{IN_THE_CORNER} {AT_LUTON} best-window=9"),
    "way": (
        selling.WAY_WORDS,
        [SELLING, selling.Way(SALE, Window(0, 0, 2, 2), "", ())],
        f"{IN_THE_CORNER} {AT_LUTON} potential=9 further-niches=1 others-niches=1 sparks-under=2",
    ),
    "mood": (
        selling.MOOD_WORDS,
        [SELLING, "spite"],
        "is-profit=0 is-spite=1 best-revenue=12 most-harm=3 contested-niches=2 stock=6 windows=0 "
        "year=2 lead-over-humans=4",
    ),
    # A car at (1, 1), and sports cars at (2, 2) and (3, 3).
    "card": (
        cards.CARD_WORDS,
        [IT, BOX.cards["red-13"]],
        "sparks=3 clocks=1 year=3 own-sparks=1 human-sparks=3 sparks-in-reach=1 "
        "sparks-in-human-reach=1 bonus=4 top-band=2 stops-clock=0",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_every_word_has_its_value(name):
    words, about, values = CASES[name]
    expected = {word: int(value) for word, value in (pair.split("=") for pair in values.split())}
    found = {
        word.name: word.value(*about) if word.name in words.measures else bool(word.value(*about))
        for word in words.words.values()
    }
    assert found == expected


def test_every_vocabulary_of_the_sheet_is_among_the_cases():
    used = (getattr(clause, "vocabulary", None) for clause in GAME.rule_sheet.clauses.values())
    assert {words for words in used if words and words.words} | {SITUATIONS} == {
        words for words, _, _ in CASES.values()
    }


def test_a_colour_that_stands_for_no_track_or_type_measures_nothing():
    assert tracks.AXIS_WORDS.words["step"].value(IT, "neutral") == 0
    assert factories.TILE_WORDS.words["buyers"].value(IT, "marketing") == 0
