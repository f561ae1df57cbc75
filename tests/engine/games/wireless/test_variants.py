import pytest

from engine.core.chance import Chance
from engine.core.variant import Addition, Check, Variant
from engine.games.wireless.automa import words
from engine.games.wireless.automa.outlook import Outlook
from engine.games.wireless.automa.situations import SITUATIONS
from engine.games.wireless.corrections import move_station
from engine.games.wireless.position import GainDue, Tile, Visit
from tests.engine.games import box_variants as variants
from tests.engine.games.box_variants import play_through, said, spare, switched_off
from tests.engine.games.wireless.tables import SEATS, Table, turn
from tests.random_edits import play_randomly_edited, refusals

DRAFT = variants.draft_of("wireless")
FACTS = {
    "location.3.bonus": "flag",
    "location.3.track": "2",
    "location.3.nearer": "9",
    "location.3.farther": "super technology",
    "location.9.bonus": "tycoon",
    "location.5.nearer": "flag",
    "location.6.bonus": "contract",
}


def under(draft, action, **changes):
    return turn(action, FACTS, draft.variant.rules(), **changes)


def values(vocabulary, *about):
    return {name: int(word.value(*about)) for name, word in vocabulary.words.items()}


def nonzero(vocabulary, *about):
    return {name: value for name, value in values(vocabulary, *about).items() if value}


def veto(*checks):
    return Addition(way="veto", where=checks)


@pytest.fixture
def outlook():
    tiles = (Tile(kind="tycoon", patent=True), *[Tile(kind="super technology")] * 3)
    table = turn("funding", FACTS, round=8, stations=(9,), laid=(9,), taken={2: 3}, ready=6)
    position = table.position.but(
        flags=2,
        contracts=4,
        credits=5,
        link=9,
        columns={1: tiles},
        due=(GainDue(bonus="flag", location=3, reach=0),),
    )
    return Outlook(position, table.game.sheet(position), Chance("", facts=table.game.board.facts))


def test_the_situations(outlook):
    assert nonzero(SITUATIONS, outlook) == {
        "round": 8,
        "stack-a": 1,
        "stations": 7,
        "laid": 1,
        "credits": 5,
        "link": 9,
        "ready": 6,
        "flags": 2,
        "contracts": 4,
        "technologies": 3,
        "tycoons": 1,
        "patents": 2,
    }


def test_the_words_about_a_tile_an_action_and_a_bonus(outlook):
    tile = {
        "number": 3,
        "modulated": 1,
        "has-bonus": 1,
        "shows-flag": 1,
        "track-signals": 5,
        "arrow-bonuses": 2,
        "arrow-technology": 1,
        "arrow-tycoon": 1,
        "arrow-stations": 1,
    }
    assert nonzero(words.INSTALLATION_TILE, outlook, 3) == tile
    assert nonzero(words.NEW_STATION, words.NewStation(outlook, 3)) == tile
    assert nonzero(words.INSTALLATION_TILE, outlook, 9) == {
        "number": 9,
        "has-bonus": 1,
        "shows-tycoon": 1,
        "track-signals": 20,
    }
    assert nonzero(words.ACTION, outlook, "funding") == {
        "is-funding": 1,
        "ready": 6,
        "stations": 7,
        "laid": 1,
        "credits": 5,
        "link": 9,
        "tycoons": 1,
    }
    assert nonzero(words.BONUS, outlook, "technology") == {
        "is-technology": 1,
        "by-signal": 1,
        "held": 3,
        "round": 8,
        "ready": 6,
        "patents": 2,
    }


def test_it_sends_from_the_tile_that_its_variant_prefers():
    draft = DRAFT.added("sending.tile", Addition(way="most", word="arrow-flag"))
    position = under(draft, "modulation", laid=(2, 5)).run().position
    assert (position.laid, position.flags) == ((2,), 1)


@pytest.mark.parametrize(
    ("draft", "flags", "link", "sent"),
    [
        (DRAFT, 1, 4, 2),
        (switched_off(DRAFT, "sending.bonus"), 0, 4, 2),
        (switched_off(DRAFT, "bonus.flag", "sending.link"), 0, 3, 2),
        (DRAFT.added("bonus.no-room", veto(Check(word="by-signal", at_least=1))), 0, 4, 2),
        (DRAFT.with_house_rule("link_steps", 2).with_house_rule("signals_sent", 1), 1, 5, 1),
    ],
)
def test_what_a_modulation_gives(draft, flags, link, sent):
    table = under(draft, "modulation", laid=(5,)).run()
    position = table.position
    assert (position.flags, position.link, position.sent) == (flags, link, {5: sent})
    assert flags or any("variant" in r.text for r in table.reasons if r.kind != "options")


def test_its_link_stops_at_the_end_of_the_track():
    table = under(DRAFT.with_house_rule("link_steps", 3), "modulation", laid=(2,), link=5).run()
    assert table.position.link == 6
    assert "marker to space 6" in table.text


@pytest.mark.parametrize(
    ("draft", "answers", "signals"),
    [
        (DRAFT.with_house_rule("empty_signals", 5), ["no"], 5),
        (DRAFT.with_house_rule("empty_signals", 5), ["yes"], 2),
        (DRAFT.with_house_rule("occupied_signals", 0), ["yes"], 0),
        (DRAFT.with_house_rule("empty_signals", 9), ["no"], 8),
        (DRAFT.with_house_rule("short_track", 8), [], 8),
        (switched_off(DRAFT, "reward.signals.occupied"), [], 3),
        (DRAFT.added("reward.amount", Addition(way="add", word="arrow-bonuses")), ["no"], 5),
    ],
)
def test_the_signals_of_a_new_station(draft, answers, signals):
    table = under(draft, "installation").run(3, *answers)
    assert (table.position.ready, table.position.taken) == (2 + signals, {2: signals})
    assert f"Under its changed rules, Location 3 brings {signals} Signals." in map(
        str, table.reasons
    )


def test_it_can_reveal_several_tiles_and_pick_one():
    flag = Addition(way="prefer", where=(Check(word="shows-flag", at_least=1),))
    table = under(
        DRAFT.with_house_rule("tiles_revealed", 2).added("installation.pick", flag), "installation"
    )
    table.run().session.answer(("1", "3"))
    position = table.run("no").position
    assert (position.stations, 1 in position.face_down) == ((3,), True)


@pytest.mark.parametrize(
    ("name", "answers", "level"),
    [
        ("top", [], 3),
        ("bottom", [], 1),
        ("none-active", [0], 1),
        ("one-higher", [1], 2),
        ("one-lower", [3], 2),
        ("credits", [], 2),
    ],
)
def test_each_spare_level(name, answers, level):
    table = under(spare(DRAFT, "funding.level", name), "funding", credits=6).run(*answers, 1)
    assert [tile.level for tile in table.position.tiles] == [level]


@pytest.mark.parametrize(
    ("off", "answers"),
    [("funding.tycoon", []), ("funding.level.highest", [3]), ("tycoon.unavailable", [0])],
)
def test_a_funding_without_its_tycoon_says_so(off, answers):
    table = under(switched_off(DRAFT, off), "funding").run(*answers)
    assert (table.position.tiles, table.position.credits) == ([], 6)
    assert table.reasons[-1].text == "Its variant gives it no Tycoon here."


def test_a_guide_asks_for_a_count_that_it_does_not_follow():
    draft = DRAFT.added("action.passed-over", veto(Check(word="ready", at_most=1)))
    for ready, laid in ((1, (2,)), (2, ())):
        table = under(draft, "modulation", way="guide", laid=(2,)).run(ready)
        assert [question.text for question in table.asked] == [
            "How many Signals are in the automa’s Ready area?"
        ]
        assert table.position.laid == laid


def test_a_guide_says_the_variants_rules():
    draft = switched_off(DRAFT, "starting.group", "column.patent").with_house_rule(
        "empty_signals", 4
    )
    _, plans = play_through("wireless", "guide", spare(draft, "funding.level", "top").variant, 1)
    text = said(plans)
    for wanted in ("It gets no Tycoon", "Otherwise it gets 4", "(1) The highest level, whatever"):
        assert wanted in text
    assert "a Patent on any Action Box" not in text


def test_the_setup_goes_by_the_seats_own_numbers_and_the_tables_difficulty():
    game = Table(settings={"extra_technologies": True}).game
    own = {"ready_signals": 5, "first_link": 9, "extra_technology_tiles": 1, "stack_a": "0 0 0 1"}
    position = game.start([SEATS[0], SEATS[1].but(variant=Variant(settings=own))], {})
    assert (position.ready, position.link, position.stack) == (5, 6, {"funding": 1})
    assert sum(getattr(due, "origin", "") == "difficulty" for due in position.due) == 1
    assert game.oddities(position) == []


def test_another_stack_can_be_made_again():
    table = under(
        DRAFT.with_house_rule("remade_stack", "D"), "modulation", stacks={"A": {"modulation": 1}}
    )
    assert (table.run().position.group, table.position.stack["funding"]) == ("D", 2)


def test_with_everything_off_it_gains_nothing():
    session, _ = play_through("wireless", "box", variants.everything_off("wireless").variant, 1)
    position = session.position
    assert (sum(position.taken.values()), position.link) == (0, 3)
    assert (position.flags, position.contracts, position.tiles) == (0, 0, [])


@pytest.mark.parametrize("way", ["box", "guide"])
def test_it_never_reveals_tiles_for_ever(way):
    draft = DRAFT.with_house_rule("reveal_again", True).with_house_rule("stack_b", "0 2 0 0")
    draft = draft.added("action.passed-over", veto(Check(word="credits", at_least=1)))
    session, _ = play_through("wireless", way, draft.variant, 1)
    assert (session.position.credits, session.position.stations_left) == (7, 7)


@pytest.mark.parametrize("way", variants.WAYS["wireless"])
def test_every_word_and_the_highest_numbers_finish_a_game_in_every_way_of_playing(way):
    seed, draft = len(way), variants.every_word("wireless")
    hostile = switched_off(draft, "action.passed-over", "bonus.no-room").variant.but(
        settings=variants.at_bounds("wireless", "maximum").variant.settings
    )
    session, _ = play_through("wireless", way, hostile, seed)
    assert any(line.is_winner for line in session.game.standings(session.position))


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_never_break_self_play(seed):
    playout, turns = play_randomly_edited("wireless", seed)
    assert (playout.failure, refusals(turns)) == ("", [])


ONE_FLAG = {"location.3.bonus": "flag", "location.9.nearer": "3", "second-bonus": "no"}
LATE = [Check(word="round", at_least=2)]
STEPS = {"station": ("installation", 3, "no"), "signal": ("transmission",)}


def flags_after(draft, first, second):
    """Its Flags once two pieces have reached Location 3, in rounds 1 and 2."""
    table = Table(ONE_FLAG | {"installation-bonus": "yes"}, draft.variant.rules())
    for number, piece in enumerate((first, second), 1):
        action, *answers = STEPS[piece]
        is_empty = number == 1
        table.in_play(action, turn="blue", round=number, laid=(9,)).run(*answers[: 1 + is_empty])
    return table.position.flags, "before" in table.text


@pytest.mark.parametrize(
    ("draft", "first", "second"),
    [
        (DRAFT.limited("sending.bonus", LATE), "signal", "station"),
        (DRAFT.limited("reward.bonus", LATE), "station", "signal"),
        (DRAFT.limited("bonus.flag", LATE), "signal", "station"),
        (DRAFT.limited("bonus.flag", LATE), "station", "signal"),
        (DRAFT.added("bonus.no-room", veto(Check(word="round", at_most=1))), "station", "signal"),
        (switched_off(DRAFT, "sending.bonus"), "signal", "station"),
        (switched_off(DRAFT, "reward.bonus"), "station", "signal"),
    ],
)
def test_a_bonus_that_was_withheld_is_still_to_be_had(draft, first, second):
    assert flags_after(draft, first, second) == (1, False)


@pytest.mark.parametrize("pieces", [("signal", "station"), ("station", "signal")])
def test_a_bonus_that_a_variant_gave_is_not_given_again(pieces):
    draft = DRAFT.limited("bonus.flag", [Check(word="round", at_most=2)])
    assert flags_after(draft, *pieces) == (1, True)


def test_a_corrected_station_takes_along_that_it_went_without():
    position = under(switched_off(DRAFT, "reward.bonus"), "installation").run(3, "no").position
    assert move_station(position, 3, 5).unpaid == (Visit(location=5),)


@pytest.mark.parametrize(("ready", "sent"), [(0, 0), (1, 1), (2, 2), (9, 2)])
def test_its_first_ready_signals_matter_only_while_it_is_short_of_them(ready, sent):
    table = under(DRAFT.with_house_rule("ready_signals", ready), "modulation", laid=(5,)).run()
    assert (table.position.sent, table.position.ready) == ({5: sent}, ready - sent)
