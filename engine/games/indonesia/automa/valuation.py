"""What a deed on offer is worth to the automa."""

from typing import NamedTuple

from engine.core.reasons import Reason, Row
from engine.core.rule_sheet import (
    Alternative,
    Decision,
    FirstThatApplies,
    Sum,
    Trace,
    Vocabulary,
    Working,
)
from engine.core.rule_sheet.vocabulary import about
from engine.core.words import capital
from engine.games.indonesia.automa import deed_values
from engine.games.indonesia.automa.deed_values import Valuation
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.deeds import DEED
from engine.games.indonesia.rules.acquisitions import starting_places
from engine.games.indonesia.terms import deed_mark


class _Deed(NamedTuple):
    outlook: Outlook
    deed: str
    starts: list[str]


VALUATION = Decision(
    "deed-value",
    "The value of a deed",
    source="Phase 4: Acquisition",
    readings=["Where the text says “optional” of a route or a placement, we read “optimal”."],
)

_VALUE = FirstThatApplies[_Deed, Valuation](
    VALUATION,
    "method",
    "It values each deed on offer by the first of these that fits, and at 0 if none does.",
    Alternative(
        "production",
        "A production deed scores the closest {cities_valued:#city|cities} that any line, owned or "
        "on offer, connects or could connect within its ship limit. Each is worth (base value − "
        "distance) × size, divided by {unbuilt_divisor} if ships are still to be built. The base "
        "value is {base_rice} for rice, {base_spice} for spice, {base_rubber} for rubber and "
        "{base_oil} for oil. Its own ships add no distance.",
        lambda trace, it: deed_values.production(*it),
        says="A production deed scores for its closest cities: more for a dear good and a large "
        "city, less for each sea on others’ ships, and less if ships are still to be built",
        ruling="The published base values are a fifth of the price, less 1. A deed is valued from "
        "its best starting area. A city that is connected already is scored by that connection.",
    ),
    Alternative(
        "shipping-for-itself",
        "A shipping deed that can start beside its own production takes the route, within the ship "
        "limit, with the most cities that its ships do not reach yet. Each scores its size, up to "
        "the automa’s Hull.",
        lambda trace, it: deed_values.shipping_for_itself(*it),
        says="A shipping deed beside its own production scores the new cities that it could reach, "
        "each by its size, up to the automa’s Hull",
        ruling="Size and Hull are compared city by city, and the results are added.",
    ),
    Alternative(
        "shipping-for-others",
        "A shipping deed takes its longest route, within the ship limit, between a city "
        "and an opponent’s producer or a deed on offer. Each producer on it, by itself, sells all "
        "that hulls and cities allow, and each use of a ship scores 1. A good’s score is divided "
        "by {doubtful_fee_divisor} if its deed is still on offer, an opponent’s line makes that "
        "connection, or it passes a sea where the automa has a ship.",
        lambda trace, it: deed_values.shipping_for_others(*it),
        says="A shipping deed scores for the fees on its longest "
        "route. A fee is doubtful if the producer has not started, a rival has the route, or it "
        "has a ship there already",
        ruling="A score is divided once at most. A deed on offer has as many goods as the route "
        "could carry. Of equally long routes, the most valuable counts.",
    ),
    spares=[
        Alternative(
            "base-value",
            "A production deed scores its base value: {base_rice} for rice, {base_spice} for "
            "spice, {base_rubber} for rubber and {base_oil} for oil.",
            lambda trace, it: deed_values.by_base_value(*it),
            says="A production deed scores the base value of its good",
        ),
        Alternative(
            "room",
            "A production deed scores its base value for each empty area of its province: "
            "{base_rice} for rice, {base_spice} for spice, {base_rubber} for rubber and {base_oil} "
            "for oil.",
            lambda trace, it: deed_values.by_room(*it),
            says="A production deed scores its base value for each empty area of its province",
        ),
        Alternative(
            "ship-limit",
            "A shipping deed scores its ship limit in this era times the automa’s Hull.",
            lambda trace, it: deed_values.by_ship_limit(*it),
            says="A shipping deed scores its ship limit times the automa’s Hull",
        ),
    ],
)
_BONUS = Sum[_Deed](
    VALUATION,
    "bonus",
    "That is the deed’s value, with any changes that are listed here.",
    vocabulary=Vocabulary[[_Deed]](*about(DEED, lambda it: (it.outlook, it.deed))),
)
_VALUES = Working(
    VALUATION,
    "values",
    "It ranks the deeds by these values.",
    ("Deed", "Points", "Prospects"),
    says="What each deed is worth to it",
)


class Offer:
    """The deeds on offer, valued. Why shows them all, and the working of the one that is taken."""

    def __init__(self, trace: Trace, outlook: Outlook) -> None:
        isles, position, aside = outlook.isles, outlook.position, trace.aside()
        deeds = sorted(
            position.offer, key=lambda d: isles.province_eastness(isles.deeds[d].province)
        )
        self.values: dict[str, Valuation] = {}
        """The valuation of each deed, from the west."""
        self._lines: dict[str, list[Reason]] = {}
        for deed in deeds:
            it = _Deed(outlook, deed, starting_places(isles, position, deed))
            self.values[deed] = _valuation(aside, it)
            self._lines[deed], aside.reasons = aside.reasons, []
        self.has_bonuses = bool(_BONUS.running(trace))
        self._ranked = sorted(self.values, key=lambda deed: -self.values[deed].value)
        _VALUES.show(trace, [_row(outlook, deed, self.values[deed]) for deed in self._ranked])
        trace.include(aside)

    def explain(self, trace: Trace, taken: str) -> None:
        _VALUES.mark_chosen(trace, self._ranked.index(taken))
        trace.reasons += self._lines[taken]


def _valuation(trace: Trace, it: _Deed) -> Valuation:
    if valuation := _VALUE.attempt(trace, it):
        rows = tuple(Row(cells=(line,), marks=valuation.marks) for line in valuation.working)
        trace.reasons[-1] = trace.reasons[-1].but(rows=rows, marks=valuation.marks)
    else:
        valuation = Valuation(0, "is valued by no rule")
    return valuation._replace(value=valuation.value + _BONUS.total(trace, it))


def _row(outlook: Outlook, deed: str, valuation: Valuation) -> Row:
    cells = (outlook.isles.deed_name(deed), f"{valuation.value:g}", capital(valuation.merit))
    return Row(cells=cells, marks=(deed_mark(deed), *valuation.marks))
