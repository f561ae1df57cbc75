"""The automa's rules in a sentence each, with whatever the sheet knows of the box filled in."""

from typing import NamedTuple

from engine.core.rule_sheet import Clause
from engine.core.rule_sheet.retelling import changes_in_words, in_words, is_changed
from engine.core.speech import Headline
from engine.core.words import capital, count, listed
from engine.games.harbor import facts, terms, ways
from engine.games.harbor.automa import deck, docks, tracks
from engine.games.harbor.automa import draft as drafting
from engine.games.harbor.automa import voyage as sailing
from engine.games.harbor.automa.icons import CARD, PRESTIGE
from engine.games.harbor.automa.real_displays import card_rule
from engine.games.harbor.automa.scoring import BONUS
from engine.games.harbor.components import Icon
from engine.games.harbor.position import HarborPosition
from engine.games.harbor.settings import HarborSettings
from engine.games.harbor.sheet import Sheet
from engine.games.harbor.terms import IconKind

NOTICE = "The app only guides: it follows the round, and none of the automa’s pieces."
NEW_GAME_NOTICE = (
    "With this sheet the app only guides: you keep the automa’s real board, roll the dice and "
    "draw its cards."
)


class Point(NamedTuple):
    """One rule."""

    text: str
    detail: str = ""
    """Its exceptions."""


def _varied(settings: HarborSettings, usual: Point, subject: str, *clauses: Clause) -> Point:
    """Return the usual point; or, if the variant touches any of its clauses, their wording."""
    if not is_changed(settings, *clauses):
        return usual
    wording = " ".join(in_words(settings, clause) for clause in clauses)
    return Point(f"{subject}, by its variant", wording)


def draft(sheet: Sheet, settings: HarborSettings) -> list[Point]:
    die = Point(
        "Take the die that its top card’s back shows: that colour, highest or lowest",
        "While the pool lacks the colour, discard the card. Reshuffle an empty deck.",
    )
    spaces = "one space, and resolve the icon"
    if settings.marker_steps > 1:
        spaces = f"{settings.marker_steps} spaces, and resolve the icon of each"
    marker = Point(
        f"Discard the card, move the marker of the die’s colour {spaces}",
        "A linked icon resolves once, when both tracks have reached it. A marker at the end of its "
        "track does nothing.",
    )
    by_back = deck.ABSENT, drafting.COLOUR, drafting.BY_ARROW
    on_tracks = tracks.ADVANCE, tracks.LINK_WAITS, tracks.LINK
    return [
        _varied(settings, die, "Take a die for its top card’s back", *by_back),
        _slot(sheet, settings),
        _varied(settings, marker, "Discard the card, and see to its tracks", *on_tracks),
    ]


def _slot(sheet: Sheet, settings: HarborSettings) -> Point:
    turn = "Turn that card over"
    if ways.turns_next_card(sheet, settings):
        turn = "Discard that card and turn the next over"
    usual = Point(
        f"{turn}: the die takes that tile’s first empty matching slot, clockwise from the top",
        "No match: the first empty slot.",
    )
    subject = f"{turn}: the die goes on that tile"
    text, detail = _varied(settings, usual, subject, drafting.PICK, drafting.MISMATCH)
    detail += " A blank slot matches no die." * (not settings.blank_slot_matches)
    detail += " Where a slot shows both, colour or value is enough." * settings.half_match_counts
    return Point(
        text,
        f"{detail} Tile full: the Smuggler’s District, and it gains "
        f"{terms.some(settings.smuggler_tokens, 'token')}. It gets no benefit from a tile.",
    )


def icons(sheet: Sheet, settings: HarborSettings) -> dict[IconKind, Point]:
    colonist = Point(
        "Crew its largest Ship with an empty Strength space", "With none, the Colonist is free."
    )
    colonist = _varied(settings, colonist, "Crew a Ship, or else it stays free", docks.CREWING)
    prestige = Point("Give it the Prestige that the icon shows")
    return {
        "ship": _card(sheet, settings, "ship", _docking(settings)),
        "building": _card(sheet, settings, "building", "It pays for no card, and uses no ability."),
        "person": _card(sheet, settings, "person", "It needs no housing."),
        "colonist": colonist,
        "prestige": _varied(settings, prestige, "Prestige", PRESTIGE),
    }


def _card(sheet: Sheet, settings: HarborSettings, kind: IconKind, detail: str) -> Point:
    change = settings.change(CARD.id)
    if change.off:
        return Point(f"By its variant, it gets no {capital(kind)}")
    text, _, rest = card_rule(sheet, settings, Icon(kind=kind)).partition(". ")
    if change.when:
        text += f", but only if {CARD.situations.check_words(change.when)}"
    return Point(text, f"{rest}. {detail}" if rest else detail)


def _docking(settings: HarborSettings) -> str:
    crew = "is lost" if settings.retired_crew_is_lost else "becomes free"
    retiring = (
        "With full docks, first retire the smallest Ship (then the weakest, then the oldest), "
        f"whose Colonist {crew}."
    )
    if is_changed(settings, docks.RETIRING):
        wording = in_words(settings, docks.RETIRING)
        retiring = f"With full docks, one Ship first retires, whose Colonist {crew}. {wording}"
    crewing = changes_in_words(settings, docks.NEW_CREW) or "A free Colonist crews the new Ship."
    others = changes_in_words(settings, docks.NO_OTHER_CREW)
    return f"Only sizes that the icon permits count. {retiring} {crewing} {others}".strip()


def voyage(sheet: Sheet, settings: HarborSettings) -> list[Point]:
    if settings.change(sailing.DISPATCH.id).off:
        return [Point("By its variant, its Ships stay in their docks")]
    third = {
        None: "your rulebook says what it does",
        facts.TRADES: "it trades there",
    }.get(sheet.value(facts.LAST_SEGMENT), "it returns with nothing")
    times = "twice" if settings.trade_factor == 2 else f"{settings.trade_factor} ×"
    points = [
        Point("Stronger than the Pirates so far: it sails on", f"At the third segment, {third}."),
        Point(
            f"Equal: it trades, for {times} the segment’s Prestige",
            "It gets no Coins. Discard the segment’s leftmost Demand tile.",
        ),
        Point("Weaker: it returns to its dock, unharmed"),
    ]
    if is_changed(settings, sailing.ENCOUNTER, sailing.TRADING):
        points = [
            Point("Sail each Ship", in_words(settings, sailing.ENCOUNTER)),
            Point("If it trades", in_words(settings, sailing.TRADING)),
        ]
    if first := changes_in_words(settings, sailing.DISPATCH, sailing.ORDER):
        points.insert(0, Point("Send its Ships out, by its variant", first))
    return [*points, Point("After the Voyage, put all its Ships straight back on their cards")]


def scoring(sheet: Sheet, settings: HarborSettings) -> list[Point]:
    colours = "either Governor colour"
    if all(sheet.governor):
        colours = listed(dict.fromkeys(map(str, sheet.governor)), "or")
    cards = settings.cards_per_governor_point
    group = "such a pair" if cards == 2 else "they"
    return [
        Point(f"Its Prestige tokens, and {settings.token_prestige} for each Smuggler’s token"),
        Point("The Prestige printed on its cards, with its retired Ships"),
        _varied(settings, Point("The endgame bonuses of its Buildings"), "Endgame bonuses", BONUS),
        Point(
            f"1 for every {count(cards, 'card')} in {colours}",
            f"Unlike yours, {group} may be of one colour." * (cards > 1),
        ),
    ]


def page(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition
) -> tuple[Headline, list[Point]]:
    """Return the card for the part of the round that is due."""
    who = capital(position.automa)
    if position.phase == "scoring":
        return Headline(f"Score {who}", "Add these up."), scoring(sheet, settings)
    if position.phase in ("voyage", "sailing"):
        order = "Send every docked Ship, in the usual order, and add the Pirates up as it goes."
        if is_changed(settings, sailing.DISPATCH, sailing.ORDER):
            order = ""
        return Headline(f"{who} sails", order), voyage(sheet, settings)
    between = "you draft" if len(position.humans) == 1 else "each human drafts"
    dice = (
        f"Roll the dice for {len(position.seats)} players. It drafts twice, and {between} a die "
        "after each. Both times:"
    )
    return Headline(f"{who} drafts ahead of the Anchor", dice), draft(sheet, settings)
