"""Phase 3: the single changes that make up a Build."""

from engine.games.horseless_carriage.box import Box
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.position import CarriagePosition, Dealership, Factory
from engine.games.horseless_carriage.rules import build
from engine.games.horseless_carriage.terms import Dimension


def with_department(factory: Factory, kind: str) -> Factory:
    """Add a research or a planning department."""
    return factory.but(**{kind: getattr(factory, kind) + 1})


def with_marketing(factory: Factory, dealership: Dealership) -> Factory:
    """Add a marketing department beside a dealership."""
    return factory.with_dealership(dealership.but(marketing=dealership.marketing + 1))


def with_higher_spec(factory: Factory, dealership: Dealership, dimension: Dimension) -> Factory:
    """Raise a dealership's spec by one, which takes a part on each of its weakest mainlines."""
    spec = factory.spec(dealership, dimension) + 1
    for index in dealership.mainlines:
        if (mainline := factory.mainlines[index]).spec(dimension) < spec:
            factory = factory.with_mainline(index, mainline.with_specs({dimension: spec}))
    return factory


def with_contact(factory: Factory, name: str, mainline: int, touches: bool) -> Factory:
    """Say whether a dealership touches a mainline. One that is not yet built is added."""
    dealership = factory.dealership(name) or Dealership(name=name)
    others = {*dealership.mainlines} - {mainline}
    mainlines = sorted(others | {mainline} if touches else others)
    return factory.with_dealership(dealership.but(mainlines=(*mainlines,)))


def stranded_dealerships(factory: Factory, before: Factory) -> list[str]:
    """Return the dealerships that have lost their last mainline, and so go.

    One that stood `before` this Build stays, as every tile of an earlier year does.
    """
    return [d.name for d in factory.dealerships if not (d.mainlines or before.dealership(d.name))]


def objection(box: Box, position: CarriagePosition, factory: Factory) -> str:
    """Return why the seat to move may not build this much, or an empty string if it may.

    A layout that is still incomplete is no objection until the player finishes.
    """
    return next(build.excesses(box, position, Build(seat=position.turn, factory=factory)), "")
