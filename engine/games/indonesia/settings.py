"""House rules, and the automa's constants."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal

from pydantic import Field

from engine.core.settings import LevelSettings
from engine.games.indonesia.terms import COLOURS, FEE

Difficulty = Literal["easy", "normal", "hard"]
OwnDifficulty = Literal["same", Difficulty]
DIFFICULTIES = ("difficulty", *(f"difficulty_{colour}" for colour in COLOURS))


def _own_difficulty(colour: str) -> Any:
    text = f"For {colour}, if it is an automa; “same” follows the general difficulty."
    return Field(default="same", title=f"{colour}’s difficulty", description=text)


def _base_value(default: int, good: str) -> Any:
    text = "What a city is worth to a deed of this good, before distance and size."
    return _number(default, (0, 20), f"Base value of {good}", text)


def _bonus(unit: str, deed: str, when: str) -> Any:
    text = f"Added {when}, if such a deed on offer would make a connection for it."
    return _number(1, (0, 5), f"Bid {unit} for a useful {deed} deed", text)


def _divisor(bid: str) -> Any:
    text = "It divides by this for each level by which it leads every human on the bid track."
    return _number(2, (2, 10), f"Divisor of {bid} bid", text)


def _number(default: int, bounds: tuple[int, int], title: str, description: str) -> Any:
    return Field(default=default, ge=bounds[0], le=bounds[1], title=title, description=description)


class IndonesiaSettings(LevelSettings):
    table_wide = LevelSettings.table_wide | {*DIFFICULTIES, "app_deals", "app_keeps_cash"}
    umbrellas: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "bid_bonus": (
            "shipping_deed_dice",
            "production_deed_dice",
            "shipping_deed_pips",
            "production_deed_pips",
        ),
        "expected_fees": ("producer_fees", "siap_faji_fees"),
        "pass_from": ("intimidated_from", "gives_up_from"),
        "doubtful_divisor": ("unbuilt_divisor", "doubtful_fee_divisor"),
    }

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
    safe_after_research: bool = Field(
        default=False,
        title="A safe company allows for research",
        description="It is safe only if no human could merge it even with one more Mergers level.",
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
        1, (0, 5), "Bid bonus for a useful deed", "Sets all four of the bonuses that follow."
    )
    shipping_deed_dice: int = _bonus("dice", "shipping", "before any human has bid")
    production_deed_dice: int = _bonus("dice", "production", "before any human has bid")
    shipping_deed_pips: int = _bonus("pips", "shipping", "once a human has bid")
    production_deed_pips: int = _bonus("pips", "production", "once a human has bid")
    rolled_bid_divisor: int = _divisor("a rolled")
    answering_bid_divisor: int = _divisor("an answering")
    answering_dice: int = _number(
        1, (1, 5), "Dice that change a human’s bid", "Rolled and added up once a human has bid."
    )
    bid_falls_up_to: int = _number(
        3,
        (0, 12),
        "Highest die that underbids a human",
        "Up to this, the die is taken off the human’s bid; a higher one is added.",
    )
    level_bid_raise: int = _number(
        1,
        (1, 50),
        "Raise when level with a human",
        "Added by the last to bid for turn order, if its bid counts the same as a human’s.",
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
    opening_steps: int = _number(
        2,
        (1, 20),
        "Steps of a raised opening bid",
        "Only for a variant that adds the clause which opens above the lowest bid.",
    )
    ship_use_income: int = _number(
        FEE, (0, 40), "Expected income from a ship’s use", "In the income estimate of a line."
    )
    expected_fees: int = _number(
        10, (0, 40), "Expected fees for a good", "Sets both of the expected fees that follow."
    )
    producer_fees: int = _number(
        10, (0, 40), "Expected fees of a producer", "Taken off each good in its income estimate."
    )
    siap_faji_fees: int = _number(
        10,
        (0, 40),
        "Expected fees of new siap faji",
        "Taken off each good in the income estimate of rice with spice.",
    )
    pass_from: int = _number(
        5, (2, 6), "Lowest die that leaves an auction", "Sets both of the dice that follow."
    )
    intimidated_from: int = _number(
        5, (2, 6), "Lowest die that intimidates", "On it, a human’s raise scares the automas off."
    )
    gives_up_from: int = _number(
        5, (2, 6), "Lowest die that gives up on the price", "On it, it passes instead of raising."
    )
    rounds_per_die: int = _number(
        1,
        (1, 10),
        "Rounds of income for each auction die",
        "With more, it rolls fewer dice against a price, and so stays in for longer.",
    )
    raise_steps: int = _number(
        1, (1, 20), "Steps of a raise", "By so many it raises in an auction, cash permitting."
    )
    bargain_rounds: int = _number(
        3,
        (1, 10),
        "Rounds of income that make a bargain",
        "Only for a variant that adds the clause which raises without a roll up to this price.",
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
        2, (1, 10), "Divisor for a doubtful connection", "Sets both of the divisors that follow."
    )
    unbuilt_divisor: int = _number(
        2,
        (1, 10),
        "Divisor for an unbuilt connection",
        "In a production deed’s value, for a city that ships do not reach yet.",
    )
    doubtful_fee_divisor: int = _number(
        2,
        (1, 10),
        "Divisor for a doubtful fee",
        "In a shipping deed’s value, for a good that may never come or may go another way.",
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
    hull_fails_up_to: int = _number(
        1,
        (1, 6),
        "Highest die that refuses a larger hull",
        "Up to this, it leaves the Hull alone however many goods it would gain.",
    )
    slots_for_bid_track: int = _number(
        2,
        (1, 5),
        "Slots before it researches its bid",
        "With fewer, its research die skips that track.",
    )
    long_chain: int = _number(
        3,
        (1, 10),
        "Chain that calls for more hull",
        "In ships; with only shorter ones, its research die skips Hull.",
    )
    small_company: int = _number(
        3, (0, 20), "Size of a grown company", "A rich automa buys areas for any smaller company."
    )
    rich_above: int = _number(
        200, (0, 2000), "Cash of a rich automa", "With more, it buys areas for a small company."
    )
    overtime_from: int = _number(
        25,
        (10, 40),
        "Round in which a variant ends",
        "From then on its changed clauses are set aside, so that the game comes to an end.",
    )

    def base_value(self, good: str) -> int:
        value: int = getattr(self, f"base_{good}")
        return value

    def difficulty_of(self, colour: str) -> Difficulty:
        own: OwnDifficulty = getattr(self, f"difficulty_{colour}")
        return self.difficulty if own == "same" else own
