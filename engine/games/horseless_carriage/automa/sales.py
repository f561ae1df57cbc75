"""Sales: the mood, the niche, and then the dealership and its window."""

from engine.core.rule_sheet import (
    Bowl,
    Condition,
    Cube,
    Decision,
    PreferenceList,
    PutIn,
    RefereeRule,
    Trace,
    most,
    prefer,
)
from engine.games.horseless_carriage import parts
from engine.games.horseless_carriage.automa.outlook import Outlook
from engine.games.horseless_carriage.automa.rivalry import Rivalry, best_revenues
from engine.games.horseless_carriage.automa.sale_summaries import (
    Briefly,
    silent_when_tied,
    sum_up_sale,
    sum_up_window,
)
from engine.games.horseless_carriage.automa.ways import WAY_PREFERENCES, Selling, Way, choose_way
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

_BOWL = Bowl[Outlook, str](
    SALES,
    "bowl",
    "It fills the bowl, and draws one cube.",
    PutIn(
        "profit", "Put in {sales_greedy} green, for its own profit.", "sales_greedy", of=["profit"]
    ),
    PutIn("spite", "Put in {sales_spiteful} red, for spite.", "sales_spiteful", of=["spite"]),
    cubes={"profit": Cube("green", "profit"), "spite": Cube("red", "spite")},
    says="Sell",
    ruling="It draws anew on each of its turns. You are not asked for a cube if both colours "
    "would lead to the same sale.",
)
_PROFIT = PreferenceList[dict[str, int], str](
    SALES,
    "profit",
    "On green, it picks among the niches that it can sell to.",
    silent_when_tied(
        most("revenue", "Prefers the highest revenue", lambda revenues, niche: revenues[niche])
    ),
    says="Niches that it can sell to",
    ruling="A sale is worth what its one niche pays now, given the stock and the type bonuses.",
)
_SPITE = PreferenceList[Rivalry, Sale](
    SALES,
    "spite",
    "On red, it picks among its sales that a human contests.",
    most(
        "harm",
        "Prefers the highest revenue taken from a human",
        Rivalry.harm,
        ruling="That is how far the sale lowers the most that any one human could earn in the "
        "niche.",
    ),
    prefer(
        "placed-window",
        "Prefers buyers that a human can serve through a placed window",
        Rivalry.is_under_placed_window,
    ),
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
)
_WAY = PreferenceList[Selling, Way](
    SALES,
    "way",
    "Among the sales that are left, it picks a dealership and a place for its window.",
    *map(silent_when_tied, WAY_PREFERENCES),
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
)


def choose_sale(trace: Trace, outlook: Outlook) -> Sell:
    box, placed = outlook.box, parts.read(SalePart, trace.placed)
    windows = [part.at for part in placed if isinstance(part.at, Window)]
    now = Outlook(box, parts.preview(box, outlook.position, trace.placed[: len(windows)]))
    sales = [*sell.sales(box, now.position, now.seat)]
    for name, at in placed:
        sales = [s for s in sales if s.dealership.name == name and at in (*windows, s.niche)]

    has_choice = len({sale.niche for sale in sales}) > 1
    # The app's own draw costs nothing, but a player is spared one that cannot matter.
    is_moot = trace.chance.own_dice and _is_same_for_both_cubes(trace, now, sales)
    (cube,) = ["profit"] if is_moot else _BOWL.fill(trace, now).draw(trace)
    rivalry = Rivalry(now, sales) if cube == "spite" else None
    if rivalry and not _UNCONTESTED.holds(trace, rivalry):
        sales = _most_harmful(trace, now, rivalry)
        harm = rivalry.harm(sales[0])
        is_by_window = len(sales) < sum(rivalry.harm(each) == harm for each in rivalry.contested)
        motive = "window" if is_by_window else "harm" if harm else "spite"
    else:
        sales = _most_valuable(trace, now, sales)
        motive, harm = "uncontested" if rivalry else "profit", 0
    motive = "either" if is_moot else motive
    motive = "laid" if windows else motive if has_choice else "only"

    # The window's working follows the sale's sentence, though it may settle the niche too.
    choice = choose_way(working := trace.aside(), _WAY, now, sales)
    move = sell.as_move(outlook.position, choice.sale, choice.window)
    if move.window is None:
        trace.include(working)
    sum_up_sale(trace, choice.sale, motive, choice.niche_by, harm)
    if move.window:
        trace.include(working)
        sum_up_window(trace, choice.sale, choice.window, choice.window_by, choice.value)
    return move


def _is_same_for_both_cubes(trace: Trace, outlook: Outlook, sales: list[Sale]) -> bool:
    rivalry, unsaid = Rivalry(outlook, sales), trace.aside()
    if not rivalry.contested:
        return True
    return _most_harmful(unsaid, outlook, rivalry) == _most_valuable(unsaid, outlook, sales)


def _most_valuable(trace: Trace, outlook: Outlook, sales: list[Sale]) -> list[Sale]:
    revenues, niches = best_revenues(sales), outlook.box.market.niches
    options = Briefly(
        sorted(revenues),
        lambda niche: f"{niches[niche].name} (${revenues[niche]})",
        counted=lambda items: _amounts("niches", [revenues[niche] for niche in items]),
    )
    best = _PROFIT.narrow(trace, revenues, options).items
    return [sale for sale in sales if sale.niche in best and sale.revenue == revenues[sale.niche]]


def _most_harmful(trace: Trace, outlook: Outlook, rivalry: Rivalry) -> list[Sale]:
    niches = outlook.box.market.niches
    options = Briefly(
        rivalry.contested,
        lambda sale: f"{sale.dealership.name} in {niches[sale.niche].name} (${rivalry.harm(sale)})",
        lambda sale: [sale.niche],
        lambda sales: _amounts("sales", [*map(rivalry.harm, sales)]),
    )
    return [*_SPITE.narrow(trace, rivalry, options).items]


def _amounts(things: str, amounts: list[int]) -> str:
    low, high = min(amounts), max(amounts)
    return f"{len(amounts)} {things} " + (
        f"of ${low} each" if low == high else f"from ${low} to ${high}"
    )
