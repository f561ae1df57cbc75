"""A sea by the coasts that it washes. The words follow "the sea"."""

import math
from collections.abc import Iterator
from itertools import combinations

from engine.games.indonesia.places import compass
from engine.games.indonesia.places.areas import describe_area
from engine.games.indonesia.places.survey import Survey

_SQUARELY, _AT_ALL = 30, 60
"""The degrees within which a sea is said to lie one way, and within which it might be."""


def describe_sea(survey: Survey, sea: str) -> str:
    """Return the first description that fits no other sea."""
    return next(_descriptions(survey, sea))


def _descriptions(survey: Survey, sea: str) -> Iterator[str]:
    atlas = survey.atlas
    shore = atlas.neighbours(sea, "land")
    titles = sorted({survey.title[area] for area in shore})
    enclosed = {
        title: sum(_is_enclosed(survey, a, sea) for a in survey.provinces[title])
        / len(survey.provinces[title])
        for title in titles
    }
    yield from (f"around {title}" for title in titles if enclosed[title] == 1)
    yield from (words for _, words in sorted(_by_compass(survey, sea, titles)))
    yield from (f"around most of {title}" for title in titles if enclosed[title] > 0.5)
    yield from (f"off {title}" for title in titles if _seas_of(survey, title) == {sea})
    for one, other in combinations(titles, 2):
        if _seas_of(survey, one) & _seas_of(survey, other) == {sea}:
            yield f"off both {one} and {other}"
    yield from (f"off {describe_area(survey, a)}" for a in shore if survey.coast[a] == (sea,))
    seas = [region.id for region in atlas.board.regions if region.kind == "sea"]
    if not shore and all(atlas.neighbours(other, "land") for other in seas if other != sea):
        yield "that has no coast"
    yield f"that is {compass.counted(sea, {each: survey.centre(each) for each in seas})}"


def _by_compass(survey: Survey, sea: str, titles: list[str]) -> Iterator[tuple[float, str]]:
    """Yield each "north of" that only this sea is, ranked by the width of that coast."""
    for title in titles:
        areas = survey.provinces[title]
        coasts = {each: survey.coast_facing(areas, each) for each in _seas_of(survey, title)}
        own = coasts.pop(sea)
        width = math.hypot(*own)
        if width < survey.width(areas) / 2:
            continue
        for word in compass.POINTS:
            rivals = (c for c in coasts.values() if math.hypot(*c) > width / 10)
            is_alone = all(compass.angle(coast, word) > _AT_ALL for coast in rivals)
            if is_alone and compass.angle(own, word) <= _SQUARELY:
                plainness = 1.2 if word in compass.SIDES else 1
                yield -plainness * compass.along(own, word), f"{word} of {title}"


def _seas_of(survey: Survey, title: str) -> set[str]:
    return {sea for area in survey.provinces[title] for sea in survey.coast[area]}


def _is_enclosed(survey: Survey, area: str, sea: str) -> bool:
    """Return whether the area is on an island with this sea all round it."""
    island = survey.landmass(area)
    if {each for part in island for each in survey.coast[part]} != {sea}:
        return False
    return math.hypot(*survey.coast_facing(island, sea)) < survey.width(island) / 2
