"""Build: free tiles, one cube for what else it builds, and then parts for every mainline."""

from engine.core.mind import Mind
from engine.core.words import count
from engine.games.horseless_carriage.automa import marketing
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.equipping import equip
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.position import Factory
from engine.games.horseless_carriage.rules.build import unused_dealerships, with_new_mainline
from engine.games.horseless_carriage.terms import CAR_TYPES, TYPE_NAMES, CarType, factory_mark

_TYPE_COLOURS: dict[CarType, str] = {"car": "purple", "truck": "yellow", "sports": "blue"}
_TYPES: dict[str, CarType] = {kind: kind for kind in CAR_TYPES}


def build(view: Outlook, mind: Mind) -> Build:
    factory, marks = view.factory, [factory_mark(view.seat)]
    if free := view.settings.free_planning:
        factory = factory.but(planning=factory.planning + free)
        mind.note(f"It gets {count(free, 'free planning department')}", marks, clause="planning")
    while not factory.mainlines or not all(d.mainlines for d in factory.dealerships):
        factory = with_new_mainline(view.box, view.seat, factory, _free_type(view, mind, factory))

    bowl = Bowl[str]()
    _put_mainline_cubes(view, mind, factory, bowl)
    marketing.put_cubes(view, mind, factory, bowl)
    _put_department_cubes(view, mind, factory, bowl)
    match bowl.draw(mind, "Build"):
        case []:
            mind.note("An empty bowl builds nothing", marks, ruling=True, clause="empty bowl")
        case ["marketing"]:
            factory = marketing.add_department(view, mind, factory, bowl)
        case ["departments"]:
            factory = factory.but(research=factory.research + 1, planning=factory.planning + 1)
        case [kind]:
            factory = with_new_mainline(view.box, view.seat, factory, _TYPES[kind])
    return Build(seat=view.seat, factory=equip(view, mind, factory))


def _free_type(view: Outlook, mind: Mind, factory: Factory) -> CarType:
    if not view.settings.trucks_and_sports_cars:
        return "car"
    bowl = Bowl[str]()
    _put_type_cubes(view, factory, bowl)
    if drawn := bowl.draw(mind, "Free first mainline"):
        return _TYPES[drawn[0]]
    mind.note("With no cube to draw, it makes standard cars", ruling=True, clause="no type cube")
    return "car"


def _put_mainline_cubes(view: Outlook, mind: Mind, factory: Factory, bowl: Bowl[str]) -> None:
    settings, owned = view.settings, len(factory.mainlines)
    if settings.trucks_and_sports_cars:
        _put_type_cubes(view, factory, bowl)
    else:
        bowl.add("car", "purple", settings.build_mainline, "mainline")
    is_full = owned >= settings.most_mainlines
    if is_full or not unused_dealerships(view.box, view.seat, factory):
        why = f"it has {count(owned, 'mainline') if is_full else 'no dealership left'}"
        for kind in view.box.types:
            bowl[kind].leave_out(why)
        mind.note(f"The mainline cubes stay out, since {why}", clause="no mainline")


def _put_type_cubes(view: Outlook, factory: Factory, bowl: Bowl[str]) -> None:
    settings = view.settings
    for kind, colour in _TYPE_COLOURS.items():
        owned = sum(mainline.type == kind for mainline in factory.mainlines)
        buyers = sum(held.get(kind, 0) for held in view.position.buyers.values())
        cubes = bowl.add(kind, colour, settings.build_each_type, TYPE_NAMES[kind])
        if buyers and not owned:
            cubes.put(settings.build_missing_type, "as there are buyers and it makes none")
        if settings.buyers_per_mainline * owned >= buyers:
            why = f"as it has {count(owned, 'mainline')} for {count(buyers, 'buyer')}"
            cubes.take(settings.build_surplus_type, why)


def _put_department_cubes(view: Outlook, mind: Mind, factory: Factory, bowl: Bowl[str]) -> None:
    settings, why = view.settings, f"it has {count(factory.research, 'research department')}"
    red = bowl.add("departments", "red", settings.build_departments)
    if factory.research >= settings.most_research:
        red.leave_out(why)
        mind.note(f"The red cubes stay out, since {why}", clause="no departments")
    elif factory.research >= settings.ample_research:
        red.take(settings.build_ample_research, f"as {why}")
