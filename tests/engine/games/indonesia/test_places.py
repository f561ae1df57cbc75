"""The words by which the player finds an area or a sea."""

import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import shapely

from engine.games.indonesia.archipelago import Archipelago
from engine.games.indonesia.places.landmarks import spot
from engine.geometry.atlas import Atlas
from engine.storage.boards import read_board
from tests.engine.games.indonesia.strait import HUMAN, ME, board, company, position_in, strait

BOARDS = Path(__file__).parents[4] / "boards" / "indonesia"
STEPS = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}
WAY = r"((?:north|south|east|west)(?:-east|-west)?)"
every_board = pytest.mark.parametrize("name", ["green", "brown", "lantern", "strait"])


@cache
def isles_of(name):
    return Archipelago(Atlas(board() if name == "strait" else read_board(BOARDS / f"{name}.json")))


def step(way):
    return [sum(STEPS[part][axis] for part in way.split("-")) for axis in (0, 1)]


def reach(isles, area, way):
    centre, (x, y) = isles.atlas.shape(area).centroid, step(way)
    return centre.x * x + centre.y * y


def looks_out_on(isles, area, way, seas):
    """Whether more of the area's shore has one of these seas just that way than the other way."""
    shore = shapely.get_coordinates(shapely.segmentize(isles.atlas.shape(area).boundary, 1))

    def wet(stride):
        beyond = shore + [part * stride for part in step(way)]
        return sum(shapely.contains_xy(isles.atlas.shape(sea), beyond).mean() for sea in seas)

    return wet(0.5) > wet(-0.5) + 0.02


def is_island(isles, area):
    return all(isles.atlas.link_between(area, other) for other in isles.land[area])


@every_board
def test_no_two_places_share_a_description_and_none_is_long(name):
    isles = isles_of(name)
    names = Counter(map(isles.name, [*isles.areas, *isles.seas]))
    assert names.most_common(1)[0][1] == 1
    assert max(map(len, names)) <= 55


@every_board
def test_every_word_about_an_area_is_true(name):
    isles = isles_of(name)
    for area in isles.areas:
        title, _, words = isles.name(area).removesuffix(")").partition(" (")
        assert title == isles.province_names[isles.province_of[area]]
        fellows = isles.provinces[isles.province_of[area]]
        peers = [each for each in fellows if is_island(isles, each) == is_island(isles, area)]
        for phrase in filter(None, words.split(", ")):
            peers = those_meant(isles, area, phrase, peers)
            assert area in peers, isles.name(area)


def those_meant(isles, area, phrase, peers):
    if phrase == "inland":
        return [each for each in peers if not isles.coast[each]]
    if found := re.fullmatch(f"{WAY} coast", phrase):
        seas = [sea for sea in isles.coast[area] if looks_out_on(isles, area, found[1], [sea])]
        return [each for each in peers if looks_out_on(isles, each, found[1], seas)]
    if found := re.fullmatch(f"{WAY} side", phrase):
        mean = sum(reach(isles, each, found[1]) for each in peers) / len(peers)
        return [each for each in peers if reach(isles, each, found[1]) > mean]
    if found := re.fullmatch(f"{WAY}(ernmost)?( end| island)?", phrase):
        return [max(peers, key=lambda each: reach(isles, each, found[1]))]
    if found := re.fullmatch(rf"(second|third|number (\d)) from the {WAY}", phrase):
        rank = int(found[2] or ("second", "third").index(found[1]) + 2)
        return [sorted(peers, key=lambda each: -reach(isles, each, found[3]))[rank - 1]]
    if phrase.startswith("middle"):
        rows = (sorted(peers, key=lambda each: reach(isles, each, way)) for way in STEPS)
        return [each for row in rows for each in row[1:-1]]
    if phrase.startswith("bordering "):
        titles = {isles.city_name(other) for other in isles.land[area]}
        return peers if phrase.removeprefix("bordering ") in titles else []
    assert re.fullmatch(r"the island|island|mainland|\d-area island", phrase), phrase
    assert is_island(isles, area) == (phrase in ("the island", "island"))
    return peers


@every_board
def test_a_sea_lies_where_it_is_said_to(name):
    isles = isles_of(name)
    for sea in isles.seas:
        found = re.fullmatch(f"the sea (?:{WAY} of|around most of|around) (.+)", isles.name(sea))
        areas = [area for area in isles.areas if isles.city_name(area) == found[2]]
        if found[1]:
            assert any(looks_out_on(isles, area, found[1], [sea]) for area in areas)
        else:
            assert sum(isles.coast[area] == {sea} for area in areas) > len(areas) / 2


@pytest.mark.parametrize(
    ("place", "words"),
    [
        ("jawa-tengah-3", "Jawa Tengah (south-east)"),
        ("jawa-tengah-4", "Jawa Tengah (north-east)"),
        ("jawa-timur-5", "Jawa Timur (the island)"),
        ("jambi-1", "Jambi (inland)"),
        ("maluku-6", "Maluku (3-area island, middle)"),
        ("sea-07", "the sea north of Jawa Barat"),
        ("sea-19", "the sea around Halmahera"),
    ],
)
def test_the_printed_map_is_described_by_what_it_prints(place, words):
    assert isles_of("green").name(place) == words


def test_places_are_told_apart_where_provinces_share_a_name_and_seas_have_no_coast():
    groups = [group.but(name="Same") for group in board().groups]
    regions = [each for each in board().regions if each.kind == "sea" or each.id[1] in "01"]
    isles = Archipelago(Atlas(board().but(groups=groups, regions=regions)))
    assert len({*map(isles.name, isles.eastness)}) == len(regions)


RICE, LINE = company("rice0", ME, "a0"), company("shipping0", HUMAN, "s0 s0 s1")


@pytest.mark.parametrize(
    ("place", "moving", "landmark"),
    [
        ("b0", RICE, ", east of its rice"),
        ("b0", company("rice0", ME, "a0 c0"), ""),
        ("b2", None, ", next to the city"),
        ("b1", None, ", next to the city in Coast 2"),
        ("s0", None, ", with Blue’s ships"),
        ("s1", LINE, ", where it has a ship already"),
        ("s2", LINE, ", by the city in Coast 2"),
        ("s4", None, ""),
    ],
)
def test_a_piece_nearby_helps_to_find_the_spot(place, moving, landmark):
    isles, position = strait().isles, position_in("operations", RICE, LINE, cities="a2")
    assert spot(isles, position, place, moving) == isles.name(place) + landmark
