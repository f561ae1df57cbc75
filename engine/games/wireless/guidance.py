"""Each rule in a sentence, for the steps that a guide leaves to the player."""

from engine.core.facts import NO
from engine.core.rule_sheet.retelling import changes_in_words, in_words, is_changed
from engine.core.speech import Instruction
from engine.core.words import listed
from engine.games.wireless import facts, terms
from engine.games.wireless.automa import bonuses as gaining
from engine.games.wireless.automa import columns, reward, tycoons
from engine.games.wireless.position import BonusDue, GainDue, RewardDue, WirelessPosition
from engine.games.wireless.settings import WirelessSettings
from engine.games.wireless.sheet import Sheet, as_bonus

_TECHNOLOGY = "(Super) Technology: a random one."
_BONUS_RULES: dict[terms.Bonus, str] = {
    "flag": "Flag: lowest free Nations space.",
    "contract": "Contract: to its column, completed side up, with no immediate bonus.",
    "technology": _TECHNOLOGY,
    "super technology": _TECHNOLOGY,
}
_PATENT = "A tile goes in its column, and a Patent on any Action Box that it reaches."


def rule_to_follow(sheet: Sheet, position: WirelessPosition) -> Instruction:
    match due := position.next_due:
        case RewardDue():
            return _signals(sheet, position, due.location)
        case BonusDue():
            return _bonuses(sheet, due)
    assert isinstance(due, GainDue)
    settings = sheet.settings
    match due.origin:
        case "funding":
            return _funding(settings)
        case "starting group":
            text = f"Give it the Starting {due.bonus.title()} of the group that you left"
            return Instruction(text=text, detail=_patent(settings) * (due.bonus == "tycoon"))
        case "difficulty":
            return Instruction(text="Give it a random Technology")
    return Instruction(text=f"Give it a {due.bonus.title()}", detail=_rules(sheet, [due.bonus]))


def _patent(settings: WirelessSettings) -> str:
    varied = changes_in_words(settings, columns.PATENT)
    return f"A tile goes in its column. {varied}" if varied else _PATENT


def _funding(settings: WirelessSettings) -> Instruction:
    text = "Give it a Tycoon whose level is its number of active Tycoons"
    count = "Count those on its board and in the Credit area."
    if is_changed(settings, tycoons.LEVEL):
        text = "Give it a Tycoon, by its variant"
        count = "Count its active Tycoons, on its board and in the Credit area. "
        count += in_words(settings, tycoons.LEVEL)
    sentences = [
        count,
        "Take the bottom one of the pair, or at the highest level the right-hand one; slide and "
        "refill.",
        changes_in_words(settings, tycoons.UNAVAILABLE),
        _patent(settings),
    ]
    detail = " ".join(filter(None, sentences))
    return Instruction(text=text, detail=detail, target=terms.DISPLAY_MARK)


def _signals(sheet: Sheet, position: WirelessPosition, location: int) -> Instruction:
    track = sheet.track_of(location)
    source = f"Progress track {track}" if track else "the Progress track with this Location’s icon"
    fewer = "a neutral token is there" if position.phase == "setup" else "it was not empty"
    told = Instruction(
        text=f"Move {terms.SIGNALS_IF_EMPTY} Signals to its Ready area, or "
        f"{terms.SIGNALS_IF_OCCUPIED} if {fewer}",
        detail=f"From {source}.",
        target=terms.READY_MARK,
        marks=(terms.location_mark(location),),
    )
    if not reward.is_varied(sheet.settings):
        return told
    rules = " ".join(in_words(sheet.settings, each) for each in (reward.SIGNALS, reward.AMOUNT))
    return told.but(text="Move Signals to its Ready area", detail=f"{told.detail} {rules}")


def _bonuses(sheet: Sheet, due: BonusDue) -> Instruction:
    if due.is_along_arrow:
        reaches = range(sheet.settings.signals_sent)
        shown = [sheet.value(sheet.target_bonus(due.location, reach)) for reach in reaches]
        place, mark = "both Locations that its Signals reached", terms.arrow_mark(due.location)
        if len(reaches) == 1:
            place = "the Location that its Signal reached"
    else:
        shown = [sheet.value(facts.bonus(due.location))]
        place, mark = f"Location {due.location}", terms.location_mark(due.location)
    if None in shown:
        text, bonuses = f"Give it any bonus of {place}", [*terms.BONUSES]
    else:
        bonuses = [*filter(None, map(as_bonus, shown))]
        names = listed(f"a {bonus.title()}" for bonus in bonuses)
        text = f"Give it {names or 'no bonus'} for {place}"
    exceptions = [gaining.SECOND_BY_SHEET, gaining.SECOND_BY_RULING, gaining.NO_ROOM]
    lines = [_rules(sheet, bonuses)]
    if bonuses and is_changed(sheet.settings, *gaining.BONUS.clauses):
        text += ", as far as its variant allows"
        lines.append(changes_in_words(sheet.settings, *exceptions))
    is_once = sheet.value(facts.SECOND_BONUS) == NO
    if bonuses and is_once and not sheet.settings.change(gaining.SECOND_BY_SHEET.id).off:
        lines.append("No Location pays it twice.")
    return Instruction(text=text, detail="\n".join(filter(None, lines)), marks=(mark,))


def _rules(sheet: Sheet, bonuses: list[terms.Bonus]) -> str:
    rules = [*dict.fromkeys(_rule(sheet, bonus) for bonus in bonuses)]
    is_tile = any(bonus in terms.TILE_KINDS for bonus in bonuses)
    return "\n".join(rules + [_patent(sheet.settings)] * is_tile)


def _rule(sheet: Sheet, bonus: terms.Bonus) -> str:
    if rule := gaining.RULE_OF.get(bonus):
        if sheet.settings.change(rule.id).off:
            return f"{bonus.title()}: it gets none."
        return changes_in_words(sheet.settings, rule) or _BONUS_RULES[bonus]
    wanted, levels = sheet.settings.bonus_tycoon_level, sheet.number(facts.LEVELS)
    level = min(wanted, levels or wanted)
    place = "right-hand" if level == levels and level > 1 else "bottom"
    unless = " (at most the highest, and there the right-hand one)" * (level > 1 and not levels)
    return f"Tycoon: the {place} one of level {level}{unless}; slide and refill."
