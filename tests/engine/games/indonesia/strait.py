"""A made-up map for small positions: six seas in a row, s0 in the west to s5 in the east.

     c0     c1     c2    …     inland; each touches the a and b below it, and the next c
    a0 b0  a1 b1  a2 b2  …     a touches its own sea; b also the next one
     s0     s1     s2    …
     d0     d1     d2    …     islands, each a province of its own

Province p0 is a0, b0 and c0, and has a deed of each kind, such as rice0 and shipping0.
"""

from functools import cache

from engine.core.chance import Chance
from engine.core.players import move_of, published_automa
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.games.indonesia.position import Company, IndonesiaPosition, Player
from engine.geometry.board import Board
from engine.storage.boards import game_on

SEATS = ("purple", "blue", "green", "yellow")
ME, HUMAN, ALLY, OTHER = SEATS
"""All but HUMAN are automas, and ME is to move."""
KINDS = ("shipping", "rice", "spice", "rubber", "oil")


def _region(name, group, left, top, right, bottom):
    ring = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return {"id": name, "kind": "land" if group else "sea", "group": group, "polygons": [[ring]]}


@cache
def board():
    regions, groups, deeds = [], [], []
    for i in range(6):
        x = 30 * i
        regions += [
            _region(f"c{i}", f"p{i}", x + 5, 0, x + 35, 10),
            _region(f"a{i}", f"p{i}", x + 5, 10, x + 25, 20),
            _region(f"b{i}", f"p{i}", x + 25, 10, x + 35, 20),
            _region(f"s{i}", None, x, 20, x + 30, 30),
            _region(f"d{i}", f"q{i}", x + 10, 30, x + 20, 40),
        ]
        groups += [{"id": f"p{i}", "name": f"Coast {i}"}, {"id": f"q{i}", "name": f"Isle {i}"}]
        deeds += [
            {"id": f"{kind}{i}", "era": "A", "kind": kind, "province": f"p{i}"}
            | ({"ship_limit": {"A": 3, "B": 4, "C": 5}} if kind == "shipping" else {})
            for kind in KINDS
        ]
    cards = {"west": "p0 p1 p2", "east": "p3 p4 p5", "wide": "p0 p2 p5", "one": "p1", "isle": "q0"}
    city_cards = [{"id": c, "era": "A", "provinces": p.split()} for c, p in cards.items()]
    return Board(
        game="indonesia",
        id="strait",
        name="Strait",
        practice=True,
        width=200,
        height=40,
        groups=groups,
        regions=regions,
        sheet={"deeds": deeds, "city_cards": city_cards},
    )


@cache
def strait(p0=None, **settings):
    """Return the game. `p0` names other areas for that province, such as "a0 b3"."""
    regions = board().regions
    if p0:
        groups = dict.fromkeys(["a0", "b0", "c0"], "q0") | dict.fromkeys(p0.split(), "p0")
        regions = tuple(each.but(group=groups.get(each.id, each.group)) for each in regions)
    return game_on(board().but(regions=regions), {"difficulty": "easy", **settings})


def company(deeds, owner, places, **more):
    deeds = deeds.split()
    fields = {"deeds": deeds, "owner": owner, "kind": deeds[0][:-1], "places": places.split()}
    return Company(**fields | more)


def position_in(phase, *companies, seats=SEATS, turn=ME, cities="", offer="", **fields):
    """`cities` reads "d0 d3:2"; a keyword that names a seat sets that seat's numbers."""
    return IndonesiaPosition(
        seats=[Seat(colour=seat, automa=seat != HUMAN) for seat in seats],
        players={seat: Player(**fields.pop(seat, {})) for seat in seats},
        order=fields.pop("order", seats),
        phase=phase,
        turn=turn,
        companies={each.id: each for each in companies},
        cities={city[:2]: int(city[3:] or 1) for city in cities.split()},
        offer=offer.split(),
        **fields,
    )


def with_humans(position, *humans):
    seats = [seat.but(automa=seat.colour not in humans) for seat in position.seats]
    return position.but(seats=(*seats,))


def traced(position, *faces, placed=(), source="test", answers=None, **settings):
    """Return the automa's move, which the referee must accept, and its trace."""
    game = strait(**settings)
    trace = Trace(game.settings, Chance(source, faces=faces, answers=answers), placed)
    move = move_of(published_automa, game, position, trace)
    game.play(position, move)
    return move, trace


def explained(position, *faces, **more):
    move, trace = traced(position, *faces, **more)
    return move, trace.reasons


def line_of(clause, position, *faces, **more):
    """Return the first line that a clause writes in Why, or None."""
    return next((r for r in explained(position, *faces, **more)[1] if r.clause == clause), None)


def decided(position, *faces, **more):
    return explained(position, *faces, **more)[0]


def always(position, *faces, **more):
    """Return the automa's move, where no chance beyond the given faces has a say in it."""
    (move,) = {decided(position, *faces, source=str(n), **more) for n in range(6)}
    return move


def dice_rolled(position, *faces, **more):
    return [len(reason.dice) for reason in explained(position, *faces, **more)[1] if reason.dice]


def after(position, *moves, **settings):
    """Return the outcome of moves in record notation, each by the seat to move."""
    game, events = strait(**settings), []
    for move in moves:
        position, more = game.play(position, game.read_move({"seat": position.turn, **move}))
        events += more
    return position, " ".join(event.text for event in events)
