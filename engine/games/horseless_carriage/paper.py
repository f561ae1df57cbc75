"""The rule sheet without the app."""

from engine.core.rule_sheet.paper import Paper, by_switch, if_added_to

PAPER = Paper(
    needs="the game, its rules, a bowl, a die for ties, and plenty of cubes in red, green, purple, "
    "blue and yellow",
    app_rules=("app_keeps_factories",),
    additions={
        "introduction": ["Where the cubes decide, follow the first line beneath that applies."]
    },
    paragraphs={
        ("readings", 1): "Preferences narrow the options in order, and one that would leave none "
        "is passed over.",
        ("readings", 2): "",
    },
    wordings={
        "deck.thinning": if_added_to(
            "deck.thinning",
            "Once its quadrant is known, these preferences narrow that set before it is shuffled.",
        ),
        "quadrant.second-cube": "If both cubes are for one track, the second is replaced: it "
        "draws on until another colour comes.",
    },
    rulings={
        "setup.departments": "Automas take no tiles from the shared supply and are not limited by "
        "it, since two of them would empty it. Note their departments on paper.",
        "focus.whose-cubes": "The text’s rule looks at all its dealerships, and its example at the "
        "best one.",
        "equipping.minimums-first": by_switch(
            "minimums_before_loss",
            "The text spares no cube, even if the loss leaves a dealership below a minimum.",
            "",
        ),
        "sales.bowl": "It draws anew on each of its turns. Skip the draw if both colours would "
        "lead to the same sale.",
        "quadrant.on-the-minimum": by_switch(
            "strictly_below_minimum", "The indicator stands in the gap just above that step.", ""
        ),
        "quadrant.second-cube": "",
    },
)
