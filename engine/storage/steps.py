"""Steps as JSON, with each plan and its reasons written once.

A plan waits through several steps, and its reasons then go with its move. Such a step names an
earlier one of its list as `planned_in`, and has places among that one's plans instead of copies.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engine.core.history import Step
from engine.core.sharing import MOST_STEPS_OF_ONE_ACTION

# Beyond the most moves that a card has.
_LOOK_BACK = MOST_STEPS_OF_ONE_ACTION + 4


class Reference(NamedTuple):
    planned_in: Any
    plans: Any
    reasons: Any


def steps_to_json(steps: Sequence[Step], start: int = 0) -> Iterator[str]:
    """Yield the steps from `start` on. Each depends only on itself and on those before it."""
    for index in range(start, len(steps)):
        step = steps[index]
        earlier = (steps[n] for n in reversed(range(max(0, index - _LOOK_BACK), index)))
        holder = next((other for other in earlier if other.pending.plans), None)
        yield _referring_to(holder, step) if holder else _whole(step)


def _referring_to(holder: Step, step: Step) -> str:
    plans, reference = holder.pending.plans, dict[str, object]()
    if step.pending.plans and all(plan in plans for plan in step.pending.plans):
        reference["plans"] = [*map(plans.index, step.pending.plans)]
        step = step.but(pending=step.pending.but(plans=()))
    if step.reasons and step.reasons in (reasons := [plan.reasons for plan in plans]):
        reference["reasons_of"] = reasons.index(step.reasons)
        step = step.but(reasons=())
    if not reference:
        return _whole(step)
    more = json.dumps({"planned_in": holder.number, **reference}, separators=(",", ":"))
    return f"{_whole(step)[:-1]},{more[1:]}"


def _whole(step: Step) -> str:
    return step.model_dump_json(exclude_defaults=True)


def without_references(stored: Any) -> tuple[Any, dict[int, Reference]]:
    """Return a list's JSON as the model of a step reads it, and its references by their places."""
    if not isinstance(stored, list):
        return stored, {}
    steps, references = [*stored], {}
    for index, step in enumerate(stored):
        if isinstance(step, dict) and "planned_in" in step:
            rest = steps[index] = dict(step)
            found = rest.pop("planned_in"), rest.pop("plans", []), rest.pop("reasons_of", None)
            references[index] = Reference(*found)
    return steps, references


def with_plans(steps: Sequence[Step], references: dict[int, Reference]) -> list[Step]:
    """Return the steps with what they refer to.

    If that is lost, as after salvage, a move has no reasons and a plan is made afresh.
    """
    whole: dict[int, Step] = {}
    found = []
    for index, step in enumerate(steps):
        if reference := references.get(index):
            step = _filled(step, reference, whole)
        whole[step.number] = step
        found.append(step)
    return found


def _filled(step: Step, reference: Reference, earlier: dict[int, Step]) -> Step:
    try:
        plans = earlier[reference.planned_in].pending.plans
        if reference.plans:
            waiting = tuple(plans[place] for place in reference.plans)
            step = step.but(pending=step.pending.but(plans=waiting))
        if reference.reasons is not None:
            step = step.but(reasons=plans[reference.reasons].reasons)
    except (LookupError, TypeError):
        pass
    return step
