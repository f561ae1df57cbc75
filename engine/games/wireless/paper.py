"""The rule sheet without the app."""

from engine.core.rule_sheet.clause import Table
from engine.core.rule_sheet.paper import Paper, by_switch, if_added_to
from engine.core.words import capital
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.terms import ACTIONS, GROUPS

_QUESTIONS = (
    *("starting.column", "reward.was-occupied", "funding.active", "bonus.technology-column"),
    *("tycoon.column", "way"),
)
_THE_APPS = (
    *("starting.lowest", "starting.doubt", "starting.no-tile", "reward.signals.marked"),
    *("bonus.second", "bonus.technology-draw", "bonus.technology-only-column"),
    "tycoon.column-of-level",
)
_ROUND_FIRST = "Whoever triggers it, you finish that round first."


def _medium(settings: WirelessSettings) -> str:
    tile = settings.medium_tile
    return "Pick one of the two at random." if tile == "random" else f"Take out tile {tile}."


def _stacks(settings: WirelessSettings) -> Table:
    stacks = [settings.stack(group) for group in GROUPS]
    rows = [(capital(action), *(str(stack[action]) for stack in stacks)) for action in ACTIONS]
    return Table(("Tiles", *GROUPS), rows)


def _pick(settings: WirelessSettings) -> str:
    return "It picks one of them, and the others are shuffled back." * (settings.tiles_revealed > 1)


PAPER = Paper(
    needs="the game, its rulebook, and the automa’s own components",
    app_rules=("way_to_play", "marks_every_location", "title"),
    additions={
        "introduction": [
            "Preferences narrow the options in order, and one that would leave none is passed over."
        ]
    },
    tables={"action.stack": _stacks},
    paragraphs={
        ("introduction", 1): "These rules never say what is printed on a component: read that "
        "from your own.",
        ("action", 0): "The text’s table of stacks has lost its headings. We read them as "
        "Installation, Transmission, Modulation and Funding.",
    },
    wordings={
        **dict.fromkeys((*_QUESTIONS, *_THE_APPS), ""),
        "action.stack": "It uses up four shuffled Action stacks, A to D, and then stack "
        "{remade_stack} is made again.",
        "action.passed-over": if_added_to(
            "action.passed-over", "An action counts as impossible in these cases too."
        ),
        "action.again": by_switch("reveal_again", "", "It then reveals the next tile instead."),
        "action.no-more": by_switch(
            "reveal_again", "", "It stops once no tile to come could have an effect."
        ),
        "installation.pick": _pick,
        "reward.signals.occupied": "It gets {occupied_signals} if any other piece is there.",
        "reward.bonus.denied": by_switch(
            "installation_bonus", "An Installation gains no bonus.", ""
        ),
        "reward.bonus.rulebook": "If your rulebook says whether an Installation gains it, that "
        "holds.",
        "funding.count": "Its active Tycoons are counted on its board and in the Credit area. Your "
        "rulebook says what makes one active.",
        "bonus.second-by-sheet": "A station or a Signal can reach a Location whose bonus it has "
        "already had. If your rulebook says whether it is given again, that holds.",
        "bonus.second-by-ruling": "Unless your rulebook says otherwise, it gains a bonus that it "
        "has already had.",
    },
    rulings={
        "difficulty.medium": _medium,
        "action.impossible": by_switch(
            "reveal_again", "It has no effect, and the turn is over.", "It has no effect."
        ),
        "ending.last-turns": by_switch(
            "short_ending",
            _ROUND_FIRST,
            "If the automa triggers it, you get only one more turn. "
            "If you do, you finish that round first.",
        ),
    },
)
