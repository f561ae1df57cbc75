"""Transmission and Modulation."""

from engine.core.rule_sheet import Condition, Decision, Options, PreferenceList, Rule, Trace, least
from engine.core.rule_sheet.retelling import is_changed, is_skipped
from engine.games.wireless import facts
from engine.games.wireless.automa import words
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.moves import Discard, Send
from engine.games.wireless.rules.actions import signals_to_send
from engine.games.wireless.rules.options import may_link
from engine.games.wireless.sheet import as_bonus
from engine.games.wireless.terms import (
    LINKS_MARK,
    READY_MARK,
    Bonus,
    Side,
    arrow_mark,
    location_mark,
    sending_action,
)

SENDING = Decision("sending", "Transmission and Modulation", source="Transmission")
_TILE = PreferenceList[Outlook, int](
    SENDING,
    "tile",
    "It picks an Installation tile on the map: an Unmodulated one for a Transmission, and a "
    "Modulated one for a Modulation.",
    least("lowest", "Prefers the lowest number", lambda it, tile: tile),
    vocabulary=words.INSTALLATION_TILE,
    says="{side:cap} Installation tiles on the map",
)
# `rules.actions.send` applies these two.
_ARROW = Rule(
    SENDING,
    "arrow",
    "It sends {signals_sent:#Signal} from its Ready area, one to each Location that the tile’s "
    "arrow points to, the nearer first.",
    fixed="Sending is the action itself. Its house rule says how many Signals go.",
    says={
        "gains": "It gains what lies along the arrow of tile {location}",
        "varied": "Its Signals lie along the arrow of tile {location}",
    },
)
_SHORTAGE = Rule(
    SENDING,
    "shortage",
    "Its Ready area can run short.",
    says={
        "none": "Its Ready area is empty, so it sends nothing",
        "one": "It has one Signal ready, which goes to the nearer Location",
    },
    ruling="A single Signal goes to the nearer Location. With none, the tile is still discarded, "
    "and a Modulation still earns its link.",
    fixed="It cannot send a Signal that it does not have.",
)
SIGNAL_BONUS = Rule(
    SENDING,
    "bonus",
    "It gains the bonus of each Location that a Signal reaches.",
    says={
        "bonus": "A Signal reached {target}: a {bonus}",
        "none": "A Signal reached {target}: no bonus",
    },
    fixed="",
)
_DISCARD = Rule(
    SENDING,
    "discard",
    "The tile is then discarded, and its station stays.",
    says="The tile has been used, and leaves the map",
    fixed="The Locations of an arrow take its Signals only once.",
)
_LINK = Rule(
    SENDING,
    "link",
    "A Modulation also earns {link_steps:#Permanent Links space}, without any bonus",
    fixed="",
    source="Modulation",
)
_LAST_LINK = Condition[bool](
    SENDING,
    "last-link",
    "Its marker goes no farther than the end of that track.",
    lambda is_at_end: is_at_end,
    says="It is at the end of the Permanent Links track, and stays there",
    ruling="It stays on the last space, and gets nothing in place of the step.",
    fixed="There is no space beyond the end.",
    source="Modulation",
)


def send(trace: Trace, outlook: Outlook, side: Side) -> Send:
    tiles = Options(outlook.position.laid_of(side), marks=lambda tile: [location_mark(tile)])
    location = _TILE.choose(trace, outlook, tiles, side=side)
    signals = signals_to_send(outlook.sheet, outlook.position)
    if signals < outlook.settings.signals_sent:
        _SHORTAGE.note(trace, [READY_MARK], case="one" if signals else "none")
    trace.sum_up(
        "It drew {action:cap}, and {tile} is the {best} {side:cap} tile on the map.",
        best="preferred" if is_changed(trace.settings, _TILE) else "lowest",
        action=sending_action(location),
        tile=location,
        side=side,
    )
    return Send(seat=outlook.seat, location=location)


def arrive(trace: Trace, outlook: Outlook, location: int) -> Discard:
    case = "varied" if is_changed(trace.settings, SIGNAL_BONUS) else "gains"
    _ARROW.note(trace, [arrow_mark(location)], case=case, location=location)
    sent = outlook.position.sent.get(location, 0)
    reaches = range(0 if is_skipped(trace, SIGNAL_BONUS) else sent)
    targets = [outlook.sheet.target_bonus(location, reach) for reach in reaches]
    outlook.together(targets, f"Where Installation tile {location} points")
    found = [_bonus_at(trace, outlook, location, reach) for reach in reaches]
    last_link = outlook.number(facts.LAST_LINK) if may_link(location) else None
    return discard(trace, outlook, location, last_link).but(bonuses=(*filter(None, found),))


def discard(trace: Trace, outlook: Outlook, location: int, last_link: int | None) -> Discard:
    is_at_end = last_link is not None and outlook.position.link >= last_link
    _DISCARD.note(trace, [location_mark(location)])
    is_due = may_link(location) and not is_skipped(trace, _LINK)
    link = is_due and not _LAST_LINK.holds(trace, is_at_end, [LINKS_MARK])
    if link:
        _LINK.note(trace, [LINKS_MARK])
        trace.sum_up("A tile sends only once, and a Modulation also earns a link.")
    else:
        trace.sum_up("A tile sends only once.")
    return Discard(seat=outlook.seat, link=link)


def _bonus_at(trace: Trace, outlook: Outlook, location: int, reach: int) -> Bonus | None:
    bonus = as_bonus(outlook.fact(outlook.sheet.target_bonus(location, reach)))
    SIGNAL_BONUS.note(
        trace,
        [arrow_mark(location)],
        case="bonus" if bonus else "none",
        target=outlook.sheet.target_name(location, reach),
        bonus=bonus and bonus.title(),
    )
    return bonus
