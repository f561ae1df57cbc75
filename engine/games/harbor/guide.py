"""The automa's rules in a sentence each, with whatever the sheet knows of the box filled in."""

from typing import NamedTuple

from engine.core.speech import Headline
from engine.core.words import capital, listed
from engine.games.harbor import facts, terms, ways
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


def card_rule(sheet: Sheet, icon: Icon) -> str:
    """Return which card of a display the icon gives, as an order to the player."""
    top, bottom = sheet.governor
    what = f"{icon} on display" + " nearest the Office" * (icon.kind != "ship")
    largest = "largest " * (icon.kind == "ship" and len(icon.sizes or ()) != 1)
    if not (top and bottom):
        return f"Take the {largest}{what} in the Governor’s top colour, else the bottom, else any"
    second = f", else {bottom}" * (bottom != top)
    return f"Take the {largest}{top} {what}{second}, else any colour"


def draft(sheet: Sheet, settings: HarborSettings) -> list[Point]:
    turn = "Turn that card over"
    if ways.turns_next_card(sheet, settings):
        turn = "Discard that card and turn the next over"
    return [
        Point(
            "Take the die that its top card’s back shows: that colour, highest or lowest",
            "While the pool lacks the colour, discard the card. Reshuffle an empty deck.",
        ),
        Point(
            f"{turn}: the die takes that tile’s first empty matching slot, clockwise from the top",
            "No match: the first empty slot. Tile full: the Smuggler’s District, and it gains a "
            "token. It gets no benefit from a tile.",
        ),
        Point(
            "Discard the card, move the marker of the die’s colour one space, and resolve the icon",
            "A linked icon resolves once, when both tracks have reached it. A marker at the end "
            "of its track does nothing.",
        ),
    ]


def icons(sheet: Sheet, settings: HarborSettings) -> dict[IconKind, Point]:
    crew = "is lost" if settings.retired_crew_is_lost else "becomes free"
    return {
        "ship": Point(
            card_rule(sheet, Icon(kind="ship")),
            "Only sizes that the icon permits count. With full docks, first retire the smallest "
            f"Ship (then the weakest, then the oldest), whose Colonist {crew}. A free Colonist "
            "crews the new Ship.",
        ),
        "building": Point(
            card_rule(sheet, Icon(kind="building")), "It pays for no card, and uses no ability."
        ),
        "person": Point(card_rule(sheet, Icon(kind="person")), "It needs no housing."),
        "colonist": Point(
            "Crew its largest Ship with an empty Strength space", "With none, the Colonist is free."
        ),
        "prestige": Point("Give it the Prestige that the icon shows"),
    }


def voyage(sheet: Sheet) -> list[Point]:
    third = {
        None: "your rulebook says what it does",
        facts.TRADES: "it trades there",
    }.get(sheet.value(facts.LAST_SEGMENT), "it returns with nothing")
    return [
        Point("Stronger than the Pirates so far: it sails on", f"At the third segment, {third}."),
        Point(
            "Equal: it trades, for twice the segment’s Prestige",
            "It gets no Coins. Discard the segment’s leftmost Demand tile.",
        ),
        Point("Weaker: it returns to its dock, unharmed"),
        Point("After the Voyage, put all its Ships straight back on their cards"),
    ]


def scoring(sheet: Sheet) -> list[Point]:
    colours = "either Governor colour"
    if all(sheet.governor):
        colours = listed(dict.fromkeys(map(str, sheet.governor)), "or")
    return [
        Point("Its Prestige tokens, and 1 for each Smuggler’s token"),
        Point("The Prestige printed on its cards, with its retired Ships"),
        Point("The endgame bonuses of its Buildings"),
        Point(
            f"1 for every {terms.CARDS_PER_GOVERNOR_POINT} cards in {colours}",
            "Unlike yours, such a pair may be of one colour.",
        ),
    ]


def page(
    sheet: Sheet, settings: HarborSettings, position: HarborPosition
) -> tuple[Headline, list[Point]]:
    """Return the card for the part of the round that is due."""
    who = capital(position.automa)
    if position.phase == "scoring":
        return Headline(f"Score {who}", "Add these up."), scoring(sheet)
    if position.phase in ("voyage", "sailing"):
        order = "Send every docked Ship, in the usual order, and add the Pirates up as it goes."
        return Headline(f"{who} sails", order), voyage(sheet)
    between = "you draft" if len(position.humans) == 1 else "each human drafts"
    dice = (
        f"Roll the dice for {len(position.seats)} players. It drafts twice, and {between} a die "
        "after each. Both times:"
    )
    return Headline(f"{who} drafts ahead of the Anchor", dice), draft(sheet, settings)
