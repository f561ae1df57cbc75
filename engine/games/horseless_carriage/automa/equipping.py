"""Build: the cubes that each mainline gains."""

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
    position, bowl = view.position, Bowl[Dimension]()
    for dimension in position.tracks:
        steps = access(position, view.seat, dimension)
        cubes = bowl.add(dimension, view.colour(dimension))
        if dimension in position.active:
            cubes.put(steps, f"for access to step {steps}")
        else:
            each = view.settings.inactive_steps_per_cube
            share = "half" if each == 2 else f"1/{each}"
            cubes.put(
                -(-steps // each), f"for {share} of its access to step {steps}, being inactive"
            )
        cubes.take(mainline.spec(dimension), f"on {name} already")
    if lost := len(bowl) // view.settings.parts_per_loss:
        bowl.keep_out(bowl.draw(mind, f"Cubes that {name} goes without", lost))
    gained = {dimension: bowl[dimension].number for dimension in bowl.meanings}
    gains = listed(f"{number} {dimension}" for dimension, number in gained.items())
    text = f"{name} gains {gains}" if gained else f"{name} has all the cubes that it has access to"
    if gained and not lost:
        text += f": of only {count(len(bowl), 'cube')}, none is removed"
    mind.note(text, [dealership_mark(view.seat, name)], clause="equip")
    return mainline.with_specs({d: mainline.spec(d) + number for d, number in gained.items()})
