"""Setting the automa up, and beginning a round."""

from engine.core.chance import FACES, Blank
from engine.core.rule_sheet import Ask, Condition, Decision, Roll, Rule, Trace
from engine.core.rule_sheet.clause import OURS
from engine.core.words import capital, listed
from engine.games.harbor import facts, moves, ways
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.components import Die
from engine.games.harbor.position import Displays
from engine.games.harbor.sheet import card_from
from engine.games.harbor.terms import CARD_KINDS, DECK_SIZE, POOL_MARK, TRACKS

SETUP = Decision("setup", "Setup", source="Setup")
_COMPONENTS = Rule(
    SETUP,
    "components",
    f"It gets its board, its {DECK_SIZE} cards, three Ships, a marker for each of its four tracks "
    "and a Governor, and docks any Ship cards that your box starts it with. A lone human uses the "
    "interactive setup.",
    says="By the sheet it starts with {ships:#Ship card}",
    fixed="These are its components.",
)
_GUIDED = Condition[Outlook](
    SETUP,
    "guided",
    "While the sheet lacks a Harbor tile, a track or a card, the app only guides you. A house "
    "rule has it ask for each missing fact instead.",
    lambda it: ways.guides(it.sheet, it.settings),
    says="The sheet lacks part of the Harbor tiles, the tracks or the deck",
    source=OURS,
    house_rules=["learn_while_playing", "reveal_next_card"],
    fixed="The app cannot play with components that it does not know.",
)


def _settle_turned_card(outlook: Outlook) -> None:
    """Ask the owner which card is turned over, unless there is no rulebook to look it up in."""
    settings = outlook.settings
    # Scripts and self-play run with this house rule, on sheets that may be older than the fact.
    is_self_sufficient = settings.learn_while_playing and ways.is_taught(outlook.sheet)
    if not (outlook.is_practice or settings.reveal_next_card or is_self_sufficient):
        outlook.fact(facts.TURNED_CARD)


def set_up(trace: Trace, outlook: Outlook) -> moves.SetUp:
    _settle_turned_card(outlook)
    if _GUIDED.holds(trace, outlook):
        trace.sum_up("The app does not know your box yet, so it cannot draw for the automa.")
        return moves.SetUp(seat=outlook.seat, guided=True)
    if not outlook.settings.learn_while_playing:
        rest = [*ways.rulebook_facts(outlook.sheet, outlook.position)]
        outlook.facts(rest, "Your sheet still lacks these")
    ships = []
    for number in range(1, outlook.number(facts.STARTING_SHIPS) + 1):
        row = facts.card("ship", number, is_starting=True)
        values = outlook.facts([*row.values()], f"The automa’s starting Ship {number}")
        ships.append(card_from("ship", dict(zip(row, values, strict=True))))
    _COMPONENTS.note(trace, ships=len(ships))
    trace.sum_up("The component sheet gives it {ships:#starting Ship}.", ships=len(ships))
    return moves.SetUp(seat=outlook.seat, ships=(*ships,))


POOL = Decision(
    "pool",
    "The start of a round",
    source="Setup",
    readings=[
        "The app takes the dice to have six faces.",
        "The humans draft clockwise from the Anchor holder. Your rulebook says whether that order "
        "turns for the second die.",
    ],
)
_DICE_COUNT = Rule(
    POOL,
    "dice-count",
    "It counts as a player for the number of dice, so a solo game has those of two players.",
    says="{seats} players, counting the automa, roll {dice:and}",
    fixed="Every seat needs its dice.",
)
_ROLL = Roll(POOL, "roll", "The dice pool is rolled.", says="Roll the dice pool: {mix:and}")
_OWN_POOL = Ask(
    POOL,
    "own-roll",
    "A house rule can leave that roll to you, and the app asks for each face.",
    says="Roll the dice pool: {mix:and}",
    house_rules=["own_pool"],
)
_ANCHOR = Ask(
    POOL,
    "anchor",
    "With several humans, you say who holds the Anchor.",
    says="Who holds the Anchor?",
    source="Draft before the Anchor",
)
# `rules.flow.draft_order` applies it.
_DRAFT_ORDER = Rule(
    POOL,
    "draft-order",
    "It drafts two dice: it goes first in each of the two passes.",
    says="The automa drafts ahead of {anchor:cap}, who holds the Anchor",
    fixed="The order of the draft binds the humans too.",
    source="Draft before the Anchor",
)
_PRACTICE_DISPLAYS = Rule(
    POOL,
    "practice-displays",
    "With the practice set only, the app fills each display up to {practice_display:#card}.",
    says="The app fills each practice display up to {practice_display:#card}",
    fixed="The practice set has no real cards to deal.",
)


def roll(trace: Trace, outlook: Outlook) -> moves.Roll:
    humans = outlook.position.humans
    dice = _roll_pool(trace, outlook)
    anchor, reverse = humans[0], False
    if len(humans) > 1:
        anchor = _ANCHOR.ask(trace, facts.swatches(humans))
        reverse = outlook.fact(facts.SECOND_PASS) == facts.REVERSE
    _DRAFT_ORDER.note(trace, anchor=anchor)
    shown = _deal_displays(trace, outlook) if outlook.is_practice else None
    trace.sum_up(
        "The automa counts as a player, so the pool has the dice for {seats}.",
        seats=len(outlook.position.seats),
    )
    by_hand = trace.chance.own_dice or outlook.settings.own_pool
    return moves.Roll(
        seat=outlook.seat,
        dice=dice,
        anchor=anchor,
        reverse=reverse,
        displays=shown,
        by_hand=by_hand,
    )


def _roll_pool(trace: Trace, outlook: Outlook) -> tuple[Die, ...]:
    colours, seats = outlook.colours(), len(outlook.position.seats)
    counts = outlook.facts([facts.dice(t, colours, seats) for t in TRACKS], "The dice pool")
    numbers = dict(zip(colours, map(int, counts), strict=True))
    mix = [f"{number} {colour}" for colour, number in numbers.items() if number]
    _DICE_COUNT.note(trace, [POOL_MARK], seats=seats, dice=mix)
    dice = [(colour, n + 1) for colour, number in numbers.items() for n in range(number)]
    names = [f"{capital(c)} {n} of {numbers[c]}" if numbers[c] > 1 else capital(c) for c, n in dice]
    if outlook.settings.own_pool and not trace.chance.own_dice:
        blanks = [Blank(f"{name}:", range(1, FACES + 1)) for name in names]
        faces = tuple(map(int, _OWN_POOL.ask_form(trace, blanks, mix=mix) if blanks else ()))
    elif faces := _ROLL.roll(trace, names, mix=mix):
        shown = listed(f"{colour} {face}" for (colour, _), face in zip(dice, faces, strict=True))
        trace.reasons[-1] = trace.reasons[-1].but(
            text=f"Rolled {shown}", dice_colours=tuple(colour for colour, _ in dice)
        )
    rolled = zip(dice, faces, strict=True)
    pool = [Die.model_validate({"colour": colour, "face": face}) for (colour, _), face in rolled]
    return (*sorted(pool, key=lambda die: (colours.index(die.colour), die.face)),)


def _deal_displays(trace: Trace, outlook: Outlook) -> Displays:
    """Return the displays of the practice set, which has no real cards to look at."""
    _PRACTICE_DISPLAYS.note(trace)
    displays: Displays = {}
    for kind in CARD_KINDS:
        shown = outlook.position.displays.get(kind, ())
        out = {*shown, *outlook.position.all_cards}
        stock = [card for card in outlook.sheet.catalogue(kind) if card not in out]
        dealt = trace.chance.shuffled(f"{_PRACTICE_DISPLAYS.id}/{kind}", stock)
        displays[kind] = (*shown, *dealt[: max(0, outlook.settings.practice_display - len(shown))])
    return displays
