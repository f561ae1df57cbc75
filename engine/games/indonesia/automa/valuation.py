"""What a deed on offer is worth to the automa."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.core.reasons import Row
from engine.core.rule_sheet import Alternative, Decision, FirstThatApplies, Trace, Working
from engine.games.indonesia.automa import deed_values
from engine.games.indonesia.automa.deed_values import Valuation
from engine.games.indonesia.automa.outlook import Outlook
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
    "It values each deed on offer by the first of these that fits.",
    Alternative(
        "production",
        "A production deed scores the closest {cities_valued:#city|cities} that any line, owned or "
        "on offer, connects or could connect within its ship limit. Each is worth (base value − "
        "distance) × size, divided by {doubtful_divisor} if ships are still to be built. The base "
        "value is {base_rice} for rice, {base_spice} for spice, {base_rubber} for rubber and "
        "{base_oil} for oil. Its own ships add no distance.",
        lambda trace, it: deed_values.production(*it),
        says="A production deed scores its closest cities, each as (the good’s base value − the "
        "ships of others on the way) × size, and less if ships are still to be built",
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
        "Any other shipping deed takes its longest route, within the ship limit, between a city "
        "and an opponent’s producer or a deed on offer. Each producer on it, by itself, sells all "
        "that hulls and cities allow, and each use of a ship scores 1. A good’s score is divided "
        "by {doubtful_divisor} if its deed is still on offer, an opponent’s line makes that "
        "connection, or it passes a sea where the automa has a ship.",
        lambda trace, it: deed_values.shipping_for_others(*it),
        says="A shipping deed away from its own production scores the ships that producers would "
        "use on its longest route; less for a deed on offer, a rival line’s connection or a sea it "
        "is in already",
        ruling="A score is divided once at most. A deed on offer has as many goods as the route "
        "could carry. Of equally long routes, the most valuable counts.",
    ),
)
_VALUES = Working(
    VALUATION,
    "values",
    "It ranks the deeds by these values.",
    ("Deed", "Value", "Working"),
    says="What each deed is worth to it",
)


def value_deeds(trace: Trace, outlook: Outlook) -> dict[str, Valuation]:
    """Return the valuation of each deed on offer, from the west."""
    isles, position, aside = outlook.isles, outlook.position, trace.aside()
    deeds = sorted(position.offer, key=lambda d: isles.province_eastness(isles.deeds[d].province))
    values = {
        deed: _VALUE.decide(aside, _Deed(outlook, deed, starting_places(isles, position, deed)))
        for deed in deeds
    }
    rows = [
        Row(
            cells=(isles.deed_name(deed), f"{values[deed].value:g}", values[deed].working),
            marks=(deed_mark(deed), *values[deed].marks),
        )
        for deed in _ranked(values)
    ]
    _VALUES.show(trace, rows)
    # Each method is explained once, beneath the table.
    aside.reasons = [*{line.clause: line for line in aside.reasons}.values()]
    trace.include(aside)
    return values


def mark_taken(trace: Trace, values: Mapping[str, Valuation], deed: str) -> None:
    _VALUES.mark_chosen(trace, _ranked(values).index(deed))


def _ranked(values: Mapping[str, Valuation]) -> list[str]:
    return sorted(values, key=lambda deed: -values[deed].value)
