"""The cards of whole actions, the phase strip and the warning of the last round."""

import pytest

from tests.engine.games.indonesia.strait import HUMAN, ME, company, position_in, strait

GAME = strait()
RICE = company("rice0", ME, "a0 b0 c0")


def moves(*written):
    return [GAME.read_move({"seat": ME, **each}) for each in written]


def sale():
    goods = [("a0", "s0", "d0"), ("b0", "s1", "d1"), ("c0", "s1", "d1")]
    ship = [{"from": a, "line": "shipping0", "via": [sea], "to": city} for a, sea, city in goods]
    return {"do": "operate", "company": "rice0", "ship": ship, "expand": ["a1"]}


def selling(*more):
    line = company("shipping0", HUMAN, "s0 s1 s1", has_operated=True)
    return position_in("operations", RICE, line, *more, cities="d0 d1:2")


def test_an_operation_says_what_it_earns_and_what_to_take():
    assert GAME.headline(selling(), moves(sale())) == (
        "Purple operates Coast 0 rice",
        "It sells 3 goods and earns 45. Take 4 rice goods.",
    )


def test_a_delivery_lists_its_cities_and_then_its_payments():
    delivery, area = GAME.instructions(selling(), *moves(sale()))
    assert delivery.line.splitlines() == [
        "It sells 3 goods:",
        "1 on Isle 0",
        "2 on Isle 1",
        "Blue takes 15 from the supply.",
    ]
    assert area.line.startswith("Rice on Coast 1")


def test_several_operations_share_a_headline_and_each_names_its_company():
    position = selling(company("shipping4", ME, "s4"))
    both = moves(sale(), {"do": "operate", "company": "shipping4", "expand": ["s5"]})
    assert GAME.headline(position, both) == (
        "Purple operates 2 companies",
        "It sells 3 goods and earns 45. Take 4 rice goods and 1 ship.",
    )
    (ship,) = GAME.instructions(position, both[1])
    assert ship.line.startswith("Coast 4 shipping\nShip in ")


@pytest.mark.parametrize(
    ("move", "text", "supply"),
    [
        ({"do": "city", "area": "a0"}, "Purple founds a city", "Take 1 city stone of size 1."),
        (
            {"do": "acquire", "deed": "oil1", "area": "a1"},
            "Purple starts Coast 1 oil",
            "Give Purple the deed. Take 1 oil good.",
        ),
        (
            {"do": "remove", "areas": ["a0", "b0"]},
            "Purple gives up 2 areas for siap faji",
            "Return 2 goods to the supply.",
        ),
    ],
)
def test_other_actions_have_headlines(move, text, supply):
    assert GAME.headline(selling(), moves(move)) == (text, supply)


def test_a_move_without_pieces_speaks_for_itself():
    assert GAME.headline(position_in("bids"), moves({"do": "bid", "amount": 3})) is None


@pytest.mark.parametrize(("phase", "name"), [("auction", "Mergers"), ("growth", "City growth")])
def test_the_strip_has_the_seven_phases(phase, name):
    strip = GAME.phase_strip(position_in(phase))
    assert (len(strip.names), strip.names[strip.current]) == (7, name)


@pytest.mark.parametrize(
    ("phase", "fields", "warning"),
    [
        ("operations", {"offer": "oil1 oil2"}, "Last round"),
        ("operations", {"offer": "oil1 oil2", "era": "B"}, ""),
        ("cities", {}, ""),
        ("bids", {"offer": "oil1 rice2"}, "May be the last round"),
        ("bids", {"offer": "oil1 oil2 oil3 rice1 rice2 rice3 spice1 spice2"}, ""),
        ("research", {"offer": "oil1 rice2"}, ""),
    ],
)
def test_the_last_round_is_announced(phase, fields, warning):
    position = position_in(phase, **{"era": "C", **fields})
    assert GAME.last_round_warning(position).partition(":")[0] == warning
