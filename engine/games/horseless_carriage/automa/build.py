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
from engine.games.horseless_carriage.automa.mainlines import TYPES
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules.build import unused_dealerships, with_new_mainline
from engine.games.horseless_carriage.terms import factory_mark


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


def _new_mainline(trace: Trace, it: _Drawn) -> Factory | None:
    if it.cube not in TYPES:
        return None
    return with_new_mainline(it.box, it.seat, it.factory, TYPES[it.cube])


def _new_marketing(trace: Trace, it: _Drawn) -> Factory | None:
    return marketing.add_department(trace, it, it.bowl) if it.cube == "marketing" else None


def _new_departments(trace: Trace, it: _Drawn) -> Factory | None:
    if it.cube != "departments":
        return None
    return it.factory.but(research=it.factory.research + 1, planning=it.factory.planning + 1)


BUILD = Decision("build", "Build", source="Build")

_PLANNING = Condition[Outlook](
    BUILD,
    "planning",
    "It gets {free_planning:#free planning department}",
    lambda it: it.settings.free_planning,
)
_BENEFITS = Condition[marketing.Covers](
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
    *mainlines.TYPE_LINES,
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
        "Leave green out once it has built all its marketing departments.",
        lambda it: marketing.is_spent(it.factory),
        of=["marketing"],
        says="The green cubes stay out, since it has no marketing department left",
        ruling="It has four, as a human does.",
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
    cubes={
        **mainlines.TYPE_CUBES,
        "marketing": Cube("green", "marketing"),
        "departments": Cube("red", "departments"),
    },
    says="Build",
)
_CUBE = FirstThatApplies[_Drawn, Factory](
    BUILD,
    "cube",
    "The cube decides.",
    Alternative(
        "mainline",
        "Purple, yellow or blue builds a mainline of that type, with a new dealership.",
        _new_mainline,
    ),
    Alternative("marketing", "Green builds a marketing department, as below.", _new_marketing),
    Alternative(
        "departments", "Red builds a research and a planning department.", _new_departments
    ),
    Alternative(
        "empty-bowl",
        "An empty bowl builds nothing.",
        lambda _, it: it.factory,
        says="An empty bowl builds nothing",
        ruling="The text does not foresee one.",
    ),
)


def build(trace: Trace, outlook: Outlook) -> Build:
    if _PLANNING.holds(trace, outlook, [factory_mark(outlook.seat)]):
        planning = outlook.factory.planning + outlook.settings.free_planning
        outlook = outlook.with_factory(outlook.factory.but(planning=planning))
    outlook = mainlines.with_free_mainlines(trace, outlook)
    box, position = outlook.box, outlook.position
    bowl = _BOWL.fill(trace, _Prospects(box, position, _would_benefit(trace, outlook)))
    cube = next(iter(bowl.draw(trace)), None)
    factory = _CUBE.decide(trace, _Drawn(box, position, cube, bowl))
    factory = equip(trace, outlook, factory)
    summaries.build(trace, outlook, bowl, cube, factory)
    return Build(seat=outlook.seat, factory=factory)


def _would_benefit(trace: Trace, outlook: Outlook) -> bool:
    if marketing.is_spent(outlook.factory):
        return False
    covers = (marketing.best_covers(outlook, d) for d in marketing.growable(outlook))
    return any(_BENEFITS.holds(trace, each, each.niches) for each in covers)
