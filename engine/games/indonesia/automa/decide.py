"""The rule sheet, and which of its decisions is due."""

from engine.core.rule_sheet import OURS, Decision, Rule, RuleSheet, Trace
from engine.errors import IllegalMoveError
from engine.games.indonesia.automa import (
    acquisitions,
    auction,
    cities,
    delivery,
    growth,
    income,
    mergers,
    operations,
    overtime,
    plantations,
    research,
    research_die,
    shipping,
    siap_faji,
    turn_order,
    valuation,
)
from engine.games.indonesia.automa.outlook import Outlook
from engine.games.indonesia.automa.words.situations import SITUATIONS
from engine.games.indonesia.moves import IndonesiaMove
from engine.games.indonesia.rules import difficulty

_SEARCHES = Decision("search", "Very large choices", source=OURS)
_LIMIT = Rule(
    _SEARCHES,
    "limit",
    "Four searches have a limit: the areas that siap faji keeps, the fewest cities of a delivery, "
    "the ways to place several ships, and equally short chains.",
    says={
        "areas": "There are too many sets of siap faji areas to compare them all, so its search "
        "stopped at its limit",
        "cities": "There are too many sets of cities to compare them all, so its search stopped at "
        "its limit",
        "ships": "There are too many ways to place its ships to compare them all, so its search "
        "stopped at its limit",
        "chains": "There are too many equally short chains to compare them all, so its search "
        "stopped at its limit",
    },
    ruling="At the limit it takes the best that it has found, and Why says so.",
    fixed="Without a limit, a decision could take hours.",
)

RULE_SHEET = RuleSheet(
    credit="Local Competition, a fan design by Alex, in its version of 31 March 2024. The wording "
    "is ours.",
    introduction=[
        "Automas follow the base rules, to the end of the game and its score. Each plays for its "
        "own money, but in an auction they side with one another against the humans. They need "
        "only six-sided dice. One human with three automas is the recommended game, and you may "
        "overrule any move.",
        "Preferences narrow the options in order, and one that would leave none is passed over.",
        "A line is a shipping company, and a producer a production company. A zone is a connected "
        "group of one producer’s areas. A chain is the seas through which a good travels, on the "
        "ships of one line. Fresh demand is what the cities would buy if they had bought nothing "
        "in this round. A good is saleable if today’s ships could take it to fresh demand. A "
        "seat’s money is its cash, its bank and any earnings that are set apart.",
    ],
    readings=[
        "Cash is open, and leaves out the bank. Every other seat is an opponent.",
        "A Casual, Strong or Expert seat plays for its own win, so it counts as a human.",
        "Distance is counted in seas. The longest route is the longest among the shortest chains "
        "from a zone to a city.",
        "A die that picks among options gives each the same chance, however many there are. Where "
        "no die is named, the app breaks a last tie at random.",
    ],
    decisions=[
        difficulty.SETUP,
        cities.CITY,
        turn_order.ROLLED_BID,
        turn_order.ANSWERING_BID,
        turn_order.FINAL_BID,
        mergers.MERGER,
        auction.AUCTION,
        auction.INTIMIDATION,
        income.INCOME,
        auction.STAYING_IN,
        siap_faji.SIAP_FAJI,
        valuation.VALUATION,
        acquisitions.ACQUISITION,
        research.RESEARCH,
        research.HULL,
        research_die.RESEARCH_DIE,
        operations.OPERATIONS,
        shipping.SHIPPING,
        delivery.DELIVERY,
        plantations.PLANTATIONS,
        growth.GROWTH,
        _SEARCHES,
        overtime.OVERTIME,
    ],
    situations=SITUATIONS,
)


def decide(trace: Trace, outlook: Outlook) -> IndonesiaMove:
    outlook = overtime.in_force(trace, outlook)
    move = _move(trace, outlook)
    for search in sorted(outlook.cut_off):
        _LIMIT.note(trace, case=search)
    return move


def _move(trace: Trace, outlook: Outlook) -> IndonesiaMove:
    match outlook.position.phase:
        case "cities":
            return cities.place_city(trace, outlook)
        case "bids":
            return turn_order.bid(trace, outlook)
        case "mergers":
            return mergers.announce(trace, outlook)
        case "auction":
            return auction.raise_or_pass(trace, outlook)
        case "removal":
            return siap_faji.remove(trace, outlook)
        case "acquisitions":
            return acquisitions.acquire(trace, outlook)
        case "research":
            return research.research(trace, outlook)
        case "operations":
            return operations.operate(trace, outlook)
        case "growth":
            return growth.grow(trace, outlook)
        case "over":
            raise IllegalMoveError("The game is over.")
