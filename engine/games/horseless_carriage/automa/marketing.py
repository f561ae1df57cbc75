"""Build: whether marketing would help, and which dealership gets it."""

from typing import NamedTuple

from engine.core.rule_sheet import (
    Alternative,
    Contents,
    Decision,
    Draw,
    FirstThatApplies,
    Options,
    Preference,
    PreferenceList,
    Trace,
    most,
)
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.words.factories import DEALERSHIP_WORDS, best_covers
from engine.games.horseless_carriage.position import Dealership, Factory
from engine.games.horseless_carriage.rules.sell import buyer_values, window_value
from engine.games.horseless_carriage.terms import MARKETING_DEPARTMENTS, dealership_mark


class _Candidate(NamedTuple):
    outlook: Outlook
    dealership: Dealership
    is_last: bool
    bowl: Contents[str]


def _value_anywhere(outlook: Outlook, dealership: Dealership) -> int:
    box = outlook.box
    values = buyer_values(box, outlook.position, outlook.factory.types_at(dealership))
    windows = box.market.windows(dealership.marketing + 1, box.market.full_reach)
    return max(window_value(box, window, values) for window in windows)


def _if_green_again(trace: Trace, it: _Candidate) -> _Candidate | None:
    case = "some" if it.dealership.marketing else "none"
    drawn = it.bowl.draw(trace, by=_AGAIN, case=case, name=it.dealership.name)
    return it if drawn == ["marketing"] else None


def _if_it_would_benefit(trace: Trace, it: _Candidate) -> _Candidate | None:
    covers = best_covers(it.outlook, it.dealership)
    return it if covers.larger > covers.present else None


MARKETING = Decision("marketing", "Build: marketing", source="Build")

_DEALERSHIP = PreferenceList[Outlook, Dealership](
    MARKETING,
    "dealership",
    "It picks one of the dealerships whose window can grow.",
    most(
        "value",
        "Prefers the highest value under its larger window, anywhere on the market",
        _value_anywhere,
    ),
    most(
        "active-specs",
        "Prefers the highest total of active specs",
        lambda it, dealership: sum(it.factory.spec(dealership, d) for d in it.position.active),
        ruling="The text does not break this tie.",
    ),
    Preference(
        "oldest",
        "Prefers the oldest",
        lambda _, tied: (tied[:1], None),
        ruling="The oldest takes a last tie, so nothing is left to chance.",
    ),
    vocabulary=DEALERSHIP_WORDS,
    says="Dealerships that can take marketing",
    ruling="A window’s value is what the buyers of the dealership’s type would pay there, whatever "
    "its specs and its stock.",
)
_TAKES = FirstThatApplies[_Candidate, _Candidate](
    MARKETING,
    "takes",
    "That dealership gets the department in these cases. Otherwise it picks again among the rest.",
    Alternative(
        "first-department",
        "The dealership has no marketing yet.",
        lambda _, it: None if it.dealership.marketing else it,
    ),
    Alternative(
        "last-dealership",
        "The dealership is the last that is left to pick.",
        lambda _, it: it if it.is_last else None,
        marks=lambda it: [dealership_mark(it.outlook.seat, it.dealership.name)],
        says="{it.dealership.name} {so_far} the last that can take more",
        ruling="The last needs no draw.",
    ),
    Alternative(
        "green-again", "It puts the cube back, draws again and gets green.", _if_green_again
    ),
    spares=[
        Alternative("always", "The dealership was picked, which is enough.", lambda _, it: it),
        Alternative(
            "would-benefit",
            "A larger window would cover more niches with a buyer that the dealership could serve.",
            _if_it_would_benefit,
            says="A larger window would let {it.dealership.name} serve more niches",
        ),
    ],
)
_AGAIN = Draw(
    MARKETING,
    "further-cube",
    "For a further cube, the one before goes back into the bowl.",
    says={
        "some": "{name} has marketing already, so it needs green again",
        "none": "{name} needs green again",
    },
    ruling="It is the Build bowl, as it was filled.",
    fixed="It says how a further cube is drawn. Switch off the case that asks for one instead.",
)


def add_department(trace: Trace, outlook: Outlook, bowl: Contents[str]) -> Factory | None:
    """Return the factory with one more marketing department, unless no dealership takes it."""
    left, seat = growable(outlook), outlook.seat
    while left and not is_spent(outlook.factory):
        options = Options([*left], lambda d: d.name, lambda d: [dealership_mark(seat, d.name)])
        left.remove(best := _DEALERSHIP.choose(trace, outlook, options))
        so_far = "has marketing, but is" if best.marketing else "is"
        if _TAKES.attempt(trace, _Candidate(outlook, best, not left, bowl), so_far=so_far):
            return outlook.factory.with_dealership(best.but(marketing=best.marketing + 1))
    return None


def is_spent(factory: Factory, limit: int = MARKETING_DEPARTMENTS) -> bool:
    return sum(d.marketing for d in factory.dealerships) >= limit


def growable(outlook: Outlook) -> list[Dealership]:
    """Return the dealerships whose window can grow, oldest first."""
    most_marketing = outlook.box.market.most_marketing
    return [d for d in outlook.factory.dealerships if d.marketing < most_marketing]
