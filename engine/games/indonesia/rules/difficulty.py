"""The part of the automa's rule sheet that the referee applies: its deck and its difficulty."""

from engine.core.game import Outcome
from engine.core.rule_sheet import Decision, RefereeRule
from engine.core.words import capital, listed
from engine.games.indonesia.money import payment
from engine.games.indonesia.position import IndonesiaPosition
from engine.games.indonesia.settings import DIFFICULTIES, IndonesiaSettings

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
    house_rules=[*DIFFICULTIES, "app_keeps_cash"],
    fixed="The difficulty switches it. You can also set the subsidy to 0.",
)


def subsidies(settings: IndonesiaSettings, position: IndonesiaPosition) -> dict[str, int]:
    """Return what each automa that gets help is paid in a round."""
    seats = (seat for seat in position.automas if settings.difficulty_of(seat) != "easy")
    return {seat: settings.of_seat(position, seat).subsidy for seat in seats}


def subsidise(
    settings: IndonesiaSettings, position: IndonesiaPosition
) -> Outcome[IndonesiaPosition]:
    gains = {seat: amount for seat, amount in subsidies(settings, position).items() if amount}
    if not gains:
        return Outcome(position)
    paid: dict[int, list[str]] = {}
    for seat, amount in gains.items():
        position = position.with_cash(seat, amount)
        paid.setdefault(amount, []).append(capital(seat))
    cause = "For the subsidy:"
    if settings.app_keeps_cash:
        amounts = ", and ".join(f"{amount} to {listed(names)}" for amount, names in paid.items())
        cause = f"The app has paid a subsidy of {amounts}."
    return Outcome(position, (payment(settings, position, cause, gains),))


RefereeRule(
    SETUP,
    "head-start",
    "A Hard automa also starts at Mergers level {hard_mergers_level}.",
    house_rules=DIFFICULTIES,
    fixed="The difficulty switches it. You can also set the level to 1.",
)


def with_head_start(settings: IndonesiaSettings, position: IndonesiaPosition) -> IndonesiaPosition:
    for seat in position.automas:
        if settings.difficulty_of(seat) == "hard":
            level = settings.of_seat(position, seat).hard_mergers_level
            position = position.with_player(seat, mergers=level)
    return position
