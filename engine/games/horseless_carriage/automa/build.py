"""Build: free tiles, one cube for what else it builds, and then parts for every mainline."""

from dataclasses import dataclass

from engine.core.rule_sheet import (
    Alternative,
    Bowl,
    Condition,
    Contents,
    Cube,
    Decision,
    FirstThatApplies,
    LeaveOut,
    PutIn,
    TakeOut,
    Trace,
)
from engine.games.horseless_carriage.automa import mainlines, marketing, summaries
from engine.games.horseless_carriage.automa.equipping import equip
from engine.games.horseless_carriage.automa.mainlines import SPARE_TYPES, TYPES
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.factories import TILE_WORDS, Covers, best_covers
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules.build import unused_dealerships, with_new_mainline
from engine.games.horseless_carriage.terms import CarType, factory_mark


@dataclass(frozen=True)
class _Prospects(Outlook):
    would_benefit: bool
    """Whether a larger window would help any of its dealerships."""

    @property
    def mainline_count(self) -> int:
        return len(self.factory.mainlines)


@dataclass(frozen=True)
class _Drawn(Outlook):
    cube: str | None
    bowl: Contents[str]


def _cubes(it: Outlook) -> dict[str, Cube]:
    types = {kind: cube for kind, cube in mainlines.TYPE_CUBES.items() if kind in it.box.types}
    return types | {
        "marketing": Cube("green", "marketing"),
        "departments": Cube("red", "departments"),
    }


def _with_mainline(it: Outlook, kind: CarType | None) -> Factory | None:
    if kind is None or not unused_dealerships(it.box, it.seat, it.factory):
        return None
    return with_new_mainline(it.box, it.seat, it.factory, kind)


def _with_departments(it: Outlook, research: int, planning: int) -> Factory:
    factory = it.factory
    return factory.but(research=factory.research + research, planning=factory.planning + planning)


def _new_marketing(trace: Trace, it: _Drawn) -> Factory | None:
    return marketing.add_department(trace, it, it.bowl) if it.cube == "marketing" else None


def _new_departments(trace: Trace, it: _Drawn) -> Factory | None:
    if it.cube != "departments":
        return None
    return _with_departments(it, it.settings.red_cube_research, it.settings.red_cube_planning)


def _spare_mainline(name: str) -> Alternative[_Drawn, Factory]:
    words, pick = SPARE_TYPES[name]
    rule = f"Whatever the cube, a dealership that is left gets a mainline of {words}"
    return Alternative(name, f"{rule}.", lambda _, it: _with_mainline(it, pick(it)), says=rule)


BUILD = Decision("build", "Build", source="Build")

_PLANNING = Condition[Outlook](
    BUILD,
    "planning",
    "It gets {free_planning:#free planning department}",
    lambda it: it.settings.free_planning,
)
_BENEFITS = Condition[Covers](
    BUILD,
    "would-benefit",
    "It checks whether a larger window would help any of its dealerships.",
    lambda it: it.larger > it.present,
    says="A larger window would let {it.dealership} serve {it.larger} niches, not {it.present}",
    ruling="It helps if the next size would cover more niches with a buyer that the dealership "
    "could serve. Each size is taken at its best legal place.",
)
_BOWL = Bowl[_Prospects, str](
    BUILD,
    "bowl",
    "It fills the bowl, and draws one cube.",
    PutIn(
        "mainline",
        "In the game of standard cars, put in {build_mainline} purple, for a mainline.",
        "build_mainline",
        of=["car"],
        when=lambda it: not mainlines.has_types(it),
        house_rules=["trucks_and_sports_cars"],
    ),
    *mainlines.type_lines(
        "further_each_type",
        "further_missing_type",
        "further_surplus_type",
        "further_buyers_per_mainline",
    ),
    LeaveOut(
        "most-mainlines",
        "Leave the mainline cubes out once it has {most_mainlines:#mainline}.",
        lambda it: it.mainline_count >= it.settings.most_mainlines,
        of=TYPES,
        says="The mainline cubes stay out, since it has {it.mainline_count:#mainline}",
    ),
    LeaveOut(
        "no-dealership",
        "Leave the mainline cubes out if it has no dealership left to go with a new one.",
        lambda it: not unused_dealerships(it.box, it.seat, it.factory),
        of=TYPES,
        says="The mainline cubes stay out, since it has no dealership left",
        ruling="The text does not foresee that its dealerships run out.",
    ),
    PutIn(
        "marketing",
        "Put in {build_marketing} green, for marketing.",
        "build_marketing",
        of=["marketing"],
    ),
    LeaveOut(
        "no-marketing",
        "Leave green out once it has {most_marketing:#marketing department}.",
        lambda it: marketing.is_spent(it.factory, it.settings.most_marketing),
        of=["marketing"],
        says="The green cubes stay out, since it has no marketing department left",
        ruling="It owns four, as a human does.",
    ),
    LeaveOut(
        "largest-windows",
        "Leave green out if none of its windows can grow.",
        lambda it: not marketing.growable(it),
        of=["marketing"],
        says="The green cubes stay out, since none of its windows can grow",
        ruling="It builds no department that could never matter.",
    ),
    TakeOut(
        "no-benefit",
        "Take out {build_idle_marketing} green if no larger window would help.",
        "build_idle_marketing",
        lambda it, _: not it.would_benefit,
        of=["marketing"],
        says="{amount} as no larger window would serve it better",
    ),
    PutIn(
        "departments",
        "Put in {build_departments} red, for research and planning.",
        "build_departments",
        of=["departments"],
    ),
    TakeOut(
        "ample-research",
        "Take out {build_ample_research} red once it has {ample_research:#research department}.",
        "build_ample_research",
        lambda it, _: it.factory.research >= it.settings.ample_research,
        of=["departments"],
        says="{amount} as it has {it.factory.research:#research department}",
    ),
    LeaveOut(
        "most-research",
        "Leave red out once it has {most_research:#research department}.",
        lambda it: it.factory.research >= it.settings.most_research,
        of=["departments"],
        says="The red cubes stay out, since it has {it.factory.research:#research department}",
    ),
    cubes=_cubes,
    vocabulary=TILE_WORDS,
    says="Build",
)
_CUBE = FirstThatApplies[_Drawn, Factory](
    BUILD,
    "cube",
    "The cube decides.",
    Alternative(
        "mainline",
        "Purple, yellow or blue builds a mainline of that type, if it has a dealership left.",
        lambda _, it: _with_mainline(it, TYPES.get(it.cube or "")),
    ),
    Alternative("marketing", "Green builds a marketing department, as below.", _new_marketing),
    Alternative(
        "departments",
        "Red builds {red_cube_research} research and {red_cube_planning} planning "
        "{red_cube_planning:?department|departments}.",
        _new_departments,
    ),
    Alternative(
        "empty-bowl",
        "Otherwise, as with an empty bowl, it builds nothing.",
        lambda _, it: it.factory,
        says="{has_cube:?Its cube|An empty bowl} builds nothing",
        ruling="The text does not foresee an empty bowl.",
        fixed="Its Build must go on to the equipping.",
    ),
    spares=[
        *map(_spare_mainline, SPARE_TYPES),
        Alternative(
            "any-marketing",
            "Whatever the cube, it builds a marketing department, as below.",
            lambda trace, it: marketing.add_department(trace, it, it.bowl),
        ),
        Alternative(
            "any-departments",
            "Whatever the cube, it builds a research and a planning department.",
            lambda _, it: _with_departments(it, 1, 1),
        ),
    ],
)


def build(trace: Trace, outlook: Outlook) -> Build:
    if _PLANNING.holds(trace, outlook, [factory_mark(outlook.seat)]):
        planning = outlook.factory.planning + outlook.settings.free_planning
        outlook = outlook.with_factory(outlook.factory.but(planning=planning))
    # A variant's clauses ask about the factory as it stands when their turn comes.
    outlook = trace.outlook = mainlines.with_free_mainlines(trace, outlook)
    box, position, rules = outlook.box, outlook.position, outlook.rules
    bowl = _BOWL.fill(trace, _Prospects(box, position, _would_benefit(trace, outlook), rules=rules))
    cube = next(iter(bowl.draw(trace)), None)
    drawn = _Drawn(box, position, cube, bowl, rules=rules)
    factory, by = _CUBE.decide(trace, drawn, has_cube=bool(cube)), _CUBE.taken(trace)
    trace.outlook = outlook.with_factory(factory)
    equipped = equip(trace, outlook, factory)
    summaries.build(trace, outlook, bowl, cube, by, equipped)
    return Build(seat=outlook.seat, factory=equipped.factory)


def _would_benefit(trace: Trace, outlook: Outlook) -> bool:
    if marketing.is_spent(outlook.factory):
        return False
    covers = (best_covers(outlook, d) for d in marketing.growable(outlook))
    return any(_BENEFITS.holds(trace, each, each.niches) for each in covers)
