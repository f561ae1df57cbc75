"""The steps of the table's own: setting up, rolling, ending a round and the last count."""

from engine.core.chance import FACES
from engine.core.reasons import Row
from engine.core.words import capital, count, listed
from engine.games.harbor import facts
from engine.games.harbor.automa.turn import Turn
from engine.games.harbor.components import Die
from engine.games.harbor.moves import EndRound, Roll, Score, SetUp
from engine.games.harbor.position import Displays
from engine.games.harbor.rules.scoring import automa_score
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import CARD_KINDS, HOLDINGS_MARK, POOL_MARK, TRACKS

_BONUS_POINTS = range(100)


def set_up(turn: Turn) -> SetUp:
    ships = []
    for number in range(turn.number(facts.STARTING_SHIPS)):
        row = facts.card("ship", number + 1, is_starting=True)
        ships.append(card_from("ship", {field: turn.fact(fact) for field, fact in row.items()}))
    turn.mind.note(f"By the sheet it starts with {count(len(ships), 'Ship card')}")
    return SetUp(seat=turn.seat, ships=(*ships,))


def roll(turn: Turn) -> Roll:
    humans, mind = turn.position.humans, turn.mind
    dice = _roll_pool(turn)
    anchor, reverse = humans[0], False
    if len(humans) > 1:
        anchor = mind.chance.ask("Who holds the Anchor?", facts.swatches(humans))
        reverse = turn.fact(facts.SECOND_PASS) == facts.REVERSE
    text = f"The automa drafts ahead of {capital(anchor)}, who holds the Anchor"
    mind.note(text, clause="draft order")
    displays = _deal_displays(turn) if turn.is_practice else None
    return Roll(seat=turn.seat, dice=dice, anchor=anchor, reverse=reverse, displays=displays)


def end_round(turn: Turn) -> EndRound:
    number, rounds = turn.position.round, turn.number(facts.ROUNDS)
    turn.mind.note(f"This was round {number} of {rounds}")
    return EndRound(seat=turn.seat, last=number >= rounds)


def count_bonuses(turn: Turn) -> Score:
    position, mind = turn.position, turn.mind
    if position.all_cards:
        turn.governor()
    buildings = [card for card in position.cards if card.bonus]
    points = 0
    for number, card in enumerate(buildings, 1):
        which = f"{number} of {len(buildings)}: " if len(buildings) > 1 else ""
        text = f"What does the endgame bonus of its {card} ({card.prestige} Prestige) score?"
        worth = int(mind.chance.ask(which + text, _BONUS_POINTS))
        mind.note(f"The bonus of its {card} gives {worth}", [HOLDINGS_MARK], clause="bonus")
        points += worth
    parts = automa_score(turn.sheet, position.but(bonus=points))
    rows = (Row(cells=(part, str(worth))) for part, worth in parts.items())
    mind.table(f"Its score is {sum(parts.values())}", ("For", "Prestige"), rows)
    return Score(seat=turn.seat, points=points)


def _roll_pool(turn: Turn) -> tuple[Die, ...]:
    colours, seats, mind = turn.colours(), len(turn.position.seats), turn.mind
    numbers = {colours[t - 1]: turn.number(facts.dice(t, colours, seats)) for t in TRACKS}
    mix = listed(f"{number} {colour}" for colour, number in numbers.items())
    mind.note(f"{seats} players, counting the automa, roll {mix}", [POOL_MARK], clause="dice count")
    dice = [(colour, n + 1) for colour, number in numbers.items() for n in range(number)]
    names = [capital(c) + (f" {n} of {numbers[c]}" if numbers[c] > 1 else "") for c, n in dice]
    if turn.settings.own_pool and not mind.chance.own_dice:
        pips = range(1, FACES + 1)
        faces = tuple(int(mind.chance.ask(f"Roll the dice pool. {n}?", pips)) for n in names)
    else:
        faces = mind.roll("Roll the dice pool", names)
    rolled = zip(dice, faces, strict=True)
    pool = [Die.model_validate({"colour": colour, "face": face}) for (colour, _), face in rolled]
    return (*sorted(pool, key=lambda die: (colours.index(die.colour), die.face)),)


def _deal_displays(turn: Turn) -> Displays:
    """The practice set has no real cards to look at, so the app fills its displays."""
    displays: Displays = {}
    for kind in CARD_KINDS:
        shown = turn.position.displays.get(kind, ())
        out = {*shown, *turn.position.all_cards}
        stock = [card for card in turn.sheet.catalogue(kind) if card not in out]
        missing = max(0, turn.settings.practice_display - len(shown))
        displays[kind] = (*shown, *turn.mind.chance.shuffled(f"Deal {kind}s", stock)[:missing])
    return displays
