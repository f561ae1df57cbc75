"""Build: whether marketing would help, and which dealership gets it."""

from engine.core.mind import Mind, Options, Preference, highest
from engine.games.horseless_carriage.automa.bowl import Bowl
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.position import Dealership, Factory
from engine.games.horseless_carriage.rules.brochures import reach, with_buyers_for
from engine.games.horseless_carriage.rules.sell import buyer_values, window_value
from engine.games.horseless_carriage.terms import MARKETING_DEPARTMENTS, dealership_mark


def put_cubes(view: Outlook, mind: Mind, factory: Factory, bowl: Bowl[str]) -> None:
    green = bowl.add("marketing", "green", view.settings.build_marketing)
    is_spent = sum(d.marketing for d in factory.dealerships) >= MARKETING_DEPARTMENTS
    if is_spent or not _eligible(view, factory):
        why = "it has no marketing department left" if is_spent else "none of its windows can grow"
        green.leave_out(why)
        mind.note(f"The green cubes stay out, since {why}", ruling=True, clause="no marketing")
    elif not any(_would_benefit(view, mind, factory, d) for d in _eligible(view, factory)):
        green.take(view.settings.build_idle_marketing, "as no larger window would serve it better")


def add_department(view: Outlook, mind: Mind, factory: Factory, bowl: Bowl[str]) -> Factory:
    left = _eligible(view, factory)
    while True:
        best = _most_helped(view, mind, factory, left)
        left.remove(best)
        if not best.marketing:
            break
        marks = [dealership_mark(view.seat, best.name)]
        if not left:
            text = f"{best.name} has marketing, but is the last that can take more"
            mind.note(text, marks, ruling=True, clause="last dealership")
            break
        purpose = f"{best.name} has marketing already, so it needs green again"
        if bowl.draw(mind, purpose) == ["marketing"]:
            break
    return factory.with_dealership(best.but(marketing=best.marketing + 1))


def _eligible(view: Outlook, factory: Factory) -> list[Dealership]:
    return [d for d in factory.dealerships if d.marketing < view.box.market.most_marketing]


def _would_benefit(view: Outlook, mind: Mind, factory: Factory, dealership: Dealership) -> bool:
    market, reached = view.box.market, reach(view.position, factory, dealership)
    if reached is None:
        return False
    wanted = with_buyers_for(view.position, factory.types_at(dealership))

    def best_cover(marketing: int) -> set[str]:
        covers = (wanted.intersection(market.covers[w]) for w in market.windows(marketing, reached))
        return max(covers, key=len, default=set())

    now, then = best_cover(dealership.marketing), best_cover(dealership.marketing + 1)
    if len(then) > len(now):
        text = (
            f"A larger window would let {dealership.name} serve {len(then)} niches, not {len(now)}"
        )
        mind.note(text, sorted(then), ruling=True, clause="would benefit")
    return len(then) > len(now)


def _most_helped(
    view: Outlook, mind: Mind, factory: Factory, dealerships: list[Dealership]
) -> Dealership:
    box, position = view.box, view.position

    def value_anywhere(dealership: Dealership) -> int:
        values = buyer_values(box, position, factory.types_at(dealership))
        windows = box.market.windows(dealership.marketing + 1, box.market.full_reach)
        return max(window_value(box, window, values) for window in windows)

    return mind.choose(
        Options(
            "Dealerships that can take marketing",
            list(dealerships),
            lambda dealership: dealership.name,
            lambda dealership: [dealership_mark(view.seat, dealership.name)],
        ),
        highest("value under its larger window, anywhere on the market", value_anywhere),
        highest(
            "total of active specs",
            lambda dealership: sum(factory.spec(dealership, d) for d in position.active),
            ruling=True,
        ),
        Preference("the oldest", lambda tied: ([tied[0]], "Prefers the oldest"), ruling=True),
    )
