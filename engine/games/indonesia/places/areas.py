"""An area by its province, and by the fewest plain words that fit no other area of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.games.indonesia.places import compass
from engine.games.indonesia.places.survey import Survey

_MARGIN = 0.25
"""Centres that differ by less than this share of an area's width look level."""
_SQUARELY, _AT_ALL = 50, 70
"""The degrees within which a coast is said to face one way, and within which it might be."""


class _Kind(NamedTuple):
    """Words, and all the areas of the province that they could mean."""

    words: tuple[str, ...]
    areas: Sequence[str]
    effort: float = 0
    """How hard they are to read off the board. The description with the least effort is used."""
    side: str = ""
    """The side of the province along which they lie, if they do."""


def describe_area(survey: Survey, area: str) -> str:
    title = survey.title[area]
    fellows = survey.provinces[title]
    if len(fellows) == 1:
        return title
    if survey.coast[area] and not survey.borders[area]:
        found = _as_island(survey, area, fellows)
    else:
        found = _on_mainland(survey, area, fellows)
    if best := min(found, default=None):
        return f"{title} ({best[1]})"
    return f"{title} ({compass.counted(area, {each: survey.centre(each) for each in fellows})})"


def _islands(survey: Survey, areas: Sequence[str]) -> list[str]:
    return [area for area in areas if survey.coast[area] and not survey.borders[area]]


def _as_island(survey: Survey, area: str, fellows: Sequence[str]) -> Iterator[tuple[float, str]]:
    islands = _islands(survey, fellows)
    if len(islands) == 1:
        yield 0, "the island"
        return
    centres = {island: survey.centre(island) for island in islands}
    margin = _MARGIN * survey.width(islands)
    if word := compass.extreme(area, centres, margin):
        yield 1, f"{word} island"
    for effort, rank in compass.ranks(area, centres, margin):
        yield effort, f"island, {rank}" if " " in rank else f"{rank} island"


def _on_mainland(survey: Survey, area: str, fellows: Sequence[str]) -> Iterator[tuple[float, str]]:
    islands = _islands(survey, fellows)
    mainland = [each for each in fellows if each not in islands]
    lead: tuple[str, ...] = ()
    if len(islands) >= len(mainland):
        # Among so many islands, a bare "west" would be looked for in the wrong place.
        is_whole = survey.landmass(area) == set(mainland)
        lead = (f"{len(mainland)}-area island" if is_whole else "mainland",)
    for kind in _kinds(survey, area, mainland):
        words = [*lead, *kind.words]
        if len(kind.areas) == 1:
            yield kind.effort, ", ".join(words)
            continue
        centres = {each: survey.centre(each) for each in kind.areas}
        margin = _MARGIN * survey.width(kind.areas)
        if not kind.side and (word := compass.extreme(area, centres, margin)):
            yield kind.effort + 1, ", ".join([*words, word])
        for effort, rank in compass.ranks(area, centres, margin, kind.side):
            yield kind.effort + effort, ", ".join([*words, rank])


def _kinds(survey: Survey, area: str, mainland: Sequence[str]) -> Iterator[_Kind]:
    shores = [_Kind((), mainland), *_shores(survey, area, mainland)]
    yield from shores
    for title in sorted({survey.title[n] for n in survey.borders[area]} - {survey.title[area]}):
        for kind in shores:
            beside = [a for a in kind.areas if title in map(survey.title.get, survey.borders[a])]
            if len(beside) == 1:
                yield _Kind((*kind.words, f"bordering {title}"), beside, kind.effort + 3)
    centre = compass.middle(map(survey.centre, mainland))
    for side in compass.SIDES:
        out = {a: compass.along(compass.between(centre, survey.centre(a)), side) for a in mainland}
        if out[area] >= _MARGIN * survey.width(mainland):
            yield _Kind((f"{side} side",), [a for a in mainland if out[a] > 0], 6, side)


def _shores(survey: Survey, area: str, mainland: Sequence[str]) -> Iterator[_Kind]:
    if not survey.coast[area]:
        yield _Kind(("inland",), [each for each in mainland if not survey.coast[each]], 0.5)
    seas = {sea for each in mainland for sea in survey.coast[each]}
    coasts = {sea: survey.coast_facing(mainland, sea) for sea in seas}
    for side in compass.SIDES:
        angles = {sea: compass.angle(coast, side) for sea, coast in coasts.items()}
        for sea in survey.coast[area]:
            if max(angles[sea], compass.angle(survey.facing(area, sea), side)) <= _SQUARELY:
                along = [a for a in mainland if any(angles[s] <= _AT_ALL for s in survey.coast[a])]
                yield _Kind((f"{side} coast",), along, 1.05 + angles[sea] / 1000, side)
