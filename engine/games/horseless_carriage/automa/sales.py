"""Sales: the mood, the niche, and then the dealership and its window."""

from engine.core.rule_sheet import (
    OURS,
    Bowl,
    Condition,
    Cube,
    Decision,
    PreferenceList,
    PutIn,
    RefereeRule,
    Rule,
    Trace,
    most,
    prefer,
)
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.quoting import narrowing
from engine.games.horseless_carriage.automa.rivalry import Rivalry
from engine.games.horseless_carriage.automa.sale_summaries import (
    Briefly,
    silent_when_tied,
    sum_up_sale,
    sum_up_window,
    usual_motive,
    variant_motive,
)
from engine.games.horseless_carriage.automa.ways import WAY_PREFERENCES, choose_way
from engine.games.horseless_carriage.automa.words.selling import (
    MOOD_WORDS,
    NICHE_WORDS,
    SALE_WORDS,
    WAY_WORDS,
    Selling,
    Way,
)
from engine.games.horseless_carriage.moves import Sell
from engine.games.horseless_carriage.parts import SalePart
from engine.games.horseless_carriage.rules import sell
from engine.games.horseless_carriage.rules.sell import Sale
from engine.games.horseless_carriage.terms import Window

SALES = Decision(
    "sales",
    "Sell",
    source="Sales",
    readings=[
        "Where the text says to make life hard for the human if in doubt, the preferences above "
        "settle it."
    ],
)

_BOWL = Bowl[Selling, str](
    SALES,
    "bowl",
    "It fills the bowl, and draws one cube.",
    PutIn(
        "profit", "Put in {sales_greedy} green, for its own profit.", "sales_greedy", of=["profit"]
    ),
    PutIn("spite", "Put in {sales_spiteful} red, for spite.", "sales_spiteful", of=["spite"]),
    cubes={"profit": Cube("green", "profit"), "spite": Cube("red", "spite")},
    vocabulary=MOOD_WORDS,
    says="Sell",
    ruling="It draws anew on each of its turns. You are not asked for a cube if both colours "
    "would lead to the same sale.",
)
_EMPTY = Rule(
    SALES,
    "empty-bowl",
    "An empty bowl counts as green.",
    says="An empty bowl counts as green",
    fixed="By the base rules, selling is compulsory.",
    source=OURS,
)
_PROFIT = PreferenceList[Selling, str](
    SALES,
    "profit",
    "On green, it picks among the niches that it can sell to, each with the dealerships that earn "
    "most there.",
    silent_when_tied(
        most("revenue", "Prefers the highest revenue", lambda it, niche: it.revenues[niche])
    ),
    vocabulary=NICHE_WORDS,
    says="Niches that it can sell to",
    ruling="A sale is worth what its one niche pays now, given the stock and the type bonuses.",
)
_SPITE = PreferenceList[Selling, Sale](
    SALES,
    "spite",
    "On red, it picks among its sales that a human contests.",
    most(
        "harm",
        "Prefers the highest revenue taken from a human",
        lambda it, sale: it.rivalry.harm(sale),
        ruling="That is how far the sale lowers the most that any one human could earn in the "
        "niche.",
    ),
    prefer(
        "placed-window",
        "Prefers buyers that a human can serve through a placed window",
        lambda it, sale: it.rivalry.is_under_placed_window(sale),
    ),
    vocabulary=SALE_WORDS,
    says="Sales to buyers that a human could serve, and the revenue that each takes away",
    ruling="A sale is contested only if it removes a buyer that a human could serve, car types "
    "counted.",
)
_UNCONTESTED = Condition[Rivalry](
    SALES,
    "uncontested",
    "If no sale is contested, red acts as green.",
    lambda it: not it.contested,
    says="It can serve no buyer that a human could, so it makes its own best sale",
    ruling="Selling is compulsory.",
    fixed="By the base rules, selling is compulsory.",
)
_WAY = PreferenceList[Selling, Way](
    SALES,
    "way",
    "Among the sales that are left, it picks a dealership and a place for its window.",
    *map(silent_when_tied, WAY_PREFERENCES),
    vocabulary=WAY_WORDS,
    says="Ways to make that sale",
    ruling="The value under a window is that of the buyers of the dealership’s type. Steps are "
    "columns plus rows.",
)
# Applied in `rules.sell.place_window`.
RefereeRule(
    SALES,
    "no-idle-window",
    "It places a window only to sell through it.",
    ruling="A human may spend a turn on a window that sells nothing, but an automa never does.",
    fixed="By the base rules, selling is compulsory.",
)


def choose_sale(trace: Trace, outlook: Outlook) -> Sell:
    box, placed = outlook.box, parts.read(SalePart, trace.placed)
    windows = [part.at for part in placed if isinstance(part.at, Window)]
    position = parts.preview(box, outlook.position, trace.placed[: len(windows)])
    sales = [*sell.sales(box, position, outlook.seat)]
    for name, at in placed:
        sales = [s for s in sales if s.dealership.name == name and at in (*windows, s.niche)]
    it = Selling(box, position, sales, rules=outlook.rules)

    cube = _cube(trace, it)
    if cube == "spite" and _UNCONTESTED.holds(trace, it.rivalry):
        cube = "uncontested"
    best = _most_harmful(trace, it) if cube == "spite" else _most_valuable(trace, it)

    # The window's working follows the sale's sentence, though it may settle the niche too.
    choice = choose_way(working := trace.aside(), _WAY, it, best)
    move = sell.as_move(outlook.position, choice.sale, choice.window)
    if move.window is None:
        trace.include(working)
    if windows or len(it.revenues) == 1:
        motive = usual_motive(choice.sale, "laid" if windows else "only", 0)
    else:
        motive = _motive(trace, it, cube, best, choice.sale)
    sum_up_sale(trace, choice.sale, motive, choice.niche_by)
    if move.window:
        trace.include(working)
        sum_up_window(trace, choice.sale, choice.window, choice.window_by, choice.value)
    return move


def _cube(trace: Trace, it: Selling) -> str:
    """Return the cube that it draws; or else "either" or "empty", which act as profit."""
    # The app's own draw costs nothing, but a player is spared one that cannot matter.
    if trace.chance.own_dice and _is_same_for_both_cubes(trace, it):
        return "either"
    if bowl := _BOWL.fill(trace, it):
        return bowl.draw(trace)[0]
    _EMPTY.note(trace)
    return "empty"


def _motive(trace: Trace, it: Selling, cube: str, best: list[Sale], sale: Sale) -> str:
    if cube != "spite":
        if _PROFIT.is_as_published(trace):
            return usual_motive(sale, cube, 0)
        by, _ = narrowing(_PROFIT.running(trace), it, sorted(it.revenues), str)
        return variant_motive(trace, sale, cube, by)
    contested, harm = it.rivalry.contested, it.harm(sale)
    if _SPITE.is_as_published(trace):
        is_by_window = len(best) < sum(it.harm(each) == harm for each in contested)
        return usual_motive(sale, "window" if is_by_window else "harm" if harm else "spite", harm)
    by, _ = narrowing(_SPITE.running(trace), it, contested, lambda each: each.niche)
    return variant_motive(trace, sale, cube, by) if by else usual_motive(sale, "spite", harm)


def _is_same_for_both_cubes(trace: Trace, it: Selling) -> bool:
    unsaid = trace.aside()
    return not it.rivalry.contested or _most_harmful(unsaid, it) == _most_valuable(unsaid, it)


def _most_valuable(trace: Trace, it: Selling) -> list[Sale]:
    revenues, niches = it.revenues, it.box.market.niches
    options = Briefly(
        sorted(revenues),
        lambda niche: f"{niches[niche].name} (${revenues[niche]})",
        counted=lambda items: _amounts("niches", [revenues[niche] for niche in items]),
    )
    best = _PROFIT.narrow(trace, it, options).items
    return [
        sale for sale in it.sales if sale.niche in best and sale.revenue == revenues[sale.niche]
    ]


def _most_harmful(trace: Trace, it: Selling) -> list[Sale]:
    niches, rivalry = it.box.market.niches, it.rivalry
    options = Briefly(
        rivalry.contested,
        lambda sale: f"{sale.dealership.name} in {niches[sale.niche].name} (${rivalry.harm(sale)})",
        lambda sale: [sale.niche],
        lambda sales: _amounts("sales", [*map(rivalry.harm, sales)]),
    )
    return [*_SPITE.narrow(trace, it, options).items]


def _amounts(things: str, amounts: list[int]) -> str:
    low, high = min(amounts), max(amounts)
    return f"{len(amounts)} {things} " + (
        f"of ${low} each" if low == high else f"from ${low} to ${high}"
    )
