"""What a variant may ask about the table. The humans' scores are not known before the end."""

from engine.core.facts import YES
from engine.core.rule_sheet import Criterion, Measure, Vocabulary
from engine.games.harbor import facts
from engine.games.harbor.automa.outlook import Outlook

SITUATIONS = Vocabulary[[Outlook]](
    Measure("round", "round number", lambda it: it.position.round, range(1, 9)),
    Measure(
        "rounds-left",
        "number of rounds after this one",
        lambda it: max(0, it.number(facts.ROUNDS) - it.position.round),
    ),
    Criterion(
        "voyage",
        "this round has a Voyage",
        "this round has no Voyage",
        lambda it: it.fact(facts.voyage_in(it.position.round)) == YES,
    ),
    Measure("humans", "number of humans", lambda it: len(it.position.humans), range(1, 5)),
    Measure(
        "dice-to-place",
        "number of dice that the automa has yet to place in this round",
        lambda it: it.position.drafters.count(it.seat),
        range(3),
    ),
    Measure("prestige", "automa’s Prestige in tokens", lambda it: it.position.prestige, range(31)),
    Measure("tokens", "number of the automa’s Smuggler’s tokens", lambda it: it.position.tokens),
    Measure("ships", "number of the automa’s docked Ships", lambda it: len(it.position.docks)),
    Measure(
        "empty-spaces",
        "number of the automa’s empty Strength spaces",
        lambda it: sum(ship.needs_crew for ship in it.position.docks),
    ),
    Measure("colonists", "number of the automa’s free Colonists", lambda it: it.position.colonists),
    Measure(
        "cards",
        "number of the automa’s Ship, Building and Person cards",
        lambda it: len(it.position.all_cards) + it.position.pile,
        range(13),
    ),
    Measure(
        "highest-marker",
        "space of the automa’s highest marker",
        lambda it: max(it.position.markers),
        range(9),
    ),
    Measure(
        "lowest-marker",
        "space of the automa’s lowest marker",
        lambda it: min(it.position.markers),
        range(5),
    ),
)
