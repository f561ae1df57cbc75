import pytest

from engine.core.chance import Chance
from engine.core.position import Seat
from engine.core.rule_sheet import Trace
from engine.core.variant import Addition, Check, Variant
from engine.errors import IllegalMoveError
from engine.games.harbor import guide
from engine.games.harbor.automa import card_words
from engine.games.harbor.automa.die_words import DIE_IN_POOL, Drafting, InPool
from engine.games.harbor.automa.outlook import Outlook
from engine.games.harbor.automa.overruling import Overruling
from engine.games.harbor.automa.situations import SITUATIONS
from engine.games.harbor.components import AutomaCard, Card, Icon, Ship
from engine.games.harbor.moves import Skip, Take
from tests.engine.games import box_variants as variants
from tests.engine.games.box_variants import play_through, said, spare, switched_off
from tests.engine.games.harbor.tables import (
    AUTOMA,
    YOU,
    deck_of,
    dice,
    docked,
    harbor,
    ship,
    table,
)
from tests.random_edits import play_randomly_edited, refusals

DRAFT = variants.draft_of("harbor")
FACTS = {
    **deck_of(*["red highest 2"] * 28),
    "rounds": "5",
    "round.2.voyage": "yes",
    "ship-order": "dock",
    "last-segment": "returns",
    "tile.2.slots": "5",
    **{f"tile.2.slot.{n}.shows": s for n, s in enumerate(["1", "red", "both", "nothing", "3"], 1)},
    "tile.2.slot.3.colour": "blue",
    "tile.2.slot.3.value": "3",
    **{f"segment.{n}.pirates": "2" for n in (1, 2, 3)},
    **{f"segment.{n}.prestige": str(n + 2) for n in (1, 2, 3)},
    "track.1.space.1": "colonist",
    "track.1.space.2": "person",
    "track.1.space.3": "end",
    "track.3.space.5": "ship",
    "link.1.1.first": "1",
    "link.1.1.second": "1",
    "link.1.1.icon": "building",
    "link.1.2.first": "no more",
    "link.2.1.first": "no more",
    **{f"track.2.space.{n}": "nothing" for n in (1, 2)},
}


def decided(draft, **fields):
    """The move of a seat that has the variant, the position after it, and Why's sentence."""
    seats = (Seat(colour=YOU), Seat(colour=AUTOMA, automa=True, variant=draft.variant))
    game, position = harbor(), table(FACTS, seats, **fields)
    trace = Trace(game.automa_rules(position), Chance("", facts=position.facts))
    move = game.decide(position, trace)
    return move, game.play(position, move).position, trace.reasons[-1].text


def person(colour, prestige=0):
    return Card(kind="person", colour=colour, prestige=prestige)


def values(words, *about):
    return {name: int(word.value(*about)) for name, word in words.words.items()}


@pytest.fixture
def outlook():
    docks = (
        Ship(card=ship("blue", size=2, strength=3, prestige=5), is_crewed=True, arrival=7),
        Ship(card=ship("red", strength=1), arrival=2, at=1),
    )
    position = table(
        FACTS,
        round=2,
        pool=dice("red 3", "blue 3", "blue 6"),
        markers=(2, 1, 4, 1),
        docks=docks,
        displays={"ship": (ship("yellow"), ship("red"), ship("red", 3, 5, 1, 2))},
        prestige=9,
        tokens=3,
        colonists=4,
        pile=5,
    )
    game = harbor()
    return Outlook(position, game.sheet(position), game.settings, Chance(""), False)


def test_the_situations(outlook):
    assert values(SITUATIONS, outlook) == {
        "round": 2,
        "rounds-left": 3,
        "voyage": 1,
        "humans": 1,
        "dice-to-place": 1,
        "prestige": 9,
        "tokens": 3,
        "ships": 2,
        "empty-spaces": 1,
        "colonists": 4,
        "cards": 7,
        "highest-marker": 4,
        "lowest-marker": 1,
    }


def test_the_words_about_a_die(outlook):
    it = Drafting(outlook, AutomaCard(colour="red"))
    red, blue, _ = (values(DIE_IN_POOL, it, InPool(1, die)) for die in outlook.position.pool)
    common = {"face": 3, "same-face": 2}
    assert {name: value for name, value in red.items() if value} == common | {
        "card-colour": 1,
        "same-colour": 1,
        "marker": 2,
        "at-end": 1,
    }
    assert {name: value for name, value in blue.items() if value} == common | {
        "governor-colour": 1,
        "same-colour": 2,
        "marker": 4,
        "next-icon": 1,
        "next-ship": 1,
    }


def test_the_words_about_ships_and_cards(outlook):
    assert values(card_words.DOCKED_SHIP, outlook, 1) == {
        "prestige": 5,
        "top-colour": 1,
        "bottom-colour": 0,
        "governor-colour": 1,
        "size": 2,
        "strength": 4,
        "crewed-strength": 4,
        "empty-space": 0,
        "equal": 1,
        "equal-crewed": 1,
        "trade-value": 4,
        "crewed": 1,
        "dock": 1,
        "arrival": 2,
    }
    shown = card_words.Shown(3, outlook.position.displays["ship"][2])
    assert values(card_words.SHIP_ON_DISPLAY, outlook, shown) == {
        "prestige": 2,
        "top-colour": 0,
        "bottom-colour": 0,
        "governor-colour": 0,
        "size": 3,
        "strength": 5,
        "crewed-strength": 6,
        "empty-space": 1,
        "equal": 0,
        "equal-crewed": 1,
        "trade-value": 0,
        "place": 3,
        "alike": 2,
        "alike-docked": 1,
    }
    building = Card(kind="building", colour="yellow", bonus=True)
    outlook = outlook.at(outlook.position.but(displays={"building": (building,)}))
    assert values(card_words.CARD_ON_DISPLAY, outlook, card_words.Shown(1, building)) == {
        "prestige": 0,
        "top-colour": 0,
        "bottom-colour": 1,
        "governor-colour": 1,
        "bonus": 1,
        "building": 1,
        "place": 1,
        "alike": 1,
        "alike-docked": 0,
    }
    assert values(card_words.TRADE, card_words.Trade(outlook, 1, 3, 6)) == {
        "segment": 3,
        "reward": 6,
        "size": 2,
        "strength": 4,
        "prestige": 5,
        "crewed": 1,
        "governor-colour": 1,
        "trades": 1,
    }


def test_without_the_cards_colour_it_picks_from_the_whole_pool():
    pool = dice("red 3", "blue 6")
    assert decided(DRAFT, pool=pool)[0].die == pool[0]
    assert decided(switched_off(DRAFT, "die.colour"), pool=pool)[0].die == pool[1]
    move, *_ = decided(switched_off(DRAFT, "deck.absent-colour"), pool=dice("green 1", "blue 6"))
    assert (move.die, len(move.cards)) == (pool[1], 1)


@pytest.mark.parametrize(
    ("name", "slot"),
    {
        "last-match": 5,
        "colour": 2,
        "value": 3,
        "both": 3,
        "blank": 4,
        "suits-pool": 1,
        "last-empty": 5,
        "district": None,
    }.items(),
)
def test_each_spare_slot(name, slot):
    draft = spare(DRAFT, "slot.pick", name).with_house_rule("smuggler_tokens", 3)
    move, after, why = decided(draft, pool=dice("red 3", "green 1"))
    assert (move.slot, after.tokens) == (slot, 0 if slot else 3)
    assert "Its variant picks the red 3" in why


@pytest.mark.parametrize(
    ("rule", "value", "slot"),
    [
        ("blank_slot_matches", True, 4),
        ("blank_slot_matches", False, 5),
        ("half_match_counts", True, 3),
    ],
)
def test_the_rulings_on_a_match_have_switches(rule, value, slot):
    draft = switched_off(DRAFT, "deck.absent-colour").with_house_rule(rule, value)
    assert decided(draft, pool=dice("green 3"))[0].slot == slot


@pytest.mark.parametrize(
    ("draft", "markers", "due", "icons"),
    [
        (DRAFT.with_house_rule("marker_steps", 3), (0, 1), "red", "colonist building person"),
        (switched_off(DRAFT, "track.advance"), (0, 1), "red", ""),
        (switched_off(DRAFT, "track.link"), (0, 1), "red", "colonist"),
        (switched_off(DRAFT, "track.link-waits"), (0, 0), "red", "colonist building"),
        (switched_off(DRAFT, "track.link-waits"), (0, 0), "green", "building"),
        (switched_off(DRAFT, "track.link-waits"), (1, 0), "green", ""),
    ],
)
def test_its_tracks(draft, markers, due, icons):
    move, *_ = decided(draft, markers=(*markers, 0, 0), due=due)
    assert [icon.kind for icon in move.icons] == icons.split()


@pytest.mark.parametrize(
    ("draft", "taken"),
    [
        (DRAFT, "blue"),
        (DRAFT.moved("display.building-or-person.bottom-colour", 0), "yellow"),
        (switched_off(DRAFT, "display.building-or-person.top-colour"), "yellow"),
        (DRAFT.moved("display.building-or-person.nearest", 0), "red"),
        (DRAFT.added("display.building-or-person", Addition(way="most", word="prestige")), "green"),
    ],
)
def test_the_preferences_for_a_card_hold_in_any_order(draft, taken):
    display = (person("red"), person("yellow"), person("blue"), person("green", 4))
    move, *_ = decided(draft, icons=(Icon(kind="person"),), displays={"person": display})
    assert move.card.colour == taken


def test_an_icon_gives_what_the_variant_says():
    late = [Check(word="round", at_least=3)]
    draft = DRAFT.added("icon.prestige", Addition(way="add", word="ships", amount=2))
    draft = draft.limited("icon.card", late)
    prestige = {"icons": (Icon(kind="prestige", amount=3),), "docks": docked(ship(), ship())}
    _, after, why = decided(draft, **prestige)
    assert (after.prestige, why[-20:]) == (7, "its variant gives 7.")
    card = {"icons": (Icon(kind="person"),), "displays": {"person": (person("red"),)}}
    assert [type(decided(draft, round=n, **card)[0]) for n in (2, 3)] == [Skip, Take]


@pytest.mark.parametrize(
    ("off", "crewed"),
    [
        ((), [False, False, True]),
        (("docking.new-crew",), [False, False, False]),
        (("docking.no-other-crew",), [False, True, True]),
        (("docking.new-crew", "docking.no-other-crew"), [True, True, False]),
    ],
)
def test_where_free_colonists_go(off, crewed):
    _, after, _ = decided(
        switched_off(DRAFT, *off),
        icons=(Icon(kind="ship"),),
        displays={"ship": (ship("blue"),)},
        docks=docked(ship(), ship(size=2)),
        colonists=2,
    )
    assert ([each.is_crewed for each in after.docks], after.colonists) == (crewed, 2 - sum(crewed))


def test_a_move_cannot_crew_with_colonists_that_it_lacks():
    move = Take(seat=AUTOMA, card=ship(), dock=1, crews=(1,))
    with pytest.raises(IllegalMoveError, match="only 0 free Colonists"):
        harbor().play(table(icons=(Icon(kind="ship"),)), move)


@pytest.mark.parametrize(
    ("draft", "strength", "segment", "prestige"),
    [
        (spare(DRAFT, "voyage.segment", "one-short"), 3, 2, 8),
        (spare(DRAFT, "voyage.segment", "one-over"), 3, 1, 6),
        (spare(DRAFT, "voyage.segment", "before-defeat"), 5, 2, 8),
        (spare(DRAFT, "voyage.segment", "at-once"), 9, 1, 6),
        (spare(DRAFT, "voyage.segment", "third"), 9, 3, 10),
        (spare(DRAFT, "voyage.segment", "equal-sails-on"), 2, None, 0),
        (DRAFT.moved("voyage.segment.stronger", 0), 2, 1, 6),
        (switched_off(DRAFT, "voyage.segment.equal"), 2, None, 0),
        (DRAFT.with_house_rule("trade_factor", 3), 2, 1, 9),
        (DRAFT.added("voyage.trade", Addition(way="add", word="segment")), 4, 2, 10),
        (DRAFT.added("voyage.trade", Addition(way="add", amount=-50)), 4, 2, 0),
    ],
)
def test_its_voyages(draft, strength, segment, prestige):
    move, *_ = decided(draft, phase="sailing", docks=docked(ship(strength=strength), at=0))
    assert (move.segment, move.prestige) == (segment, prestige)


@pytest.mark.parametrize(
    ("draft", "prestige"),
    [
        (DRAFT, 8),
        (DRAFT.with_house_rule("trade_factor", 3), 12),
        (DRAFT.added("voyage.trade", Addition(way="add", word="segment")), 10),
        (switched_off(DRAFT, "voyage.trade"), 0),
        (DRAFT.limited("voyage.trade", [Check(word="round", at_least=3)]), 0),
        # The sheet does not say whether round 1 has a Voyage.
        (DRAFT.limited("voyage.trade", [Check(word="voyage", at_least=1)]), None),
    ],
)
def test_an_overruled_trade_gives_what_the_variant_says(draft, prestige):
    position = table(FACTS, round=1, phase="sailing", docks=docked(ship(), at=0))
    overruling = Overruling(harbor().sheet(position), draft.settings, position)
    assert overruling.prestige_of_trade(1, 2, 4) == prestige


def test_its_score_goes_by_the_seats_own_numbers():
    rules = Variant(settings={"token_prestige": 3, "cards_per_governor_point": 1})
    seats = (Seat(colour=YOU), Seat(colour=AUTOMA, automa=True, variant=rules))
    position = table(seats=seats, tokens=2, cards=(person("blue"),) * 3)
    assert harbor().standings(position)[0].total == 9


def test_a_real_display_and_the_guide_say_the_variants_rules():
    draft = DRAFT.added("display.building-or-person", Addition(way="most", word="prestige"))
    draft = spare(draft, "slot.pick", "last-empty").with_house_rule("trade_factor", 3)
    wanted = "(1) Prefers the highest printed Prestige. (2) Prefers its Governor’s top colour."
    assert wanted in said(play_through("harbor", "box", draft.variant, 1)[1])
    guided = said(play_through("harbor", "guide", draft.variant, 1)[1])
    assert "(1) The last empty slot." in guided
    assert "first empty matching slot" not in guided
    sheet = harbor().sheet(table())
    assert wanted in guide.icons(sheet, draft.settings)["person"].detail
    assert "3 × the segment’s" in guide.voyage(sheet, draft.settings)[1].text


def test_with_everything_off_it_only_drafts():
    session, _ = play_through("harbor", "practice", variants.everything_off("harbor").variant, 1)
    assert (session.position.markers, session.position.prestige) == ((0, 0, 0, 0), 0)


@pytest.mark.parametrize("way", variants.WAYS["harbor"])
def test_every_word_and_the_highest_numbers_finish_a_game_in_every_way_of_playing(way):
    seed = len(way)
    hostile = variants.every_word("harbor").variant.but(
        settings=variants.at_bounds("harbor", "maximum").variant.settings
    )
    session, _ = play_through("harbor", way, hostile, seed)
    assert any(line.is_winner for line in session.game.standings(session.position))


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_never_break_self_play(seed):
    playout, turns = play_randomly_edited("harbor", seed)
    assert (playout.failure, refusals(turns)) == ("", [])
