import pytest

from engine.geometry.edits.features import delete
from engine.storage.boards import problems, read_board, shipped_board, write_board
from gui.main import main
from tests.maps import archipelago, written


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written(tmp_path / "isles.geojson", archipelago())
    return lambda *words: (main([*words]), *capsys.readouterr())


def test_a_map_becomes_a_playable_board_that_is_tested(run, tmp_path):
    words = ("import", "isles.geojson", "--game", "indonesia", "--seed", "4", "-o", "a.json")
    status, out, _ = run(*words, "--test", "1")
    board = read_board(tmp_path / "a.json")
    assert (status, board.name, problems(board)) == (0, "Isles", [])
    assert "Joined 15 islets" in out
    assert "A game lasts" in out


def test_the_flags_shape_the_map_and_the_same_command_writes_the_same_file(run, tmp_path):
    flags = ("--bare", "--islets=drop", "--full-names", "--crop=18,5,21,15", "--names=LABEL_EN")
    for name in ("a.json", "b.json"):
        assert run("import", "isles.geojson", "-o", name, "--name", "Mine", *flags)[0] == 0
    board = read_board(tmp_path / "a.json")
    assert [group.name for group in board.groups] == ["Airch Province", "Alder Province"]
    assert (board.name, {region.kind for region in board.regions}) == ("Mine", {"land"})
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()


def test_a_drawn_board_is_made_playable(run, tmp_path):
    city = shipped_board("bus")
    write_board(delete(city, [spot.id for spot in city.spots]), tmp_path / "drawn.json")
    assert run("import", "drawn.json", "-o", "city.json")[0] == 0
    board = read_board(tmp_path / "city.json")
    assert (problems(board), board.links, board.id != city.id) == ([], city.links, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--names", "nom"], "no field 'nom'; it has 'label_en' and 'area'"),
        (["--crop", "1,2,3"], "four numbers"),
        (["--test", "0"], "1 game or more"),
        (["--game", "harbor"], "No board of Harbor"),
        (["--game", "bus"], "needs lines"),
        (["-o", "isles.geojson"], "would overwrite"),
    ],
)
def test_a_refusal_names_its_cause_and_writes_nothing(run, tmp_path, flags, cause):
    status, _, error = run("import", "isles.geojson", "-o", "a.json", *flags)
    assert (status, cause in error, (tmp_path / "a.json").exists()) == (1, True, False)


def test_another_command_says_what_to_do_with_a_map(run):
    assert "emptychair import isles.geojson" in run("check", "isles.geojson")[2]
