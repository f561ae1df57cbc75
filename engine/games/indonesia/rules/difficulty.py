"""The part of the automa's rule sheet that the referee applies: its deck and its difficulty."""

from engine.core.game import Outcome
from engine.core.rule_sheet import Decision, RefereeRule
from engine.core.words import capital, listed
from engine.games.indonesia.money import payment
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import IndonesiaSettings
from engine.games.indonesia.terms import COLOURS

_DIFFICULTIES = ["difficulty", *(f"difficulty_{colour}" for colour in COLOURS)]

SETUP = Decision("setup", "Setup and difficulty", source="Setup")

RefereeRule(
    SETUP,
    "cards",
    "Set up as usual. An automa’s city cards lie face down, era A uppermost and era C lowest.",
    ruling="Either you or the app deals for all. With the real cards the app asks what an automa "
    "turns over, and a human may build wherever a card not yet seen would allow.",
    house_rules=["app_deals"],
)

RefereeRule(
    SETUP,
    "subsidy",
    "An Easy automa gets no help. A Normal or Hard one is paid {subsidy} as each round begins.",
    ruling="Each automa has a difficulty of its own. Subsidies begin in round 1, none follows the "
    "last round, and they are not earnings.",
    house_rules=[*_DIFFICULTIES, "app_keeps_cash"],
)


def subsidised(settings: IndonesiaSettings, position: IndonesiaPosition) -> list[str]:
    return [seat for seat in position.automas if settings.difficulty_of(seat) != "easy"]


def subsidise(
    settings: IndonesiaSettings, position: IndonesiaPosition
) -> Outcome[IndonesiaPosition]:
    seats = subsidised(settings, position)
    if not (seats and settings.subsidy):
        return Outcome(position)
    for seat in seats:
        position = position.with_cash(seat, settings.subsidy)
    names = listed(map(capital, seats))
    cause = "For the subsidy:"
    if settings.app_keeps_cash:
        cause = f"The app has paid a subsidy of {settings.subsidy} to {names}."
    gains = dict.fromkeys(seats, settings.subsidy)
    return Outcome(position, (payment(settings, position, cause, gains),))


RefereeRule(
    SETUP,
    "head-start",
    "A Hard automa also starts at Mergers level {hard_mergers_level}.",
    house_rules=_DIFFICULTIES,
)


def with_head_start(settings: IndonesiaSettings, position: IndonesiaPosition) -> IndonesiaPosition:
    for seat in position.automas:
        if settings.difficulty_of(seat) == "hard":
            position = position.with_player(seat, mergers=settings.hard_mergers_level)
    return position
