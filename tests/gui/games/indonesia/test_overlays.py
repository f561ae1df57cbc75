"""What is drawn over the pieces: deliveries, ghosts, chores and the company under the pointer."""

import math
from collections import Counter
from itertools import combinations

import pytest

from engine.core.speech import Event, Instruction, Piece
from engine.games.indonesia.chore_marks import goods_mark, stone_mark
from engine.games.indonesia.terms import deed_mark
from gui.games.indonesia import routes
from gui.games.indonesia.map_pieces import ship_points
from gui.games.indonesia.marks import company_mark
from gui.graphics.boxes import centre, holds, inset, overlap
from tests.gui.games.indonesia.recorded import (
    fullest,
    largest_sale,
    played,
    printed_view,
    session_at,
)
from tests.gui.text_sizes import small_texts

pytestmark = pytest.mark.usefixtures("qapp")


def badges(sprites):
    """Each sprite that bears text, with its text."""
    return [(sprite, text) for sprite in sprites for text, _ in small_texts([sprite], 0)]


def by_nearest_city(view, position, sprites):
    def nearest(sprite):
        at = centre(sprite.bounds)
        return min(position.cities, key=lambda city: math.dist(view.chart.points[city], at))

    return sorted((nearest(sprite), text) for sprite, text in badges(sprites))


def test_a_stretch_that_several_lines_sail_is_drawn_once_with_all_their_goods():
    view, (position, move) = printed_view(), largest_sale()
    loads = routes.bundle(
        view.courses, position, position.company_of(move.company), move.ship
    ).loads
    assert len({good.line for good in move.ship}) > 1
    assert len({*map(frozenset, loads)}) == len(loads)
    assert loads.total() == sum(len(good.via) + 1 for good in move.ship)


def test_each_city_of_a_large_delivery_has_one_arrow_and_one_number_beside_it():
    view, (position, move) = printed_view(), largest_sale()
    company, landed = position.company_of(move.company), Counter(good.to for good in move.ship)
    sprites = [*routes.delivery_sprites(view.courses, position, company, move.ship)]
    assert by_nearest_city(view, position, sprites) == sorted(
        (c, f"+{n}") for c, n in landed.items()
    )
    boxes = [inset(sprite.bounds, 3) for sprite, _ in badges(sprites)]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    stretches = [s.arguments for s in sprites if s.draw.__name__ == "_draw_stretch"]
    ends = [course[-1] for course, _, _, gap in stretches if gap]
    assert sorted(ends) == sorted(view.chart.points[city] for city in landed)
    assert len({ink for _, _, ink, _ in stretches}) == 1
    assert len({width for _, width, _, _ in stretches}) > 3


@pytest.mark.parametrize("quarter_turns", [0, 1])
def test_two_new_ships_in_one_sea_have_ghosts_that_lie_apart(quarter_turns):
    view, (position, _) = printed_view(quarter_turns), fullest()
    for line in position.lines:
        for sea in view.isles.seas:
            told = Instruction(text="", piece=Piece(kind="ship", colour=line.owner), target=sea)
            after_one = position.with_company(line.but(places=(*line.places, sea)))
            (first,), (second,) = view.ghost(position, told), view.ghost(after_one, told)
            first, second = centre(first.bounds), centre(second.bounds)
            assert math.dist(first, second) > 12, sea
            afloat = ship_points(view.spots, position).values()
            assert min(math.dist(first, at) for at in afloat) > 12, sea


def test_a_sale_and_the_growth_that_follows_it_are_counted_on_their_cities():
    view, (position, _) = printed_view(), fullest()
    city = next(city for city, size in position.cities.items() if size == 2)
    chores = (
        Event(text="", marks=(goods_mark(city),) * 2),
        Event(text="", marks=(stone_mark(city),)),
    )
    sprites = [sprite for chore in chores for sprite in view.chore_sprites(position, chore)]
    assert by_nearest_city(view, position, sprites) == [(city, "+2"), (city, "1→2")]
    assert not overlap(*(inset(sprite.bounds, 3) for sprite in sprites))
    assert all(view.outline(position, chore.marks[0]) for chore in chores)
    assert not list(view.chore_sprites(position, Event(text="", marks=(city,))))


def test_new_deeds_and_a_mergers_pieces_are_singled_out():
    view, seen = printed_view(), set()
    for before, _, position, events in played("08"):
        for event in events:
            sprites = [*view.chore_sprites(position, event)]
            merged = [c for c in position.companies.values() if c.places == event.marks]
            if position.offer and event.marks == (*map(deed_mark, position.offer),):
                seen.add("deeds")
                points = [view.anchor(position, mark) for mark in event.marks]
                assert all(any(holds(s.bounds, at) for s in sprites) for at in points)
            elif merged and before.auction:
                seen.add(merged[0].is_shipping)
                assert len(sprites) == len(set(event.marks))
    assert seen == {"deeds", True, False}


def test_pointing_at_a_card_rings_its_pieces_and_numbers_each_island(player):
    position, _ = fullest()
    company = max(position.producers, key=lambda c: len(printed_view().isles.zones(c.places)))
    player.sit_down(session_at(position)).hover(company_mark(company.id))
    shown = player.screen.map.layers._layers["selection"]
    for area in company.places:
        assert any(centre(sprite.bounds) == pytest.approx(player.point(area)) for sprite in shown)
    numbers = [text for _, text in badges(shown)]
    assert len(numbers) > 1
    assert set(numbers) == {str(company.number)}


def test_the_chores_of_a_recorded_game_count_every_good_sold_and_every_city_grown():
    view = printed_view()
    for before, move, after, events in played("08"):
        sprites = [sprite for event in events for sprite in view.chore_sprites(after, event)]
        texts = [text for _, text in badges(sprites)]
        sold = len(move.ship or ()) if move.do == "operate" else 0
        grown = sum(after.cities[city] > size for city, size in before.cities.items())
        # Cities that a seat picks are its move, and no chore.
        grown -= len(move.cities) if move.do == "grow" else 0
        assert sum(int(text) for text in texts if text[0] == "+") == sold
        assert sum("→" in text for text in texts) == grown
