"""What a variant may ask about the table. Your score is not known before the end."""

from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.terms import GROUPS, Bonus, Group


def held(it: Outlook, bonus: Bonus) -> int:
    """Return how many of such a bonus it has. Both kinds of Technology count together."""
    if bonus == "flag":
        return it.counted("flags", it.position.flags, "How many Flags has the automa placed?")
    if bonus == "contract":
        return it.counted("contracts", it.position.contracts, "How many Contracts has the automa?")
    tycoons = sum(tile.kind == "tycoon" for tile in it.position.tiles)
    if bonus == "tycoon":
        return it.counted("tycoons", tycoons, "How many Tycoon tiles are on the automa’s board?")
    question = "How many Technology tiles, Super ones included, are on the automa’s board?"
    return it.counted("technologies", len(it.position.tiles) - tycoons, question)


def ready(it: Outlook) -> int:
    question = "How many Signals are in the automa’s Ready area?"
    return it.counted("ready", it.position.ready, question)


def _patents(it: Outlook) -> int:
    return it.counted("patents", it.position.patents, "How many Patents has the automa?")


def _in_use(group: Group) -> Criterion[[Outlook]]:
    return Criterion(
        f"stack-{group.lower()}",
        f"stack {group} is in use",
        f"stack {group} is not in use",
        lambda it: group == (it.position.group if it.position.stack else it.settings.remade_stack),
    )


SITUATIONS = Vocabulary[[Outlook]](
    Measure("round", "round number (0 in the setup)", lambda it: it.position.round, range(22)),
    Criterion("setup", "this is the setup", "the setup is over", lambda it: it.is_setup),
    Criterion(
        "ending",
        "the end has been triggered",
        "the end has not been triggered",
        lambda it: it.position.turns_left is not None,
    ),
    *map(_in_use, GROUPS),
    Measure(
        "stations",
        "number of stations left on the automa’s board",
        lambda it: it.position.stations_left,
        range(8),
    ),
    Measure("laid", "number of Installation tiles on the map", lambda it: len(it.position.laid)),
    Measure(
        "credits",
        "number of Credits left on the automa’s board",
        lambda it: it.position.credits,
        range(8),
    ),
    Measure("link", "automa’s Permanent Links space", lambda it: it.position.link, range(3, 9)),
    Measure("ready", "number of Signals in the automa’s Ready area", ready, range(11)),
    Measure("flags", "number of Flags that the automa has placed", lambda it: held(it, "flag")),
    Measure("contracts", "number of the automa’s Contracts", lambda it: held(it, "contract")),
    Measure(
        "technologies",
        "number of the automa’s Technology tiles (Super ones included)",
        lambda it: held(it, "technology"),
    ),
    Measure("tycoons", "number of the automa’s Tycoon tiles", lambda it: held(it, "tycoon")),
    Measure("patents", "number of the automa’s Patents", _patents),
)
