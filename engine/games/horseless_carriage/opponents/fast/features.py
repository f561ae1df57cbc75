"""What the learned policy looks at: the place of each feature in a row of weights.

A feature with several places is one of so many cases. Money counts in tens of dollars.
"""

from engine.games.horseless_carriage.opponents.fast.layout import FEATURES

NAMES: list[str] = []
"""The name of each place, by which the weights are stored."""


def _feature(name: str, cases: int = 1) -> int:
    NAMES.extend([name] if cases == 1 else (f"{name} {case}" for case in range(cases)))
    if len(NAMES) > FEATURES:
        raise ValueError("There are more features than a row of weights holds.")
    return len(NAMES) - cases


# A track is outgoing, newest, incoming or none of these. A lead over the minimum is from -1 to 4.
TRACK_AND_LEAD = _feature("research: track and lead", 4 * 6)
TRACK_AND_RANK = _feature("research: track, and behind, level or ahead", 4 * 3)
CAPACITY_STEP = _feature("research: capacity", 5)
RESEARCH_TAKINGS = _feature("research: takings")
MEETS_MINIMUM = _feature("research: meets a minimum, this year or next", 2)
BUILT_ALREADY = _feature("research: built already")
BRINGS_TRACK_IN = _feature("research: brings a track in, by its lead there")
RESEARCH_CLOCK = _feature("research: clock, by standing")
RIVALS_MARKER = _feature("research: a rival's marker", 4)

PASSING = _feature("focus: pass, by the seats still to decide", 3)
KEEPS_GANTT = _feature("focus: keeps Gantt charts")
GANTT_CLOCK = _feature("focus: clock, by standing")
SLOT = _feature("focus: first, middle or last slot", 3)
FOCUS_TAKINGS = _feature("focus: takings")
OPENS_STEPS = _feature("focus: steps opened on a track", 4)
MISSES_MINIMUM = _feature("focus: misses a minimum")
SELLS_EARLY = _feature("focus: contested takings, by place in selling")

FREE_TYPE = _feature("build: free mainline", 3)
FREE_TYPE_RIVALS = _feature("build: free mainline, rivals' of its type")
FREE_TYPE_TAKINGS = _feature("build: free mainline, takings")
NEW_TYPE = _feature("build: mainline", 3)
NEW_COUNT = _feature("build: mainline, by those built", 3)
NEW_OWNED = _feature("build: mainline, own of its type")
NEW_RIVALS = _feature("build: mainline, rivals' of its type")
NEW_DEMAND = _feature("build: mainline, niches with buyers and with sparks", 2)
NEW_TAKINGS = _feature("build: mainline, takings")
NEW_DEPARTMENTS = _feature("build: departments, by those built", 6)
NEW_MARKETING = _feature("build: marketing, by that built", 2)
MARKETING_TAKINGS = _feature("build: marketing, takings")
MARKETING_DEMAND = _feature("build: marketing, niches and capacity", 2)

REVENUE = _feature("sell: revenue")
UNIT_PRICE = _feature("sell: price")
CONTESTED = _feature("sell: contested revenue")
TAKEN_FROM_LEADER = _feature("sell: revenue that the richest rival contests")
REGRET = _feature("sell: short of the dealership's best")
LAYS_WINDOW = _feature("sell: lays a window")
SHARED_NICHE = _feature("sell: another own dealership could")
DEALERSHIP_REACH = _feature("sell: niches open to the dealership")

# A spark's type is made or not; it is out of reach, a step away or within it; a rival's or not.
SPARK = _feature("card: spark", 2 * 3 * 2)
SPARK_BAND = _feature("card: own spark's band", 4)
SPARK_BONUS = _feature("card: own spark's bonus")
SPARK_CLUSTER = _feature("card: own spark, beside or on others", 2)
CARD_CLOCKS = _feature("card: clocks")
CARD_CLOCKS_BY_STANDING = _feature("card: clocks, by standing")
QUADRANT = _feature("card: quadrant", 4)
