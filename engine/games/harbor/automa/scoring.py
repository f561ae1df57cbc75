"""The end of a round, and the automa's last count."""

from engine.core.chance import Blank
from engine.core.reasons import Row
from engine.core.rule_sheet import Ask, Condition, Decision, Rule, Trace, Working
from engine.core.rule_sheet.retelling import is_skipped
from engine.core.words import listed
from engine.games.harbor import facts
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Card, PileCount
from engine.games.harbor.moves import EndRound, Score
from engine.games.harbor.rules.scoring import automa_score
from engine.games.harbor.terms import HOLDINGS_MARK

_BONUS_POINTS = range(100)
_PILE_POINTS = range(1000)

SCORING = Decision(
    "scoring",
    "Scoring",
    source="Automa scoring",
    readings=[
        "A card counts once for the Governor, and an odd one gives nothing. Retired and starting "
        "Ships count, and score their Prestige.",
        "Equal final scores share the win.",
    ],
)
_LAST_ROUND = Condition[Outlook](
    SCORING,
    "last-round",
    "It is scored after the last of your rulebook’s rounds.",
    lambda it: it.position.round >= it.number(facts.ROUNDS),
    says="This was round {it.position.round} of {rounds}, so the scoring follows",
    otherwise="This was round {it.position.round} of {rounds}",
    fixed="The base rules say when the game ends.",
)
_BONUS_WORTH = Ask(
    SCORING,
    "bonus-worth",
    "In one form, you work out the endgame bonuses of its Buildings and count its pile.",
    says="Count the automa’s cards",
)
BONUS = Rule(
    SCORING,
    "bonus",
    "Each endgame bonus of its Buildings counts in full.",
    says="The bonus of its {card} gives {worth}",
    fixed="",
)
# `rules.scoring.automa_score` applies it.
_TOTAL = Working(
    SCORING,
    "total",
    "To them it adds its Prestige tokens, the Prestige on all its cards including retired Ships, "
    "{token_prestige} for each Smuggler’s token, and 1 for every "
    "{cards_per_governor_point:#card} in its Governor’s colours. Unlike a human’s, these cards "
    "may be of one colour.",
    ("For", "Prestige"),
    says="Its score is {total}",
    fixed="It needs a score. Its house rules say what tokens and colours are worth.",
)


def end_round(trace: Trace, outlook: Outlook) -> EndRound:
    rounds = outlook.number(facts.ROUNDS)
    is_last = _LAST_ROUND.holds(trace, outlook, rounds=rounds)
    trace.sum_up(
        "It has nothing more to do in round {number} of {rounds}.",
        number=outlook.position.round,
        rounds=rounds,
    )
    return EndRound(seat=outlook.seat, last=is_last)


def count_bonuses(trace: Trace, outlook: Outlook) -> Score:
    position = outlook.position
    if position.all_cards:
        # The count below reads the Governor's colours, and cannot ask for them.
        outlook.governor()
    has_bonuses = not is_skipped(trace, BONUS)
    buildings = [card for card in position.cards if card.bonus and has_bonuses]
    blanks = [*map(_bonus_blank, buildings)]
    blanks += _pile_blanks(outlook, has_bonuses) if position.pile else ()
    told = [*map(int, _BONUS_WORTH.ask_form(trace, blanks))] if blanks else []
    for card, worth in zip(buildings, told, strict=False):
        BONUS.note(trace, [HOLDINGS_MARK], card=card, worth=worth)
    points, pile = sum(told[: len(buildings)]), None
    if position.pile:
        printed, matching, *bonuses = told[len(buildings) :]
        points, pile = points + sum(bonuses), PileCount(printed=printed, matching=matching)
    parts = automa_score(
        outlook.sheet, outlook.settings, position.but(bonus=points, pile_count=pile)
    )
    rows = [Row(cells=(part, str(worth))) for part, worth in parts.items()]
    _TOTAL.show(trace, rows, total=sum(parts.values()))
    largest = max(parts, key=parts.__getitem__)
    if parts[largest]:
        trace.sum_up(
            "Its largest part is {worth}, for “{part}”.", worth=parts[largest], part=largest
        )
    else:
        trace.sum_up("It holds nothing that scores.")
    return Score(seat=outlook.seat, points=points, pile=pile)


def _bonus_blank(card: Card) -> Blank:
    text = f"What does the endgame bonus of its {card} ({card.prestige} Prestige) score?"
    return Blank(text, _BONUS_POINTS, (HOLDINGS_MARK,))


def _pile_blanks(outlook: Outlook, has_bonuses: bool) -> list[Blank]:
    colours, marks = listed(dict.fromkeys(outlook.governor()), "or"), (HOLDINGS_MARK,)
    cards = range(outlook.position.pile + 1)
    bonuses = Blank("What do the endgame bonuses in its pile score in all?", _PILE_POINTS, marks)
    return [
        Blank("How much Prestige is printed on the cards of its pile?", _PILE_POINTS, marks),
        Blank(f"How many cards of its pile are {colours}?", cards, marks),
        *[bonuses] * has_bonuses,
    ]
