"""The rule sheet without the app."""

from engine.core.rule_sheet.paper import Paper, by_switch, if_added_to, if_changed
from engine.core.settings import Settings

_STEPS = (
    "The first automa to speak rolls for all. It counts the steps that humans have added since an "
    "automa last spoke: one for the smallest raise"
)


def _best_deed(settings: Settings) -> str:
    verb = "takes" if settings.change("acquisition.roll").off else "finds"
    return (
        f"With a free slot, it {verb} the best deed. If several tie, a die picks one, counting "
        "from the west, and it takes that one."
    )


PAPER = Paper(
    needs="the game, its rules, a handful of dice, and a pencil",
    app_rules=("app_deals", "app_keeps_cash"),
    paragraphs={
        ("introduction", 0): "Automas follow the base rules, to the end of the game and its score. "
        "Each plays for its own money, but in an auction they side with one another against the "
        "humans. One human with three automas is the recommended game.",
        ("readings", 1): "",
        ("readings", 3): "A die that picks among options gives each the same chance, however many "
        "there are.",
    },
    follows={
        "city.coast": "city.coast-roll",
        "intimidation": "auction.call.intimidation",
        "staying-in": "auction.call.gives-up",
        "acquisition.rank": "acquisition.roll",
        "acquisition.second": "acquisition.roll",
        "hull": "research.step.hull",
        "research-die": "research.step.die",
    },
    wordings={
        "acquisition.best": _best_deed,
        "intimidation.dice": lambda settings: (
            "It takes a die for each step of the raise"
            + (", with these changes." if settings.change("intimidation.dice").order else ".")
        ),
        "deed-value.bonus": if_added_to("deed-value.bonus", "It then changes that value."),
        "acquisition.veto": if_added_to(
            "acquisition.veto", "It leaves out these deeds. With none left, it passes."
        ),
        "operation.under-way": "",
        "plantation.last-round": by_switch(
            "buys_in_last_round",
            "It buys no area in the last round, since the area could never yield.",
            "It buys areas even in the last round.",
        ),
        "search": "",
        "overtime.published": if_changed(
            "From round {overtime_from} on, it follows the published rules instead, and strikes "
            "out no legal merger."
        ),
    },
    rulings={
        "setup.cards": "",
        "intimidation.raised": by_switch(
            "opening_bid_intimidates",
            f"{_STEPS}. An opening bid does not count.",
            f"{_STEPS}, and those of an opening bid above the nominal value.",
        ),
        "staying-in.dice.safe": by_switch(
            "safe_after_research",
            "This stands as written, although a human whose level equals that number could "
            "research, and then merge the company again.",
            "Count each human’s level as one higher, since they could research first.",
        ),
        "acquisition.only-deed": "",
        "plantation.last-round": "",
    },
)
