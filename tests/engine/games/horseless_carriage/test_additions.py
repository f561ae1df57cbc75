"""The single changes that make up a Build."""

from engine.games.horseless_carriage.position import Factory, Mainline
from engine.games.horseless_carriage.rules import additions
from tests.engine.games.horseless_carriage.tables import BOX, factory, humans, steps


def test_a_department_is_added_one_at_a_time():
    built = additions.with_department(factory(Mainline()), "planning")
    built = additions.with_marketing(built, built.dealerships[0])
    assert (built.research, built.planning, built.dealerships[0].marketing) == (1, 2, 1)


def test_a_higher_spec_takes_a_part_on_each_weakest_mainline_of_the_dealership():
    mainlines = [Mainline(specs={"speed": speed}) for speed in (1, 1, 3, 1)]
    built = factory(*mainlines, touching=[[0, 1, 2], [3]])
    built = additions.with_higher_spec(built, built.dealerships[0], "speed")
    assert [mainline.spec("speed") for mainline in built.mainlines] == [2, 2, 3, 1]


def test_a_dealership_goes_with_its_last_mainline_unless_it_stood_before():
    before = factory(Mainline())
    built = additions.with_contact(before, "Grugliasco", 0, True)
    assert built.sharers(0) == 2
    assert additions.stranded_dealerships(built, Factory()) == []
    for name in ("Torino", "Grugliasco"):
        built = additions.with_contact(built, name, 0, False)
    assert additions.stranded_dealerships(built, before) == ["Grugliasco"]


def test_too_high_a_spec_is_an_objection_but_an_incomplete_layout_is_not():
    position = steps(humans("build"), speed=(1, 1, 1))
    no_dealership = Factory(mainlines=[Mainline(specs={"speed": 1})])
    assert not additions.objection(BOX, position, no_dealership)
    too_fast = factory(Mainline(specs={"speed": 2}))
    assert "access to step 1" in additions.objection(BOX, position, too_fast)
