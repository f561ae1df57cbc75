import json
import shutil
from pathlib import Path

import pytest

from engine.lab.across_runs import entries_of, unlike
from engine.lab.kept import forget_file, kept_runs, read_run
from engine.lab.statistics import rate, unpaired_difference
from engine.lab.verdict import answer
from engine.storage.presets import forget_preset, keep_preset
from gui.main import main
from tests.variants import NAME, bus_variant

FORMAT_1 = Path(__file__).parents[2] / "formats" / "runs" / "1.json"


def keep(capsys, words, *more):
    assert main([*words.split(), *map(str, more), "--workers", "1", "--keep", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_run_opens_again_after_its_variant_is_gone(capsys, tmp_path):
    keep_preset(bus_variant())
    words = "simulate bus --games 2 --seats 3 --one-table --until-decided --games-csv"
    figures = keep(capsys, words, tmp_path / "then.csv", "--compare", NAME)
    forget_preset(bus_variant())
    (run,), complaints = kept_runs("bus")
    assert run.name == f"Capstone Games, 2019: {NAME} against Published rules, at one table"
    assert (run.figures, complaints, run.other_version) == (figures, {}, "")
    session = run.experiment().session(2)
    scores = {each.seat: each.total for each in session.game.standings(session.position)}
    assert str(scores["green"]) in figures["scores"][f"variant:{NAME}"]
    run.write_games(tmp_path / "now.csv")
    assert (tmp_path / "now.csv").read_bytes() == (tmp_path / "then.csv").read_bytes()
    forget_file(run.path)
    assert [*run.path.parent.iterdir()] == []


def test_runs_of_other_days_are_set_side_by_side(capsys):
    keep(capsys, "simulate bus --games 1 --seats 3 --sweep early_rounds=0,1")
    keep(capsys, "simulate bus --games 1 --seats 4 --board bus-weirford")
    entries = entries_of(kept_runs("bus")[0])
    assert [each.name.split(": ", 1)[1] for each in entries] == [
        "Early rounds: 0",
        "Early rounds: 1",
        "Published rules",
    ]
    assert (
        entries[2].gains_on(entries[0])[1]["mean"]
        == entries[2].lead["mean"] - entries[0].lead["mean"]
    )
    assert (unlike(entries[:2]), "numbers of seats" in unlike(entries)) == ("", True)


def test_the_difference_of_two_rates_is_that_of_newcombes_example():
    ends = ((*rate(won, games).values(),) for won, games in ((48, 80), (56, 70)))
    wanted = {"mean": 0.2, "low": 0.0524, "high": 0.3339}
    assert unpaired_difference(*ends) == pytest.approx(wanted, abs=0.0002)


def test_a_run_of_format_1_still_opens():
    run = read_run(FORMAT_1)
    assert answer(run.experiment(), run.figures).startswith("Not decided")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "cut short"),
        (lambda text: text.replace('"finished"', '"finish"'), "changed since"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "newer Empty Chair"),
        (lambda text: '{"type": "run", "format": 1}', "changed since"),
        (lambda text: '{"type": "preset"}', "not a run of the lab"),
    ],
)
def test_a_damaged_run_is_reported_and_hides_no_other(data_folder, damage, cause):
    (folder := data_folder / "runs" / "bus").mkdir(parents=True)
    shutil.copy(FORMAT_1, folder / "sound.json")
    (folder / "other.json").write_text(damage(FORMAT_1.read_text("utf-8")), "utf-8")
    runs, complaints = kept_runs("bus")
    assert (len(runs), cause in complaints[folder / "other.json"]) == (1, True)
