"""Each rule in a sentence, for the steps that a guide leaves to the player."""

from engine.core.facts import NO
from engine.core.speech import Instruction
from engine.core.words import listed
from engine.games.wireless import facts, terms
from engine.games.wireless.position import BonusDue, GainDue, RewardDue, WirelessPosition
from engine.games.wireless.sheet import Sheet, as_bonus

_TECHNOLOGY = "(Super) Technology: a random one."
_BONUS_RULES: dict[terms.Bonus, str] = {
    "flag": "Flag: lowest free Nations space.",
    "contract": "Contract: to its column, completed side up, with no immediate bonus.",
    "technology": _TECHNOLOGY,
    "super technology": _TECHNOLOGY,
    "tycoon": "Tycoon: the bottom one of level 1; slide and refill.",
}
_PATENT = "A tile goes in its column, and a Patent on any Action Box that it reaches."


def rule_to_follow(sheet: Sheet, position: WirelessPosition) -> Instruction:
    match due := position.next_due:
        case RewardDue():
            return _signals(sheet, position, due.location)
        case BonusDue():
            return _bonuses(sheet, due)
    assert isinstance(due, GainDue)
    match due.origin:
        case "funding":
            return Instruction(
                text="Give it a Tycoon whose level is its number of active Tycoons",
                detail="Count those on its board and in the Credit area. Take the bottom one of "
                "the pair, or at the highest level the right-hand one; slide and refill. "
                + _PATENT,
                target=terms.DISPLAY_MARK,
            )
        case "starting group":
            text = f"Give it the Starting {due.bonus.title()} of the group that you left"
            return Instruction(text=text, detail=_PATENT * (due.bonus == "tycoon"))
        case "difficulty":
            return Instruction(text="Give it a random Technology")
    return Instruction(text=f"Give it a {due.bonus.title()}", detail=_rules([due.bonus]))


def _signals(sheet: Sheet, position: WirelessPosition, location: int) -> Instruction:
    track = sheet.track_of(location)
    source = f"Progress track {track}" if track else "the Progress track with this Location’s icon"
    fewer = "a neutral token is there" if position.phase == "setup" else "it was not empty"
    return Instruction(
        text=f"Move {terms.SIGNALS_IF_EMPTY} Signals to its Ready area, or "
        f"{terms.SIGNALS_IF_OCCUPIED} if {fewer}",
        detail=f"From {source}.",
        target=terms.READY_MARK,
        marks=(terms.location_mark(location),),
    )


def _bonuses(sheet: Sheet, due: BonusDue) -> Instruction:
    if due.is_along_arrow:
        reaches = range(len(terms.REACHES))
        shown = [sheet.value(sheet.target_bonus(due.location, reach)) for reach in reaches]
        place, mark = "both Locations that its Signals reached", terms.arrow_mark(due.location)
    else:
        shown = [sheet.value(facts.bonus(due.location))]
        place, mark = f"Location {due.location}", terms.location_mark(due.location)
    if None in shown:
        text, bonuses = f"Give it any bonus of {place}", [*terms.BONUSES]
    else:
        bonuses = [*filter(None, map(as_bonus, shown))]
        names = listed(f"a {bonus.title()}" for bonus in bonuses)
        text = f"Give it {names or 'no bonus'} for {place}"
    is_once = bool(bonuses) and sheet.value(facts.SECOND_BONUS) == NO
    detail = _rules(bonuses) + "\nNo Location pays it twice." * is_once
    return Instruction(text=text, detail=detail, marks=(mark,))


def _rules(bonuses: list[terms.Bonus]) -> str:
    rules = [*dict.fromkeys(_BONUS_RULES[bonus] for bonus in bonuses)]
    return "\n".join(rules + [_PATENT] * any(bonus in terms.TILE_KINDS for bonus in bonuses))
