"""Build: the cubes that each mainline gains."""

from math import ceil

from engine.core.mind import Mind
from engine.core.words import count, listed
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.position import Factory, Mainline
from engine.games.horseless_carriage.rules.brochures import shortfalls
from engine.games.horseless_carriage.rules.build import access
from engine.games.horseless_carriage.terms import Dimension, dealership_mark


def equip(view: Outlook, mind: Mind, factory: Factory) -> Factory:
    for index, mainline in enumerate(factory.mainlines):
        if names := [d.name for d in factory.dealerships if index in d.mainlines]:
            factory = factory.with_mainline(index, _equipped(view, mind, mainline, names[0]))
    for dealership in factory.dealerships:
        if short := shortfalls(view.position, factory, dealership):
            text = f"{dealership.name} is left below the minimum in {listed(short)}"
            marks = [dealership_mark(view.seat, dealership.name)]
            mind.note(f"{text}, so it sells nothing", marks, ruling=True, clause="below minimum")
    return factory


def _equipped(view: Outlook, mind: Mind, mainline: Mainline, name: str) -> Mainline:
    bowl, marks = _fill_bowl(view, mainline, name), [dealership_mark(view.seat, name)]
    if not bowl:
        mind.note(f"{name} has all the cubes that it has access to", marks, clause="equip")
        return mainline
    lost = len(bowl) // view.settings.parts_per_loss
    text = f"{name} could take {count(len(bowl), 'cube')}"
    if lost:
        mind.note(f"{text}; it draws {lost} to go without", marks, clause="equip")
        bowl.keep_out(bowl.draw(mind, f"Cubes that {name} goes without", lost))
    else:
        mind.note(f"{text}, too few to lose one", marks, clause="equip")
    return mainline.with_specs({d: mainline.spec(d) + bowl[d].number for d in bowl.meanings})


def _fill_bowl(view: Outlook, mainline: Mainline, name: str) -> Bowl[Dimension]:
    position, bowl = view.position, Bowl[Dimension]()
    for dimension in position.tracks:
        step = access(position, view.seat, dimension)
        cubes = bowl.add(dimension, view.box.colour(dimension))
        if dimension in position.active:
            cubes.put(step, f"for access to step {step}")
        else:
            share = ceil(step / view.settings.inactive_steps_per_cube)
            cubes.put(share, f"for access to step {step} of an inactive track")
        cubes.take(mainline.spec(dimension), f"on {name} already")
    return bowl
