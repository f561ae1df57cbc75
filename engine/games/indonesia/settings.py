"""House rules, and the automa's constants."""

from typing import Any, Literal

from pydantic import Field

from engine.core.settings import LevelSettings

Difficulty = Literal["easy", "normal", "hard"]
OwnDifficulty = Literal["same", Difficulty]


def _own_difficulty(colour: str) -> Any:
    text = f"For {colour}, if it is an automa; “same” follows the general difficulty."
    return Field(default="same", title=f"{colour}’s difficulty", description=text)


def _base_value(default: int, good: str) -> Any:
    text = "What a city is worth to a deed of this good, before distance and size."
    return _number(default, (0, 20), f"Base value of {good}", text)


def _number(default: int, bounds: tuple[int, int], title: str, description: str) -> Any:
    return Field(default=default, ge=bounds[0], le=bounds[1], title=title, description=description)


class IndonesiaSettings(LevelSettings):
    difficulty: Difficulty = Field(
        default="normal",
        title="Difficulty",
        description="Normal pays each automa a subsidy every round. Hard adds a head start in "
        "Mergers. Easy is the plain game.",
    )
    difficulty_purple: OwnDifficulty = _own_difficulty("Purple")
    difficulty_blue: OwnDifficulty = _own_difficulty("Blue")
    difficulty_green: OwnDifficulty = _own_difficulty("Green")
    difficulty_yellow: OwnDifficulty = _own_difficulty("Yellow")
    difficulty_orange: OwnDifficulty = _own_difficulty("Orange")
    app_deals: bool = Field(
        default=False,
        title="The app deals the city cards",
        description="Otherwise you deal the real cards, and say what an automa turns over.",
    )
    app_keeps_cash: bool = Field(
        default=True,
        title="The app keeps the automas’ money",
        description="Only the humans’ money then moves on the table.",
    )
    buys_in_last_round: bool = Field(
        default=False,
        title="Automas buy areas in the last round",
        description="They buy whenever a condition holds, though the area can never yield.",
    )
    opening_bid_intimidates: bool = Field(
        default=True,
        title="An opening bid can intimidate",
        description="Its steps above the nominal value count as a raise.",
    )
    subsidy: int = _number(
        10, (0, 100), "Subsidy", "What a Normal or Hard automa is paid as each round begins."
    )
    hard_mergers_level: int = _number(
        2, (1, 5), "Hard automas’ Mergers level", "The level at which a Hard automa starts."
    )
    two_seas_up_to: int = _number(
        3,
        (0, 6),
        "Highest die for a city on two seas",
        "A higher one puts the city on one sea only.",
    )
    bid_dice: int = _number(
        3, (1, 10), "Dice for a turn-order bid", "Rolled when no human has bid yet."
    )
    era_b_dice: int = _number(2, (0, 10), "Extra bid dice in era B", "Added to the bid dice.")
    era_c_dice: int = _number(3, (0, 10), "Extra bid dice in era C", "Added to the bid dice.")
    bid_bonus: int = _number(
        1,
        (0, 5),
        "Bid bonus for a useful deed",
        "Dice, or pips when it answers a human, if a deed on offer would connect.",
    )
    bid_falls_up_to: int = _number(
        3,
        (0, 12),
        "Highest die that underbids a human",
        "Up to this, the die is taken off the human’s bid; a higher one is added.",
    )
    richer_by: int = _number(
        20,
        (0, 500),
        "Cash lead that deters a merger (%)",
        "An automa leaves two opponents’ companies alone if a human bidder leads it by more.",
    )
    doubled_seas: int = _number(
        1,
        (0, 20),
        "Doubled seas that a merger may leave",
        "It proposes no shipping merger that gives it two ships in more seas.",
    )
    expected_fees: int = _number(
        10, (0, 40), "Expected fees for a good", "Taken off its price in an income estimate."
    )
    pass_from: int = _number(
        5, (2, 6), "Lowest die that leaves an auction", "For raising and for intimidation alike."
    )
    safe_dice: int = _number(
        1,
        (0, 5),
        "Dice saved on a safe company",
        "Left out in an auction if no human could merge the company again.",
    )
    base_rice: int = _base_value(3, "rice")
    base_spice: int = _base_value(4, "spice")
    base_rubber: int = _base_value(5, "rubber")
    base_oil: int = _base_value(7, "oil")
    doubtful_divisor: int = _number(
        2,
        (1, 10),
        "Divisor for a doubtful connection",
        "In a deed’s value, for a connection that is unbuilt or contested.",
    )
    cities_valued: int = _number(
        3,
        (1, 10),
        "Cities that count for a deed",
        "The closest ones give a production deed’s value.",
    )
    best_deed_up_to: int = _number(
        4, (0, 6), "Highest die that takes the best deed", "A higher one takes the second best."
    )
    slots_for_bid_track: int = _number(
        2, (1, 5), "Slots before it researches its bid", "With fewer, it re-rolls a 1 in research."
    )
    long_chain: int = _number(
        3,
        (1, 10),
        "Chain that calls for more hull",
        "In ships; shorter ones re-roll a 5 in research.",
    )
    small_company: int = _number(
        3, (0, 20), "Size of a grown company", "A rich automa buys areas for any smaller company."
    )
    rich_above: int = _number(
        200, (0, 2000), "Cash of a rich automa", "With more, it buys areas for a small company."
    )

    def base_value(self, good: str) -> int:
        value: int = getattr(self, f"base_{good}")
        return value

    def difficulty_of(self, colour: str) -> Difficulty:
        own: OwnDifficulty = getattr(self, f"difficulty_{colour}")
        return self.difficulty if own == "same" else own
