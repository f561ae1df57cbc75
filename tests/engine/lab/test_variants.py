"""Comparing, seating and sweeping variants."""

import json
from itertools import islice

import pytest

from engine.core.rule_sheet.differences import count_differences, differences
from engine.core.rule_sheet.fitting import ways_to_add
from engine.core.variant import PUBLISHED, Addition
from engine.games import game_type
from engine.lab.duel import Duel
from engine.lab.experiment import Experiment
from engine.lab.job import Job
from engine.lab.presets import with_rules
from engine.lab.selfplay import self_play_board
from engine.lab.sequential import Stopping
from engine.lab.tally import what_was_played
from engine.lab.verdict import answer, verdict
from engine.storage.presets import keep_preset, new_preset
from engine.storage.records import read_record
from engine.workshop.draft import Draft
from gui.main import main
from tests.variants import EARLY_TABLE, NAME, OFF, bus_variant


@pytest.fixture
def simulate(capsys):
    def figures(words, *more):
        flags = [*words.split(), *map(str, more), "--workers", "1", "--json"]
        assert main(["simulate", "bus", *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return figures


def comparison(new, games):
    presets = new_preset("bus", PUBLISHED, {}), new
    return Experiment(self_play_board("bus"), presets, games, seats=3)


def figures_of(experiment, workers=0):
    job = Job(experiment, workers)
    assert all(job.games())
    return job.figures()


def test_a_variant_shows_in_the_settings_the_verdict_and_the_coverage():
    experiment = comparison(bus_variant(), games=1)
    new = (figures := figures_of(experiment))["compared"]
    assert game_type("bus").read_settings(new["settings"]) == experiment.arms[1].settings
    assert sum("Switched off" in text for text in new["changes"]) == 1
    assert [(row["id"], row["reached"]) for row in new["clauses"] if not row["is_on"]] == [(OFF, 0)]
    assert "(Early rounds: 2, not 3; 3 clauses changed)" in "".join(verdict(experiment, figures))


def test_changes_are_counted_as_the_differences_list_them():
    published = Draft(kind := game_type("bus"))
    one, other = (
        kind.read_settings(published.with_faces(EARLY_TABLE, [face] * 6).variant.rules())
        for face in ("bus", "line")
    )
    assert count_differences(kind.rule_sheet, one, other) == 1
    # An added clause is stored as two changes: itself, and the order of its list.
    listed, adds = "first-action.before-the-dice", {"way": "spare", "word": "clock"}
    changes = {listed: {"order": ["own-1"]}, f"{listed}.own-1": {"adds": adds}}
    added = kind.read_settings({"variant": {"changes": changes}})
    assert count_differences(kind.rule_sheet, published.settings, added) == 1
    assert len(differences(kind.rule_sheet, added)) == 1


def test_added_clauses_are_counted_for_the_seat_that_has_them():
    draft = Draft(game_type("bus"))
    lists = (
        c for c in draft.clauses.values() if c.id.startswith("vroom") and "most" in ways_to_add(c)
    )
    within = next(lists)
    added = draft.added(
        within.id, Addition(way="most", word=next(iter(within.vocabulary.measures)))
    )
    duel = Duel.of(comparison(new_preset("bus", "More", added.variant.rules()), games=1))
    new, old = (each["clauses"] for each in figures_of(duel)["variants"].values())
    assert [(row["id"], row["reached"] > 0) for row in new if row["is_added"]] == [
        (draft.next_id(within.id), True)
    ]
    assert (len(old), any(row["reached"] for row in old)) == (len(new) - 1, True)


def test_one_table_swaps_the_two_on_each_seed_and_moves_them_round(simulate, tmp_path):
    keep_preset(bus_variant())
    figures = simulate("--games 4 --seats 3 --one-table --records", tmp_path, "--compare", NAME)
    records = [read_record(path) for path in sorted(tmp_path.glob("0*.json"))]
    assert [{v.name: seat for seat, v in each.variants.items()} for each in records] == [
        {NAME: "red", PUBLISHED: "green"},
        {NAME: "green", PUBLISHED: "red"},
        {NAME: "green", PUBLISHED: "blue"},
        {NAME: "blue", PUBLISHED: "green"},
    ]
    new, old = (figures["mean_score"][f"variant:{name}"] for name in (NAME, PUBLISHED))
    assert (figures["difference"]["pairs"], figures["difference"]["score"]["mean"]) == (
        2,
        new - old,
    )


def test_equal_rules_at_one_table_have_no_luck_left_between_them():
    difference = figures_of(Duel.of(comparison(new_preset("bus", "Same", {}), 2)))["difference"]
    assert (difference["score"]["mean"], difference["win_rate"]["mean"]) == (0, 0)


def test_a_game_of_one_table_opens_with_its_variants_named_in_why():
    duel = Duel.of(comparison(bus_variant(), games=2))
    session = duel.session(2)
    told = {step.seat for step in session.steps for r in step.reasons if NAME in r.text}
    assert told == {"green"}


def test_a_line_up_names_variants_with_their_capitals_and_spaces(simulate):
    keep_preset(bus_variant("Very Sharp"))
    figures = simulate("--games 1 --players", "Variant:very sharp, Published,random")
    assert [*figures["mean_score"]] == ["variant:Very Sharp", "published", "random"]
    assert figures["variants"]["variant:Very Sharp"]["settings"]["early_rounds"] == 2


@pytest.mark.parametrize(
    "words", ["--sweep early_rounds=0,9", "--tune early_rounds", "--compare-set early_rounds=0"]
)
def test_a_rule_that_no_seat_would_follow_is_not_varied(capsys, words):
    players = "--players", "variant:Rush Hour,random,random"
    assert main(["simulate", "bus", "--games", "1", *players, *words.split()]) == 1
    assert "none would follow" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("third", "sweep"), [("published", "early_rounds=0,9"), ("random", "five_stones=false,true")]
)
def test_a_rule_that_a_seat_or_the_table_follows_is_varied_beside_a_variant(simulate, third, sweep):
    figures = simulate(f"--games 0 --sweep {sweep} --players", f"variant:Rush Hour,random,{third}")
    assert len(figures["sweep"]) == 2


def test_a_run_is_decided_at_the_same_game_by_any_number_of_workers():
    same = tuple(new_preset("wireless", name, {}) for name in ("One", "Other"))
    experiment = Experiment(self_play_board("wireless"), same, 12, stopping=Stopping(margin=50))
    figures = figures_of(experiment)
    assert (figures["games"] < 12, figures) == (True, figures_of(experiment, workers=2))
    assert answer(experiment, figures).startswith("No difference worth the name")


def test_the_limit_of_a_run_until_decided_is_not_given_as_its_forecast():
    same = tuple(new_preset("wireless", name, {}) for name in ("One", "Other"))
    job = Job(Experiment(self_play_board("wireless"), same, 2000, stopping=Stopping()))
    first, *_, tenth = (job.progress for _ in islice(job.games(), 10))
    assert (first.text, first.is_end_in_sight) == ("1 game; too few for a forecast", False)
    assert tenth.text.endswith("more to decide")
    assert (tenth.left < 70, tenth.is_end_in_sight) == (True, True)


def test_two_boards_play_the_same_seeds(simulate):
    figures = simulate("--games 1 --compare-board bus-weirford")
    assert figures["compared"].pop("name") == "Weirford, an example city"
    assert figures["compared"] == simulate("--games 1 --board bus-weirford")


def test_a_sweep_lists_the_figures_of_each_value(simulate, tmp_path):
    files = "--records", tmp_path, "--csv", tmp_path / "sweep.csv"
    sweep = simulate("--games 1 --sweep early_rounds=3,0,9", *files)["sweep"]
    assert (tmp_path / "sweep.csv").read_text("utf-8").count(',"finished",') == 3
    assert [each.pop("value") for each in sweep] == [3, 0, 9]
    gain = sweep[1].pop("difference")["automa_lead"]["mean"]
    assert gain == sweep[1]["automa_lead"]["mean"] - sweep[0]["automa_lead"]["mean"]
    assert sweep[1] == simulate("--games 1 --set early_rounds=0") | {"preset": "Early rounds: 0"}
    assert read_record(tmp_path / "0001-sweep-3.json").settings == {"early_rounds": 9}


def test_a_variant_with_the_longest_name_takes_a_further_rule():
    longer = with_rules(bus_variant("x" * 60), {"early_rounds": 5})
    played = what_was_played(comparison(longer, games=1), 1)
    assert (played["preset"][-14:], played["settings"]["early_rounds"]) == ("early_rounds=5", 5)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bus --sweep early_rounds", "KEY=V1,V2"),
        ("bus --sweep early_rounds=1,,2", "KEY=V1,V2"),
        ("bus --sweep early_rounds=1,99", "early_rounds"),
        ("bus --sweep early_rounds=1,01", "value 1 twice"),
        ("bus --sweep pace=1,2", "no house rule 'pace'"),
        ("bus --sweep early_rounds=1 --sweep five_stones=true", "one house rule at a time"),
        ("bus --sweep early_rounds=1 --compare-set early_rounds=2", "choose one"),
        ("bus --until-decided", "needs --compare"),
        ("bus --margin 0", "needs --until-decided"),
        ("bus --compare-set early_rounds=1 --until-decided --margin 0", "1 to 50"),
        ("bus --one-table --compare-set five_stones=true", "holds for all seats alike"),
        (
            "bus --one-table --compare-set early_rounds=1 --compare-board bus-weirford",
            "second board",
        ),
        ("bus --one-table --compare-set early_rounds=1 --seats 2", "not 2"),
        ("harbor --one-table --compare-set learn_while_playing=true", "only 1 automa"),
        ("bus --players variant:Nobody,random,random", "no preset or file 'Nobody'"),
        ("bus --tune five_stones", "no number 'five_stones'"),
        ("bus --tune early_rounds=3", "KEY=LOW..HIGH"),
        ("bus --tune early_rounds=5..99", "between 0 and 20"),
        ("bus --tune early_rounds --tune early_rounds", "only once"),
        ("bus --tune early_rounds --target 100", "1 to 99"),
        ("bus --tune early_rounds --save-variant no/such.json", "Cannot write"),
    ],
)
def test_what_cannot_be_asked_is_refused_before_any_game(capsys, words, cause):
    assert main(["simulate", *words.split()]) == 1
    out, err = capsys.readouterr()
    assert (out, cause in err) == ("", True), err
