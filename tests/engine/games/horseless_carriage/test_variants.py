"""Each edit has the effect that its wording promises, and no variant breaks a game."""

import pytest

from engine.core.chance import Chance
from engine.core.opponents import Option
from engine.core.players import move_of, published_automa
from engine.core.rule_sheet import Bowl, Trace
from engine.core.variant import Check
from engine.games.horseless_carriage.moves import Build
from engine.games.horseless_carriage.opponents.encoding import house_rules
from engine.games.horseless_carriage.opponents.levels import CarriageOpponents
from engine.games.horseless_carriage.position import FaceDown
from engine.games.horseless_carriage.rules.research import give_free_capacity, moves_left
from engine.lab.selfplay import play_out, seating
from engine.storage.boards import game_on
from engine.storage.presets import find_preset
from tests.engine.games.horseless_carriage.drafts import (
    PUBLISHED,
    adding,
    game_under,
    numbers,
    off,
    seated,
    under,
)
from tests.engine.games.horseless_carriage.tables import (
    BOX,
    GAME,
    buyers,
    owning,
    shop,
    steps,
    table,
)
from tests.random_edits import play_randomly_edited, refusals

CLAUSES = GAME.rule_sheet.clauses
BOWLS = [clause.id for clause in CLAUSES.values() if isinstance(clause, Bowl)]
RESEARCHING = owning(table("research"), "green", research=3)
BUILDING = owning(buyers(table("build"), x0y0=1), "green", shop())
EQUIPPING = steps(BUILDING, speed=(0, 3))
SELLING = owning(buyers(table("sell"), x0y0=1, x1y1=2), "green", shop(), stock=2)
PLACING = owning(steps(table("cards"), speed=(0, 1), range=(0, 2)), "green", shop(speed=3))
REVEALING = owning(
    owning(table("reveal", face_down={"green": FaceDown(quadrant=1)}), "green", shop()),
    "red",
    shop(),
)


def markers(decision):
    return sorted(f"{seat} {track}" for seat, track in decision.move.markers)


def deck(decision):
    return sorted(int(card[-2:]) for card in decision.bowls[0])


# Whole games


@pytest.mark.parametrize("seed", range(3))
def test_random_variants_finish_with_legal_moves(seed):
    playout, turns = play_randomly_edited(GAME.id, seed)
    assert (playout.failure, refusals(turns)) == ("", [])


def _reversed():
    draft = PUBLISHED
    for clause in CLAUSES.values():
        for member in getattr(clause, "movable", ()):
            draft = draft.moved(member.id, 0)
    return draft


def _flooded():
    draft = numbers(trucks_and_sports_cars=False, most_mainlines=1)
    for bowl in BOWLS:
        draft = adding(bowl, "put in", amount=99, draft=draft)
        draft = draft.moved(f"{bowl}.own-1", 99)
    return draft


HOSTILE = {
    "everything off": lambda: off(*(c.id for c in CLAUSES.values() if not c.fixed)),
    "every bowl empty": lambda: off(*BOWLS),
    "every list backwards": _reversed,
    "every bowl flooded last, with cars only": _flooded,
}


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_variant_makes_every_move_itself(name):
    game, turns = game_under(HOSTILE[name]()), []
    assert not play_out(game, seating(game, 3), 1, observe=turns.append).failure
    for turn in (turn for turn in turns if game.app_decides(turn.before)):
        assert not turn.trace.set_aside
        assert any(reason.kind == "summary" for reason in turn.trace.reasons)
        assert not game.oddities(turn.after)


def test_endless_redraws_give_way_to_the_published_clauses():
    draft = adding("research.bowl", "put in", where="active", amount=99)
    draft = adding("research.set-aside", "veto", where="active", draft=draft)
    trace = Trace(GAME.settings, Chance("1"))
    move = move_of(published_automa, GAME, seated(RESEARCHING, green=draft), trace)
    assert trace.set_aside
    assert len(move.markers) == 3


def test_the_shipped_variant_builds_each_type_and_then_marketing():
    preset, turns = find_preset(GAME.id, "Full range"), []
    game = game_on(GAME.board, preset.rules())
    assert (preset.author, preset.settings) == ("Empty Chair", {})
    assert not play_out(game, seating(game, 3), 1, observe=turns.append).failure
    assert not any(turn.trace.set_aside for turn in turns)
    fourth_year = next(turn.after for turn in turns if turn.after.year == 4)
    for factory in map(fourth_year.factory, fourth_year.automas):
        assert (len(factory.types), sum(d.marketing for d in factory.dealerships)) == (3, 1)


# Whose numbers count


def test_a_seat_reads_its_own_numbers_and_not_the_tables():
    game = game_under(numbers(focus_gantt_per_cube=1, free_planning=3))
    position = seated(table("focus").with_company("green", gantt=2), green=numbers(free_planning=2))
    trace = Trace(game.settings, Chance(""))
    move_of(published_automa, game, position, trace)
    assert [cube.count for line in trace.reasons for cube in line.bowl] == [1, 4, 1]
    position = position.but(phase="build").with_company("green", factory=BUILDING.factory("green"))
    for seed in "abcd":
        factory = move_of(
            published_automa, game, position, Trace(game.settings, Chance(seed))
        ).factory
        assert factory.planning - factory.research == 2


def test_the_referee_reads_each_seats_numbers():
    own = numbers(starting_research=4, free_capacity_from=3, first_year_draws=2)
    start = GAME.start(seated(table("research"), green=own).seats, {})
    assert [start.factory(seat).research for seat in ("green", "purple")] == [4, 2]
    after = give_free_capacity(BOX, start.but(year=2)).position
    assert [after.step(seat, "capacity") for seat in ("green", "purple")] == [1, 2]
    assert len(under(own, RESEARCHING.but(year=1)).move.markers) == 2


def test_a_seat_cannot_change_the_types_in_the_game():
    position = seated(BUILDING, green=numbers(trucks_and_sports_cars=False))
    assert GAME.rules_of(position, "green").trucks_and_sports_cars


def test_an_umbrella_sets_both_its_clauses_and_each_part_only_its_own():
    bare = buyers(table("build"), "truck", x0y0=9)
    for key, cubes in {"build": [6, 5], "first": [6, 1], "further": [2, 5]}.items():
        bowls = under(numbers(**{f"{key}_each_type": 5}), bare, "yellow").bowls
        assert [bowl["yellow"] for bowl in bowls[:2]] == cubes


def test_the_levels_model_takes_the_automas_bowls_and_the_searchers_allowances():
    theirs = numbers(demand_per_marker_step=5, further_each_type=4, free_planning=3)
    found = house_rules(BOX, seated(table("focus"), purple=theirs))
    assert (found["demand_per_step"], found["build_each_type"], found["free_planning"]) == (5, 4, 1)
    assert house_rules(BOX, seated(table("focus", "red"), green=theirs))["free_planning"] == 3


def test_the_first_years_limit_can_be_lifted_but_not_for_a_searching_seat():
    lifted, position = off("research.first-year"), RESEARCHING.but(year=1)
    assert len(under(lifted, position).move.markers) == 3
    behind = PUBLISHED.limited("research.first-year", [Check(word="slot", at_least=2)])
    assert len(under(behind, position).move.markers) == 1
    game = game_under(numbers(lifted, opponent="casual"))
    assert moves_left(game.box, position) == 1


def test_a_level_loses_its_parts_by_the_published_clauses(monkeypatch):
    game = game_under(off("equipping.bowl", "equipping.loss"))
    opponents = CarriageOpponents(game.box)
    tiles = Option(Build(seat="green", factory=EQUIPPING.factory("green")), 0.5)
    monkeypatch.setattr(opponents, "options", lambda *_: [tiles])
    move = opponents.move(EQUIPPING, "casual", Trace(game.settings, Chance("")))
    assert move.factory.mainlines[0].specs == {"speed": 2}


# Research


def test_further_cubes_of_a_colour_advance_further_automas():
    seats = ("red", "green", "purple", "blue")
    position = owning(table("research", seats=seats, automas=seats[1:]), "green", research=3)
    draft = off("research.one-on-each")
    decision = under(numbers(draft, research_most_active=3), position, ("red",) * 3)
    assert markers(decision) == ["blue speed", "green speed", "purple speed"]
    assert "a third cube advances another automa" in decision.why


def test_a_cube_that_helps_nobody_is_wasted_if_it_is_not_set_aside():
    draft = off("research.set-aside.second-inactive", "research.second-cube")
    decision = under(draft, RESEARCHING, ("purple",) * 3)
    assert markers(decision) == ["green design", "purple design"]


def test_why_quotes_the_line_that_favoured_a_track():
    draft = adding("research.bowl", "put in", where="incoming", amount=6)
    assert under(draft, table("research"), "purple").why == (
        "Green drew a design cube (9 of the 20 in its bowl), helped by its rule “Put in 6 cubes "
        "for a track, if the track would enter next”."
    )
    why = under(off("research.bowl.newest"), table("research"), "green").why
    assert why == "Green drew a range cube (1 of the 10 in its bowl)."


# Set Focus


def test_passing_needs_its_own_cube_wherever_it_stands():
    assert under(PUBLISHED.moved("focus.cube.pass", 0), table("focus"), "red").move.slot == 1
    decision = under(off("focus.cube.engineering"), table("focus"), "red")
    assert (decision.move.do, "no cube that its rules act on" in decision.why) == ("pass", True)


def test_cubes_and_bands_count_only_while_their_rules_are_on():
    position = owning(buyers(steps(table("focus"), speed=(2,)), x4y0=1), "green", shop(speed=2))
    assert under(PUBLISHED, position).bowls == [{"red": 1, "yellow": 4, "green": 2}]
    draft = off("focus.whose-cubes", "focus.higher-bands")
    assert under(draft, position).bowls == [{"red": 5, "yellow": 4, "green": 1}]


@pytest.mark.parametrize(
    ("spare", "speed", "slot"),
    [
        ("lowest", (), 1),
        ("highest", (), 3),
        ("keep", (), None),
        ("as-good", (2, 0, 2), 2),
        ("no-gain", (), None),
        ("no-gain", (2,), 1),
    ],
)
def test_the_spare_ways_to_set_focus(spare, speed, slot):
    position = steps(table("focus"), speed=speed)
    decision = under(adding("focus.cube", "spare", spare), position, "red")
    assert getattr(decision.move, "slot", None) == slot


# Build


@pytest.mark.parametrize(
    ("spare", "kinds"),
    [("most-buyers", "car car"), ("least-made", "truck car"), ("missing-type", "sports truck")],
)
def test_the_spare_types_of_mainline(spare, kinds):
    draft = adding("build.cube", "spare", spare, draft=adding("free-mainline.type", "spare", spare))
    decision = under(draft, owning(buyers(table("build"), x0y0=1), "red", shop("sports")))
    assert " ".join(mainline.type for mainline in decision.move.factory.mainlines) == kinds
    assert decision.why.startswith("Green follows its rule “Whatever the cube, a dealership")


def test_a_cube_that_cannot_be_used_builds_nothing():
    full = owning(BUILDING, "green", shop(marketing=2), shop(marketing=2), shop())
    draft = off(
        *(f"build.bowl.{name}" for name in ("most-mainlines", "no-dealership", "no-marketing"))
    )
    for cube in ("purple", "green"):
        decision = under(numbers(draft, further_each_type=2), full, cube)
        assert decision.move.factory == full.factory("green").but(planning=2)
        assert "drew a cube that builds nothing" in decision.why


def test_the_numbers_of_departments():
    factory = under(numbers(red_cube_research=2, red_cube_planning=0), BUILDING, "red").move.factory
    assert (factory.research, factory.planning) == (3, 2)
    marketed = owning(BUILDING, "green", shop(marketing=1))
    assert "green" not in under(numbers(most_marketing=1), marketed).bowls[0]


@pytest.mark.parametrize(("spare", "marketing"), [("always", 2), ("would-benefit", 1)])
def test_the_spare_cases_for_marketing(spare, marketing):
    draft = adding("marketing.takes", "spare", spare, draft=off("marketing.takes.last-dealership"))
    draft = adding("build.cube", "spare", "any-marketing", draft=off("build.bowl", draft=draft))
    decision = under(draft, owning(BUILDING, "green", shop(marketing=1)))
    assert decision.move.factory.dealerships[0].marketing == marketing


def test_no_line_takes_a_dealership_beyond_its_access():
    draft = adding("equipping.bowl", "put in", amount=9, draft=off("equipping.loss"))
    assert under(draft, EQUIPPING, "red").move.factory.mainlines[0].specs == {"speed": 3}


def test_cubes_for_a_minimum_can_be_spared_the_draw():
    position = steps(EQUIPPING, design=(0, 1)).but(minimums={"design": 1})
    decision = under(numbers(minimums_before_loss=True), position, "red")
    assert decision.bowls[1] == {"red": 3}
    assert decision.move.factory.mainlines[0].specs == {"speed": 2, "design": 1}
    assert (
        "its bowl has too few cubes" in under(off("equipping.bowl.inactive"), position, "red").why
    )


# Sell


def test_why_quotes_the_preference_that_picked_a_niche():
    decision = under(adding("sales.profit", "least", "revenue"), SELLING, "green")
    assert decision.move.niche == "x0y0"
    assert decision.why.startswith(
        "Green drew a profit cube, and follows its rule “Prefers the lowest revenue of the sale”."
    )


def test_why_claims_no_best_revenue_once_that_preference_is_off():
    draft = adding("sales.way", "least", "distance", draft=off("sales.profit"))
    decision = under(draft, SELLING, "green")
    assert decision.move.niche == "x0y0"
    assert decision.why.startswith(
        "Green drew a profit cube; of the niches left, its rule “Prefers"
    )


def test_an_empty_bowl_sells_for_profit():
    decision = under(off("sales.bowl"), SELLING)
    assert (decision.move.niche, "has an empty bowl" in decision.why) == ("x1y1", True)


# Grow Demand


def test_the_marker_counts_if_the_dealerships_line_is_off():
    assert under(PUBLISHED, PLACING).bowls[0]["red"] == 7
    assert under(off("quadrant.bowl.dealership-ahead"), PLACING).bowls[0]["red"] == 3


def test_the_quadrants_rules_have_switches():
    assert under(off("quadrant.second-cube"), PLACING, ("red", "red")).move.quadrant == 2
    assert sum(under(off("quadrant.on-the-minimum"), table("cards")).bowls[0].values()) == 5


@pytest.mark.parametrize(
    ("spare", "quadrant"),
    [("quadrant-4", 4), ("served-in-part", 2), ("served-in-full", 1), ("researched", 3)],
)
def test_the_spare_quadrants(spare, quadrant):
    position = owning(PLACING, "green", shop(speed=2, range=1))
    decision = under(adding("quadrant.place", "spare", spare), position)
    assert decision.move.quadrant == quadrant
    assert decision.why.startswith("Green follows its rule “Whatever the cubes")


@pytest.mark.parametrize(
    ("draft", "cards"),
    [
        (PUBLISHED, [1, 4, 5, 7]),
        (off("deck.lead"), [1, 4, 5, 7, 10]),
        (off("deck.cards"), [*range(1, 11)]),
        (adding("deck.cards", "spare", "blank"), [10]),
        (adding("deck.cards", "spare", "clock"), [4, 6, 7, 8, 9, 10]),
        (adding("deck.cards", "spare", "no-clock"), [1, 2, 3, 5]),
        (adding("deck.thinning", "most", "sparks"), [5, 7]),
    ],
)
def test_the_cards_in_its_deck(draft, cards):
    decision = under(draft, REVEALING)
    assert deck(decision) == cards
    assert ("variant leaves in its deck" in decision.why) == (draft is not PUBLISHED)


def test_a_deck_of_the_types_that_no_human_makes():
    position = owning(REVEALING, "green", shop(), shop("truck"))
    assert deck(under(adding("deck.cards", "spare", "unrivalled"), position)) == [2, 6, 8]


def test_nobody_leads_in_a_tie_once_that_rule_is_off():
    position = REVEALING.but(focus=("red", "purple", "green"))
    assert deck(under(PUBLISHED, position)) == [4, 7, 10]
    assert deck(under(off("deck.tied-lead"), position)) == [1, 4, 5, 7]
