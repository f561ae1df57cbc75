"""The rule sheet without the app."""

from engine.core.rule_sheet.paper import Paper, by_switch
from engine.games.harbor.settings import HarborSettings

_QUESTIONS = (
    *("pool.own-roll", "pool.anchor", "deck.real-back", "deck.real-front", "icon.amount"),
    *("display.which-ship", "voyage.varies", "scoring.bonus-worth"),
)
_THE_APPS = ("setup.guided", "pool.practice-displays", "deck.drawn-back", "real-display", "guide")


def _match(settings: HarborSettings) -> str:
    shown = (
        "A slot matches if its colour or its value agrees with the die."
        if settings.half_match_counts
        else "A slot matches if all that it shows agrees with the die."
    )
    return f"{shown} A blank slot matches {'any' if settings.blank_slot_matches else 'no'} die."


PAPER = Paper(
    needs="the game, its rulebook, and the automa’s own components",
    app_rules=("app_keeps_board", "learn_while_playing", "own_pool", "practice_display", "title"),
    paragraphs={
        ("introduction", 1): "These rules never say what is printed on a component: read that "
        "from your own. If your rulebook contradicts a ruling, follow the rulebook.",
        ("pool", 0): "",
    },
    wordings={
        **dict.fromkeys((*_QUESTIONS, *_THE_APPS), ""),
        "deck.front": by_switch(
            "reveal_next_card",
            "Once it has its die, the card whose back chose it is turned over and then discarded. "
            "Its front names a Harbor tile.",
            "Once it has its die, the card whose back chose it is discarded. The next is turned "
            "over and then discarded too. Its front names a Harbor tile.",
        ),
        "slot.mismatch": _match,
        "docking.retired-crew": by_switch(
            "retired_crew_is_lost",
            "A Colonist on the Ship that retires becomes free, and may crew the new Ship.",
            "A Colonist on the Ship that retires is lost.",
        ),
    },
    rulings={
        "deck.front": by_switch(
            "reveal_next_card", "If your rulebook turns over the next card instead, do that.", ""
        ),
        "die.equal": "",
        "slot.pick.match": "",
        "display.tied-ships": "",
        "docking.retired-crew": "",
        "colonist.ship": "",
        "voyage.segment.third-trades": "The text leaves this to the base rules.",
        "voyage.segment.third-returns": "",
    },
)
