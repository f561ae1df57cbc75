"""Setup and the end of the game, which the referee applies."""

from engine.core.rule_sheet import Decision, RefereeRule

SETUP = Decision("setup", "Setup", source="Setup & Round Structure")

# Applied in `rules.setup.starting_position`.
RefereeRule(
    SETUP,
    "departments",
    "An automa gets its cards, a dealership, {starting_research:#research department} and "
    "{starting_planning:#planning department}, but no factory floor.",
    ruling="Automas take no tiles from the shared supply and are not limited by it, since two of "
    "them would empty it. Their factories may stay in the box, since the app shows them.",
    house_rules=["app_keeps_factories"],
    fixed="Every automa is set up. Change the numbers instead.",
)
RefereeRule(
    SETUP,
    "mainline",
    "In the game of standard cars, that dealership has a standard car mainline. With trucks and "
    "sports cars, it waits for a free one in the first Build.",
    source="Setup; Trucks & Sports Cars",
    fixed="By the base rules, every dealership has a mainline.",
    house_rules=["trucks_and_sports_cars"],
)
# Applied in `box.Box`.
RefereeRule(
    SETUP,
    "cards",
    "The game of standard cars leaves out every card that shows a truck or a sports car.",
    ruling="That includes the neutral truck.",
    fixed="It is a rule of the base game.",
    house_rules=["trucks_and_sports_cars"],
)

GAME_END = Decision("end", "The end of the game", source="Game End")

# Applied in `rules.scoring`.
RefereeRule(
    GAME_END,
    "winner",
    "The game ends as usual, and the richest seat wins. Each automa’s wealth is its own.",
    ruling="A tie goes by sales order, as in the base game.",
    fixed="It is a rule of the base game.",
)
